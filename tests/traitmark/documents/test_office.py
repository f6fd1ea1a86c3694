import io
import zipfile

import pytest

from tests.harness.documents import read_document
from traitmark.domain.errors import InputError, TooLargeError

WORD_NAMESPACE = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
ODF_NAMESPACES = " ".join(
    f'xmlns:{prefix}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for prefix, name in {"office": "office", "text": "text", "style": "style", "draw": "drawing"}.items()
)


def build_zip(parts):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, content in parts.items():
            archive.writestr(path, content)
    return buffer.getvalue()


def build_docx(body, styles="", namespace=WORD_NAMESPACE, prologue=""):
    def build_relationships(relationship_type, target):
        return (
            f'<Relationships><Relationship Type="relationships/{relationship_type}" Target="{target}"/></Relationships>'
        )

    declarations = f'xmlns="{namespace}" xmlns:w="{namespace}"'
    return build_zip(
        {
            "_rels/.rels": build_relationships("officeDocument", "/word/document2.xml"),
            "word/_rels/document2.xml.rels": build_relationships("styles", "styles.xml"),
            "word/document2.xml": f"{prologue}<document {declarations}><body>{body}</body></document>",
            "word/styles.xml": f"<styles {declarations}>{styles}</styles>",
        }
    )


def build_odt(body, styles="", manifest=""):
    content = (
        f"<office:document-content {ODF_NAMESPACES}><office:automatic-styles>{styles}</office:automatic-styles>"
        f"<office:body><office:text>{body}</office:text></office:body></office:document-content>"
    )
    return build_zip({"content.xml": content, "META-INF/manifest.xml": manifest})


def build_run(text, properties=""):
    return f"<r><rPr>{properties}</rPr><t>{text}</t></r>"


def extract_text(content):
    return read_document(content, "no suffix")


@pytest.mark.parametrize("namespace", [WORD_NAMESPACE, "http://purl.oclc.org/ooxml/wordprocessingml/main"])
def test_docx_runs_breaks_links_and_tables_are_read_in_order(namespace):
    body = (
        f"<p>{build_run('My fre')}<hyperlink>{build_run('ind')}</hyperlink>"
        "<r><tab/><t>is well</t><noBreakHyphen/><t>kn</t>"
        f"<softHyphen/><t>own</t><br/><t>Two</t></r></p><p/><tbl><tr><tc><p>{build_run('Three')}</p></tc></tr></tbl>"
    )
    assert extract_text(build_docx(body, namespace=namespace)) == "My freind is well-known\n\nTwo\n\nThree"


def test_docx_tracked_changes_are_accepted():
    body = (
        f"<p><pPr><rPr><del/></rPr></pPr>{build_run('I ')}<del><r><delText>no</delText><br/></r></del></p>"
        f"<p><ins>{build_run('like ')}</ins><moveFrom>{build_run('no')}</moveFrom>"
        f"<moveTo>{build_run('school')}</moveTo></p>"
        f"<tbl><tr><trPr><del/></trPr><tc><p>{build_run('no')}</p></tc></tr></tbl>"
    )
    assert extract_text(build_docx(body)) == "I like school"


def test_docx_hidden_text_field_codes_and_placeholders_are_excluded():
    styles = '<style w:styleId="a"><rPr><vanish/></rPr></style><style w:styleId="b"><basedOn w:val="a"/></style>'
    hidden_run, visible_run = build_run("no", '<rStyle w:val="b"/>'), build_run("Yes", '<vanish w:val="0"/>')
    body = (
        f"<p>{build_run('no', '<vanish/>')}{hidden_run}<r><instrText>HYPERLINK</instrText></r></p>"
        f'<p><pPr><pStyle w:val="b"/></pPr>{build_run("no")}{visible_run}</p>'
        f"<sdt><sdtPr><showingPlcHdr/></sdtPr><sdtContent><p>{build_run('Type here')}</p></sdtContent></sdt>"
    )
    assert extract_text(build_docx(body, styles)) == "Yes"


@pytest.mark.parametrize(
    ("run_content", "expected_text"),
    [
        ('<sym w:font="Wingdings" w:char="F04A"/>', "a☺b"),
        ('<sym w:font="Symbol" w:char="F020"/>', "a b"),
        ('<sym w:font="Arial" w:char="00E9"/>', "aéb"),
        ('<sym w:font="Webdings" w:char="F021"/>', "a b"),
        (
            '<AlternateContent><Choice><symEx w:char="1F60A"/></Choice><Fallback/></AlternateContent>',
            "a😊b",
        ),
        ("<AlternateContent><Choice><unknown/></Choice><Fallback><t>😊</t></Fallback></AlternateContent>", "a😊b"),
    ],
)
def test_docx_symbols_are_characters(run_content, expected_text):
    assert extract_text(build_docx(f"<p>{build_run('a')}<r>{run_content}</r>{build_run('b')}</p>")) == expected_text


def test_docx_contents_field_is_excluded_up_to_its_end():
    body = (
        f'<p><r><fldChar w:fldCharType="begin"/><instrText> TOC </instrText></r>{build_run("One")}</p>'
        f'<p>{build_run("Two")}</p><p><r><fldChar w:fldCharType="end"/></r>{build_run("My own words.")}</p>'
    )
    assert extract_text(build_docx(body)) == "My own words."


def test_a_text_box_is_read_once_after_its_paragraph():
    text_box = f"<txbxContent><p>{build_run('Two')}</p></txbxContent>"
    docx_body = (
        f"<p>{build_run('O')}<r><Choice>{text_box}</Choice><Fallback>{text_box}</Fallback></r>{build_run('ne')}</p>"
    )
    odt_body = "<text:p>O<draw:frame><draw:text-box><text:p>Two</text:p></draw:text-box></draw:frame>ne</text:p>"
    assert extract_text(build_docx(docx_body)) == extract_text(build_odt(odt_body)) == "One\n\nTwo"


def test_odt_deletions_notes_and_hidden_text_are_excluded():
    styles = '<style:style style:name="T1"><style:text-properties text:display="none"/></style:style>'
    body = (
        "<text:tracked-changes><text:deletion><text:p>no</text:p></text:deletion></text:tracked-changes>"
        '<text:h>One<text:s text:c="2000000000"/>two</text:h><text:list><text:list-item><text:p>th'
        "<office:annotation><text:p>no</text:p></office:annotation>r<text:span>e</text:span>e\nfour"
        '<text:span text:style-name="T1">no</text:span><text:note><text:p>no</text:p></text:note>'
        "<text:line-break/>five</text:p></text:list-item></text:list>"
        '<text:section text:display="none"><text:p>no</text:p></text:section>'
    )
    assert extract_text(build_odt(body, styles)) == "One two\n\nthree four\n\nfive"


def test_essay_with_an_image_is_accepted():
    assert extract_text(build_docx(f"<p>{build_run('word ' * 60)}<r><blip/></r></p>")).split() == ["word"] * 60


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (build_docx(f"<p>{build_run('Ana, essay 2')}<r><blip/></r></p>"), "picture"),
        (build_odt("<text:p>Ana<draw:frame><draw:image/></draw:frame></text:p>"), "picture"),
        (build_odt("", manifest="<manifest:encryption-data/>"), "password"),
        (build_docx(f"<p>{build_run('One')}</p><altChunk/>"), "embedded"),
        (build_docx("<p>"), "corrupt"),
        (build_docx(f"<p>{build_run('&a;')}</p>", prologue='<!DOCTYPE document [<!ENTITY a "word">]>'), "corrupt"),
        (build_zip({"xl/workbook.xml": "<workbook/>"}), "type of file"),
    ],
    ids=["word scan", "writer scan", "encrypted", "embedded", "malformed xml", "entity", "spreadsheet"],
)
def test_document_that_cannot_be_fully_extracted_is_rejected(content, reason):
    with pytest.raises(InputError, match=reason):
        extract_text(content)


def test_nesting_is_fully_read_up_to_the_depth_limit_and_rejected_above_it():
    def build_nested_odt(depth):
        return build_odt(f"<text:p>{'<text:span>' * depth}One{'</text:span>' * depth}</text:p>")

    assert extract_text(build_nested_odt(250)) == "One"
    with pytest.raises(TooLargeError, match="nested"):
        extract_text(build_nested_odt(5_000))


def test_part_exceeding_the_uncompressed_size_limit_is_rejected():
    with pytest.raises(TooLargeError, match="decompresses"):
        extract_text(build_docx(" " * 10_000_000))
