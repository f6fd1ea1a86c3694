import pytest

from tests.harness.documents import read_document
from traitmark.domain.errors import TooLargeError

HEADER = (
    r"{\rtf1\ansi\ansicpg1252{\fonttbl\f0\fswiss Helvetica;\f1\fcharset134 SimSun;\f2\fcharset2 Wingdings;}"
    r"{\colortbl;\red255\green255\blue255;\red0\green0\blue0;}{\*\generator Editor;}{\info{\author Ana}}"
)


def read_rtf(body):
    return read_document(f"{HEADER}{body}}}".encode(), "essay.doc")


@pytest.mark.parametrize(
    ("body", "expected_text"),
    [
        ("One\r\n two\\par Three\\\nFour", "One two\n\nThree\n\nFour"),
        (r"I can\'92t\~go \{now\}", "I can't go {now}"),
        (r"caf\u233\'e9 {\uc0\u233 }a \u-10179?\u-8694?", "café éa 😊"),
        (r"{\f1 \'d6\'d0}\'e9 fun{\f2 J}", "中é fun☺"),
        (r"a {\v no }{\deleted no\par}b{\footnote no}{\*\annotation no}{\header no\par} c", "a b c"),
        (r'{\listtext 1.\tab}see {\field{\*\fldinst HYPERLINK "no"}{\fldrslt this}}', "see this"),
        (r"one two {\cf1 no }{\cf1\highlight2 three}", "one two three"),
        (r"{\pard\dropcapli3 S\par}\pard ome", "Some"),
        ("Ngọc said “wait” — café \\'e9", 'Ngọc said "wait" - café é'),
        (r"a{\*\object\bin2 }}}b", "ab"),
    ],
)
def test_body_text_is_read(body, expected_text):
    assert read_rtf(body) == expected_text


def test_nesting_above_the_depth_limit_is_rejected():
    assert read_rtf("{" * 250 + "One" + "}" * 250) == "One"
    with pytest.raises(TooLargeError, match="nested"):
        read_rtf("{" * 300 + "}" * 300)
