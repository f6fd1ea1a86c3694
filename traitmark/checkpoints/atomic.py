"""Atomic replacement of files and directories: a reader sees the complete output or none of it."""

import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from traitmark.domain.errors import InputError


@contextmanager
def atomic_file(path: Path) -> Iterator[Path]:
    """Yield a temporary path that replaces `path` if the block succeeds, and is deleted if it raises."""
    path.parent.mkdir(parents=True, exist_ok=True)
    destination = path.resolve()
    # The name is fixed, so that a rerun overwrites the file that a killed process left.
    temporary_path = destination.with_name(f".{destination.name}.partial")
    try:
        yield temporary_path
        temporary_path.replace(destination)
    finally:
        temporary_path.unlink(missing_ok=True)


@contextmanager
def atomic_directory(path: Path) -> Iterator[Path]:
    """Yield a temporary directory that is renamed to `path` if the block succeeds. `path` must be absent or empty."""
    require_empty_directory(path)
    destination = path.resolve()
    temporary_directory = destination.parent / f".partial-{uuid.uuid7().hex}"
    temporary_directory.mkdir(parents=True)
    try:
        yield temporary_directory
        for file_path in temporary_directory.iterdir():
            file_path.chmod(temporary_directory.stat().st_mode & 0o666)  # safetensors creates files with mode 0600
            with file_path.open("rb") as file:
                os.fsync(file.fileno())
        temporary_directory.rename(destination)
    finally:
        shutil.rmtree(temporary_directory, ignore_errors=True)


def require_empty_directory(path: Path) -> None:
    """Raise InputError unless `path` is absent or an empty directory."""
    if path.exists() and (not path.is_dir() or any(path.iterdir())):
        raise InputError(
            f"{path} exists and is not an empty directory. A checkpoint is never overwritten: specify a new directory."
        )
