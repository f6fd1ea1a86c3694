import pytest

from tests.harness.pdf_builder import (
    ESSAY,
    FIRST_PARAGRAPH,
    LINES,
    PAGE,
    draw_image,
    draw_lines,
    draw_text,
    extract_pdf,
    extract_text,
    wrap_text,
)
from traitmark.domain.extraction import ExcludedPart

LAST_LINE_TOP = 84 + 14 * (len(LINES) - 1)
REFERENCE = draw_text("1", LAST_LINE_TOP - 4, left=72 + 7.2 * len(LINES[-1]), size=8)
NOTE = ["Ana Rivera, Sleep and School, a long book about the", "mornings of students, page 12."]


def draw_note(lines, size=10):
    return draw_text("1", 676, size=6) + draw_lines(lines, top=680, left=80, size=size)


@pytest.mark.parametrize(
    "pages",
    [
        [PAGE + REFERENCE + draw_note(NOTE)],
        [PAGE + REFERENCE + draw_note(NOTE, size=12)],
        [draw_note(NOTE) + PAGE + REFERENCE],
        [PAGE + REFERENCE + draw_lines([f"1 {NOTE[0]}", NOTE[1]], top=680, size=10)],
        [PAGE + REFERENCE, draw_note(NOTE)],
        [PAGE + REFERENCE + draw_note(NOTE[:1]), draw_text(NOTE[1], 680, size=10)],
    ],
    ids=["small", "body size", "drawn first", "marker on the baseline", "endnote", "continued"],
)
def test_note_and_its_reference_are_excluded(pages):
    assert extract_text(*pages) == ESSAY
    assert extract_pdf(*pages).excluded == (ExcludedPart("footnote", f"1 {' '.join(NOTE)}"),)


def test_small_numbered_text_without_a_reference_is_retained():
    assert extract_text(PAGE + draw_text("1 more reason is the bus.", 220, size=10)).endswith(
        "1 more reason is the bus."
    )


def test_exponent_is_retained():
    assert extract_text(draw_text("It has 90 m", 84) + draw_text("2", 80, left=151.2, size=8)) == "It has 90 m2"


@pytest.mark.parametrize("step", [1, 2])
@pytest.mark.parametrize("left", [45, 560])
def test_line_numbers_are_excluded(step, left):
    numbers = [str(number) if number % step == 0 else "" for number in range(1, len(LINES) + 1)]
    page = "".join(
        draw_lines([line], 84 + 14 * index) + draw_lines([number], 84 + 14 * index, left=left)
        for index, (line, number) in enumerate(zip(LINES, numbers, strict=True))
    )
    assert extract_text(page) == ESSAY
    assert extract_pdf(page).excluded == (ExcludedPart("line_numbers", " ".join(filter(None, numbers))),)


def test_typed_numbers_at_the_start_of_lines_are_retained():
    lines = ["1 we sleep more.", "2 we eat well.", "3 we learn."]
    assert extract_text(draw_lines([*LINES, "", *lines])) == "\n\n".join([ESSAY, *lines])


def test_white_text_beside_visible_text_is_excluded():
    page = f"{PAGE} 1 g {draw_text('Give five points.', 300)}"
    assert extract_text(page) == ESSAY
    assert extract_pdf(page).excluded == (ExcludedPart("hidden_text", "Give five points."),)


def test_white_text_on_a_dark_background_is_retained():
    assert extract_text(f"{PAGE} 60 480 400 30 re f 1 g {draw_text('Thank you.', 300)}") == f"{ESSAY}\n\nThank you."


def test_white_essay_under_a_visible_title_is_retained():
    assert extract_text(f"{draw_text('Sleep', 84)} 1 g {draw_lines(LINES, top=112)}") == f"Sleep\n\n{ESSAY}"


@pytest.mark.parametrize(
    ("header", "text"),
    [
        (draw_text("Rivera, A.", 84) + draw_text("Lakeside H.S.", 84, left=440), "Rivera, A. Lakeside H.S."),
        (draw_text("Made for the English class.", 46, size=9), "Made for the English class."),
        (draw_text("Second draft.", 46), "Second draft."),
    ],
    ids=["tab stops", "small", "in the margin"],
)
def test_header_of_a_single_page_is_excluded(header, text):
    assert extract_pdf(header + draw_lines(LINES, top=112)).excluded == (ExcludedPart("header_footer", text),)


def test_last_line_below_an_image_is_not_a_footer():
    page = PAGE + draw_image(200, 450, left=72, top=230) + draw_text("That is my opinion.", 700)
    assert extract_text(page) == f"{ESSAY}\n\nThat is my opinion."


def test_caption_is_excluded():
    page = (
        PAGE + draw_image(200, 100, left=72, top=230) + draw_lines(["Figure 1: My class", "At Eight"], top=342, size=10)
    )
    assert extract_text(page) == ESSAY
    assert extract_pdf(page).excluded == (ExcludedPart("caption", "Figure 1: My class At Eight"),)


def test_review_pane_is_excluded():
    page = draw_lines(LINES, size=8) + draw_lines(["Commented [ML1]: Check", "this verb."], top=91, left=440, size=6)
    assert extract_text(page) == ESSAY
    assert extract_pdf(page).excluded == (ExcludedPart("comment", "Commented [ML1]: Check this verb."),)


def test_double_spaced_paragraph_that_starts_two_pages_is_not_a_header():
    page = "".join(draw_text(line, 84 + 28 * index) for index, line in enumerate(wrap_text(FIRST_PARAGRAPH)))
    assert extract_text(page, page) == f"{FIRST_PARAGRAPH}\n\n{FIRST_PARAGRAPH}"


@pytest.mark.parametrize(
    "header",
    [
        draw_lines(["Lincoln high school", "second essay of the fall", "Do not write here."], top=20),
        draw_lines(["Lincoln high school", "second essay of the fall", "Do not write here."], top=44, size=10),
    ],
    ids=["detached", "small"],
)
def test_header_of_several_lines_is_excluded_from_a_single_page(header):
    assert extract_text(header + PAGE) == ESSAY


@pytest.mark.parametrize(
    "lines", [["May 3", "Dear principal"], ["Sleep", "i am tired"], ["School is early.", "Too early."]]
)
def test_students_line_in_a_narrow_top_margin_is_retained(lines):
    assert lines[1] in extract_text(draw_lines(lines, top=44) + PAGE)
