"""SQL expressions that the list queries share."""

import sqlalchemy as sa

from traitmark.domain.catalog import build_search_text


def exclude_from_index_choice[Value](column: sa.ColumnElement[Value]) -> sa.ColumnElement[Value]:
    """Return `column` as an expression that no index serves, so that a more selective filter's index is used.

    SQLite has no statistics here, and assumes that all equality filters are equally selective.
    """
    return sa.func.coalesce(column, sa.null())


def match_null_safe(left: sa.ColumnElement[str], right: sa.ColumnElement[str]) -> sa.ColumnElement[bool]:
    """Compare two names, which are never empty, with NULL equal to NULL. Uses no index."""
    return sa.func.coalesce(left, "") == sa.func.coalesce(right, "")


def match_search(search_text: sa.ColumnElement[str], search: str) -> sa.ColumnElement[bool]:
    """Return the condition that `search_text` contains every word of `search`."""
    words = build_search_text(search).split()
    return sa.and_(sa.true(), *(search_text.contains(word, autoescape=True) for word in words))
