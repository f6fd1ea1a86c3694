import re

import pytest

from traitmark.scoring.pipeline import prepare_document, prepare_raw_text

ESSAY = (
    "My first time in the school office was difficult. I didn\u2019t find the information about activities, and the "
    "teacher said \u201cask a better question\u201d. After that I was confident, "
    "because a little practice is a benefit. "
    "Finally I got a positive answer, and now I often help different students who have the same situation."
)


def replace_ligatures(**replacements):
    return re.sub("|".join(replacements), lambda match: replacements[match[0]], ESSAY)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (replace_ligatures(ti="O", tt="[", ft="e"), "ligatures"),
        (replace_ligatures(ti=" ", tt=" "), "ligatures"),
        (replace_ligatures(ti="n"), "ligatures"),
        (replace_ligatures(ffi="", ff="", fi=""), "ligatures"),
        ("My rst day at the school was long, and the teacher gave us a lot of homework.", "ligatures"),
        ("It is hard to nd a job in my town, and the buses do not run in the evening.", "ligatures"),
        (replace_ligatures(ffi="ffi ", ff="ff ", fi="fi "), "ligatures"),
        (re.sub("(?<=the) | (?=was)", "", ESSAY.replace("the same", "a")), "spaces"),
        (replace_ligatures(ff="\u02d9", fi="\u02db"), "font"),
        (replace_ligatures(ti="\u019f"), "font"),
        (replace_ligatures(fi="(cid:12)"), "font"),
        (ESSAY.encode("cp1252").decode(errors="replace"), "encoding"),
        (ESSAY.encode("mac-roman").decode("cp1252"), "encoding"),
        (ESSAY.encode("ascii", "replace").decode(), "encoding"),
        (re.sub(r"(\w+) (\w+ \w+ )", r"\1\2", ESSAY), "spaces"),
    ],
)
def test_garbled_text_is_rejected_with_its_cause(text, cause):
    assert cause in prepare_raw_text(text).unscorable_reason


@pytest.mark.parametrize("encoding", ["gbk", "shift_jis", "euc-kr", "big5"])
def test_a_file_in_an_east_asian_encoding_is_decoded_or_rejected(encoding):
    prepared = prepare_document(ESSAY.encode(encoding), "essay.txt")
    assert prepared.text == prepare_raw_text(ESSAY).text or "encoding" in prepared.unscorable_reason


@pytest.mark.parametrize(
    "text",
    [
        ESSAY,
        "my ferst taim in the scool ofice was dificult,i dont no alot of pepol and evryday is diferent",
        f"{ESSAY} Mi pa\u00eds is far. We ate \u997a\u5b50 and ph\u1edf "
        "at the caf\u00e9 with Jos\u00e9\U0001f600and it was 30\u00b0C.",
        f"{ESSAY} He said \u00a8hello\u00a8 and \u00a8goodbye\u00a8 to McDonald on his iPhone \u00a1wow!",
    ],
)
def test_misspellings_and_foreign_words_are_scored(text):
    assert prepare_raw_text(text).unscorable_reason is None
