"""Read Markdown, by rendering it as HTML."""

import re
from dataclasses import replace

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin

from traitmark.documents.formats.html import extract_html_text
from traitmark.documents.formats.limits import check_length
from traitmark.domain.extraction import ExcludedPart, ExtractedText

# An indented paragraph is not a code block in an essay.
_PARSER = MarkdownIt().enable(["table", "strikethrough"]).disable("code").use(footnote_plugin, inline=False)
_FRONT_MATTER = re.compile(r"---[ \t]*\r?\n((?:[\w-]+:.*\n(?:[ \t-]+[^-\s].*\n)*)+)(?:---|\.\.\.)[ \t]*\r?\n")
_IMAGE_DATA = re.compile(r"data:image/[\w+.-]+;base64,[A-Za-z0-9+/=]+")
_MAX_HEADING_LINE_WORDS = 6
_SINGLE_BLOCK_FRACTION = 0.7


def extract_markdown_text(source: str) -> ExtractedText:
    source = check_length(_IMAGE_DATA.sub("image", source.replace("\0", "")))
    front_matter = _FRONT_MATTER.match(source)
    environment: dict[str, object] = {}
    tokens = _PARSER.parse(source[front_matter.end() :] if front_matter else source, environment)
    for token in tokens:
        if token.type == "inline" and _has_meaningful_line_ends(token, len(source)):
            for child in token.children or ():
                child.type = "hardbreak" if child.type == "softbreak" else child.type
    extracted = extract_html_text(_PARSER.renderer.render(tokens, _PARSER.options, environment))
    if not front_matter:
        return extracted
    return replace(extracted, excluded=(ExcludedPart("heading", front_matter[1]), *extracted.excluded))


def _has_meaningful_line_ends(block: Token, source_length: int) -> bool:
    """Markdown joins adjacent lines, but not every student separates paragraphs or name lines with blank lines."""
    is_heading_block = all(len(line.split()) <= _MAX_HEADING_LINE_WORDS for line in block.content.splitlines())
    return is_heading_block or len(block.content) > _SINGLE_BLOCK_FRACTION * source_length
