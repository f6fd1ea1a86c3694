"""The private directory in which a backup is assembled or unpacked."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa
from filelock import FileLock, Timeout

from traitmark.database.connection import Database
from traitmark.domain.errors import ConflictError, TraitmarkError
from traitmark.settings import Settings

DATABASE_FILE = "traitmark.db"
MODELS_DIRECTORY = "models"


@contextmanager
def create_staging_directory(settings: Settings) -> Iterator[Path]:
    """The name is fixed, so that the next backup or restore deletes the essays that a killed one left."""
    try:
        lock = FileLock(settings.ensure_directory() / "staging.lock").acquire(blocking=False)
    except Timeout:
        raise ConflictError(f"Another backup or restore is using {settings.data_dir}. Wait until it ends.") from None
    with lock:
        shutil.rmtree(settings.ensure_directory("staging"))
        directory = settings.ensure_directory("staging")
        try:
            yield directory
        finally:
            shutil.rmtree(directory)


@contextmanager
def connect_database(settings: Settings) -> Iterator[Database]:
    """Close the connections on exit, which merges SQLite's WAL into its file. Database errors become messages."""
    database = Database(settings)
    try:
        yield database
    except sa.exc.DBAPIError as error:
        raise TraitmarkError(f"Cannot use the database: {str(error.orig).splitlines()[0]}") from error
    finally:
        database.engine.dispose()


def build_staging_settings(settings: Settings, directory: Path) -> Settings:
    return settings.model_copy(update={"data_dir": directory, "database_url": None})
