"""A checkpoint as one zip archive, for upload to a server."""

import shutil
import zlib
from pathlib import Path, PurePosixPath
from typing import IO
from zipfile import BadZipFile, ZipFile

from traitmark.checkpoints.manifest import MANIFEST_FILE, Checkpoint, open_checkpoint, read_manifest
from traitmark.domain.errors import CheckpointError
from traitmark.domain.limits import MAX_CHECKPOINT_BYTES

_MAX_MANIFEST_BYTES = 1_000_000


def pack_checkpoint(checkpoint: Checkpoint, file: IO[bytes]) -> None:
    with ZipFile(file, "w", strict_timestamps=False) as archive:
        for file_name in (MANIFEST_FILE, *checkpoint.manifest.files):
            archive.write(checkpoint.directory / file_name, file_name)


def unpack_checkpoint(file: IO[bytes], output_directory: Path) -> Checkpoint:
    """Extract only the files that the manifest lists. `Manifest` rejects a name with a path separator."""
    try:
        with ZipFile(file) as archive:
            members = {PurePosixPath(member.filename).name: member for member in archive.infolist()}
            if (
                members[MANIFEST_FILE].file_size > _MAX_MANIFEST_BYTES
                or sum(member.file_size for member in members.values()) > MAX_CHECKPOINT_BYTES
            ):
                raise CheckpointError(f"A checkpoint is limited to {MAX_CHECKPOINT_BYTES:,} bytes.")

            def extract_member(file_name: str) -> None:
                with archive.open(members[file_name]) as source, (output_directory / file_name).open("wb") as target:
                    shutil.copyfileobj(source, target)

            extract_member(MANIFEST_FILE)
            for file_name in read_manifest(output_directory).files:
                extract_member(file_name)
    except (BadZipFile, KeyError, RuntimeError, EOFError, zlib.error) as error:
        raise CheckpointError("The upload is not a zip archive of a complete checkpoint.") from error
    return open_checkpoint(output_directory)
