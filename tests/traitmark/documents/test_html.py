import pytest

from tests.harness.documents import read_document
from traitmark.domain.errors import InputError, TooLargeError

FIRST_TEXT, SECOND_TEXT = "My freind , Ana is kind.", "she help me"
ESSAY = f"{FIRST_TEXT}\n\n{SECOND_TEXT}"


def read_html(markup):
    return read_document(markup.encode("utf-8-sig"), "essay.html")


@pytest.mark.parametrize(
    "markup",
    [
        f"<p>{FIRST_TEXT}</p><p>&nbsp;</p><p>{SECOND_TEXT}</p>",
        f"<div>{FIRST_TEXT}</div><div><br></div><div>{SECOND_TEXT}</div>",
        f"{FIRST_TEXT}<br><br>{SECOND_TEXT}",
        f"{FIRST_TEXT}</br>{SECOND_TEXT}",
        f"<P>{FIRST_TEXT}<P>{SECOND_TEXT}",
        f"{FIRST_TEXT}\n\n{SECOND_TEXT}",
        f"<pre>{FIRST_TEXT}\n{SECOND_TEXT}</pre>",
        f'<span style="white-space: pre-wrap"><b>{FIRST_TEXT}\n{SECOND_TEXT}</b></span>',
        f"<ol><li>{FIRST_TEXT}<li>{SECOND_TEXT}</ol>",
        f"<table><tr><td>{FIRST_TEXT}<td>{SECOND_TEXT}</table>",
        f"<h1>{FIRST_TEXT}</h1>{SECOND_TEXT}",
        f"<html><body><p>{FIRST_TEXT}</p></body></html><p>{SECOND_TEXT}</p>",
        f'<?xml version="1.0" encoding="latin-1"?><html><body><p>{FIRST_TEXT}</p><p>{SECOND_TEXT}</p></body></html>',
        f"<p>My\r\n  fre<span>in</span><!-- x -->d&nbsp;, <b>Ana</b> <i>is</i> ki&shy;nd.<o:p></o:p></p>"
        f"<p>{SECOND_TEXT}",
    ],
)
def test_equivalent_paragraph_markup_yields_the_same_text(markup):
    assert read_html(markup) == ESSAY
    assert read_document(markup.encode(), "essay.HTM") == ESSAY


@pytest.mark.parametrize(
    "auxiliary_markup",
    [
        "<script>let x = '<p>no</p>'</script><style>p {color: red}</style><link href='a.css'>",
        "<!--[if gte mso 9]><xml><w:View>no</w:View></xml><![endif]-->",
        "<![if !supportLists]><span>1.</span> <![endif]>",
        "<span style='mso-list:Ignore'>1.</span>",
        "<del>no</del><span class=msoDel>no</span>",
        "<span hidden>no</span><span style='DISPLAY: none !important'><b>no</b></span>",
        "<span style='visibility:hidden'>no</span><span style='font-size:0px'>no</span>",
        "<style>.c1, .c2 {display: none}</style><span class='c0 c2'>no</span>",
        "<div style='mso-element:comment-list'><p>no</p></div>",
        "<div title=header><p>no</p></div>",
        "<sup><a href='#cmnt1'>[a]</a></sup><div><p><a href='#cmnt_ref1'>[a]</a>no</p><p>no</p></div>",
    ],
)
def test_hidden_and_generated_content_is_excluded(auxiliary_markup):
    assert read_html(f"<div>{FIRST_TEXT}</div><div>she {auxiliary_markup}<ins>help</ins> me</div>") == ESSAY


def test_more_specific_css_rule_restores_visibility():
    styles = "<style>p {display: none} .on {display: block} @media print {.on {display: none}}</style>"
    assert (
        read_html(f"{styles}<div style='font-size:0'><p class=on style='font-size:12pt'>{FIRST_TEXT}</p></div>")
        == FIRST_TEXT
    )


def test_google_docs_header_and_footer_are_excluded():
    assert (
        read_html(f"<body class='c1 doc-content'><div><p>Ana</p></div><p>{FIRST_TEXT}</p><div><p>1</p></div>")
        == FIRST_TEXT
    )


def test_canvas_heading_is_removed_and_student_heading_is_preserved():
    page = f"<title>Essay 2: Ana</title><h1>Essay 2: Ana</h1><div><h1>{FIRST_TEXT}</h1><p>{SECOND_TEXT}</p></div>"
    assert read_html(page) == ESSAY
    assert read_document(f"<title>Ana</title><h1>Ana</h1><p>{FIRST_TEXT}".encode(), "ana_41_text.html") == FIRST_TEXT


def test_student_heading_equal_to_the_title_is_preserved():
    assert (
        read_html(f"<title>Ana: a friend</title><h1>Ana: a friend</h1><p>{FIRST_TEXT}")
        == f"Ana: a friend\n\n{FIRST_TEXT}"
    )


@pytest.mark.parametrize("markup", ["", " ", "<!-- x -->", "<p></p>"])
def test_page_without_text_yields_empty_text(markup):
    assert read_html(markup) == ""


def test_text_without_tags_is_not_truncated_at_an_angle_bracket():
    assert read_html("If a<b &amp; b<c, then\nwe know") == "If a<b & b<c, then\n\nwe know"


def test_unparsable_css_raises_input_error():
    with pytest.raises(InputError, match="corrupt"):
        read_html(f"<p style='opacity: {'1' * 5_000}'>{FIRST_TEXT}")


def test_image_only_page_is_rejected():
    with pytest.raises(InputError, match="picture"):
        read_html("<p><img src='essay.jpg' alt='essay'></p>")


def test_nesting_within_the_depth_limit_is_fully_read():
    assert read_html(f"<p>{FIRST_TEXT}</p>{'<div>' * 250}{SECOND_TEXT}") == ESSAY


@pytest.mark.parametrize(
    "oversized_markup",
    [
        "<div>" * 300,
        "<b>" * 100_000,
        "<br>" * 200_001,
        f"<p {' '.join(f'a{number}' for number in range(501))}>",
        f"<style>p {{display: {'(' * 5_000}}}</style>",
    ],
    ids=["depth", "extreme depth", "tags", "attributes", "css depth"],
)
def test_markup_exceeding_a_limit_is_rejected_not_truncated(oversized_markup):
    with pytest.raises(TooLargeError):
        read_html(f"<p>{FIRST_TEXT}</p>{oversized_markup}{SECOND_TEXT}")
