"""The checkpoint format: an immutable directory of weights and settings, whose manifest holds each file's digest."""

import hashlib
import json
import re
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, StringConstraints

from traitmark.documents.canonical import CANONICAL_VERSION
from traitmark.domain.errors import CheckpointError
from traitmark.domain.essay import DIGEST_BYTES

FORMAT_VERSION = 1
BUNDLED_DIRECTORY = Path(__file__).parent / "bundled"

MANIFEST_FILE = "manifest.json"
WEIGHTS_FILE = "model.safetensors"
CONFIG_FILE = "config.json"
TOKENIZER_FILE = "tokenizer.json"
TRAINING_DIGESTS_FILE = "seen.bin"  # the digest of each essay that this model or its base checkpoint was trained on
GRAPH_FILE = "graph.xml"  # the OpenVINO graph, without its large weights
GRAPH_CONSTANTS_FILE = "graph.bin"
RANGES_FILE = "ranges.safetensors"  # the activation range of each linear layer's input, for int8 quantization
TAGS_FILE = "tags.json"  # an error detector's edit tags, in the order of its outputs

VERSION_PATTERN = re.compile(r"[0-9]{8}-[0-9a-f]{14}")

FileName = Annotated[str, StringConstraints(pattern=r"^\w[\w.-]*$")]


class Manifest(BaseModel):
    """The field names are part of the stored format, and are hashed into `version`."""

    format_version: int = FORMAT_VERSION
    canonical_version: int = CANONICAL_VERSION
    version: str = ""
    # "windows" reads the full essay and clamps its scores to the scale. "reference" does neither.
    # "tagger" is an error detector.
    network: Literal["windows", "reference", "tagger"]
    window: int
    # Keys of `FORMATTING_TOKENS`.
    marks: list[str] = Field(default_factory=list)
    # True if the int8 graph was verified against the fp32 network. Otherwise a CPU runs torch.
    int8: bool = False
    # The half-width of each trait's score range. None if there was no holdout set to calibrate on.
    margins: list[float] | None = None
    base: str
    recipe: dict[str, Any]
    data_digest: str
    metrics: dict[str, Any] = Field(default_factory=dict)
    files: dict[FileName, str] = Field(default_factory=dict)


@dataclass(frozen=True)
class Checkpoint:
    directory: Path
    manifest: Manifest

    @property
    def version(self) -> str:
        return self.manifest.version

    def read_text(self, file_name: str) -> str:
        return (self.directory / file_name).read_text(encoding="utf-8")

    def read_training_digests(self) -> set[bytes]:
        digests = (self.directory / TRAINING_DIGESTS_FILE).read_bytes()
        return {digests[offset : offset + DIGEST_BYTES] for offset in range(0, len(digests), DIGEST_BYTES)}

    def require_scorer(self) -> None:
        if self.manifest.network == "tagger":
            raise CheckpointError(
                f"Model {self.version} is an error detector, which gives no scores. Use it as TRAITMARK_DETECTOR."
            )

    def require_servable(self) -> None:
        self.require_scorer()
        if self.manifest.network != "windows":
            raise CheckpointError(
                f"Model {self.version} reads only the first {self.manifest.window} tokens and can score outside "
                "1 to 5, so it cannot be served. Use it with `traitmark score` or `traitmark evaluate`."
            )


def is_checkpoint(directory: Path) -> bool:
    return (directory / MANIFEST_FILE).is_file()


def open_checkpoint(directory: Path) -> Checkpoint:
    """Read the manifest, and verify every file against its digest."""
    manifest = read_manifest(directory)
    required_files = {WEIGHTS_FILE, CONFIG_FILE, TOKENIZER_FILE, TRAINING_DIGESTS_FILE}
    if manifest.int8:
        required_files |= {GRAPH_FILE, GRAPH_CONSTANTS_FILE, RANGES_FILE}
    for file_name in sorted(required_files | manifest.files.keys()):
        if not (directory / file_name).is_file():
            raise CheckpointError(f"The checkpoint at {directory} lacks {file_name}. Copy the directory again.")
        if _compute_file_digest(directory / file_name) != manifest.files.get(file_name):
            raise CheckpointError(f"{file_name} in {directory} does not match its digest: it is corrupt or truncated.")
    return Checkpoint(directory, manifest)


def read_manifest(directory: Path) -> Manifest:
    if not is_checkpoint(directory):
        raise CheckpointError(
            f"{directory} is not a checkpoint: it has no {MANIFEST_FILE}. `traitmark train` creates one."
        )
    try:
        fields = json.loads((directory / MANIFEST_FILE).read_bytes())
        if fields["format_version"] > FORMAT_VERSION or fields["canonical_version"] > CANONICAL_VERSION:
            raise CheckpointError(f"The checkpoint at {directory} comes from a newer Traitmark. Upgrade to use it.")
        version = fields["version"]
        if not (VERSION_PATTERN.fullmatch(version) and version.endswith(_compute_version_suffix(fields))):
            raise ValueError("the version does not match the manifest's digest")
        return Manifest.model_validate(fields)
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise CheckpointError(f"{MANIFEST_FILE} in {directory} is corrupt. Copy the checkpoint again.") from error


def write_manifest(directory: Path, manifest: Manifest) -> Manifest:
    """Write and return a copy of `manifest` with the digests of the files in `directory`, and the derived version."""
    digests = {
        path.name: _compute_file_digest(path) for path in sorted(directory.iterdir()) if path.name != MANIFEST_FILE
    }
    versioned = manifest.model_copy(update={"files": digests})
    versioned.version = f"{datetime.now(UTC):%Y%m%d}{_compute_version_suffix(versioned.model_dump(mode='json'))}"
    (directory / MANIFEST_FILE).write_text(versioned.model_dump_json(indent=2) + "\n", encoding="utf-8")
    return versioned


def _compute_version_suffix(fields: dict[str, Any]) -> str:
    """Hash the manifest's fields, and through their digests every file."""
    content = json.dumps({key: value for key, value in fields.items() if key != "version"}, sort_keys=True)
    return "-" + hashlib.sha256(content.encode()).hexdigest()[:14]


def _compute_file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
