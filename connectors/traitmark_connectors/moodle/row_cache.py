"""An incrementally refreshed copy of rows that Moodle returns only for a whole assignment."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any

Row = Mapping[str, Any]
# A row's timestamp is taken before it is committed, so each refresh overlaps the previous one.
_OVERLAP_SECONDS = 3


class RowCache:
    """`fetch_rows(since)` returns the rows with `timemodified` >= `since`."""

    def __init__(self, fetch_rows: Callable[[int], Sequence[Row]], get_key: Callable[[Row], Hashable]) -> None:
        self._fetch_rows, self._get_key = fetch_rows, get_key
        self._snapshot: tuple[int, dict[Hashable, Row]] = (0, {})

    def fetch_current_rows(self) -> Mapping[Hashable, Row]:
        # Snapshots are replaced, never changed, so threads need no lock: an older one only causes a larger fetch.
        since, rows = self._snapshot
        changed_rows = self._fetch_rows(since)
        rows = rows | {self._get_key(row): row for row in changed_rows}
        self._snapshot = (max([since, *(row["timemodified"] - _OVERLAP_SECONDS for row in changed_rows)]), rows)
        return rows
