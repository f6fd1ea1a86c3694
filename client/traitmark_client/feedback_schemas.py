"""Response schemas of word-level feedback. Offsets are code points of the essay's canonical text."""

from pydantic import BaseModel, Field


class Annotation(BaseModel):
    id: int = Field(description="Unique within the essay, and unchanged by dismissals.")
    start: int
    end: int = Field(description="The span covers the faulty words. For a missing word, it is the word after the gap.")
    category: str = Field(description="`/v1/rubric` lists the categories.")
    message: str = Field(description="For the student, in simple English.")
    suggestion: str | None = Field(description="Replaces the span. Empty deletes it. Null if none is likely right.")


class PracticeExample(BaseModel):
    annotation_id: int
    before: str = Field(description="The part of the sentence before `text`, shortened to a few words.")
    text: str = Field(description="The annotation's span.")
    after: str
    message: str
    suggestion: str | None


class PracticeItem(BaseModel):
    category: str
    count: int = Field(description="The number of annotations in the category.")
    advice: str
    example: PracticeExample


class FeedbackSummary(BaseModel):
    strengths: list[str] = Field(description="What went well.")
    practice: list[PracticeItem] = Field(description="Up to three categories to practice, the most useful first.")
    word_count: int
    error_count: int
    errors_per_100_words: dict[str, float] = Field(description="For every category.")


class Feedback(BaseModel):
    id: str
    text: str
    annotations: list[Annotation] | None = Field(
        description="In text order, with no overlaps. Null until a worker has computed them."
    )
    summary: FeedbackSummary | None = Field(description="It ignores dismissed annotations.")
    dismissed: list[Annotation] = Field(default_factory=list, description="Always empty for a scoring key.")
    detector_version: str | None = None
