"""Inserting many rows with little work per row."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, cast

import psycopg
import sqlalchemy as sa
from pydantic_core import to_json
from sqlalchemy.dialects import postgresql

from traitmark.database.connection import build_upsert

# Below this, COPY's additional round trips cost more than they save.
_MIN_COPY_ROWS = 8


def insert_rows(connection: sa.Connection, table: sa.Table, rows: Sequence[Mapping[str, Any]]) -> None:
    """Insert `rows`, which all have the same keys, and apply the defaults of the omitted columns."""
    if connection.dialect.name == "postgresql" and len(rows) >= _MIN_COPY_ROWS:
        _copy_rows(connection, table, rows)
    elif rows:
        connection.execute(table.insert(), rows)


def insert_new_rows(
    connection: sa.Connection, table: sa.Table, rows: Sequence[Mapping[str, Any]], returned_keys: tuple[str, ...]
) -> Sequence[Any]:
    """Insert, in order, the rows that violate no unique constraint, and return their `returned_keys` columns."""
    if connection.dialect.name == "postgresql":
        insert = _build_json_insert(table, tuple(rows[0]), returned_keys)
        return connection.execute(insert, {"rows": to_json(rows).decode()}).all()
    upsert = build_upsert(connection, table).on_conflict_do_nothing()
    return connection.execute(upsert.returning(*table.c[returned_keys]), rows).all()


@cache
def _build_json_insert(table: sa.Table, keys: tuple[str, ...], returned_keys: tuple[str, ...]) -> sa.Executable:
    """COPY cannot skip conflicts or return rows, so the rows are one JSON parameter."""
    records = sa.func.json_to_recordset(sa.cast(sa.bindparam("rows", type_=sa.Text), sa.JSON))
    source = records.table_valued(*(sa.column(key, table.c[key].type) for key in keys)).render_derived(with_types=True)
    insert = postgresql.insert(table).from_select(keys, sa.select(source))
    return insert.on_conflict_do_nothing().returning(*table.c[returned_keys])


def _copy_rows(connection: sa.Connection, table: sa.Table, rows: Sequence[Mapping[str, Any]]) -> None:
    values_by_column: dict[str, list[Any]] = {}
    for column in table.columns:
        if column.key in rows[0]:
            values = [row[column.key] for row in rows]
        elif isinstance(column.default, sa.ColumnDefault):
            default = column.default.arg
            if column.default.is_clause_element:
                default = connection.scalar(sa.select(default))
            values = [default] * len(rows)
        else:
            continue
        if isinstance(column.type, sa.JSON):
            values = [None if value is None else to_json(value).decode() for value in values]
        values_by_column[column.name] = values
    statement = _build_copy_statement(table.name, tuple(values_by_column))
    driver_connection = cast("psycopg.Connection", connection.connection.driver_connection)
    try:
        with driver_connection.cursor() as cursor, cursor.copy(statement) as copy:
            for row in zip(*values_by_column.values(), strict=True):
                copy.write_row(row)
    except psycopg.Error as error:
        # The driver's cursor bypasses SQLAlchemy, whose exception types callers handle.
        raise sa.exc.DBAPIError.instance(statement, None, error, psycopg.Error) from None


@cache
def _build_copy_statement(table_name: str, column_names: tuple[str, ...]) -> str:
    return f"COPY {table_name} ({', '.join(f'"{name}"' for name in column_names)}) FROM STDIN"
