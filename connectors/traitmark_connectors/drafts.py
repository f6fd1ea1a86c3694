"""The draft for one submission: marks and a feedback comment, or a note for the teacher."""

from collections.abc import Mapping, Sequence

from traitmark_client import ApiError, Client, Essay
from traitmark_client.feedback_schemas import FeedbackSummary, PracticeItem
from traitmark_connectors.mapping import GradeMapping
from traitmark_connectors.site import COMMENT_PREFIX, Draft, Marks

RESULT_TIMEOUT_SECONDS = 300


def build_note(problem: str) -> Draft:
    return Draft(Marks(), (f"{COMMENT_PREFIX}note for the teacher: no grade was suggested.", problem), False)


def build_draft(
    client: Client, mapping: GradeMapping, essays: Sequence[Essay], flag_descriptions: Mapping[str, str]
) -> Draft:
    """`essays` are the finished results of a submission's online text and files."""
    essay = _select_essay(essays)
    if essay is None:
        return build_note(
            "The submission has several texts or files, so none is known to be the whole essay. Grade it here, or "
            "confirm the essay's scores in Traitmark."
        )
    if essay.status != "scored":
        return build_note(" ".join(filter(None, [essay.reason, essay.comment])))
    if essay.flags and not essay.corrected:
        reasons = " ".join(flag_descriptions.get(flag, flag) for flag in essay.flags)
        return build_note(f"The essay needs your review. {reasons} Grade it here, or confirm its scores in Traitmark.")
    marks, is_complete = mapping.compute_marks(essay)
    paragraphs = [f"{COMMENT_PREFIX}feedback on your writing", _describe_scores(essay)]
    if essay.comment:
        paragraphs += [line for line in f"From your teacher: {essay.comment}".splitlines() if line.strip()]
    if summary := _fetch_summary(client, essay):
        paragraphs += [*summary.strengths, *map(_describe_practice_item, summary.practice)]
    if not is_complete:
        paragraphs += _describe_remaining_work(mapping, essay)
    return Draft(marks, tuple(paragraphs), is_complete)


def _select_essay(essays: Sequence[Essay]) -> Essay | None:
    # Online text that is unscorable beside a file is a covering note. An unscorable file may be part of the essay.
    candidates = [essay for essay in essays if essay.file_name or essay.status != "unscorable"] or essays
    if len(candidates) > 1:
        candidates = [essay for essay in candidates if essay.corrected]
    return candidates[0] if len(candidates) == 1 else None


def _fetch_summary(client: Client, essay: Essay) -> FeedbackSummary | None:
    try:
        return client.get_feedback(essay.id, RESULT_TIMEOUT_SECONDS).summary
    except ApiError as error:
        if error.status == 409:  # the service has no detector, or the essay has no text
            return None
        raise


def _describe_scores(essay: Essay) -> str:
    return f"Scores from 1 to 5: {', '.join(f'{trait} {level:g}' for trait, level in essay.levels or ())}."


def _describe_practice_item(item: PracticeItem) -> str:
    example = item.example
    excerpt = " ".join(f"{example.before}[{example.text}]{example.after}".split())
    suggestion = f' Try "{example.suggestion}".' if example.suggestion else ""
    return f'To practice, {item.category}: {item.advice} Example: "{excerpt}" {example.message}{suggestion}'


def _describe_remaining_work(mapping: GradeMapping, essay: Essay) -> list[str]:
    levels = mapping.select_levels(essay)
    suggestions = [f"{item.name}: {levels[item.id].name}" for item in mapping.assignment.criteria if item.id in levels]
    unscored_names = [criterion.name for criterion in mapping.list_unscored_criteria(levels)]
    return [
        *([f"Suggested levels. {'; '.join(suggestions)}."] if suggestions else []),
        f"For the teacher to grade: {', '.join(unscored_names) or 'the total'}.",
    ]
