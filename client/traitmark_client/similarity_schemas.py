"""Response schemas of the passages behind `similar_to_classmate`. Offsets are code points of the canonical text."""

from pydantic import BaseModel, Field


class SharedPassage(BaseModel):
    start: int
    end: int
    text: str = Field(description="The passage in this essay.")
    classmate_start: int
    classmate_end: int
    classmate_text: str = Field(description="The passage in the classmate's essay.")


class SimilarEssay(BaseModel):
    essay_id: str
    student_id: str | None
    student_name: str | None
    file_name: str | None
    superseded: bool = Field(description="Whether the classmate has since submitted a later draft.")
    shared_word_count: int
    passages: list[SharedPassage] = Field(description="In the order of this essay's text.")


class Similarity(BaseModel):
    id: str
    pending: bool = Field(description="True until a worker has compared this essay with its classmates'.")
    matches: list[SimilarEssay] = Field(description="The most shared words first.")
