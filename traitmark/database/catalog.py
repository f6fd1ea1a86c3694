"""Adding, listing and pruning the catalog's entries."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from traitmark.database.bulk_insert import insert_new_rows
from traitmark.database.course_scope import match_scope
from traitmark.database.drafts import match_superseded
from traitmark.database.filtering import exclude_from_index_choice, match_null_safe, match_search
from traitmark.database.schema import catalog, essays
from traitmark.domain.catalog import CatalogEntry, EntryKind
from traitmark.domain.course_scope import CourseScope
from traitmark_client.limits import MAX_COUNTED_ESSAYS


@dataclass(frozen=True)
class CatalogFilter:
    scope: CourseScope
    kind: EntryKind
    search: str = ""
    course_id: str | None = None
    identifier: str | None = None

    def match_visible(self, table: sa.FromClause, *, use_course_index: bool = False) -> sa.ColumnElement[bool]:
        """Return the condition that a row of `catalog` or `essays` is in the scope and in the requested course."""
        return match_scope(self.scope.narrow(self.course_id), table, use_course_index=use_course_index)

    def match_entry(self, table: sa.FromClause, *, use_course_index: bool = False) -> sa.ColumnElement[bool]:
        return sa.and_(
            self.match_visible(table, use_course_index=use_course_index),
            table.c.kind == self.kind,
            match_search(table.c.search_text, self.search),
        )


def insert_entries(connection: sa.Connection, tenant: str, entries: Collection[CatalogEntry]) -> None:
    """Insert the missing entries. The caller holds the tenant's shared lock, which excludes `delete_unused_entries`."""
    if entries:
        # A consistent lock order prevents a deadlock between batches that add the same entries.
        rows = [entry.build_row(tenant) for entry in sorted(entries, key=lambda entry: [part or "" for part in entry])]
        insert_new_rows(connection, catalog, rows, ("number",))


def list_entries(
    connection: sa.Connection, entry_filter: CatalogFilter, before_number: int | None, limit: int
) -> Sequence[sa.RowMapping]:
    """Return the newest entries with `essay_count` and `review_count`. A student appears once."""
    query = catalog.select().where(entry_filter.match_entry(catalog, use_course_index=not entry_filter.identifier))
    number: sa.ColumnElement[int] = catalog.c.number
    if entry_filter.identifier is not None:
        query, number = query.where(catalog.c.identifier == entry_filter.identifier), exclude_from_index_choice(number)
    if before_number is not None:
        query = query.where(number < before_number)
    if entry_filter.kind == "student":
        newer = catalog.alias("newer")
        is_newer = (newer.c.identifier == catalog.c.identifier) & (
            exclude_from_index_choice(newer.c.number) > catalog.c.number
        )
        query = query.where(~sa.exists().where(entry_filter.match_entry(newer), is_newer))
    page = query.order_by(number.desc()).limit(limit).subquery("page")
    window = _select_newest_essays(entry_filter, page)
    essay_count = sa.select(sa.func.count()).select_from(window).scalar_subquery()
    review_count = essay_count.where(window.c.needs_review & ~match_superseded(window))
    columns = sa.select(
        *page.c["number", "identifier", "course_id", "created_at"],
        (_select_latest_name(entry_filter, page) if entry_filter.kind == "student" else sa.null()).label(
            "student_name"
        ),
        essay_count.label("essay_count"),
        review_count.label("review_count"),
    )
    return connection.execute(columns.order_by(page.c.number.desc())).mappings().all()


def select_student_ids(scope: CourseScope, search: str) -> sa.Select[str]:
    entry_filter = CatalogFilter(scope, "student", search)
    return sa.select(catalog.c.identifier).where(entry_filter.match_entry(catalog, use_course_index=True))


def list_identifiers(connection: sa.Connection, tenant: str, essay_ids: Collection[str]) -> dict[str, set[str]]:
    """Return the identifiers that `essay_ids` refer to, by kind of entry."""
    query = sa.select(*essays.c["course_id", "assignment_id", "student_id"])
    rows = connection.execute(query.where(essays.c.tenant == tenant, essays.c.id.in_(essay_ids))).mappings().all()
    return {kind: {row[f"{kind}_id"] for row in rows} - {None} for kind in ("course", "assignment", "student")}


def delete_unused_entries(connection: sa.Connection, tenant: str, identifiers_by_kind: dict[str, set[str]]) -> None:
    """Delete the identifiers' entries that no essay refers to. The caller holds the tenant's exclusive lock."""
    for kind, identifiers in identifiers_by_kind.items():
        is_used = sa.exists().where(
            essays.c.tenant == tenant,
            essays.c[f"{kind}_id"] == catalog.c.identifier,
            match_null_safe(essays.c.course_id, catalog.c.course_id),
        )
        if kind == "student":
            is_used = is_used.where(match_null_safe(essays.c.student_name, catalog.c.student_name))
        is_candidate = (catalog.c.tenant == tenant) & (catalog.c.kind == kind) & catalog.c.identifier.in_(identifiers)
        connection.execute(catalog.delete().where(is_candidate, ~is_used))


def _select_newest_essays(entry_filter: CatalogFilter, page: sa.Subquery) -> sa.Subquery:
    """The limit keeps the cost of a page independent of the number of stored essays."""
    query = sa.select(*essays.c["tenant", "course_id", "assignment_id", "student_id", "submitted_at", "needs_review"])
    query = query.where(entry_filter.match_visible(essays), essays.c[f"{entry_filter.kind}_id"] == page.c.identifier)
    if entry_filter.kind == "assignment":
        query = query.where(match_null_safe(essays.c.course_id, page.c.course_id))
    return query.order_by(essays.c.number.desc()).limit(MAX_COUNTED_ESSAYS).correlate(page).subquery("newest_essays")


def _select_latest_name(entry_filter: CatalogFilter, page: sa.Subquery) -> sa.ScalarSelect[str]:
    named = catalog.alias("named")
    query = sa.select(named.c.student_name).where(
        entry_filter.match_visible(named),
        named.c.kind == "student",
        named.c.identifier == page.c.identifier,
        named.c.student_name.is_not(None),
    )
    return query.order_by(exclude_from_index_choice(named.c.number).desc()).limit(1).scalar_subquery()
