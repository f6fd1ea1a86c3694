import subprocess
from pathlib import Path

import pytest

from tests.harness.documents import read_document
from tests.harness.executables import require_executable
from tests.harness.pdf_builder import FIRST_PARAGRAPH
from traitmark.documents.cleanup import extract_essay
from traitmark.documents.formats import extract_document

# The source also has a header, page numbers, a comment, hidden text, a bullet, and "earlier" changed to "later".
SOURCE_PATH = Path(__file__).with_name("essay.fodt")
EXPECTED_TEXT = (
    "More Sleep\n\nMy school should start later becuase students can't learn in the first class , and it is "
    "difficult to find a well-rested person in the office or in the caf\u00e9.\n\nWe miss the bus.\n\n"
    'so I say "wait".\n\nThank you'
)


@pytest.fixture(scope="module")
def convert_essay(tmp_path_factory):
    require_executable("soffice")
    output_directory = tmp_path_factory.mktemp("libreoffice")

    def run_conversion(suffix, source_path=SOURCE_PATH):
        profile = f"-env:UserInstallation={(output_directory / 'profile').as_uri()}"
        command = ["soffice", profile, "--headless", "--convert-to", suffix, "--outdir", output_directory, source_path]
        subprocess.run(command, check=True, capture_output=True, timeout=300)
        return (output_directory / f"{source_path.stem}.{suffix}").read_bytes()

    return run_conversion


@pytest.mark.parametrize("suffix", ["docx", "odt", "pdf", "doc"])
def test_libreoffice_export_yields_only_body_text(convert_essay, suffix):
    assert read_document(convert_essay(suffix), f"essay.{suffix}") == EXPECTED_TEXT


def test_symbol_fonts_in_a_doc_are_decoded(convert_essay, tmp_path):
    source_path = tmp_path / "symbols.fodt"
    source = SOURCE_PATH.read_text(encoding="utf-8")
    font_style = '<style:style style:name="W" style:family="text"><style:text-properties fo:font-family="Wingdings"/>'
    body = '<text:p>I don\uf0a2t like plan K. It was fun.<text:span text:style-name="W">J</text:span></text:p>'
    source = source.replace("<office:automatic-styles>", f"<office:automatic-styles>{font_style}</style:style>")
    source_path.write_text(source.replace("</office:text>", f"{body}</office:text>"), encoding="utf-8")
    assert read_document(convert_essay("doc", source_path), "a.doc").endswith("I don't like plan K. It was fun.\u263a")


@pytest.mark.parametrize("suffix", ["docx", "odt", "rtf", "doc", "html", "pdf"])
def test_centered_question_is_a_title(convert_essay, tmp_path, suffix):
    source_path = tmp_path / "question.fodt"
    source = SOURCE_PATH.read_text(encoding="utf-8").partition("<office:automatic-styles>")[0]
    source_path.write_text(
        f'{source}<office:automatic-styles><style:style style:name="C" style:family="paragraph">'
        '<style:paragraph-properties fo:text-align="center"/></style:style></office:automatic-styles>'
        '<office:body><office:text><text:p text:style-name="C">Do you sleep enough?</text:p>'
        f"<text:p>{FIRST_PARAGRAPH}</text:p></office:text></office:body></office:document>",
        encoding="utf-8",
    )
    essay = extract_essay(extract_document(convert_essay(suffix, source_path), f"essay.{suffix}"))
    assert (essay.text, essay.flags) == (FIRST_PARAGRAPH, ())


def test_libreoffice_html_export_yields_body_text_apart_from_its_untagged_deletion(convert_essay):
    assert read_document(convert_essay("html"), "essay.html").replace("earlier", "") == EXPECTED_TEXT


@pytest.mark.parametrize("suffix", ["docx", "odt", "rtf"])
def test_libreoffice_export_reports_each_excluded_part(convert_essay, suffix):
    essay = extract_essay(extract_document(convert_essay(suffix, SOURCE_PATH.with_name("structured.fodt")), "essay"))
    assert essay.text == (
        "Our school need a garden, because students learn more when they work with their hands. We can grow tomatoes "
        "for the caf\u00e9, and we can't do that in a classroom.\n\nA garden is cheap, it is beautiful, and every "
        "class can use it in the spring and in the autumn too."
    )
    assert {part.text: part.type for part in essay.excluded} == {
        **dict.fromkeys(["Name:", "Conclusion (restate your claim)"], "template_label"),
        **dict.fromkeys(["A Garden for Our School", "Why we need it"], "title"),
        **dict.fromkeys(["notwithstanding", "Horticulture is demonstrably edifying."], "hidden_text"),
        **dict.fromkeys(["many", "formerly"], "deleted_text"),
        "Ana Rivera": "heading",
        "Why we need it 1": "table_of_contents",
        "From a class survey.": "footnote",
        "Good word.": "comment",
    }
