"""Writing a backup while the service runs."""

from typing import IO
from zipfile import ZipFile

from traitmark.checkpoints.manifest import MANIFEST_FILE
from traitmark.checkpoints.store import CheckpointStore
from traitmark.database import copying, model_registry
from traitmark.database.migrations import is_schema_current
from traitmark.database.wal import truncate_wal
from traitmark.domain.errors import CheckpointError, InputError, StoreUnavailableError
from traitmark.services.backups.staging import (
    DATABASE_FILE,
    MODELS_DIRECTORY,
    build_staging_settings,
    connect_database,
    create_staging_directory,
)
from traitmark.settings import Settings


def write_backup(settings: Settings, output_file: IO[bytes]) -> dict[str, str]:
    """Return the load error of each model version that the backup lacks: a corrupt model must not prevent a backup."""
    checkpoint_store, load_errors = CheckpointStore(settings), {}
    with create_staging_directory(settings) as directory, connect_database(settings) as database:
        with database.read() as connection:
            if copying.get_revision(connection) is None:
                raise InputError(f"{database.describe()} is empty. Check --data-dir and TRAITMARK_DATABASE_URL.")
            is_schema_current(connection)  # raises for a newer schema
        if database.is_sqlite:
            copying.vacuum_into(database, directory / DATABASE_FILE)
            truncate_wal(database)  # completes an erasure that waited for this read
        with connect_database(build_staging_settings(settings, directory)) as snapshot:
            if not database.is_sqlite:
                copying.export_postgresql(database, snapshot)
            with snapshot.read() as connection:
                versions = model_registry.list_all_versions(connection)
        checkpoints = []
        for version in sorted(versions):
            try:
                checkpoints.append(checkpoint_store.fetch(version))
            except StoreUnavailableError:
                raise
            except CheckpointError as error:
                load_errors[version] = str(error)
        with ZipFile(output_file, "w", strict_timestamps=False) as archive:
            for checkpoint in checkpoints:
                for file_name in (MANIFEST_FILE, *checkpoint.manifest.files):
                    archive.write(
                        checkpoint.directory / file_name, f"{MODELS_DIRECTORY}/{checkpoint.version}/{file_name}"
                    )
            # Last, so that an archive which an error cut short cannot be restored.
            archive.write(directory / DATABASE_FILE, DATABASE_FILE)
    return load_errors
