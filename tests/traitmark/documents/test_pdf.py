import hashlib
import zlib
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.harness.pdf_builder import (
    ESSAY,
    FIRST_PARAGRAPH,
    LINES,
    PAGE,
    SECOND_PARAGRAPH,
    build_pdf,
    draw_image,
    draw_lines,
    draw_text,
    extract_pdf,
    extract_text,
    wrap_text,
)
from traitmark.documents.canonical import canonicalize_text
from traitmark.documents.formats import extract_document
from traitmark.domain.errors import InputError, TooLargeError


def test_paragraphs_are_detected_by_spacing_or_a_short_last_line():
    assert (
        extract_text(PAGE)
        == extract_text(draw_lines(wrap_text(FIRST_PARAGRAPH) + wrap_text(SECOND_PARAGRAPH)))
        == ESSAY
    )


def test_an_indent_starts_a_paragraph_after_a_full_line():
    full_line = "We need more sleep, and a later start would give that to all of us."
    assert (
        extract_text(draw_lines([full_line]) + draw_text("Teachers agree.", 98, left=108))
        == f"{full_line}\n\nTeachers agree."
    )


def test_a_paragraph_continues_across_pages_without_their_headers_and_numbers():
    pages = [
        draw_text("English 9, Ms. Lee", 70) + draw_lines(lines, top=100) + draw_text(f"- {number} -", 720, left=290)
        for number, lines in enumerate([LINES[:3], LINES[3:]], 1)
    ]
    assert extract_text(*pages) == ESSAY


@pytest.mark.parametrize(
    "auxiliary_content",
    [
        draw_text("Ana Rivera", 46),
        draw_text("Rivera 1", 60, left=480),
        draw_text("Page 1 of 1", 740),
        f"/Artifact <</Type/Pagination/Subtype/Header>> BDC {draw_text('English class.', 70)} EMC ",
        f"q 3 Tr {draw_text('hidden words', 400)} Q ",
        draw_text("off the page", 900),
        f"q 0.7 0.7 -0.7 0.7 300 0 cm {draw_text('DRAFT', 500)} Q ",
        draw_image(200, 200),
        draw_image(612, 792),
    ],
    ids=["header", "surname", "number", "tagged", "invisible", "off page", "watermark", "illustration", "background"],
)
def test_non_body_content_is_excluded(auxiliary_content):
    assert extract_text(auxiliary_content + PAGE) == ESSAY


@pytest.mark.parametrize(
    ("color", "height", "text"), [("1 0 0", 711, "good"), ("1 0 0", 706, "very good"), ("0 0 0", 711, "very good")]
)
def test_only_colored_strikethrough_is_a_tracked_deletion(color, height, text):
    assert (
        extract_text(
            f"q {color} rg {draw_text('very ', 84)} 72 {height} 36 0.6 re f Q {draw_text('good', 84, left=108)}"
        )
        == text
    )


def test_essay_title_is_preserved():
    assert extract_text(draw_text("More Sleep", 84, left=270) + draw_lines(LINES, top=112)) == f"More Sleep\n\n{ESSAY}"


def test_rotated_page_is_extracted():
    assert extract_text(f"0 0.9 -0.9 0 720 0 cm 1 0 0 1 0 -100 cm {PAGE}", page_entries="/Rotate 90") == ESSAY


def test_automatic_hyphens_and_ligatures_are_normalized_and_typed_hyphens_are_preserved():
    lines = [
        "The \x01rst thing that every young person needs is a very good educa-",
        "tion, because it is the thing which helps them to build their self-",
        "esteem.",
    ]
    assert extract_text(draw_lines(lines)) == (
        "The first thing that every young person needs is a very good education, "
        "because it is the thing which helps them to build their self-esteem."
    )


def test_automatic_numbering_is_removed_and_typed_numbering_is_preserved():
    page = draw_text("1.", 84) + draw_text("Sleep more now.", 84, left=108) + draw_text("2. Eat well too.", 98)
    assert extract_text(page) == "Sleep more now.\n\n2. Eat well too."


@pytest.mark.parametrize(
    "scan",
    [
        draw_image(612, 792),
        draw_image(612, 792) + draw_text("Scanned with my phone", 700),
        draw_image(612, 792) + f"3 Tr {PAGE}",
        PAGE + draw_image(612, 792),
        PAGE + draw_image(612, 400),
        "0 0 m " + "".join(f"{step % 500} {step % 7} l " for step in range(2_000)) + "S",
    ],
    ids=["scan", "stamped", "invisible OCR layer", "covered OCR layer", "half a page", "pen strokes"],
)
def test_document_with_one_scanned_page_is_rejected(scan):
    with pytest.raises(InputError, match="Page 2 is a scan"):
        extract_text(PAGE, scan)


# Sixty letter-sized marks on white.
WRITING = [[0 if row % 12 < 6 and column % 8 < 3 else 255 for column in range(120)] for row in range(48)]
TITLE = draw_text("More Sleep", 84, size=24)


@pytest.mark.parametrize(
    "title_page",
    [TITLE + draw_image(468, 560), draw_image(612, 792) + TITLE, draw_text("More Sleep", 84) + draw_image(400, 400)],
    ids=["picture", "background", "title at body size"],
)
def test_picture_on_a_title_page_is_accepted(title_page):
    assert extract_text(title_page, PAGE) == f"More Sleep\n\n{ESSAY}"


@pytest.mark.parametrize(
    "first_page",
    [
        TITLE + draw_image(400, 400, pixels=WRITING),
        draw_image(612, 792),
        draw_image(612, 792) + draw_text("Scanned with my phone", 700),
    ],
    ids=["writing under a title", "scan", "stamped"],
)
def test_scanned_first_page_is_not_a_title_page(first_page):
    with pytest.raises(InputError, match="Page 1 is a scan"):
        extract_text(first_page, PAGE)


def test_small_image_is_flagged_only_if_it_shows_writing():
    assert extract_pdf(PAGE + draw_image(300, 120, pixels=WRITING)).flags == ("large_image",)
    assert extract_pdf(PAGE + draw_image(300, 120)).flags == ()


def test_blank_last_page_is_not_classified_as_a_scan():
    assert extract_text(PAGE, "") == ESSAY


def test_essay_in_a_form_field_is_rejected():
    with pytest.raises(InputError, match="form fields"):
        extract_text(
            draw_text("Write below.", 84),
            page_entries=f"/Annots[<</Subtype/Widget/Rect[0 0 9 9]/V({FIRST_PARAGRAPH})>>]",
        )


def test_glyphs_without_unicode_mapping_are_rejected():
    with pytest.raises(InputError, match="letters"):
        extract_text(draw_text("A good educa\x02on matters.", 84))


def test_encrypted_file_is_rejected():
    with pytest.raises(InputError, match="password"):
        extract_text(PAGE, trailer=f"/ID[(a)(a)]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O({'o' * 32})/U({'u' * 32})>>")


def test_truncated_file_is_rejected():
    with pytest.raises(InputError, match="corrupt"):
        extract_document(build_pdf(PAGE, PAGE)[:-300], "essay.pdf")


def build_compressed_pdf(page):
    return declare_compression(build_pdf(zlib.compress(page.encode()).decode("latin-1")))


def declare_compression(content):
    return content.replace(b"9 0 obj\n<<", b"9 0 obj\n<</Filter/FlateDecode")


def encrypt_rc4(key, data):
    state, second = list(range(256)), 0
    for first in range(256):
        second = (second + state[first] + key[first % len(key)]) % 256
        state[first], state[second] = state[second], state[first]
    output, second = bytearray(), 0
    for index, byte in enumerate(data, 1):
        first = index % 256
        second = (second + state[first]) % 256
        state[first], state[second] = state[second], state[first]
        output.append(byte ^ state[(state[first] + state[second]) % 256])
    return bytes(output)


def build_encrypted_pdf(compressed_page):
    """Encrypt with the empty user password, by revision 2 of the standard security handler."""
    padding = bytes.fromhex("28BF4E5E4E758A4164004E56FFFA01082E2E00B6D0683E802F0CA9FE6453697A")
    key = hashlib.md5(padding + b"o" * 32 + b"\xfc\xff\xff\xff" + b"a").digest()[:5]
    page = encrypt_rc4(hashlib.md5(key + b"\x09\0\0\0\0").digest()[:10], compressed_page)
    parameters = f"/Filter/Standard/V 1/R 2/P -4/O({'o' * 32})/U<{encrypt_rc4(key, padding).hex()}>"
    return declare_compression(build_pdf(page.decode("latin-1"), trailer=f"/ID[(a)(a)]/Encrypt<<{parameters}>>"))


def test_corruption_is_detected_in_a_file_that_opens_without_a_password():
    stream = bytearray(zlib.compress(PAGE.encode()))
    assert canonicalize_text(extract_document(build_encrypted_pdf(stream), "essay.pdf").text) == ESSAY
    stream[-60] ^= 0xFF
    with pytest.raises(InputError, match="corrupt"):
        extract_document(build_encrypted_pdf(stream), "essay.pdf")


@pytest.mark.parametrize("replacement", [b"", bytes(len(LINES[1]))], ids=["lost", "zeroed"])
def test_corruption_is_detected_in_an_uncompressed_stream(replacement):
    with pytest.raises(InputError, match="corrupt"):
        extract_document(build_pdf(PAGE).replace(LINES[1].encode(), replacement), "essay.pdf")


def test_corrupt_stream_is_rejected_not_partially_read():
    content = bytearray(build_compressed_pdf(PAGE))
    assert canonicalize_text(extract_document(bytes(content), "essay.PDF").text) == ESSAY
    content[content.rindex(b"endstream") - 60] ^= 0xFF
    with pytest.raises(InputError, match="corrupt"):
        extract_document(bytes(content), "essay.pdf")


def test_stream_exceeding_the_uncompressed_size_limit_is_rejected(monkeypatch):
    monkeypatch.setattr("traitmark.documents.formats.pdf.integrity.MAX_PDF_UNCOMPRESSED_BYTES", 100_000)
    with pytest.raises(TooLargeError, match="after decompression"):
        extract_document(build_compressed_pdf(" " * 200_000), "essay.pdf")


def test_document_exceeding_the_page_limit_is_rejected():
    with pytest.raises(TooLargeError, match="100 pages"):
        extract_text(*[""] * 101)


def test_extraction_is_thread_safe():
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(extract_text, [PAGE] * 40)) == {ESSAY}
