"""Build small PDFs from content stream operators."""

import textwrap

from traitmark.documents.canonical import canonicalize_text
from traitmark.documents.formats.pdf import extract_pdf_text

FIRST_PARAGRAPH = (
    "My school should start later becuase students is tired in the morning , and they can not learn when they are "
    "sleeping on the desk. I saw this many time in my class. Last year my freind Ana miss the bus for two weeks and "
    "her grades goes down, so her mother was very angry with her and with the teachers who gave too much homework."
)
SECOND_PARAGRAPH = (
    "Some people say that we need to go sleep early. But I work in the store of my uncle until ten at night."
)
ESSAY = f"{FIRST_PARAGRAPH}\n\n{SECOND_PARAGRAPH}"


def build_stream(data):
    return f"<</Length {len(data)}>>stream\n{data}\nendstream"


def build_pdf(*pages, page_entries="", trailer="", fi_mapping="\ufb01"):
    """Build a Letter-size PDF in 12-point Courier, which fits 65 characters between one-inch margins.

    Font H is Helvetica, whose "fi" ligature has code 1 and is mapped to `fi_mapping`. Font T has no Unicode mapping.
    """
    kids = " ".join(f"{8 + 2 * index} 0 R" for index in range(len(pages)))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}/MediaBox[0 0 612 792]"
        "/Resources<</Font<</F 3 0 R/H 4 0 R/T 6 0 R>>>>>>",
        "<</Type/Font/Subtype/Type1/BaseFont/Courier/Encoding<</BaseEncoding/WinAnsiEncoding/Differences[1/fi/g7]>>>>",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/ToUnicode 5 0 R"
        "/Encoding<</BaseEncoding/WinAnsiEncoding/Differences[1/fi]>>>>",
        build_stream(f"1 beginbfchar <01> <{ord(fi_mapping):04X}> endbfchar"),
        "<</Type/Font/Subtype/Type3/FontBBox[0 0 600 700]/FontMatrix[.001 0 0 .001 0 0]/FirstChar 0/LastChar 127"
        f"/Widths[{'600 ' * 128}]/Encoding<</Differences[0{'/g7' * 128}]>>/CharProcs<</g7 7 0 R>>>>",
        build_stream("600 0 0 0 600 700 d1 0 0 600 700 re f"),
    ]
    for page in pages:
        objects.append(f"<</Type/Page/Parent 2 0 R/Contents {len(objects) + 2} 0 R{page_entries}>>")
        objects.append(build_stream(page))
    body = "".join(f"{number} 0 obj\n{pdf_object}\nendobj\n" for number, pdf_object in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer<</Root 1 0 R{trailer}>>\n%%EOF".encode("latin-1")


def draw_text(text, top, left=72, size=12, font="F"):
    return f"BT /{font} {size} Tf {left} {792 - top} Td ({text}) Tj ET\n"


def draw_lines(lines, top=84, **options):
    return "".join(draw_text(line, top + 14 * index, **options) for index, line in enumerate(lines) if line)


def draw_image(width, height, left=0, top=None, pixels=((128,),)):
    bottom = 0 if top is None else 792 - top - height
    data = "".join(bytes(row).hex() for row in pixels)
    image = f"BI /W {len(pixels[0])} /H {len(pixels)} /BPC 8 /CS /G /F /AHx ID {data}> EI"
    return f"q {width} 0 0 {height} {left} {bottom} cm {image} Q\n"


def wrap_text(text, width=65):
    return textwrap.wrap(text, width)


def extract_pdf(*pages, **options):
    return extract_pdf_text(build_pdf(*pages, **options))


def extract_text(*pages, **options):
    return canonicalize_text(extract_pdf(*pages, **options).text)


LINES = [*wrap_text(FIRST_PARAGRAPH), "", *wrap_text(SECOND_PARAGRAPH)]
PAGE = draw_lines(LINES)
