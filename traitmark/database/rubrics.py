"""The immutable versions of a tenant's rubrics."""

from collections.abc import Sequence

import sqlalchemy as sa

from traitmark.database.schema import rubrics


def insert_rubric(connection: sa.Connection, tenant: str, name: str, version: int, criteria: str) -> sa.RowMapping:
    insert = rubrics.insert().values(tenant=tenant, name=name, version=version, criteria=criteria)
    return connection.execute(insert.returning(rubrics)).mappings().one()


def find_rubric(connection: sa.Connection, tenant: str, name: str, version: int | None = None) -> sa.RowMapping | None:
    """Return `version`, or the latest version if it is None."""
    query = rubrics.select().filter_by(tenant=tenant, name=name).order_by(rubrics.c.version.desc()).limit(1)
    return connection.execute(query if version is None else query.filter_by(version=version)).mappings().first()


def list_latest_rubrics(connection: sa.Connection, tenant: str) -> Sequence[sa.RowMapping]:
    latest_numbers = sa.select(sa.func.max(rubrics.c.number)).filter_by(tenant=tenant).group_by(rubrics.c.name)
    return connection.execute(rubrics.select().where(rubrics.c.number.in_(latest_numbers))).mappings().all()
