"""The outcome of a sync or a check, by assignment."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

_MAX_LISTED_USERS = 10


@dataclass(frozen=True)
class Outcome:
    action: str  # such as "Collected" or "Skipped"
    reason: str = ""


FAILED = "Failed"


@dataclass
class AssignmentReport:
    title: str
    messages: list[str] = field(default_factory=list)
    has_error: bool = False
    user_ids: defaultdict[Outcome, list[int]] = field(default_factory=lambda: defaultdict(list))

    def add_error(self, message: str) -> None:
        self.messages.append(message)
        self.has_error = True

    def count_failures(self) -> int:
        return self.has_error + sum(len(ids) for outcome, ids in self.user_ids.items() if outcome.action == FAILED)

    def format_lines(self) -> Iterator[str]:
        yield from self.messages
        for outcome, ids in self.user_ids.items():
            listed_ids = ", ".join(map(str, sorted(ids)[:_MAX_LISTED_USERS])) + ", ..." * (len(ids) > _MAX_LISTED_USERS)
            detail = f" (user {listed_ids}): {outcome.reason.rstrip('.')}" if outcome.reason else ""
            yield f"{outcome.action} {len(ids):,}{detail}."


@dataclass
class Report:
    assignments: list[AssignmentReport] = field(default_factory=list)

    def add_section(self, title: str) -> AssignmentReport:
        self.assignments.append(AssignmentReport(title))
        return self.assignments[-1]

    def count_failures(self) -> int:
        return sum(section.count_failures() for section in self.assignments)

    def has_activity(self) -> bool:
        return any(section.user_ids or section.has_error for section in self.assignments)

    def format_lines(self) -> Iterator[str]:
        for section in self.assignments:
            if lines := list(section.format_lines()):
                yield section.title
                yield from (f"  {line}" for line in lines)
        if failure_count := self.count_failures():
            yield f"Failures: {failure_count:,}."
