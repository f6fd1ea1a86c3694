"""Writing the files that every trained checkpoint has."""

from collections.abc import Set
from pathlib import Path
from typing import Any

from pydantic import BaseModel
from torch import nn

from traitmark.checkpoints.manifest import (
    CONFIG_FILE,
    TOKENIZER_FILE,
    TRAINING_DIGESTS_FILE,
    Checkpoint,
)
from traitmark.inference.backends.export import export_weights


def write_checkpoint_files(
    directory: Path, module: nn.Module, config: Any, tokenizer_json: str, training_digests: Set[bytes], *, compact: bool
) -> None:
    export_weights(module, directory, compact=compact)
    config.name_or_path = ""
    (directory / CONFIG_FILE).write_text(config.to_json_string(use_diff=False), encoding="utf-8")
    (directory / TOKENIZER_FILE).write_text(tokenizer_json, encoding="utf-8")
    (directory / TRAINING_DIGESTS_FILE).write_bytes(b"".join(sorted(training_digests)))


def stage_derived_checkpoint(
    directory: Path, module: nn.Module, config: Any, parent: Checkpoint, settings: BaseModel, *, compact: bool
) -> Checkpoint:
    """Write the files, but not the manifest, of a network that `settings` derived from `parent`."""
    tokenizer_json, digests = parent.read_text(TOKENIZER_FILE), parent.read_training_digests()
    write_checkpoint_files(directory, module, config, tokenizer_json, digests, compact=compact)
    update = {"base": parent.version, "recipe": settings.model_dump(), "metrics": {}, "int8": False}
    return Checkpoint(directory, parent.manifest.model_copy(update=update))


def strip_local_path(base: str) -> str:
    """Keep only the last component of a local path, which is not portable and may be private."""
    return Path(base).resolve().name if Path(base).exists() else base
