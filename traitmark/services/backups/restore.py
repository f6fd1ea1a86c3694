"""Restoring a backup. It is verified, migrated and edited in a staging directory, then installed atomically."""

import shutil
import time
import zlib
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO
from zipfile import BadZipFile, ZipFile

import sqlalchemy as sa

from traitmark.checkpoints.atomic import atomic_file
from traitmark.checkpoints.manifest import open_checkpoint
from traitmark.checkpoints.store import CheckpointStore
from traitmark.database import audit, copying, model_registry
from traitmark.database.connection import Database
from traitmark.database.migrations import migrate_database
from traitmark.database.schema import workers
from traitmark.database.tenants import list_tenant_names
from traitmark.domain.errors import ConflictError, InputError
from traitmark.services.backups.replay import PrivacyHistory, ReplayCounts, read_history, replay_history
from traitmark.services.backups.staging import (
    DATABASE_FILE,
    MODELS_DIRECTORY,
    build_staging_settings,
    connect_database,
    create_staging_directory,
)
from traitmark.services.heartbeats import list_live_workers
from traitmark.settings import Settings

_IN_USE_MESSAGE = "The service is using the database. Stop the API, the workers and the trainers, then restore."
_SQLITE_SUFFIXES = ("", "-wal", "-shm")


@dataclass
class RestoreReport:
    # None if there was no readable database to take later erasures from.
    replayed: ReplayCounts | None = None
    # The new name of an unreadable SQLite database.
    unreadable_path: Path | None = None
    missing_versions: list[str] = field(default_factory=list)


def restore_backup(settings: Settings, source: Path | IO[bytes]) -> RestoreReport:
    """Replace the database with that of `source`: a backup, or a copy of a data directory. On an error it is kept."""
    report = RestoreReport()
    with create_staging_directory(settings) as directory:
        _unpack_backup(source, directory)
        with connect_database(build_staging_settings(settings, directory)) as staged:
            _verify_database(staged)
            migrate_database(staged)

            def prepare_staged(history: PrivacyHistory | None) -> None:
                with staged.write() as connection:
                    report.replayed = replay_history(connection, history) if history else None
                    connection.execute(workers.delete())
                    for tenant in list_tenant_names(connection):
                        audit.insert_entry(connection, tenant, "restore", "restore", "from a backup")
                    versions = model_registry.list_all_versions(connection)
                report.missing_versions = _publish_checkpoints(settings, directory / MODELS_DIRECTORY, versions)

            with connect_database(settings) as target:
                if target.is_sqlite:
                    report.unreadable_path = _replace_sqlite(target, staged, prepare_staged)
                else:
                    _replace_postgresql(target, staged, prepare_staged)
    return report


def _unpack_backup(source: Path | IO[bytes], directory: Path) -> None:
    if not isinstance(source, Path):
        # Reading a zip needs a seekable file.
        with (directory / "backup.zip").open("wb") as file:
            shutil.copyfileobj(source, file)
        source = directory / "backup.zip"
    if source.is_dir():
        for path in source.glob(f"{DATABASE_FILE}*"):
            shutil.copyfile(path, directory / path.name)
        (directory / MODELS_DIRECTORY).symlink_to(source.resolve() / MODELS_DIRECTORY)
    else:
        with source.open("rb") as file:
            try:
                ZipFile(file).extractall(directory)  # verifies each file's CRC
            except (BadZipFile, EOFError, RuntimeError, ValueError, zlib.error) as error:
                raise _build_invalid_error(f"it is not an intact zip ({error})") from error
    if not (directory / DATABASE_FILE).is_file():
        raise _build_invalid_error(f"it has no {DATABASE_FILE}")


def _verify_database(staged: Database) -> None:
    try:
        with staged.read() as connection:
            if (finding := connection.exec_driver_sql("PRAGMA quick_check(1)").scalar()) != "ok":
                raise _build_invalid_error(f"its database is corrupt ({finding})")
            if copying.get_revision(connection) is None:
                raise _build_invalid_error("its database is empty")
    except sa.exc.DatabaseError as error:
        raise _build_invalid_error(f"its database is unreadable ({error.orig})") from error


def _build_invalid_error(reason: str) -> InputError:
    return InputError(f"Cannot restore the backup: {reason}. Nothing was changed. Use a file from `traitmark backup`.")


def _publish_checkpoints(settings: Settings, directory: Path, versions: set[str]) -> list[str]:
    """Return the `versions` that `directory` lacks."""
    checkpoint_store = CheckpointStore(settings)
    missing_versions = {version for version in versions if not (directory / version).is_dir()}
    for version in sorted(versions - missing_versions):
        checkpoint_store.publish(open_checkpoint(directory / version))
    return sorted(missing_versions)


def _replace_postgresql(target: Database, staged: Database, prepare: Callable[[PrivacyHistory | None], None]) -> None:
    with target.read() as connection:
        is_empty = copying.get_revision(connection) is None
    if not is_empty and list_live_workers(target):
        raise ConflictError(_IN_USE_MESSAGE)
    migrate_database(target)
    with target.write() as connection:
        copying.lock_postgresql(connection, staged)
        prepare(read_history(connection) if list_tenant_names(connection) else None)
        copying.import_postgresql(connection, staged)


def _replace_sqlite(
    target: Database, staged: Database, prepare: Callable[[PrivacyHistory | None], None]
) -> Path | None:
    """Return the new name of the replaced database if it is unreadable, and is therefore kept."""
    path, history, unreadable_path = Path(str(target.engine.url.database)), None, None
    try:
        with target.read() as connection:
            # Leaving WAL mode merges and deletes the WAL, and fails if any other connection is open.
            connection.exec_driver_sql("PRAGMA busy_timeout=0")
            connection.exec_driver_sql("PRAGMA journal_mode=DELETE")
            history = read_history(connection) if copying.get_revision(connection) else None
    except sa.exc.DatabaseError as error:
        error_name = getattr(error.orig, "sqlite_errorname", "")
        if error_name.startswith("SQLITE_BUSY"):
            raise ConflictError(_IN_USE_MESSAGE) from error
        if not error_name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            raise
        unreadable_path = path.with_name(f"unreadable-{time.time():.0f}-{path.name}")
    target.engine.dispose()
    prepare(history)
    with atomic_file(path) as temporary_path:
        copying.vacuum_into(staged, temporary_path)
        for suffix in _SQLITE_SUFFIXES if unreadable_path else ():
            if (old_path := Path(f"{path}{suffix}")).exists():
                old_path.rename(f"{unreadable_path}{suffix}")
    return unreadable_path
