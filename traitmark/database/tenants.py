"""Tenants, their settings and their result counters."""

from collections.abc import Mapping, Sequence

import sqlalchemy as sa

from traitmark.database.connection import build_upsert
from traitmark.database.schema import essays, keys, metadata, tenants


def insert_tenant(connection: sa.Connection, tenant: str) -> bool:
    """Return False, without inserting, if the tenant exists."""
    insert = build_upsert(connection, tenants).values(name=tenant).on_conflict_do_nothing()
    return connection.scalar(insert.returning(tenants.c.name)) is not None


def lock_tenant(connection: sa.Connection, tenant: str) -> None:
    """Lock the tenant exclusively until the commit, to change its models or its existing essays.

    A transaction takes this lock or the shared one before any row lock, which prevents deadlocks.
    """
    acquire_advisory_lock(connection, "pg_advisory_xact_lock", tenant)
    connection.execute(sa.select(tenants.c.name).where(tenants.c.name == tenant).with_for_update(key_share=True))


def lock_tenant_shared(connection: sa.Connection, tenant: str) -> None:
    """Exclude `lock_tenant` until the commit. Submissions, claims and results of one tenant run concurrently."""
    acquire_advisory_lock(connection, "pg_advisory_xact_lock_shared", tenant)


def try_lock_tenant_shared(connection: sa.Connection, tenant: str) -> bool:
    """Like `lock_tenant_shared`, but return False instead of waiting."""
    return acquire_advisory_lock(connection, "pg_try_advisory_xact_lock_shared", tenant)


def acquire_advisory_lock(connection: sa.Connection, function_name: str, name: str) -> bool:
    if connection.dialect.name == "sqlite":
        return True  # a write transaction already excludes all others
    statement = f"SELECT {function_name}(hashtextextended(%(name)s, 0))"
    return connection.exec_driver_sql(statement, {"name": name}).scalar_one() is not False


def find_tenant(connection: sa.Connection, tenant: str) -> sa.RowMapping | None:
    return connection.execute(tenants.select().where(tenants.c.name == tenant)).mappings().first()


def list_tenant_names(connection: sa.Connection) -> list[str]:
    return list(connection.scalars(sa.select(tenants.c.name).order_by(tenants.c.name)))


def list_result_counts(connection: sa.Connection) -> Sequence[sa.RowMapping]:
    return connection.execute(sa.select(*tenants.c["name", "scored", "unscorable", "failed"])).mappings().all()


def get_retention_days(connection: sa.Connection) -> dict[str, int]:
    """Return the retention period of each tenant that has one."""
    query = sa.select(tenants.c.name, tenants.c.retention_days).where(tenants.c.retention_days.is_not(None))
    return {tenant: retention_days for tenant, retention_days in connection.execute(query)}


def update_tenant(connection: sa.Connection, tenant: str, values: Mapping[str, object]) -> None:
    if values:
        connection.execute(tenants.update().where(tenants.c.name == tenant).values(dict(values)))


def list_tenant_sizes(connection: sa.Connection) -> Sequence[sa.RowMapping]:
    """Return each tenant's `name`, and its number of `essays` and of unrevoked `keys`."""
    essay_count = sa.select(sa.func.count()).where(essays.c.tenant == tenants.c.name)
    key_count = sa.select(sa.func.count()).where(keys.c.tenant == tenants.c.name, keys.c.revoked_at.is_(None))
    query = sa.select(tenants.c.name, essay_count.label("essays"), key_count.label("keys")).order_by(tenants.c.name)
    return connection.execute(query).mappings().all()


def delete_tenant(connection: sa.Connection, tenant: str) -> None:
    """Delete the tenant's rows from every table, including those whose `tenant` column is not a foreign key."""
    connection.execute(tenants.delete().where(tenants.c.name == tenant))
    for table in reversed(metadata.sorted_tables):
        if "tenant" in table.c:
            connection.execute(table.delete().where(table.c.tenant == tenant))
