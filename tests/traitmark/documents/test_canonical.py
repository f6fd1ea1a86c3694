import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from traitmark.documents.canonical import canonicalize_text
from traitmark.domain.essay import compute_essay_digest

ANY_TEXT = st.text(st.characters(exclude_categories=()) | st.sampled_from(" \n\r\t-\u00a0\u200b\u00ad\u0301a"))
WORDS = st.lists(st.text("abcXYZ,.'?", min_size=1), min_size=1)


@pytest.mark.parametrize(
    ("raw_text", "expected"),
    [
        ("\u201cIt\u2019s \ufb01ne\u2026\u201d", '"It\'s fine..."'),
        ("one\r\ntwo\n\n \n\rthree\u2029four", "one\n\ntwo\n\nthree\n\nfour"),
        ("\ufeff a\u00a0 \tb\u200b\u00adc\0 ", "a bc"),
        ("a--b\u2014c", "a-b-c"),
        ("i think ,that.IT is", "i think ,that.IT is"),
    ],
)
def test_editor_formatting_is_normalized_and_student_errors_are_preserved(raw_text, expected):
    assert canonicalize_text(raw_text) == expected


@given(ANY_TEXT)
def test_canonicalization_is_idempotent_and_yields_valid_utf8_without_nul(raw_text):
    text = canonicalize_text(raw_text)
    assert canonicalize_text(text) == text == unicodedata.normalize("NFKC", text)
    assert b"\0" not in text.encode()
    assert all(paragraph == " ".join(paragraph.split()) != "" for paragraph in text.split("\n\n")) or not text


@given(WORDS, st.sampled_from(["  ", "\u00a0", "\t", " \u200b", "\u2003\u00ad "]))
def test_whitespace_variants_normalize_to_one_space(words, space):
    assert canonicalize_text(space.join(words)) == " ".join(words)


def test_digest_ignores_case_whitespace_and_punctuation():
    assert (
        compute_essay_digest("My dog, Rex.")
        == compute_essay_digest("my dog ,rex")
        != compute_essay_digest("My cat, Rex.")
    )
