"""Response schemas of the lists of courses, assignments, students and batches."""

from datetime import datetime

from pydantic import BaseModel, Field

from traitmark_client.limits import MAX_COUNTED_ESSAYS
from traitmark_client.schemas import Batch, CursorPage


class EssayGroup(BaseModel):
    created_at: datetime
    essay_count: int = Field(description=f"At most {MAX_COUNTED_ESSAYS:,}: only the newest essays are counted.")
    review_count: int = Field(description="The counted essays that match the filter `review=true`.")


class Course(EssayGroup):
    course_id: str


class Assignment(EssayGroup):
    assignment_id: str
    course_id: str | None


class Student(EssayGroup):
    student_id: str
    student_name: str | None


class CoursePage(CursorPage):
    courses: list[Course]


class AssignmentPage(CursorPage):
    assignments: list[Assignment]


class StudentPage(CursorPage):
    students: list[Student]


class BatchPage(CursorPage):
    batches: list[Batch]
