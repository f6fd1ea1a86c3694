"""Lists of the courses, assignments and students that have essays."""

from fastapi import APIRouter

from traitmark.database.catalog import CatalogFilter
from traitmark.services.catalog import list_entries
from traitmark_api.auth import ScopedKey
from traitmark_api.dependencies import AppStateDependency
from traitmark_api.list_parameters import Cursor, ListSize, Search
from traitmark_client.gradebook_schemas import AssignmentPage, CoursePage, StudentPage
from traitmark_client.schemas import Name

router = APIRouter(tags=["Gradebook"])


@router.get("/v1/courses")
def list_courses(
    state: AppStateDependency, key: ScopedKey, search: Search = "", after: Cursor = "", limit: ListSize = 50
) -> CoursePage:
    """List courses, newest first."""
    return CoursePage(**list_entries(state.database, CatalogFilter(key.scope, "course", search), after, limit))


@router.get("/v1/assignments")
def list_assignments(
    state: AppStateDependency,
    key: ScopedKey,
    course_id: Name | None = None,
    search: Search = "",
    after: Cursor = "",
    limit: ListSize = 50,
) -> AssignmentPage:
    """List assignments, newest first. An assignment_id has one entry for each course that uses it."""
    entry_filter = CatalogFilter(key.scope, "assignment", search, course_id)
    return AssignmentPage(**list_entries(state.database, entry_filter, after, limit))


@router.get("/v1/students")
def list_students(
    state: AppStateDependency,
    key: ScopedKey,
    course_id: Name | None = None,
    student_id: Name | None = None,
    search: Search = "",
    after: Cursor = "",
    limit: ListSize = 50,
) -> StudentPage:
    """List students, newest first. `search` matches names and ids."""
    entry_filter = CatalogFilter(key.scope, "student", search, course_id, student_id)
    return StudentPage(**list_entries(state.database, entry_filter, after, limit))
