import re

from tests.harness.detectors import ScriptedDetector
from traitmark.domain.descriptions import TRAIT_DESCRIPTIONS
from traitmark.domain.rubric import TRAITS
from traitmark.scoring.feedback.summary import summarize_feedback

CORRECT_TEXT = "We like to read good books in the school library. " * 9
TAGS = {"becuase": "SPELLING", "walk": ("INFLECT:s", "agreement", 0.9)}


def summarize_text(text, score):
    return summarize_feedback(text, ScriptedDetector(TAGS).annotate(text), dict.fromkeys(TRAITS, score))


def test_practice_is_ranked_by_frequency_with_an_example_from_the_essay():
    summary = summarize_text(CORRECT_TEXT + "She walk becuase it is fun, becuase it is cheap.", 3)
    assert [(item.category, item.count) for item in summary.practice] == [("spelling", 2), ("agreement", 1)]
    example = summary.practice[1].example
    assert (example.before, example.text, example.after) == ("She ", "walk", " becuase it is fun, becuase it …")
    assert (summary.word_count, summary.errors_per_100_words["spelling"], summary.error_count) == (100, 2, 3)


def test_praise_contradicts_neither_the_annotations_nor_the_scores():
    scores = dict.fromkeys(TRAITS, 2) | {"conventions": 5, "grammar": 4}
    text = CORRECT_TEXT * 5 + "We go becuase we can."
    strengths = " ".join(summarize_feedback(text, ScriptedDetector(TAGS).annotate(text), scores).strengths)
    assert "grammar" in strengths and "spelling" not in strengths
    assert summarize_text(text, 1.5).strengths == ["You put your ideas into English, and wrote 455 words."]


def test_a_flawless_essay_is_told_of_no_error_at_any_level():
    summary = summarize_text(CORRECT_TEXT, 2)
    assert (summary.practice, summary.strengths) == ([], ["We found no words to fix."])
    descriptions = " ".join(text for texts in TRAIT_DESCRIPTIONS.values() for text in texts)
    assert not re.findall("error|mistake|wrong|slip|misuse|broken", descriptions, re.IGNORECASE)
