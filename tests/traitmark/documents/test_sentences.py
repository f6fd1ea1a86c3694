import pytest
from hypothesis import given
from hypothesis import strategies as st

from traitmark.documents.canonical import canonicalize_text
from traitmark.documents.sentences import split_sentences


@pytest.mark.parametrize(
    "parts",
    [
        ["Mr. Lee paid 3.50 for it.", 'then he said "why not?"', " No stop here", "\n\nThe last one..."],
        ["We start at 11 a.m. every day \U0001f600.", " We end at 3 p.m.", " Then we go home."],
        ["it is good for me .", " so we use example.com in the U.S. a lot"],
    ],
)
def test_sentences_end_at_terminal_punctuation_or_a_paragraph_break_but_not_at_an_abbreviation(parts):
    text = "".join(parts)
    assert [text[start:end] for start, end in split_sentences(text)] == [part.strip() for part in parts]


@given(st.lists(st.sampled_from([*'.!?"( \n', "We go", "a.m.", "\U0001f600", "é", "。"]), max_size=60))
def test_sentences_cover_every_visible_character_once(pieces):
    text = canonicalize_text("".join(pieces))
    assert "".join("".join(text[start:end].split()) for start, end in split_sentences(text)) == "".join(text.split())
