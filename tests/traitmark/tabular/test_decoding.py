import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from traitmark.tabular.decoding import decode_text

PREFIX = "In my opinion, we can't go to the "


@given(
    st.text(st.characters(exclude_categories=["Cc", "Cs"])), st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32"])
)
@example("caf\u00e9. \u918b\u7ee2\u77fe\u8dea", "utf-8")
def test_unicode_encodings_round_trip(suffix, encoding):
    assert decode_text((PREFIX + suffix).encode(encoding), "a") == PREFIX + suffix


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman"])
@pytest.mark.parametrize(
    "suffix", ["park. It\u2019s \u201cclosed\u201d today\u2026", "caf\u00e9 with Jos\u00e9 Mu\u00f1oz."]
)
def test_single_byte_encodings_round_trip(suffix, encoding):
    assert decode_text((PREFIX + suffix).encode(encoding), "a") == PREFIX + suffix


def test_a_character_far_into_the_content_decides_the_encoding():
    text = PREFIX * 10_000 + "caf\u00e9."
    assert decode_text(text.encode(), "a") == text
