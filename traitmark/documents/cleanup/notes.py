"""Exclude the comments and footnotes that follow an essay as text, and remove their anchors from it."""

import re
from collections.abc import Callable
from functools import partial

import regex

from traitmark.documents.cleanup.draft import Draft
from traitmark.documents.cleanup.references import is_citation

_COMMENT_LABEL = re.compile(r"\[[a-z]{1,2}\]")
_TEACHER_LABEL = re.compile(
    r"(?:teacher|instructor|tutor|marker)(?:'?s)? (?:comments?|feedback|notes?) ?(?::|$)", re.IGNORECASE
)
_GENERIC_COMMENT_LABEL = re.compile(r"(?:comments?|feedback) ?(?::|$)", re.IGNORECASE)
_GRADE = re.compile(
    r"(?:(?:final|total) )?(?:grade|score|mark|points) ?[:=] ?(?:[\d._]+ ?(?:%|(?:/|out of) ?\d+)|[A-F][-+]?)\.?",
    re.IGNORECASE,
)
_FOOTNOTE_LABEL = re.compile(r"\[\^?(\d{1,2})\]:?|\((\d{1,2})\)|(\d{1,2})(?:[.)]? |(?=[A-Z\"]))|(\*)(?=[ A-Z])")
# NFKC turns a superscript into a digit, which directly follows a word or its punctuation.
_FOOTNOTE_ANCHOR = regex.compile(
    r""" ?\[\^?(\d{1,2})\]|(?<=[a-z]{2}[.,;:?!"')]{0,3})(?:(\d{1,2})|\((\d{1,2})\)|(\*))(?=[.,;:?!]?(?: |$))"""
)
_MAX_FOOTNOTE_CHARACTERS = 500


def exclude_exported_comments(draft: Draft) -> None:
    """Google Docs exports a comment as an anchor such as [a] in the text, and a final paragraph that starts with it."""
    paragraphs = draft.paragraphs
    start = max((index for index, paragraph in enumerate(paragraphs) if paragraph.startswith("[a]")), default=0)
    if not any("[a]" in paragraph for paragraph in paragraphs[:start]):
        return
    labels = {match[0] for paragraph in paragraphs[start:] if (match := _COMMENT_LABEL.match(paragraph))}
    draft.exclude_paragraphs("comment", range(start, len(paragraphs)))
    _rewrite_paragraphs(draft, partial(_COMMENT_LABEL.sub, lambda match: "" if match[0] in labels else match[0]))


def exclude_teacher_comment(draft: Draft) -> None:
    """Exclude a labeled comment. Paragraphs after it may be the teacher's or the student's, so they are flagged."""
    grade_indices = [index for index, paragraph in enumerate(draft.paragraphs) if index and _GRADE.fullmatch(paragraph)]
    draft.exclude_paragraphs("comment", grade_indices)
    paragraphs = draft.paragraphs
    for start in range(1, len(paragraphs)):
        if label := _TEACHER_LABEL.match(paragraphs[start]) or _GENERIC_COMMENT_LABEL.match(paragraphs[start]):
            break
    else:
        return
    # With no grade in the text, "Comment:" may be the student's own label.
    if label.re is _GENERIC_COMMENT_LABEL and not grade_indices:
        draft.flag_ambiguous()
        return
    is_bare_label = label[0] == paragraphs[start] and start + 2 == len(paragraphs)
    end = start + (2 if is_bare_label else 1)
    if end < len(paragraphs):
        draft.flag_ambiguous()
    draft.exclude_paragraphs("comment", range(start, end))


def exclude_footnotes(draft: Draft) -> None:
    """A numbered paragraph is a footnote if it is a citation, or if it ends the text and has an anchor."""
    paragraphs = draft.paragraphs
    labels = {
        index: _get_label(match)
        for index in range(1, len(paragraphs))
        if len(paragraphs[index]) <= _MAX_FOOTNOTE_CHARACTERS and (match := _FOOTNOTE_LABEL.match(paragraphs[index]))
    }
    if not labels:
        return
    body = [paragraph for index, paragraph in enumerate(paragraphs) if index not in labels]
    anchors = {_get_label(match) for paragraph in body for match in _FOOTNOTE_ANCHOR.finditer(paragraph)}
    last_body_index = max(index for index, paragraph in enumerate(paragraphs) if index not in labels)
    footnotes = {
        index: label
        for index, label in labels.items()
        if (label in anchors and index > last_body_index)
        or is_citation(_FOOTNOTE_LABEL.sub("", paragraphs[index], count=1).strip())
    }
    if footnotes:
        draft.exclude_paragraphs("footnote", footnotes)
        used_labels = set(footnotes.values())
        remove_anchors = partial(_FOOTNOTE_ANCHOR.sub, lambda m: "" if _get_label(m) in used_labels else m[0])
        _rewrite_paragraphs(draft, remove_anchors)


def _get_label(match: re.Match[str] | regex.Match[str]) -> str:
    return str(next(filter(None, match.groups())))


def _rewrite_paragraphs(draft: Draft, rewrite: Callable[[str], str]) -> None:
    draft.paragraphs = [text for paragraph in draft.paragraphs if (text := " ".join(rewrite(paragraph).split()))]
