import pytest
import sqlalchemy as sa
from alembic import command

from traitmark.database.connection import Database
from traitmark.database.migrations import build_alembic_config, migrate_database
from traitmark.domain.errors import TraitmarkError
from traitmark.services.startup import open_database
from traitmark.settings import Settings


def test_schema_definition_matches_migrations(database_url):
    database = Database(Settings(database_url=database_url))
    migrate_database(database)
    migrate_database(database)
    with database.write() as connection:
        command.check(build_alembic_config(connection))
        connection.execute(sa.text("ALTER TABLE essays ADD COLUMN extra_column TEXT"))
        with pytest.raises(Exception, match="extra_column"):
            command.check(build_alembic_config(connection))


def test_empty_or_newer_database_is_rejected(database_url):
    settings = Settings(database_url=database_url)
    with pytest.raises(TraitmarkError, match="traitmark migrate"):
        open_database(settings)
    database = Database(settings)
    migrate_database(database)
    with database.write() as connection:
        connection.execute(sa.text("UPDATE alembic_version SET version_num = '9999'"))
    for operation in (lambda: migrate_database(database), lambda: open_database(settings)):
        with pytest.raises(TraitmarkError, match="newer Traitmark"):
            operation()
