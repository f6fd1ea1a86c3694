import pytest

from tests.harness.pdf_builder import (
    ESSAY,
    FIRST_PARAGRAPH,
    LINES,
    SECOND_PARAGRAPH,
    draw_image,
    draw_lines,
    draw_text,
    extract_text,
    wrap_text,
)

TITLE = "Why every school in our district should start one hour later"


@pytest.mark.parametrize(
    "figure", [draw_image(200, 90, left=340, top=74), "340 628 200 90 re S "], ids=["image", "shape"]
)
def test_text_beside_a_figure_is_one_paragraph(figure):
    narrow_lines = wrap_text(FIRST_PARAGRAPH, 36)[:7]
    remainder = FIRST_PARAGRAPH.removeprefix(" ".join(narrow_lines)).strip()
    assert (
        extract_text(figure + draw_lines([*narrow_lines, *wrap_text(remainder), *wrap_text(SECOND_PARAGRAPH)])) == ESSAY
    )


def test_sentence_that_ends_beside_an_image_does_not_end_its_paragraph():
    lines = ["We sleep in class, and then we fail.", *wrap_text(FIRST_PARAGRAPH)]
    page = draw_image(200, 14, left=340, top=60) + draw_lines(lines)
    assert extract_text(page) == " ".join(lines)


def test_sentence_continues_below_an_image():
    assert (
        extract_text(draw_lines(LINES[:2]) + draw_image(468, 90, left=72, top=105) + draw_lines(LINES[2:], top=210))
        == ESSAY
    )


def test_two_columns_under_a_wide_title_retain_their_paragraphs():
    lines = [*wrap_text(FIRST_PARAGRAPH, 30), *wrap_text(SECOND_PARAGRAPH, 30)]
    page = draw_text(TITLE, 120) + draw_lines(lines[:9], top=150) + draw_lines(lines[9:], top=150, left=324)
    assert extract_text(page) == f"{TITLE}\n\n{ESSAY}"


def test_short_lines_that_end_sentences_remain_separate_paragraphs():
    lines = ["We need sleep.", "we need food.", "we need time."]
    assert extract_text(draw_lines([*wrap_text(FIRST_PARAGRAPH), *lines])) == "\n\n".join([FIRST_PARAGRAPH, *lines])


@pytest.mark.parametrize(
    ("letter", "remainder", "expected"),
    [("W", "e", "We"), ("I", "think", "I think"), ("I", "deas", "Ideas"), ("A", "n", "An")],
)
def test_drop_cap_joins_its_paragraph(letter, remainder, expected):
    lines = wrap_text(f"{remainder} {FIRST_PARAGRAPH}", 60)
    page = draw_lines(lines[:3], left=108) + draw_lines(lines[3:], top=126) + draw_text(letter, 112, size=56)
    assert extract_text(page) == f"{expected} {FIRST_PARAGRAPH}"


def test_hyphen_is_removed_from_a_word_that_occurs_once():
    lines = ["The people in my class say that they never have enough time be-", "cause of the bus."]
    assert "time because of" in extract_text(draw_lines(lines))


def test_indent_starts_a_paragraph_after_a_paragraph_of_one_full_line():
    full_line = "We need more sleep, and a later start would give that to us."
    first_line, *other_lines = wrap_text(FIRST_PARAGRAPH, 60)
    page = draw_lines([full_line, first_line], left=108) + draw_lines(wrap_text(" ".join(other_lines)), top=112)
    assert extract_text(page) == f"{full_line}\n\n{FIRST_PARAGRAPH}"


def test_first_line_indent_starts_a_paragraph_inside_a_sentence():
    first_lines = [
        "I like the mornings at home more than the first class, and so I",
        "think that it is the best time of the whole day for me, and I",
    ]
    second_lines = [
        "would like to sleep more than I do now on the days of the",
        "week when we go to the school by bus.",
    ]
    page = draw_lines(first_lines) + draw_text(second_lines[0], 112, left=108) + draw_text(second_lines[1], 126)
    assert extract_text(page) == f"{' '.join(first_lines)}\n\n{' '.join(second_lines)}"


def test_short_line_without_a_trailing_space_ends_its_paragraph_inside_a_sentence():
    *wrapped_lines, last_line = wrap_text(FIRST_PARAGRAPH)
    paragraph = [*(f"{line} " for line in wrapped_lines), last_line, ""]
    short_lines = ["If I could pick a class it would be art, and I", "would go there every day."]
    assert extract_text(draw_lines([*paragraph, *paragraph, *short_lines])).endswith("\n\n".join(short_lines))
