"""Checking that an essay or a batch is in a key's courses. Any other is reported as if it did not exist."""

from traitmark.database.connection import Database
from traitmark.database.course_scope import is_batch_in_scope, is_essay_in_scope
from traitmark.domain.course_scope import CourseScope
from traitmark.domain.errors import NotFoundError


def require_essay_access(database: Database, scope: CourseScope, essay_id: str) -> None:
    with database.read() as connection:
        # PostgreSQL rejects a NUL in a parameter.
        if not (essay_id.isprintable() and is_essay_in_scope(connection, scope, essay_id)):
            raise NotFoundError("There is no essay with this id.")


def require_batch_access(database: Database, scope: CourseScope, batch_id: str) -> None:
    with database.read() as connection:
        if not (batch_id.isprintable() and is_batch_in_scope(connection, scope, batch_id)):
            raise NotFoundError("There is no batch with this id.")
