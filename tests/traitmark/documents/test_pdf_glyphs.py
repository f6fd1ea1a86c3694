import pytest

from tests.harness.pdf_builder import (
    FIRST_PARAGRAPH,
    draw_lines,
    draw_text,
    extract_text,
    wrap_text,
)
from traitmark.domain.errors import InputError

SENTENCES = [
    "At first I was not confident, but the benefit is big.",
    "I find that we finish half of it in the morning.",
]


def draw_with_ligatures(sentences):
    return draw_lines([sentence.replace("fi", "\x01") for sentence in sentences], font="H")


@pytest.mark.parametrize("mapping", ["O", "5", "[", "e", "u", "z", "f", "\u02db", "\ufffd", "\ue001"])
def test_ligature_mapped_to_another_character_is_restored(mapping):
    assert extract_text(draw_with_ligatures(SENTENCES), fi_mapping=mapping) == "\n\n".join(SENTENCES)


def test_misspellings_are_preserved_when_a_ligature_is_restored():
    sentences = [*SENTENCES, "It is definately a lazer on YouTube, beTer then 2nd."]
    assert extract_text(draw_with_ligatures(sentences), fi_mapping="O") == "\n\n".join(sentences)


@pytest.mark.parametrize(
    ("sentence", "mapping"),
    [(SENTENCES[0], " "), ("It is definately good.", "\u02db"), ("It is definately good.", "e")],
    ids=["space", "accent in a misspelling", "letter in a misspelling"],
)
def test_ligature_that_cannot_be_restored_is_rejected(sentence, mapping):
    with pytest.raises(InputError, match="letters"):
        extract_text(draw_with_ligatures([sentence]), fi_mapping=mapping)


def test_typing_errors_that_resemble_broken_ligatures_are_preserved():
    sentence = "My frst educaTion was diferent,so I came b4 the 1st bell."
    assert extract_text(draw_text(sentence, 84, font="H")) == sentence


@pytest.mark.parametrize("space_ems", [0.14, 0.19])
def test_narrow_space_in_its_own_text_object_is_preserved(space_ems):
    second_left = 72 + 7.2 * len("We should") + 12 * space_ems
    page = draw_text("We should", 84) + draw_text(" ", 84, 136.8) + draw_text("not go to class.", 84, second_left)
    assert extract_text(page) == "We should not go to class."


def test_letter_spacing_does_not_split_words():
    assert extract_text(f"2.4 Tc {draw_text('We feel safe after class.', 84, font='H')}") == "We feel safe after class."


def test_accent_drawn_over_a_letter_is_composed():
    assert extract_text("BT /F 12 Tf 72 700 Td [(The caf\xb4) 590 (e is open.)] TJ ET") == "The caf\u00e9 is open."


def draw_tex_lines(lines):
    """TeX positions words without space characters."""
    arrays = ["-400".join(f"({word})" for word in line.split()) for line in lines]
    return "".join(f"BT /T 12 Tf 72 {700 - 14 * index} Td [{array}] TJ ET\n" for index, array in enumerate(arrays))


def test_unmapped_font_is_decoded_if_its_codes_are_latex_t1():
    page = draw_tex_lines([*wrap_text(FIRST_PARAGRAPH), "", "It is \x10di\x1berent\x11."])
    assert extract_text(page) == f'{FIRST_PARAGRAPH}\n\nIt is "different".'


def test_unmapped_font_with_arbitrary_codes_is_rejected():
    with pytest.raises(InputError, match="letters"):
        extract_text(draw_tex_lines(wrap_text(FIRST_PARAGRAPH.translate(str.maketrans("aeiost", "tsoiea")))))
