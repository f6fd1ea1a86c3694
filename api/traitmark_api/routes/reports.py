"""Reports for teachers, and the passages that an essay shares with classmates' essays."""

from fastapi import APIRouter

from traitmark.services import similarity
from traitmark.services.reports.agreement import build_agreement_report
from traitmark.services.reports.assignment import build_assignment_report
from traitmark.services.reports.student import build_student_report
from traitmark_api.auth import ScopedTeacherKey, TeacherKey
from traitmark_api.dependencies import AppStateDependency
from traitmark_client.report_schemas import AgreementReport, AssignmentReport, StudentReport
from traitmark_client.schemas import Name
from traitmark_client.similarity_schemas import Similarity

router = APIRouter(tags=["Reports"])


@router.get("/v1/reports/assignment")
def get_assignment_report(
    state: AppStateDependency, key: ScopedTeacherKey, assignment_id: Name, course_id: Name | None = None
) -> AssignmentReport:
    """Summarize a class's current drafts, and queue their missing error counts.

    `course_id` is required only if several courses have an assignment with this id.
    """
    return build_assignment_report(state.database, state.settings, key.scope, assignment_id, course_id)


@router.get("/v1/reports/student")
def get_student_report(
    state: AppStateDependency, key: ScopedTeacherKey, student_id: Name, course_id: Name | None = None
) -> StudentReport:
    """Return a student's scores and error rates over time, and queue the missing error counts."""
    return build_student_report(state.database, state.settings, key.scope, student_id, course_id)


@router.get("/v1/reports/agreement")
def get_agreement_report(
    state: AppStateDependency, key: ScopedTeacherKey, course_id: Name | None = None, assignment_id: Name | None = None
) -> AgreementReport:
    """Compare each teacher's scores with the model's, on the corrected essays."""
    return build_agreement_report(state.database, key.scope, course_id, assignment_id)


@router.get("/v1/essays/{id}/similarity")
def get_similarity(id: Name, state: AppStateDependency, key: TeacherKey) -> Similarity:
    """Return the passages behind the flag `similar_to_classmate`, for at most 20 classmates' essays."""
    return similarity.get_similarity(state.database, key.tenant, id)
