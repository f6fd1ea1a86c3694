"""The essays that a key may access."""

from dataclasses import dataclass

from traitmark.domain.errors import ForbiddenError, InputError


@dataclass(frozen=True)
class CourseScope:
    """A tenant's essays in `course_ids`. None includes every course, and the essays without one."""

    tenant: str
    course_ids: tuple[str, ...] | None = None

    def includes(self, course_id: str | None) -> bool:
        return self.course_ids is None or course_id in self.course_ids

    def narrow(self, course_id: str | None) -> CourseScope:
        """Return the part of this scope that is in `course_id`, which may be empty. None does not narrow it."""
        if course_id is None:
            return self
        return CourseScope(self.tenant, (course_id,) if self.includes(course_id) else ())

    def resolve_course_id(self, course_id: str | None) -> str | None:
        """Return the course in which to store an essay that was posted with `course_id`."""
        if self.course_ids is None or course_id in self.course_ids:
            return course_id
        names = ", ".join(map(repr, self.course_ids))
        if course_id is not None:
            raise ForbiddenError(f"course_id: the key is limited to {names}, and cannot post to {course_id!r}.")
        if len(self.course_ids) > 1:
            raise InputError(f"course_id: the key is limited to several courses. Set it to one of {names}.")
        return self.course_ids[0]
