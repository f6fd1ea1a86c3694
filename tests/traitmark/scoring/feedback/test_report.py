from traitmark.domain.rubric import TRAITS
from traitmark.scoring.feedback.report import render_report


def test_scores_that_round_to_one_level_get_the_same_description():
    lower, higher, next_level = (
        render_report("Essay", "We read.", [], dict.fromkeys(TRAITS, score)) for score in (2.3, 2.7, 2.8)
    )
    assert lower == higher != next_level
