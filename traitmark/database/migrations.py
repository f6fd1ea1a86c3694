"""Checking and upgrading the schema revision."""

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from traitmark.database.connection import Database
from traitmark.domain.errors import TraitmarkError


def build_alembic_config(connection: sa.Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "traitmark_migrations:")
    return config


def migrate_database(database: Database) -> None:
    try:
        with database.write() as connection:
            if not database.is_sqlite:
                connection.execute(sa.select(sa.func.pg_advisory_xact_lock(sa.func.hashtext("traitmark.migrate"))))
            if not is_schema_current(connection):
                command.upgrade(build_alembic_config(connection), "head")
    except sa.exc.DatabaseError as error:
        raise TraitmarkError(f"Cannot use the database: {str(error.orig).splitlines()[0]}") from error


def is_schema_current(connection: sa.Connection) -> bool:
    """Return whether the schema is at the head revision. Raises TraitmarkError for an unknown revision."""
    scripts = ScriptDirectory.from_config(build_alembic_config(connection))
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision is not None and revision not in {script.revision for script in scripts.walk_revisions()}:
        raise TraitmarkError(f"The database comes from a newer Traitmark (schema {revision}). Upgrade to use it.")
    return revision == scripts.get_current_head()
