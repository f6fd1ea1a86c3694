"""Paged lists of courses, assignments and students, newest first."""

from typing import Any

from traitmark.database import catalog
from traitmark.database.catalog import CatalogFilter
from traitmark.database.connection import Database
from traitmark.services.cursors import decode_descending_cursor, encode_list_cursor


def list_entries(database: Database, entry_filter: CatalogFilter, after: str, limit: int) -> dict[str, Any]:
    """Return the fields of the page schema of `entry_filter.kind`."""
    tenant, kind = entry_filter.scope.tenant, entry_filter.kind
    with database.read() as connection:
        rows = catalog.list_entries(
            connection, entry_filter, decode_descending_cursor(connection, tenant, after), limit + 1
        )
        page_rows = rows[:limit]
        cursor = encode_list_cursor(connection, tenant, page_rows[-1]["number"]) if rows else after
    entries = [{**row, f"{kind}_id": row["identifier"]} for row in page_rows]
    return {f"{kind}s": entries, "cursor": cursor, "has_more": len(rows) > limit}
