"""The interface that each LMS implements, and the records that cross it."""

import hashlib
import json
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import ClassVar, Protocol, Self

# The first words of every comment. On Canvas they distinguish the connector's comments from the account's others.
COMMENT_PREFIX = "Traitmark "


@dataclass(frozen=True)
class Level:
    id: str
    name: str
    points: float


@dataclass(frozen=True)
class Criterion:
    id: str
    name: str
    levels: tuple[Level, ...]  # in ascending order of points
    counts_toward_total: bool = True


@dataclass(frozen=True)
class Assignment:
    id: int  # as in the assignment's URL
    course_id: int
    name: str
    prompt: str
    max_points: float | None  # None unless the grade is a number of points
    criteria: tuple[Criterion, ...] = ()
    rubric_sets_grade: bool = False
    skip_reason: str | None = None  # why nothing is collected
    write_blocker: str | None = None  # why essays are collected but nothing is written

    def sum_points(self, level_ids: Mapping[str, str]) -> float:
        criteria = (criterion for criterion in self.criteria if criterion.counts_toward_total)
        points = (level.points for item in criteria for level in item.levels if level.id == level_ids.get(item.id))
        return round(sum(points), 4)


@dataclass(frozen=True)
class Attachment:
    name: str
    url: str
    byte_count: int


@dataclass(frozen=True)
class Submission:
    assignment_id: int
    user_id: int
    version: str | None  # changes with the attempt or its content; None while an attempt is open but not submitted
    submitted_at: datetime
    student_name: str | None = None
    html: str | None = None
    attachments: tuple[Attachment, ...] = ()


@dataclass(frozen=True)
class Marks:
    """A grade. `points` is None where the LMS computes it from the levels."""

    points: float | None = None
    level_ids: Mapping[str, str] = field(default_factory=dict)  # by criterion id

    def has_same_points(self, other: Self) -> bool:
        if self.points is None or other.points is None:
            return self.points is other.points
        return math.isclose(self.points, other.points, abs_tol=0.005)

    def matches(self, other: Self) -> bool:
        return self.has_same_points(other) and self.level_ids == other.level_ids


@dataclass(frozen=True)
class Draft:
    marks: Marks
    paragraphs: tuple[str, ...]  # the comment, as plain text
    is_complete: bool  # False if the teacher still has to enter the grade


EMPTY_DRAFT = Draft(Marks(), (), False)


@dataclass(frozen=True)
class GradeEntry:
    """What the LMS stores for one student's latest attempt."""

    has_readable_comment: ClassVar[bool] = True

    user_id: int
    attempt: int
    version: str | None
    marks: Marks
    fingerprint: str | None  # changes with any edit; None if nothing was entered
    has_other_author: bool  # an account other than the token's entered some of it
    visibility_reason: str | None  # why a write would reach the student, or interfere with the teacher's workflow
    # The entry is not released, but the LMS could show it. If it is the connector's, it is replaced by EMPTY_DRAFT.
    needs_withdrawal: bool = field(default=False, kw_only=True)


class Site[Entry: GradeEntry](Protocol):
    def list_assignments(self, course_id: int) -> list[Assignment]: ...

    def check_access(self, assignment: Assignment) -> str | None:
        """Raise ConnectorError if a permission is missing. Return a write blocker that the listing does not show."""

    def list_submissions(self, assignments: Sequence[Assignment], since: datetime) -> Iterator[Submission]:
        """Yield the latest attempts that changed after `since`. `assignments` belong to one course."""

    def download_attachment(self, attachment: Attachment) -> bytes: ...

    def read_entry(self, assignment: Assignment, user_id: int) -> Entry: ...

    def is_own_draft(self, assignment: Assignment, entry: Entry, draft: Draft) -> bool:
        """Return whether the LMS alone shows that the connector wrote `entry`, which the state file does not record."""

    def contains_draft(self, entry: Entry, draft: Draft) -> bool: ...

    def write_draft(self, assignment: Assignment, entry: Entry, draft: Draft) -> None:
        """Send one request without retrying it, because `entry` may be stale after a delay."""

    def remove_outdated_drafts(self, assignment: Assignment, entry: Entry, recorded_fingerprint: str | None) -> bool:
        """Remove what the connector wrote earlier and `write_draft` does not replace. Return whether there was any."""


def compute_digest(*values: object) -> str:
    return hashlib.sha256(json.dumps(values, sort_keys=True, default=str).encode()).hexdigest()[:20]
