"""Copying a whole database between SQLite and PostgreSQL. Tables are reflected, so any schema revision works."""

from collections.abc import Sequence
from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.runtime.migration import MigrationContext

from traitmark.database.connection import Database
from traitmark.database.migrations import build_alembic_config

_CHUNK_ROWS = 2_000
# A binary column may hold an uploaded document of many megabytes.
_BINARY_CHUNK_ROWS = 16
_SQLITE_SEQUENCE = sa.table("sqlite_sequence", sa.column("name"), sa.column("seq"))
_SET_SEQUENCE = sa.text("SELECT setval(CAST(:sequence AS regclass), :value)")


def get_revision(connection: sa.Connection) -> str | None:
    return MigrationContext.configure(connection).get_current_revision()


def vacuum_into(source: Database, path: Path) -> None:
    """Copy a SQLite database in one read transaction. The backup API would restart after every concurrent write."""
    path.unlink(missing_ok=True)
    path.touch(mode=0o600)
    with source.read() as connection:
        connection.execute(sa.text("VACUUM INTO :path"), {"path": str(path)})


def export_postgresql(source: Database, target: Database) -> None:
    """Copy one snapshot of `source` to the empty SQLite database `target`, at the schema revision of `source`."""
    with source.write() as source_connection, target.write() as target_connection:
        source_connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        _disable_idle_timeout(source_connection)
        command.upgrade(build_alembic_config(target_connection), str(get_revision(source_connection)))
        tables = _reflect_tables(target_connection)
        for table in reversed(tables):
            target_connection.execute(table.delete())  # rows that a migration inserted
        _copy_tables(source_connection, target_connection, tables)
        target_connection.execute(_SQLITE_SEQUENCE.delete())
        for table in tables:
            if sequence := _find_sequence(source_connection, table):
                last_value = _get_last_value(source_connection, sequence)
                target_connection.execute(_SQLITE_SEQUENCE.insert().values(name=table.name, seq=last_value))


def lock_postgresql(connection: sa.Connection, source: Database) -> None:
    """Lock each table that also exists in `source` until the commit."""
    _disable_idle_timeout(connection)
    with source.read() as source_connection:
        connection.exec_driver_sql(f"LOCK TABLE {_format_names(connection, _reflect_tables(source_connection))}")


def import_postgresql(connection: sa.Connection, source: Database) -> None:
    """Replace all rows with those of the SQLite database `source`, which has the same schema revision."""
    with source.read() as source_connection:
        tables = _reflect_tables(source_connection)
        connection.exec_driver_sql(f"TRUNCATE {_format_names(connection, tables)}")
        _copy_tables(source_connection, connection, tables)
        last_values = {name: value for name, value in source_connection.execute(_SQLITE_SEQUENCE.select())}
    for table in tables:
        if sequence := _find_sequence(connection, table):
            highest_key = connection.scalar(sa.select(sa.func.max(table.autoincrement_column))) or 0
            # A sequence is not transactional, so it only advances: that is also safe if the transaction rolls back.
            if value := max(highest_key, last_values.get(table.name, 0), _get_last_value(connection, sequence)):
                connection.execute(_SET_SEQUENCE, {"sequence": sequence, "value": value})


def _reflect_tables(connection: sa.Connection) -> list[sa.Table]:
    """Return a SQLite database's tables, parents first, with column types that work on either engine."""
    metadata = sa.MetaData()
    metadata.reflect(connection)
    tables = [table for table in metadata.sorted_tables if table.name != "alembic_version"]
    for column in (column for table in tables for column in table.columns):
        if isinstance(column.type, sa.JSON):
            column.type = sa.JSON(none_as_null=bool(column.nullable))
        elif isinstance(column.type, sa.Integer):
            column.type = sa.BigInteger()  # SQLite's INTEGER has 64 bits
        else:
            column.type = column.type.as_generic()
    return tables


def _copy_tables(source: sa.Connection, target: sa.Connection, tables: Sequence[sa.Table]) -> None:
    for table in tables:
        has_binary = any(isinstance(column.type, sa.LargeBinary) for column in table.columns)
        query = table.select().execution_options(yield_per=_BINARY_CHUNK_ROWS if has_binary else _CHUNK_ROWS)
        for rows in source.execute(query).mappings().partitions():
            target.execute(table.insert(), [dict(row) for row in rows])


def _find_sequence(connection: sa.Connection, table: sa.Table) -> str | None:
    if (column := table.autoincrement_column) is None:
        return None
    sequence: str | None = connection.scalar(sa.select(sa.func.pg_get_serial_sequence(table.name, column.name)))
    return sequence


def _get_last_value(connection: sa.Connection, sequence: str) -> int:
    query = sa.text("SELECT pg_sequence_last_value(CAST(:sequence AS regclass))")
    return connection.scalar(query, {"sequence": sequence}) or 0


def _format_names(connection: sa.Connection, tables: Sequence[sa.Table]) -> str:
    return ", ".join(map(connection.dialect.identifier_preparer.format_table, tables))


def _disable_idle_timeout(connection: sa.Connection) -> None:
    """The transaction is idle while the other database works."""
    connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
