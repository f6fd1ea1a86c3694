import textwrap

import pytest

from traitmark.documents.cleanup import extract_essay, read_plain_text
from traitmark.domain.errors import InputError

PARAGRAPHS = [
    "Every town should have a public garden. People who live in small apartments have no place to grow food, and "
    "children don't know where a tomato comes from. I learned this when I moved to the city with my family.",
    "First, a garden brings neighbors together. My mother met her best friend there, and now they cook on Sundays. "
    'She says "a shared meal is a well-spent hour" and I agree with her, because we was lonely before.',
    "Second, it is not expensive. The town already owns empty land, and volunteers can bring their own tools & seeds. "
    "If the cost is < 100 dollars for a year, nobody can say that it is too much money for the town.",
    "In conclusion, a garden is good for health and for friendship. I hope that the mayor will read this essay and "
    "that next spring we can plant the first trees near the library of our town.",
]
ESSAY = "\n\n".join(PARAGRAPHS)
PROMPT = "Some towns turn empty land into gardens. Is this a good use of land? Support your position with reasons."


def extract(text, prompt=None):
    return extract_essay(read_plain_text(text), prompt)


def wrap(width, separator="\n\n", **options):
    return separator.join(textwrap.fill(paragraph, width, **options) for paragraph in PARAGRAPHS)


def number_lines(text, format_line):
    return "\n".join(format_line(number, line) for number, line in enumerate(text.split("\n"), 1))


@pytest.mark.parametrize("width", [25, 40, 72, 100, 160])
@pytest.mark.parametrize(("separator", "indent"), [("\n\n", ""), ("\r\n", "    "), ("\n", "\t")])
def test_hard_wrapped_paragraphs_are_rejoined(width, separator, indent):
    assert extract(wrap(width, separator, initial_indent=indent)).text == ESSAY


def test_wrapping_without_separators_is_recovered_or_flagged():
    essays = [extract(wrap(width, "\n", break_on_hyphens=False)) for width in range(40, 200)]
    assert {essay.text for essay in essays if not essay.flags} == {ESSAY}


def test_email_quotation_prefixes_are_removed():
    assert extract(wrap(60, "\n>\n", initial_indent="> ", subsequent_indent="> ")).text == ESSAY


def test_double_spaced_lines_are_rejoined():
    assert extract(wrap(60).replace("\n", "\n\n")).text == ESSAY


@pytest.mark.parametrize(
    "lines",
    [
        PARAGRAPHS,
        [paragraph.rstrip(".").lower() for paragraph in PARAGRAPHS],
        [
            "i like my town",
            "it have a big garden near the school and the old library",
            "we go there",
            "it is very nice",
        ],
    ],
)
def test_one_paragraph_per_line_is_unchanged(lines):
    assert extract("\n".join(lines)).text == "\n\n".join(lines)


@pytest.mark.parametrize(
    "format_line",
    [
        lambda number, line: f"{number} {line}",
        lambda number, line: f"{number:>3}. {line}",
        lambda number, line: line if number % 5 else f"{number}\t{line}",
    ],
)
def test_line_numbers_are_excluded(format_line):
    essay = extract(number_lines(wrap(60), format_line))
    assert (essay.text, [part.type for part in essay.excluded]) == (ESSAY, ["line_numbers"])


@pytest.mark.parametrize(
    ("part_type", "lines"),
    [
        ("heading", "Ph\u1ea1m V\u0103n \u0110\u1ee9c"),
        ("heading", "An Do"),
        ("heading", "\u674e\u660e"),
        ("heading", "\u0633\u0627\u0631\u0629 \u0623\u062d\u0645\u062f"),
        ("heading", "tran van an"),
        ("heading", "Omar bin Said al-Harthi\n\nMr. Voss\n\nEnglish 9, 2nd Period\n\nMay 3, 2026"),
        ("heading", "luz de la vega\n\nms. ito\n\n3/5/26"),
        ("heading", "Name: Will Do Class: 7b Date: 3 May"),
        ("title", "A Garden for Every Town"),
        ("title", "Should Towns Have Gardens?"),
        ("title", "Why towns need gardens"),
        ("title", "The value of a garden"),
        ("title", "PUBLIC GARDEN"),
        ("word_count", "Word count: 150"),
        ("table_of_contents", "Contents\n\nIntroduction ..... 1\n\nCosts ..... 2"),
        ("template_label", "Write your essay below."),
        ("template_label", "Introduction (state your claim)"),
        ("outline", "Outline\n\ngarden good\n\n- mom friend\n\n- cheap\n\nFinal draft"),
        ("prompt", f"Prompt: {PROMPT}"),
    ],
)
def test_lines_before_the_essay_are_excluded(part_type, lines):
    essay = extract(f"{lines}\n{ESSAY}")
    assert (essay.text, essay.flags) == (ESSAY, ())
    assert [(part.type, part.text) for part in essay.excluded] == [(part_type, lines)]


@pytest.mark.parametrize(
    ("part_type", "lines"),
    [
        ("heading", "Ph\u1ea1m V\u0103n \u0110\u1ee9c\n\n3 May 2026"),
        ("word_count", "(150 words)"),
        ("header_footer", "Sent from my iPhone"),
        ("template_label", "* * *"),
        (
            "references",
            "References\n\nIto, K., & Voss, J. A. (2020). The effects of a public garden on\n\n"
            "the health and the friendships of families in a city. Review of\n\nGardens, 2, 3-9.",
        ),
        ("references", 'Works Cited\n\nIto, Ken. "City Soil." Green Review, vol. 2, 2020, pp. 3-9.\n\nMy textbook'),
        ("references", "Ito, K. (2020). Why we are happier in the gardens of a city. Green Review, 2, 3-9."),
        ("references", "Sources: https://example.org/gardens"),
        ("comment", "Teacher comments: You should add a counterargument."),
    ],
)
def test_lines_after_the_essay_are_excluded(part_type, lines):
    essay = extract(f"{ESSAY}\n{lines}")
    assert (essay.text, essay.flags) == (ESSAY, ())
    assert [(part.type, part.text) for part in essay.excluded] == [(part_type, lines)]


@pytest.mark.parametrize(
    ("part_type", "anchor", "note"),
    [
        ("comment", "[a]", "[a]Check the verb.\nIt should be plural."),
        ("footnote", "[1]", "________________\n[1] This was in the winter."),
        ("footnote", "\u00b9", "\u00b9 This was in the winter."),
    ],
)
def test_notes_are_excluded_with_their_anchors(part_type, anchor, note):
    essay = extract(ESSAY.replace("before.", f"before.{anchor}") + f"\n{note}")
    assert (essay.text, essay.excluded[0].type) == (ESSAY, part_type)


@pytest.mark.parametrize("lines", ["Ana Rivera\nPeriod 2\n{}", "{}\nAna Rivera\n3 May 2026"])
def test_a_question_beside_a_heading_is_a_title(lines):
    essay = extract(f"{lines.format('Should towns have gardens?')}\n{ESSAY}")
    assert (essay.text, essay.flags) == (ESSAY, ())


@pytest.mark.parametrize(
    ("heading", "question", "expected_flags"),
    [
        ("", "Should towns have gardens?", ("ambiguous_content",)),
        ("", "Have you ever grown a tomato?", ()),
        ("Ana Rivera", "Have you ever grown a tomato?", ("ambiguous_content",)),
        ("A Garden for Every Town", "Should towns have gardens?", ()),
    ],
)
def test_a_question_that_may_open_the_essay_is_kept(heading, question, expected_flags):
    essay = extract(f"{heading}\n{question}\n{ESSAY}")
    assert (essay.text, essay.flags) == (f"{question}\n\n{ESSAY}", expected_flags)


def test_feedback_is_excluded_only_beside_a_grade():
    feedback = "Feedback: Watch your verb tenses."
    assert extract(f"{ESSAY}\nGrade: 17/20\n{feedback}").text == ESSAY
    essay = extract(f"{ESSAY}\n{feedback}")
    assert (essay.text, essay.flags) == (f"{ESSAY}\n\n{feedback}", ("ambiguous_content",))


def test_a_link_after_a_short_note_is_kept():
    text = "Sorry that it is late, my computer was not working last night.\n\nhttps://example.org/d/1"
    assert extract(text).text == text


def test_labels_at_the_start_of_paragraphs_are_excluded():
    labels = ["Introduction:", "Body paragraph 1:", "Reason #2 -", "Conclusion (restate your claim):"]
    essay = extract("\n".join(f"{label} {paragraph}" for label, paragraph in zip(labels, PARAGRAPHS, strict=True)))
    assert (essay.text, [part.text for part in essay.excluded]) == (ESSAY, labels)


@pytest.mark.parametrize(
    "line",
    [
        "i like gardens",
        "garden very good",
        "I agree",
        "I AGREE",
        "In my opinion",
        "My name is Ana and I like gardens",
        "Dear Mayor Voss,",
        "dear principal",
        "Do you like tomatoes?",
        "Gardens help people.",
        "Thomas Jefferson wrote",
        "On May 3 we planted a tree",
        "Thank You",
        "Sincerely, Ana",
        "1. it is cheap\n\n2. it is healthy",
        "Sources of food are far away from the city",
        "Conclusion: we need it",
        "I wrote 200 words",
    ],
)
def test_a_students_short_line_is_kept(line):
    assert extract(f"{ESSAY}\n{line}").text == f"{ESSAY}\n\n{line}"
    if not line.startswith("Conclusion"):
        assert extract(f"{line}\n{ESSAY}").text == f"{line}\n\n{ESSAY}"


@pytest.mark.parametrize(
    "text",
    [
        f"{PROMPT}\n{ESSAY}",
        f"{PROMPT} {ESSAY}",
        f"{ESSAY}\n{PROMPT.upper()}",
        f"{PROMPT.replace('empty', 'emty')}\n{ESSAY}",
        f"Question:\n{PROMPT.replace('? ', '?\n')}\n{ESSAY}",
    ],
)
def test_a_copy_of_the_prompt_is_excluded(text):
    essay = extract(text, PROMPT)
    assert (essay.text, essay.flags, [part.type for part in essay.excluded]) == (ESSAY, (), ["prompt"])


def test_a_sentence_that_starts_with_the_prompt_is_kept():
    assert extract(ESSAY, "Every town should have a public").text == ESSAY


def test_a_thesis_in_the_words_of_the_prompt_is_kept():
    text = f"Every town should have a public garden.\n\n{ESSAY}"
    assert extract(text, "Do you think that every town should have a public garden?").text == text


def test_a_prompt_with_no_essay_is_rejected():
    with pytest.raises(InputError, match="no essay"):
        extract(PROMPT, PROMPT)


@pytest.mark.parametrize(
    "lines", [PROMPT, "Outline\nI will say that gardens are cheap", "- it is good\n- it is cheap\n- it is fun"]
)
def test_ambiguous_lines_are_flagged(lines):
    assert extract(f"{lines}\n{ESSAY}").flags == ("ambiguous_content",)


@pytest.mark.parametrize(
    "text",
    [
        "".join(f'<p dir="ltr"><span>{paragraph}&nbsp;</span><br></p>\n' for paragraph in PARAGRAPHS),
        PARAGRAPHS[0] + "".join(f"<div>{paragraph}</div>" for paragraph in PARAGRAPHS[1:]),
        "".join(f"&lt;p&gt;{paragraph}&lt;/p&gt;" for paragraph in PARAGRAPHS),
        "<br />\n".join(PARAGRAPHS),
        ESSAY.replace("public", "<b>public</b>"),
        ESSAY.replace("&", "&amp;").replace("'", "&amp;#39;").replace('"', "&quot;").replace("<", "&lt;"),
        ESSAY.replace("\n\n", "_x000D_\n"),
    ],
)
def test_editor_markup_is_removed(text):
    assert extract(text).text == ESSAY


@pytest.mark.parametrize("sentence", ["If a<b and c>d, I <3 R&D; pens&notes.", "A page has <p> and </p> tags."])
def test_a_students_brackets_and_ampersands_are_kept(sentence):
    assert extract(f"{ESSAY} {sentence}").text == f"{ESSAY} {sentence}"


@pytest.mark.parametrize("encoding", ["cp1252", "latin-1", "mac-roman"])
def test_utf_8_that_was_decoded_as_another_encoding_is_repaired(encoding):
    curly_text = ESSAY.replace("'", "\u2019").replace(' "', " \u201c").replace('" ', "\u201d ")
    assert extract(curly_text.encode().decode(encoding, "replace")).text == ESSAY
