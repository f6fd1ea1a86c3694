"""The format-independent text path, from a reader's output or posted text to the student's own writing."""

import re

lazy from ftfy import fix_encoding

from traitmark.documents.canonical import canonicalize_text, replace_typographic_punctuation
from traitmark.documents.cleanup import headings, notes, outlines, prompt_copies, references, templates
from traitmark.documents.cleanup.draft import Draft
from traitmark.documents.cleanup.line_numbers import remove_line_numbers
from traitmark.documents.cleanup.line_wrapping import unwrap_lines
from traitmark.documents.cleanup.markup import remove_markup
from traitmark.domain.errors import InputError
from traitmark.domain.extraction import ExcludedPart, ExtractedText
from traitmark_client.limits import MAX_ESSAY_CHARACTERS

# Longer text is rejected later whatever is excluded from it, so it is only canonicalized.
_MAX_CHARACTERS = 4 * MAX_ESSAY_CHARACTERS
_MAX_MARKUP_CHARACTERS = 20 * MAX_ESSAY_CHARACTERS
# No label, and no marker of a note.
_PROSE_START = re.compile(r'[A-Za-z"][^-:(\[]{40}')
_DIGIT = re.compile(r"\d")
# The last byte of a closing quotation mark in UTF-8 is undefined in Windows-1252, so decoders replace or drop it.
_TRUNCATED_QUOTATION_MARK = re.compile(r"\u00e2\u20ac(?:[\ufffd?]|(?=[ \r\n.,]|$))")
_NO_ESSAY_REASON = "The text has only a prompt, a template or references, and no essay. Ask for the essay."


def read_plain_text(raw_text: str) -> ExtractedText:
    """The reader of a text file, a `text` field or a table cell."""
    return remove_markup(raw_text) if len(raw_text) <= _MAX_MARKUP_CHARACTERS else ExtractedText(raw_text)


def extract_essay(source: ExtractedText, prompt: str | None = None) -> ExtractedText:
    """Return the canonical text of the essay in `source`, and everything that was excluded from it.

    Raises InputError if everything was excluded.
    """
    excluded = [ExcludedPart(part.type, text) for part in source.excluded if (text := canonicalize_text(part.text))]
    if len(source.text) > _MAX_CHARACTERS:
        return ExtractedText(canonicalize_text(source.text), tuple(excluded), source.flags)
    lines, line_numbers = remove_line_numbers(_repair_mojibake(source.text).splitlines())
    if line_numbers:
        excluded.append(ExcludedPart("line_numbers", " ".join(line_numbers)))
    lines, has_ambiguous_breaks = unwrap_lines(lines)
    if not (text := canonicalize_text("\n".join(lines))):
        return ExtractedText("", tuple(excluded), source.flags)
    draft = Draft(text.split("\n\n"), excluded, list(source.flags))
    if has_ambiguous_breaks:
        draft.flag_ambiguous()
    if prompt:
        prompt_copies.exclude_prompt_copies(draft, prompt)
    if not _has_only_prose(draft.paragraphs):
        _exclude_parts(draft, source.headings)
    prompt_copies.flag_task_instructions(draft)
    if not draft.paragraphs:
        raise InputError(_NO_ESSAY_REASON)
    return ExtractedText("\n\n".join(draft.paragraphs), tuple(draft.excluded), tuple(draft.flags))


def extract_essay_text(raw_text: str, prompt: str | None = None) -> str:
    """Return the text that would be scored if `raw_text` were posted, which is empty if it has no essay."""
    try:
        return extract_essay(read_plain_text(raw_text), prompt).text
    except InputError:
        return ""


def _repair_mojibake(text: str) -> str:
    """Undo UTF-8 that was decoded as a single-byte encoding. Screening rejects the damage that is irreversible."""
    if text.isascii() or replace_typographic_punctuation(text).isascii():
        return text
    return fix_encoding(_TRUNCATED_QUOTATION_MARK.sub("\u00e2\u20ac\x9d", text))


def _has_only_prose(paragraphs: list[str]) -> bool:
    """A fast check that no step of `_exclude_parts` applies, which is true of most essays."""
    return all(
        len(paragraph) > headings.MAX_LINE_CHARACTERS
        and _PROSE_START.match(paragraph)
        and not _DIGIT.search(paragraph, len(paragraph) - 15)
        for paragraph in paragraphs
    ) and not (paragraphs and references.is_citation(paragraphs[-1]))


def _exclude_parts(draft: Draft, styled_headings: tuple[str, ...]) -> None:
    """The order matters: each step exposes the start or the end of the text to the next."""
    notes.exclude_exported_comments(draft)
    notes.exclude_teacher_comment(draft)
    templates.exclude_word_counts(draft)
    outlines.exclude_table_of_contents(draft)
    outlines.exclude_outline(draft)
    notes.exclude_footnotes(draft)
    references.exclude_references(draft)
    templates.exclude_template_labels(draft)
    headings.exclude_styled_headings(draft, styled_headings)
    headings.exclude_leading_lines(draft)
    headings.exclude_trailing_lines(draft)
