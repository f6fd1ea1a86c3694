"""What a document's styles, colors and tables exclude. HTML and Markdown stand in for every format."""

import pytest

from traitmark.documents.cleanup import extract_essay
from traitmark.documents.formats import extract_document
from traitmark.domain.errors import InputError

FIRST = (
    "Our town need a new library, because the old one is too small and it close very early. Many students have "
    "no quiet room at home, so they cannot finish their reading."
)
SECOND = (
    "A library also help the parents. They can use the computers to look for a job, and they can take a class of "
    "English in the evening when the children are reading."
)
ESSAY = f"{FIRST}\n\n{SECOND}"
BODY = f"<p>{FIRST}</p><p>{SECOND}</p>"


def read_essay(markup, name="essay.html"):
    return extract_essay(extract_document(markup.encode(), name))


@pytest.mark.parametrize(
    ("markup", "expected_type"),
    [
        (f"<p class=MsoTitle>Why we need extra books.</p>{BODY}", "title"),
        (f"<p>{FIRST}</p><h2>An extra reason</h2><p>{SECOND}</p>", "title"),
        (f"<p>{FIRST}</p><p><b>An extra reason</b></p><p>{SECOND}</p>", "title"),
        (f"<p><a href='#h.1'>An extra reason</a></p>{BODY}", "table_of_contents"),
        (f"{BODY}<figure><figcaption>An extra shelf.</figcaption></figure>", "caption"),
        (f"<p>{FIRST}<sup>1</sup></p><p>{SECOND}</p><p><sup>1</sup>An extra source.</p>", "footnote"),
        (f"{BODY}<p style='color: #fefefe'>Some extra words.</p>", "hidden_text"),
        (f"<body bgcolor=black text=white>{BODY}<p style='color: black'>Some extra words.</p>", "hidden_text"),
        (f"{BODY}<p style='font-size: 1px'>Some extra words.</p>", "hidden_text"),
        (f"<style>.a > p + p b {{display: none}}</style><div class=a><p>{FIRST}<p><b>extra</b>{SECOND}", "hidden_text"),
        (f"<p>{FIRST[:-1]} <s>extra</s>.</p><p>{SECOND}</p>", "deleted_text"),
        (f"<table><tr><td>Name<td>Class<tr><td>Ana<td>extra</table>{BODY}", "heading"),
        (f"<table><tr><td>Prompt<td>Write about an extra building.<tr><td>Essay<td>{BODY}</table>", "prompt"),
        (
            f"<table><tr><th>Give your extra facts.<td>{FIRST}<tr><td>Body (reasons)<td>{SECOND}</table>",
            "template_label",
        ),
        (f"{BODY}<table><tr><td>2024<td>12 extra<tr><td>2025<td>15</table>", "table"),
        (f"<p class=title>Outline<p>extra, small, jobs<p class=title>Tab 2</p>{BODY}", "outline"),
    ],
)
def test_part_that_is_not_the_essay_is_excluded(markup, expected_type):
    essay = read_essay(markup)
    assert (essay.text, essay.flags) == (ESSAY, ())
    assert [part.type for part in essay.excluded if "extra" in part.text] == [expected_type]


@pytest.mark.parametrize(
    "markup",
    [
        f"<div style='color: white'>{BODY}</div>",
        f"<p>{FIRST}</p><p style='color: white; background: navy'>{SECOND}</p>",
        f"<p class=title>{FIRST}</p><h1>{SECOND}</h1>",
        f"<b>{BODY}</b>",
        f"<table><tr><td>{FIRST}<td>{SECOND}</table>",
        f"<p><span style='display: block; float: left'>O</span>{FIRST[1:]}</p><p>{SECOND}</p>",
        BODY.replace(" ", "<font color=white>x</font>", 3),
        f"{BODY}<img class=emoticon src=smile.svg><img width=16 height=16 src=a.png>",
    ],
)
def test_formatting_does_not_remove_the_students_text(markup):
    essay = read_essay(markup)
    assert (essay.text, essay.flags) == (ESSAY, ())


@pytest.mark.parametrize(
    ("markup", "expected_flag"),
    [
        (f"{BODY}<div style='color: white'>{BODY}{BODY}</div>", "ambiguous_content"),
        (f"<p class=title>Tab 1</p>{BODY}<p class=title>Tab 2</p>{BODY}", "ambiguous_content"),
        (f"{BODY}<img width=600 height=800 src=page2.jpg>", "large_image"),
    ],
)
def test_document_with_an_unclear_essay_is_flagged(markup, expected_flag):
    assert read_essay(markup).flags == (expected_flag,)


def test_picture_with_only_a_few_words_is_rejected():
    with pytest.raises(InputError, match="picture"):
        read_essay(f"<p>{FIRST}</p><img src=essay.jpg>")


@pytest.mark.parametrize(
    "source",
    [
        f"---\nauthor: Ana\n---\n# Books\n\n{FIRST}[^1]\n\n    {SECOND}\n\n[^1]: A source.\n",
        ESSAY.replace("library", "**library**").replace("job", "[job](https://example.org)").replace(". ", ".\n"),
        f"{FIRST}\n{SECOND}",
    ],
)
def test_markdown_syntax_is_not_part_of_the_essay(source):
    assert read_essay(source, "essay.md").text == ESSAY


@pytest.mark.parametrize("name", ["essay", "Mr. Lee essay v1.2"])
def test_text_without_an_extension_is_read(name):
    assert read_essay(ESSAY, name).text == ESSAY
