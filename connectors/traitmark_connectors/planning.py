"""Selection of the configured assignments, and the decision of what can be written to each. It changes nothing."""

from dataclasses import dataclass, replace

from traitmark_client.rubric_schemas import SchoolRubric
from traitmark_connectors.config import CourseConfig
from traitmark_connectors.connection import Connection, convert_errors, record_errors
from traitmark_connectors.errors import ConnectorError
from traitmark_connectors.mapping import GradeMapping, build_mapping, normalize_name
from traitmark_connectors.report import AssignmentReport, Report
from traitmark_connectors.site import Assignment


@dataclass(frozen=True)
class AssignmentPlan:
    assignment: Assignment
    mapping: GradeMapping
    report: AssignmentReport
    is_listed: bool  # named in `assignments`, rather than found in a course

    def report_obstacle(self, message: str) -> None:
        _report_obstacle(self.report, self.is_listed, message)

    def verify_write_access(self, connection: Connection) -> bool:
        if self.assignment.write_blocker:
            self.report.has_error |= self.is_listed
            return False
        if blocker := connection.site.check_access(self.assignment):
            self.report_obstacle(f"Writes nothing: {blocker}.")
        return blocker is None


def plan_assignments(connection: Connection, report: Report) -> list[AssignmentPlan]:
    """Return the assignments whose submissions are collected. The others get their reason in `report`."""
    config, plans = connection.config, []
    uses_rubrics = any(course.rubric for course in config.courses)
    rubrics = {rubric.name: rubric for rubric in connection.client.list_rubrics()} if uses_rubrics else {}
    for course_id in dict.fromkeys(course.id for course in config.courses):
        course_report = report.add_section(f"Course {course_id}")
        with record_errors(course_report):
            assignments = connection.site.list_assignments(course_id)
            listed_ids = {id for course in config.courses if course.id == course_id for id in course.assignments or ()}
            for missing_id in sorted(listed_ids - {assignment.id for assignment in assignments}):
                course_report.add_error(f"The token's user sees no assignment {missing_id}. Use the id in its URL.")
            if not assignments:
                course_report.messages.append("The token's user sees no assignment.")
            for assignment in assignments:
                if course := config.find_course_config(course_id, assignment.id):
                    section = report.add_section(f"Course {course_id}, assignment {assignment.id}: {assignment.name}")
                    with record_errors(section):
                        plans += _plan_assignment(assignment, course, rubrics, section)
    return plans


def check_assignments(connection: Connection) -> Report:
    """Test access, and describe what a sync would write to each assignment."""
    report = Report()
    with convert_errors():
        connection.client.get_trait_rubric()  # tests the URL and the key
        plans = plan_assignments(connection, report)
    for plan in plans:
        with record_errors(plan.report):
            if plan.verify_write_access(connection):
                plan.report.messages += plan.mapping.describe()
    used_names = {normalize_name(item.name) for plan in plans for item in plan.assignment.criteria}
    for course in connection.config.courses:
        if plans and (unused_names := [name for name in course.criteria if normalize_name(name) not in used_names]):
            section = report.add_section(f"Course {course.id}")
            section.messages.append(f"No rubric has these entries of `criteria`: {', '.join(unused_names)}.")
    return report


def _plan_assignment(
    assignment: Assignment, course: CourseConfig, rubrics: dict[str, SchoolRubric], report: AssignmentReport
) -> list[AssignmentPlan]:
    is_listed = course.assignments is not None
    if assignment.skip_reason:
        _report_obstacle(report, is_listed, f"Skipped: {assignment.skip_reason}.")
        return []
    if course.rubric and course.rubric not in rubrics:
        raise ConnectorError(
            f"The key's tenant has no rubric {course.rubric!r}. Store it with `traitmark admin rubrics put --tenant`."
        )
    if assignment.write_blocker:
        # A sync fails only if a submission needs a draft, since a teacher unhides an assignment after grading it.
        report.messages.append(f"Writes nothing: {assignment.write_blocker}.")
    if course.prompt is not None:
        assignment = replace(assignment, prompt=course.prompt)
    mapping = build_mapping(assignment, course, rubrics.get(course.rubric or ""))
    return [AssignmentPlan(assignment, mapping, report, is_listed)]


def _report_obstacle(report: AssignmentReport, is_listed: bool, message: str) -> None:
    """Most courses have assignments that are not meant for Traitmark, so only a listed one is a failure."""
    report.messages.append(message)
    report.has_error |= is_listed
