"""The catalog's entries: the courses, assignments and students that essays refer to."""

import hashlib
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Any, Literal, NamedTuple

from traitmark.domain.students import DERIVED_ID_PREFIX

EntryKind = Literal["course", "assignment", "student"]


class CatalogEntry(NamedTuple):
    kind: EntryKind
    identifier: str
    course_id: str | None
    student_name: str | None = None

    def build_row(self, tenant: str) -> dict[str, Any]:
        # The other fields are hashed for the unique index, because NULLs are distinct and an index row is small.
        key = f"{self.course_id or ''}\0{self.student_name or ''}"
        is_derived = self.student_name is not None and self.identifier.startswith(DERIVED_ID_PREFIX)
        return {
            "tenant": tenant,
            **self._asdict(),
            "digest": hashlib.blake2b(key.encode(), digest_size=8).hexdigest(),
            "search_text": build_search_text(self.student_name, None if is_derived else self.identifier),
        }


def list_catalog_entries(essay_rows: Iterable[Mapping[str, Any]]) -> set[CatalogEntry]:
    """Return the entries that the rows of `essays` refer to."""
    entries = set()
    for row in essay_rows:
        if course_id := row["course_id"]:
            entries.add(CatalogEntry("course", course_id, course_id))
        if row["assignment_id"]:
            entries.add(CatalogEntry("assignment", row["assignment_id"], course_id))
        if row["student_id"]:
            entries.add(CatalogEntry("student", row["student_id"], course_id, row["student_name"]))
    return entries


def build_search_text(*values: str | None) -> str:
    """Join `values` without case, accents or repeated whitespace. Stored values and queries both take this form."""
    text = " ".join(" ".join(filter(None, values)).split())
    if text.isascii():
        return text.lower()
    decomposed = unicodedata.normalize("NFKD", text)
    return "".join(character for character in decomposed if not unicodedata.combining(character)).casefold()
