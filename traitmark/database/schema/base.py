"""The metadata and the column definitions that all tables share."""

from typing import Any

import sqlalchemy as sa

from traitmark.database.connection import Now

metadata = sa.MetaData(
    naming_convention={
        "pk": "%(table_name)s_pk",
        "fk": "%(table_name)s_%(column_0_N_name)s_fk",
        "uq": "%(table_name)s_%(column_0_N_name)s_uq",
        "ix": "%(table_name)s_%(column_0_N_name)s_ix",
    }
)

# SQLite auto-increments only a column that is declared INTEGER.
Serial = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def define_required(name: str, column_type: Any = sa.Text, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, column_type, nullable=False, **options)


def define_timestamp(name: str = "created_at") -> sa.Column[float]:
    return define_required(name, sa.Double, default=Now())


def define_foreign_key(name: str, target: str, **options: Any) -> sa.Column[Any]:
    """Define a required reference to `target`. Deleting the parent row deletes this row."""
    return sa.Column(name, sa.ForeignKey(target, ondelete="CASCADE"), nullable=False, **options)
