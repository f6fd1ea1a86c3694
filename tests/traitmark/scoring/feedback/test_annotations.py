"""From edit tags to annotations. The tags are scripted, so these tests do not depend on the detector's weights."""

import pytest

from tests.harness.detectors import ScriptedDetector
from traitmark.scoring.feedback.categories import CATEGORY_DESCRIPTIONS
from traitmark.scoring.feedback.edit_tags import CATEGORIES


def list_annotations(text, tags):
    annotations = ScriptedDetector(tags).annotate(text)
    return [(text[item.start : item.end], item.category, item.suggestion) for item in annotations]


@pytest.mark.parametrize(
    ("text", "tags", "expected"),
    [
        ("We go. then we eat.", {"then": "CASE"}, ("then", "capitals", "Then")),
        ("It is a beautifull day.", {"beautifull": "SPELLING"}, ("beautifull", "spelling", "beautiful")),
        ("We eat alot of rice.", {"alot": "SPACING"}, ("alot", "spelling", "a lot")),
        ("We go some times.", {"some": "SPACING", "times": "SPACING"}, ("some times", "spelling", "sometimes")),
        ("Im happy.", {"Im": "APOSTROPHE"}, ("Im", "punctuation", "I'm")),
        ("We dont go.", {"dont": "APOSTROPHE"}, ("dont", "punctuation", "don't")),
        ("I have dog.", {"dog": "INSERT:a"}, ("dog", "article", "a dog")),
        ("Is good to read.", {"Is": ("INSERT:it", "missing word", 0.9)}, ("Is", "missing word", "It is")),
        ("However we go.", {"we": "INSERT:,"}, ("we", "punctuation", None)),
        (
            "We go, they eat.",
            {",": ("REPLACE:.", "punctuation", 0.7), "they": "CASE"},
            (", they", "punctuation", ". They"),
        ),
        ("The life is good.", {"The": "DELETE", "life": "CASE"}, ("The life", "article", "Life")),
        ("It is in our life.", {"life": ("INFLECT:s", "plural", 0.9)}, ("life", "plural", "lives")),
        ("Finaly we go.", {"Finaly": "SPELLING"}, ("Finaly", "spelling", "Finally")),
        ("I see two child.", {"child": ("INFLECT:s", "plural", 0.9)}, ("child", "plural", "children")),
        ("Last year we eat.", {"eat": ("INFLECT:past", "verb form", 0.9)}, ("eat", "verb form", "ate")),
        ("It depends of us.", {"of": ("REPLACE:on", "preposition", 0.9)}, ("of", "preposition", "on")),
        ("We enjoy it it's fun.", {"it's": ("DELETE", "extra word", 0.9)}, ("it's", "extra word", "")),
        ("We go always home.", {"go": "WORD_ORDER", "always": "WORD_ORDER"}, ("go always", "word order", "always go")),
        ("I think thats good.", {"thats": "SPELLING"}, ("thats", "punctuation", "that's")),
        ("It was a suprise.", {"suprise": ("DELETE", "extra word", 0.2)}, ("suprise", "spelling", "surprise")),
        ("We didnt go.", {"didnt": "CASE"}, ("didnt", "punctuation", "didn't")),
        ("Some poeple go.", {"poeple": "APOSTROPHE"}, ("poeple", "spelling", "people")),
        ("We go for a shopping.", {"for": "DELETE", "a": "DELETE"}, ("for a", "extra word", "")),
        ("The life is good.", {"The": "DELETE"}, ("The", "article", None)),
        ("We go, they eat.", {",": "REPLACE:."}, (",", "punctuation", None)),
        ("We make sport.", {"make": "REPLACE"}, ("make", "word choice", None)),
    ],
)
def test_an_edit_tag_gives_a_span_a_category_and_a_suggestion(text, tags, expected):
    assert list_annotations(text, tags) == [expected]


@pytest.mark.parametrize(
    ("text", "tags"),
    [
        ("I met Generic_Name's aunt.", {"Generic_Name's": "APOSTROPHE"}),
        ("I met Mariam and Oluwaseun.", {"Mariam": "SPELLING", "Oluwaseun": "INSERT:the"}),
        ("Thay is my friend. I like Thay.", {"Thay": "SPELLING"}),
        ("I met Rose there.", {"Rose": "INFLECT:base"}),
        ("Write to me@exampel.org in 2020.", {"exampel": "SPELLING", "2020": "REPLACE"}),
        ("My favorite colour is gray.", {"favorite": "SPELLING", "colour": "SPELLING", "gray": "REPLACE:grey"}),
        ("We memorised the program.", {"memorised": "SPELLING", "program": "REPLACE:programme"}),
        ("We go to the theater.", {"theater": ("REPLACE", "spelling", 0.9)}),
        ("We use the internet.", {"internet": "CASE"}),
        ("We eat pupusas.", {"pupusas": ("SPELLING", "spelling", 0.2)}),
        ("I play on my PlayStation.", {"PlayStation": "CASE"}),
        ("We learnt it.", {"learnt": "INFLECT:past"}),
        ("We make sport.", {"make": ("REPLACE", "word choice", 0.4)}),
    ],
)
def test_names_addresses_regional_spellings_and_unlikely_errors_get_no_annotation(text, tags):
    assert list_annotations(text, tags) == []


def test_a_missing_mark_is_named_in_the_message():
    (annotation,) = ScriptedDetector({"we": "INSERT:,"}).annotate("However we go.")
    assert annotation.message == "Add a comma (,) before this."


def test_a_confused_homophone_gets_its_alternatives_in_the_message():
    annotations = ScriptedDetector({"your": "REPLACE", "to": "REPLACE"}).annotate("I think your going to home.")
    assert annotations[0].message == '"your" and "you\'re" sound alike. Check which one you need.'
    assert "sound alike" not in annotations[1].message


def test_every_category_has_advice():
    assert tuple(CATEGORY_DESCRIPTIONS) == CATEGORIES


def test_the_less_likely_half_of_an_edit_is_included_without_a_suggestion():
    tags = {",": ("REPLACE:.", "punctuation", 0.4), "they": "CASE"}
    assert list_annotations("We go, they eat.", tags) == [(", they", "punctuation", None)]
