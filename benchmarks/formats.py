"""Measure the effect of file format on extracted text and scores, using essays converted by LibreOffice.

python -m benchmarks.formats essays.csv [--essays 60] [--seed 0] [--scores]
"""

import argparse
import random
import re
import shutil
import subprocess
import tempfile
import time
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cache
from pathlib import Path
from statistics import median
from xml.sax.saxutils import escape

from traitmark.checkpoints.manifest import BUNDLED_DIRECTORY, open_checkpoint
from traitmark.documents.canonical import canonicalize_text
from traitmark.documents.cleanup import extract_essay, extract_essay_text
from traitmark.documents.formats import extract_document
from traitmark.domain.errors import InputError
from traitmark.inference.engine import Engine, load_engine
from traitmark.tabular.parser import read_table

FORMATS = ("docx", "odt", "html", "pdf")


@dataclass(frozen=True)
class Style:
    paragraph_properties: str = ""
    text_properties: str = 'fo:font-family="Liberation Serif" fo:font-size="12pt"'
    paragraph_separator: str = "</text:p><text:p>"
    has_header: bool = False


STYLES = {
    "spaced": Style('fo:margin-bottom="8pt"', 'fo:font-family="Carlito" fo:font-size="11pt"'),
    "blank-lines": Style(paragraph_separator="</text:p><text:p/><text:p>"),
    "indented": Style('fo:text-indent="0.5in" fo:line-height="200%"', has_header=True),
    "line-breaks": Style(paragraph_separator="<text:line-break/>"),
    "hyphenated": Style(
        'fo:text-align="justify" fo:margin-bottom="6pt"',
        'fo:font-family="Liberation Sans" fo:font-size="12pt" fo:hyphenate="true" fo:language="en" fo:country="US"',
    ),
}

FLAT_ODT_TEMPLATE = """<?xml version="1.0" encoding="UTF-8"?>
<office:document xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0"
 xmlns:style="urn:oasis:names:tc:opendocument:xmlns:style:1.0"
 xmlns:text="urn:oasis:names:tc:opendocument:xmlns:text:1.0"
 xmlns:fo="urn:oasis:names:tc:opendocument:xmlns:xsl-fo-compatible:1.0"
 office:version="1.3" office:mimetype="application/vnd.oasis.opendocument.text">
<office:styles><style:style style:name="Essay" style:family="paragraph">
 <style:paragraph-properties {style.paragraph_properties}/>
 <style:text-properties {style.text_properties}/></style:style>
 <style:style style:name="Right" style:family="paragraph"><style:paragraph-properties fo:text-align="end"/>
</style:style></office:styles>
<office:automatic-styles><style:page-layout style:name="Letter">
 <style:page-layout-properties fo:page-width="8.5in" fo:page-height="11in" fo:margin="1in"/>
</style:page-layout></office:automatic-styles>
<office:master-styles><style:master-page style:name="Standard" style:page-layout-name="Letter">{header}
 <style:footer><text:p><text:page-number text:select-page="current"/></text:p></style:footer>
</style:master-page></office:master-styles>
<office:body><office:text>{body}</office:text></office:body></office:document>"""
HEADER = """<style:header><text:p text:style-name="Right">Rivera <text:page-number text:select-page="current"/>
</text:p></style:header>"""


@dataclass(frozen=True)
class Extraction:
    original: str
    text: str | None
    seconds: float


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", type=Path)
    parser.add_argument("--essays", type=int, default=60)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--scores", action="store_true", help="also score the texts that differ")
    parser.add_argument("--output-directory", type=Path, help="keep converted files here, and reuse existing ones")
    options = parser.parse_args()
    if not shutil.which("soffice"):
        parser.error("LibreOffice is needed: apt-get install libreoffice-writer hyphen-en-us fonts-crosextra-carlito")

    table = read_table(options.table)
    row_numbers = random.Random(options.seed).sample(sorted(table.rows), min(options.essays, len(table.rows)))
    essays = {row_number: canonicalize_text(table.rows[row_number][table.text_column]) for row_number in row_numbers}
    with tempfile.TemporaryDirectory() as temporary_directory:
        output_directory = options.output_directory or Path(temporary_directory)
        write_files(essays, output_directory)
        print_table(essays, output_directory, options.scores)


def write_files(essays: dict[int, str], output_directory: Path) -> None:
    output_directory.mkdir(parents=True, exist_ok=True)
    sources = {
        output_directory / f"{name}-{row_number}.fodt": build_flat_odt(essays[row_number], STYLES[name])
        for name in STYLES
        for row_number in essays
    }
    for path, source in sources.items():
        path.write_text(source, encoding="utf-8")
    profile = f"-env:UserInstallation={(output_directory / 'profile').resolve().as_uri()}"
    for suffix in FORMATS:
        unconverted_paths = [path for path in sources if not path.with_suffix(f".{suffix}").exists()]
        target = "html:HTML (StarWriter)" if suffix == "html" else suffix
        # LibreOffice silently ignores arguments past the first 250 or so.
        for start in range(0, len(unconverted_paths), 200):
            command = ["soffice", profile, "--headless", "--convert-to", target, "--outdir", str(output_directory)]
            subprocess.run([*command, *unconverted_paths[start : start + 200]], check=True, capture_output=True)


def build_flat_odt(essay: str, style: Style) -> str:
    """Return `essay` as a flat ODT document, with the curly quotes that a word processor inserts."""
    curly_text = re.sub(r'(?<!\S)"', "\u201c", essay).replace('"', "\u201d").replace("'", "\u2019")
    body = "<text:p>" + escape(curly_text).replace("\n\n", style.paragraph_separator) + "</text:p>"
    body = body.replace("<text:p", '<text:p text:style-name="Essay"')
    return FLAT_ODT_TEMPLATE.format(style=style, header=HEADER if style.has_header else "", body=body)


def print_table(essays: dict[int, str], output_directory: Path, include_scores: bool) -> None:
    print("| Format | Style | Identical | Same words | Max edits | Rejected | ms per file |", end="")
    print(" Largest score difference |" * include_scores + "\n" + "|---" * (7 + include_scores) + "|")
    for suffix in FORMATS:
        for style in STYLES:
            extractions = [
                measure_extraction(output_directory / f"{style}-{row_number}.{suffix}", essay)
                for row_number, essay in essays.items()
            ]
            cells = [suffix, style, *summarize_extractions(extractions)]
            if include_scores:
                cells.append(f"{compute_max_score_difference(extractions):.2f}")
            print(f"| {' | '.join(cells)} |", flush=True)


def measure_extraction(path: Path, original: str) -> Extraction:
    content, start_time = path.read_bytes(), time.process_time()
    try:
        text = extract_essay(extract_document(content, path.name)).text
    except InputError:
        text = None
    seconds = time.process_time() - start_time
    # An essay's own title or name line is excluded in every format.
    return Extraction(extract_essay_text(original), text, seconds)


def summarize_extractions(extractions: list[Extraction]) -> list[str]:
    pairs = [(extraction.original, extraction.text) for extraction in extractions if extraction.text is not None]
    return [
        f"{sum(original == text for original, text in pairs) / len(extractions):.0%}",
        f"{sum(original.split() == text.split() for original, text in pairs) / len(extractions):.0%}",
        str(max((count_edits(original, text) for original, text in pairs if original != text), default=0)),
        str(len(extractions) - len(pairs)),
        f"{1000 * median(extraction.seconds for extraction in extractions):.1f}",
    ]


def count_edits(original: str, text: str) -> int:
    """Count the spans in which words or paragraph breaks differ."""
    original_tokens, extracted_tokens = (re.findall(r"\S+|\n\n", version) for version in (original, text))
    return sum(
        opcode != "equal"
        for opcode, *_ in SequenceMatcher(None, original_tokens, extracted_tokens, autojunk=False).get_opcodes()
    )


def compute_max_score_difference(extractions: list[Extraction]) -> float:
    """Identical texts get identical scores, so only the others are scored."""
    changed = [
        (extraction.original, extraction.text)
        for extraction in extractions
        if extraction.text not in (None, extraction.original)
    ]
    if not changed:
        return 0.0
    originals, texts = zip(*changed, strict=True)
    return float(abs(get_engine().score(originals) - get_engine().score(texts)).max())


@cache
def get_engine() -> Engine:
    return load_engine(open_checkpoint(BUNDLED_DIRECTORY))


if __name__ == "__main__":
    main()
