"""Response schemas of the reports. They cover current drafts only, and use a teacher's scores where there are any."""

from datetime import datetime

from pydantic import BaseModel, Field

from traitmark_client.schemas import EssayStatus, Ranges, Scores


class EssayReference(BaseModel):
    essay_id: str
    student_id: str | None
    student_name: str | None
    file_name: str | None


class FeedbackCoverage(BaseModel):
    """How many of a report's scored essays have error counts."""

    available: bool = Field(description="False if the service has no error detector.")
    counted: int
    pending: int = Field(description="Queued for the detector. Request the report again until this is 0.")


class CategoryCount(BaseModel):
    category: str
    count: int = Field(description="Annotations, without the dismissed ones.")
    essay_count: int = Field(description="Essays with at least one.")
    per_100_words: float


class LevelCount(BaseModel):
    level: float
    count: int


class TraitDistribution(BaseModel):
    mean: float | None = Field(description="Null if no essay is scored.")
    levels: list[LevelCount] = Field(description="All nine half points, from 1 to 5.")


class AttentionReason(BaseModel):
    type: str = Field(
        description="`no_score`, `flagged`, `low_score`, `low_trait` or `decline`. Releases may add types."
    )
    message: str = Field(description="For a teacher.")


class AttentionItem(EssayReference):
    status: EssayStatus
    overall: float | None
    reasons: list[AttentionReason]


class AssignmentReport(BaseModel):
    assignment_id: str
    course_id: str | None
    essay_count: int
    scored_count: int
    corrected_count: int
    pending_count: int = Field(description="Essays that have no result yet.")
    model_versions: dict[str, int] = Field(description="The number of scored essays, by model version.")
    overall: TraitDistribution
    traits: dict[str, TraitDistribution]
    feedback: FeedbackCoverage
    error_categories: list[CategoryCount] = Field(description="The commonest first, without those that do not occur.")
    attention: list[AttentionItem] = Field(description="Essays without scores first, then the lowest first.")
    notes: list[str] = Field(description="Limitations of this report, for a teacher.")


class ProgressPoint(BaseModel):
    essay_id: str
    course_id: str | None
    assignment_id: str | None
    submitted_at: datetime
    scores: Scores
    ranges: Ranges | None = Field(description="Null for a teacher's scores.")
    overall: float
    corrected: bool
    comment: str | None
    model_version: str | None
    model_changed: bool = Field(description="True if the scale breaks before this point: do not join the two scores.")
    errors_per_100_words: float | None = Field(description="Null until the detector has counted them.")
    category_rates: dict[str, float] | None = Field(description="Errors per 100 words, for every category.")
    detector_changed: bool = Field(description="Like `model_changed`, for the error rates.")


class StudentReport(BaseModel):
    student_id: str
    student_name: str | None
    points: list[ProgressPoint] = Field(description="The scored essays, oldest first.")
    unscored_count: int
    feedback: FeedbackCoverage
    error_categories: list[CategoryCount] = Field(description="The commonest first, without those that do not occur.")
    summary: list[str] = Field(description="Sentences for a parent. They never compare scores across a model change.")
    notes: list[str] = Field(description="Limitations of this report, for a teacher or a parent.")


class TraitAgreement(BaseModel):
    same_level: float = Field(description="The share of scores where teacher and model round to the same half point.")
    within_half_point: float = Field(description="The share where those levels differ by at most 0.5.")
    mean_difference: float = Field(description="The teacher's level minus the model's.")


class Agreement(TraitAgreement):
    essay_count: int
    traits: dict[str, TraitAgreement]
    summary: str = Field(description="The figures in plain words.")


class TeacherAgreement(Agreement):
    teacher: str = Field(description="The label of the teacher's key, or its id.")


class AgreementReport(BaseModel):
    overall: Agreement | None = Field(description="Null if no essay has both a teacher's and the model's scores.")
    teachers: list[TeacherAgreement] = Field(description="The most essays first.")
    notes: list[str]
