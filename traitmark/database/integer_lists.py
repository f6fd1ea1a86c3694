"""Matching a column against a list of integers that is sent as one parameter, rather than one parameter each."""

from collections.abc import Callable, Iterable
from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement


class _IntegerList(sa.types.UserDefinedType[Iterable[int]]):
    """An array literal on PostgreSQL, and a JSON array on SQLite."""

    cache_ok = True

    def bind_processor(self, dialect: sa.Dialect) -> Callable[[Iterable[int] | None], str]:
        template = "[%s]" if dialect.name == "sqlite" else "{%s}"
        return lambda values: template % ",".join(map(str, values or ()))


class _IsAnyOf(FunctionElement[bool]):
    inherit_cache = True


@compiles(_IsAnyOf, "postgresql")
def _compile_for_postgresql(element: _IsAnyOf, compiler: SQLCompiler, **options: Any) -> str:
    column, values = (compiler.process(clause, **options) for clause in element.clauses)
    return f"{column} = ANY (CAST({values} AS bigint[]))"


@compiles(_IsAnyOf, "sqlite")
def _compile_for_sqlite(element: _IsAnyOf, compiler: SQLCompiler, **options: Any) -> str:
    column, values = (compiler.process(clause, **options) for clause in element.clauses)
    return f"{column} IN (SELECT value FROM json_each({values}))"


def match_any(column: sa.ColumnElement[Any], parameter_name: str) -> sa.ColumnElement[bool]:
    """Return the condition that `column` is one of the integers that are bound to `parameter_name`."""
    return _IsAnyOf(column, sa.bindparam(parameter_name, type_=_IntegerList())).as_comparison(1, 2)
