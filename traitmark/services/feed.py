"""A tenant's feed of results, in the order that they were stored."""

from traitmark.database import essay_views, results
from traitmark.database.connection import Database
from traitmark.database.cursors import find_last_result_up_to
from traitmark.domain.course_scope import CourseScope
from traitmark.services.cursors import encode_feed_cursor, resolve_feed_cursor
from traitmark.services.essays import build_essay, require_essay_row
from traitmark_client.schemas import Essay, Page


def read_feed(database: Database, scope: CourseScope, after: str, limit: int) -> Page:
    tenant = scope.tenant
    with database.read() as connection:
        after_position = resolve_feed_cursor(connection, tenant, after)
        last_result = None
        if scope.course_ids is not None:
            last_result = find_last_result_up_to(connection, tenant, results.get_last_position(connection, tenant))
        rows = essay_views.list_feed(connection, scope, after_position, limit + 1)
    page_rows = rows[:limit]
    if rows:
        cursor = encode_feed_cursor(page_rows[-1]["position"], page_rows[-1]["finished_at"])
    elif last_result and last_result.position > after_position:
        cursor = encode_feed_cursor(*last_result)  # so that the next poll does not scan other courses' results again
    else:
        cursor = after or "0"
    return Page(essays=[build_essay(row) for row in page_rows], cursor=cursor, has_more=len(rows) > limit)


def get_essay_with_feed_position(database: Database, tenant: str, essay_id: str) -> tuple[int, Essay]:
    """The position is read first, so any result that the returned essay lacks has a later position."""
    with database.read() as connection:
        position = results.get_last_position(connection, tenant)
        return position, build_essay(require_essay_row(connection, tenant, essay_id))


def get_finished_since(database: Database, tenant: str, after: int) -> dict[str, int]:
    """Return the positions of the results after position `after`, by essay id."""
    with database.read() as connection:
        return results.get_finished_since(connection, tenant, after)
