"""The agreement report: how each teacher's corrections compare with the model's scores, in levels."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

from traitmark.database import reports
from traitmark.database.connection import Database
from traitmark.domain.course_scope import CourseScope
from traitmark.domain.rubric import SCORE_DECIMALS, TRAITS, round_to_level
from traitmark.services.reports.error_counts import format_essay_count
from traitmark_client.report_schemas import Agreement, AgreementReport, TeacherAgreement, TraitAgreement

_MIN_RELIABLE_ESSAYS = 10
_MIN_NOTABLE_DIFFERENCE = 0.1
_NOTES = [
    "Only essays that a teacher corrected or confirmed are counted. Teachers tend to correct the scores that look "
    "wrong, so agreement on all essays is probably higher.",
    "A score that the teacher left unchanged counts as agreement.",
    "Teachers corrected different essays, so a difference between two teachers may come from their classes.",
]


def build_agreement_report(
    database: Database, scope: CourseScope, course_id: str | None, assignment_id: str | None
) -> AgreementReport:
    differences_by_teacher: defaultdict[str, list[list[float]]] = defaultdict(list)
    with database.read() as connection:
        for teacher, scores, model_scores in reports.iterate_corrections(connection, scope, course_id, assignment_id):
            pairs = zip(scores, model_scores, strict=True)
            differences_by_teacher[teacher].append(
                [round_to_level(own) - round_to_level(model) for own, model in pairs]
            )
    if not differences_by_teacher:
        return AgreementReport(overall=None, teachers=[], notes=["No teacher has corrected the model's scores yet."])
    teachers = [
        TeacherAgreement(teacher=teacher, **dict(_build_agreement(differences, teacher)))
        for teacher, differences in differences_by_teacher.items()
    ]
    return AgreementReport(
        overall=_build_agreement([row for rows in differences_by_teacher.values() for row in rows], "teachers"),
        teachers=sorted(teachers, key=lambda item: (-item.essay_count, item.teacher)),
        notes=_NOTES,
    )


def _build_agreement(differences: Sequence[Sequence[float]], subject: str) -> Agreement:
    """`differences` has a row for each essay and a column for each trait."""
    total = _measure_agreement([difference for row in differences for difference in row])
    traits = dict(zip(TRAITS, map(_measure_agreement, zip(*differences, strict=True)), strict=True))
    summary = _describe_agreement(subject, len(differences), total, traits)
    return Agreement(**dict(total), essay_count=len(differences), traits=traits, summary=summary)


def _measure_agreement(differences: Sequence[float]) -> TraitAgreement:
    return TraitAgreement(
        same_level=round(fmean(difference == 0 for difference in differences), SCORE_DECIMALS),
        within_half_point=round(fmean(abs(difference) <= 0.5 for difference in differences), SCORE_DECIMALS),
        mean_difference=round(fmean(differences), SCORE_DECIMALS),
    )


def _describe_agreement(
    subject: str, essay_count: int, total: TraitAgreement, traits: dict[str, TraitAgreement]
) -> str:
    sentences = [
        f"On {format_essay_count(essay_count)}, {subject} and the model gave the same level for "
        f"{total.same_level:.0%} of scores, and were within half a point for {total.within_half_point:.0%}."
    ]
    if abs(total.mean_difference) >= _MIN_NOTABLE_DIFFERENCE:
        sentences.append(f"On average, {subject} scored {_describe_difference(total)} than the model.")
    else:
        sentences.append("On average, neither was stricter.")
    trait = max(TRAITS, key=lambda name: abs(traits[name].mean_difference))
    if abs(traits[trait].mean_difference) >= abs(total.mean_difference) + _MIN_NOTABLE_DIFFERENCE:
        sentences.append(
            f"The largest gap is in {trait}, where {subject} scored {_describe_difference(traits[trait])}."
        )
    if essay_count < _MIN_RELIABLE_ESSAYS:
        sentences.append("That is too few essays to draw a conclusion.")
    return " ".join(sentences)


def _describe_difference(agreement: TraitAgreement) -> str:
    return f"{abs(agreement.mean_difference):.1f} points {'higher' if agreement.mean_difference > 0 else 'lower'}"
