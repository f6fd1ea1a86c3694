"""The service's checkpoint store: a directory that its hosts share, or an S3 bucket with a local cache."""

import logging
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path

from filelock import FileLock
from tenacity import retry, retry_if_exception_type, wait_exponential
lazy from obstore.exceptions import BaseError, GenericError
lazy from obstore.store import S3Store

from traitmark.checkpoints.atomic import atomic_directory
from traitmark.checkpoints.manifest import BUNDLED_DIRECTORY, MANIFEST_FILE, Checkpoint, open_checkpoint, read_manifest
from traitmark.domain.errors import CheckpointError, StoreUnavailableError
from traitmark.settings import Settings

logger = logging.getLogger(__name__)

# Decorates a function that waits out an outage of the object store, however long it lasts.
retry_while_unavailable = retry(
    retry=retry_if_exception_type(StoreUnavailableError),
    wait=wait_exponential(max=30),
    before_sleep=lambda state: logger.warning("%s Retrying.", state.outcome and state.outcome.exception()),
)


class CheckpointStore:
    def __init__(self, settings: Settings) -> None:
        url = settings.checkpoint_url or ""
        self._bucket = _open_bucket(url) if url.startswith("s3://") else None
        is_directory_url = url and self._bucket is None
        self._directory = Path(url.removeprefix("file://")) if is_directory_url else settings.ensure_directory("models")
        self.bundled_manifest = read_manifest(BUNDLED_DIRECTORY)

    @property
    def is_remote(self) -> bool:
        return self._bucket is not None

    def publish(self, checkpoint: Checkpoint) -> None:
        """Copy `checkpoint` into the store atomically. Publishing a version again repairs a corrupt copy."""
        checkpoint.require_servable()
        file_names = [*checkpoint.manifest.files, MANIFEST_FILE]  # the manifest is last, because S3 has no rename
        if self._bucket is not None:
            with _translate_bucket_errors(checkpoint.version):
                for file_name in file_names:
                    self._bucket.put(
                        f"{checkpoint.version}/{file_name}", checkpoint.directory / file_name, max_concurrency=2
                    )
        elif self._find_valid_local_copy(checkpoint.version) is None:
            with self._replace_local_copy(checkpoint.version) as temporary_directory:
                for file_name in file_names:
                    shutil.copyfile(checkpoint.directory / file_name, temporary_directory / file_name)

    def fetch(self, version: str) -> Checkpoint:
        """Return the checkpoint of `version`, verified against its digests."""
        if version == self.bundled_manifest.version:
            return open_checkpoint(BUNDLED_DIRECTORY)
        if self._bucket is not None:
            if local_copy := self._find_valid_local_copy(version):
                return local_copy
            with _translate_bucket_errors(version), self._replace_local_copy(version) as temporary_directory:
                self._download_file(version, MANIFEST_FILE, temporary_directory)
                for file_name in read_manifest(temporary_directory).files:
                    self._download_file(version, file_name, temporary_directory)
        return self._open_local_copy(version)

    def delete(self, version: str) -> None:
        """Delete the checkpoint of `version`, complete or partial, and this host's cached copy."""
        if self._bucket is not None:
            with _translate_bucket_errors(version):
                for entry in self._bucket.list(f"{version}/").collect():
                    self._bucket.delete(entry["path"])
        if (self._directory / version).exists():
            with FileLock(self._directory / ".lock"):
                shutil.rmtree(self._directory / version)

    def _open_local_copy(self, version: str) -> Checkpoint:
        checkpoint = open_checkpoint(self._directory / version)
        if checkpoint.version != version:
            raise CheckpointError(f"{checkpoint.directory} contains model {checkpoint.version}, not {version}.")
        return checkpoint

    def _find_valid_local_copy(self, version: str) -> Checkpoint | None:
        try:
            return self._open_local_copy(version)
        except CheckpointError:
            return None

    @contextmanager
    def _replace_local_copy(self, version: str) -> Iterator[Path]:
        self._directory.mkdir(parents=True, exist_ok=True)
        with FileLock(self._directory / ".lock"):
            shutil.rmtree(self._directory / version, ignore_errors=True)
            with atomic_directory(self._directory / version) as temporary_directory:
                yield temporary_directory
                open_checkpoint(temporary_directory)  # verifies the digests before the rename

    def _download_file(self, version: str, file_name: str, directory: Path) -> None:
        assert self._bucket is not None
        with (directory / file_name).open("wb") as file:
            for chunk in self._bucket.get(f"{version}/{file_name}"):
                file.write(chunk)


def _open_bucket(url: str) -> S3Store:
    # Time out a stalled transfer, not a long one. `client_options` would discard the other AWS_* variables.
    os.environ.setdefault("AWS_TIMEOUT", "1day")
    os.environ.setdefault("AWS_READ_TIMEOUT", "60s")
    return S3Store.from_url(
        url,
        retry_config={
            "max_retries": 5,
            "backoff": {"init_backoff": timedelta(seconds=0.5), "max_backoff": timedelta(seconds=2)},
        },
    )


@contextmanager
def _translate_bucket_errors(version: str) -> Iterator[None]:
    try:
        yield
    except (BaseError, FileNotFoundError) as error:
        error_type = StoreUnavailableError if isinstance(error, GenericError) else CheckpointError
        raise error_type(f"The object store failed on model {version}: {str(error).splitlines()[0]}") from error
