"""Request and response schemas of the public API. Response schemas ignore fields that a newer server adds."""

from datetime import UTC, datetime
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints, model_validator

from traitmark_client import limits
from traitmark_client.feedback_schemas import Feedback

EssayStatus = Literal["queued", "scoring", "scored", "unscorable", "failed"]
FINISHED_STATUSES: tuple[EssayStatus, ...] = ("scored", "unscorable", "failed")

# No control characters: PostgreSQL cannot store a NUL, and an id must round-trip unchanged.
Name = Annotated[
    str, StringConstraints(min_length=1, max_length=limits.MAX_NAME_CHARACTERS, pattern=r"^[^\x00-\x1f]*$")
]


def _validate_timestamp(value: datetime) -> datetime:
    if not 1971 <= value.year <= 2999:
        raise ValueError(f"the year is {value.year}, but must be from 1971 to 2999")
    return value if value.tzinfo else value.replace(tzinfo=UTC)


Timestamp = Annotated[datetime, AfterValidator(_validate_timestamp)]


class StrictModel(BaseModel):
    # Ignoring a misspelled `external_id` would turn retries into duplicates.
    model_config = ConfigDict(extra="forbid")


class SharedEssayMetadata(StrictModel):
    """The metadata that all essays of one upload share."""

    course_id: Name | None = Field(None, description="The class. A key can be limited to courses.")
    assignment_id: Name | None = Field(None, description="Essays of one assignment are scored by one model.")
    prompt: str | None = Field(
        None, max_length=limits.MAX_PROMPT_CHARACTERS, pattern=r"^[^\x00]*$", description="The writing prompt."
    )
    model_version: Name | None = Field(None, description="Score with this model instead of the active one.")
    rubric: Name | None = Field(None, description="Grade on the current version of the rubric with this name.")


class BatchMetadata(SharedEssayMetadata):
    external_id: Name | None = Field(None, description="Your idempotency key. Posting it again returns the same batch.")


class EssayMetadata(SharedEssayMetadata):
    external_id: Name | None = Field(None, description="Your idempotency key. Posting it again returns the same essay.")
    student_id: Name | None = Field(None, description="By default, `student_email`, or derived from `student_name`.")
    student_name: Name | None = None
    student_email: Name | None = Field(None, description="Stored only as the default of `student_id`.")
    submitted_at: Timestamp | None = Field(None, description="By default, now. A time without an offset is UTC.")


class NewEssay(EssayMetadata):
    """An essay, with exactly one of `text` and `html`."""

    model_config = ConfigDict(json_schema_extra={"examples": [{"text": "I think that schools should start later."}]})

    text: str | None = Field(None, max_length=limits.MAX_ESSAY_CHARACTERS)
    html: str | None = Field(None, max_length=limits.MAX_DOCUMENT_BYTES // 4)

    @model_validator(mode="after")
    def _require_one_body(self) -> Self:
        if (self.text is None) == (self.html is None):
            raise ValueError("give either `text` or `html`")
        return self


class NewBatch(StrictModel):
    essays: list[NewEssay] = Field(min_length=1, max_length=limits.MAX_BATCH_ESSAYS)
    external_id: Name | None = Field(None, description="Your idempotency key. Posting it again returns the same batch.")


class Scores(BaseModel):
    cohesion: float
    syntax: float
    vocabulary: float
    phraseology: float
    grammar: float
    conventions: float


Range = Annotated[list[float], Field(min_length=2, max_length=2)]


class Ranges(BaseModel):
    cohesion: Range
    syntax: Range
    vocabulary: Range
    phraseology: Range
    grammar: Range
    conventions: Range


TraitScore = Annotated[float, Field(ge=limits.MIN_SCORE, le=limits.MAX_SCORE, strict=True)]


class ScoreOverrides(StrictModel):
    """An omitted trait keeps its score."""

    cohesion: TraitScore | None = None
    syntax: TraitScore | None = None
    vocabulary: TraitScore | None = None
    phraseology: TraitScore | None = None
    grammar: TraitScore | None = None
    conventions: TraitScore | None = None


class Correction(StrictModel):
    scores: ScoreOverrides = Field(default_factory=ScoreOverrides)
    comment: str | None = Field(
        None,
        max_length=limits.MAX_COMMENT_CHARACTERS,
        pattern=r"^[^\x00]*$",
        description="If omitted, the current comment is kept. Null or an empty string removes it.",
    )
    criteria: dict[Name, Name | None] = Field(
        {},
        description="Level names by teacher-judged criterion. Null clears one, and an omitted one is kept. "
        "Without `scores` and `comment`, this does not confirm the model's scores.",
    )
    revision: int | None = Field(None, description="The expected current revision. A mismatch returns 409.")


class CriterionGrade(BaseModel):
    level: str | None = Field(description="Null until a teacher fills a teacher-judged criterion.")
    points: float | None


class Grade(BaseModel):
    rubric: str
    version: int
    points: float | None = Field(description="The total. Null until every criterion has a level.")
    max_points: float
    criteria: dict[str, CriterionGrade] = Field(description="By name, in the rubric's order.")
    graded_by: str | None = Field(None, description="The label or id of the key that last filled a criterion.")


class Essay(BaseModel):
    id: str
    external_id: str | None
    student_id: str | None
    assignment_id: str | None
    file_name: str | None
    status: EssayStatus
    scores: Scores | None = Field(description="The current scores, from 1 to 5.")
    levels: Scores | None = Field(description="The scores, rounded to the rubric's half points.")
    ranges: Ranges | None = Field(description="Low and high: an 80% prediction interval for a human rater's score.")
    corrected: bool = Field(description="Whether the current scores are a teacher's. If so, `ranges` is null.")
    model_scores: Scores | None = Field(description="The model's scores, which a correction does not change.")
    model_version: str | None
    revision: int = Field(description="0 until there is a result. Each later result increments it.")
    flags: list[str] = Field(description="Reasons for human review. `/v1/rubric` describes each.")
    reason: str | None = Field(description="Why an unscorable or failed essay has no scores.")
    created_at: datetime
    finished_at: datetime | None
    course_id: str | None = None
    student_name: str | None = None
    submitted_at: datetime | None = None
    overall: float | None = Field(None, description="The mean of the six current scores.")
    superseded: bool = Field(
        False, description="Whether the student has an essay with a later `submitted_at` in this course's assignment."
    )
    comment: str | None = Field(None, description="The teacher's comment.")
    corrected_by: str | None = Field(None, description="The label of the key that made the correction, or its id.")
    withdrawn_by: str | None = Field(None, description="The same, for a revision that withdrew a correction.")
    rubric: str | None = None
    rubric_version: int | None = None
    grade: Grade | None = Field(None, description="The current scores on `rubric`. Null without a rubric or scores.")


class ExcludedPart(BaseModel):
    type: str = Field(description="For example `heading`, `title`, `references` or `prompt`. Releases may add types.")
    text: str


class EssayText(BaseModel):
    id: str
    text: str | None = Field(description="The canonical text. Null if extraction is pending or failed.")
    excluded: list[ExcludedPart] = Field([], description="The parts of the submission that were not scored.")
    prompt: str | None = None


class Sentence(BaseModel):
    start: int = Field(description="In code points of the canonical text.")
    end: int
    text: str
    effects: Scores = Field(description="The essay's scores minus its scores with this sentence masked.")
    error_count: int | None = Field(
        None, description="The errors that the detector found, or null without one. Praise a sentence only if it is 0."
    )


class Explanation(BaseModel):
    id: str
    model_version: str
    sentences: list[Sentence] | None = Field(description="Null until a worker has computed them.")


class TraitDescription(BaseModel):
    about: str
    levels: dict[str, str]


class Rubric(BaseModel):
    traits: dict[str, TraitDescription]
    flags: dict[str, str]
    categories: dict[str, str] = Field(default_factory=dict, description="Advice for each category of annotation.")


class EssayRecord(EssayText):
    """All data stored about an essay."""

    document: str | None = Field(None, description="The uploaded file in Base64, if no text was extracted from it.")
    essay: Essay
    results: list[Essay]
    feedback: Feedback | None = None


class Export(BaseModel):
    essays: list[EssayRecord]


class ErasureResult(BaseModel):
    erased: int
    purge_pending: bool = Field(
        False, description="Present with a 202: SQLite's files keep the deleted rows until a long read has ended."
    )


class Batch(BaseModel):
    id: str
    external_id: str | None
    total: int
    finished: int
    scored: int
    unscorable: int
    failed: int
    created_at: datetime
    file_name: str | None = None
    course_id: str | None = Field(None, description="Null unless all of the essays share it.")
    assignment_id: str | None = Field(None, description="Null unless all of the essays share it.")
    added: int | None = Field(None, description="The number of essays that the batch created. The others existed.")


class BatchResults(Batch):
    essays: list[Essay] = Field(description="In submission order.")


class CursorPage(BaseModel):
    cursor: str = Field(description="Pass it as `after` to get the next page. An empty page has one too.")
    has_more: bool = Field(False, description="Whether the next page had any entry when this one was read.")


class Page(CursorPage):
    essays: list[Essay]


class WebhookEvent(BaseModel):
    type: str = Field(description="`essay.scored`, `essay.unscorable` or `essay.failed`.")
    timestamp: datetime | None = Field(description="When the result was stored.")
    data: Essay


class FieldError(BaseModel):
    field: str
    message: str


class Problem(BaseModel):
    """An error, as in RFC 9457."""

    type: str = "about:blank"
    title: str
    status: int
    detail: str
    errors: list[FieldError] = Field(default_factory=list)
