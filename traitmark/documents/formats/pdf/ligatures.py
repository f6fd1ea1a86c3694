"""Restore ligatures that a PDF's font maps to another character, as in "educaOon" or "di˙erent".

A glyph is identified by its font, text and shape, so a ligature that is mapped to "e" differs from the real "e".
It is remapped only if one ligature of its width turns most of its words into English words.
"""

import re
from collections import defaultdict
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import regex

from traitmark.documents.formats import error_messages
from traitmark.documents.formats.pdf.blank_ligatures import check_no_blank_ligatures
from traitmark.documents.formats.pdf.dictionary import OUTER_PUNCTUATION, is_valid_token
from traitmark.documents.formats.pdf.ligature_metrics import LIGATURES, estimate_width, measure_letter_widths
from traitmark.documents.formats.pdf.primitives import Glyph, Line, Word
from traitmark.documents.formats.pdf.unmapped_glyphs import UNMAPPED_GLYPH
from traitmark.domain.errors import InputError

# The code points that some PDF writers assign to Calibri's ligatures.
_KNOWN_MAPPINGS = {"\u019f": "ti", "\u01a9": "tt", "\u014c": "ft"}
_SPACING_ACCENT = regex.compile(r"[\u02c7\u02d8-\u02dd]")
_MIN_REPAIRED_FRACTION = 0.6
# The other words of a mismapped glyph are misspelled, or have a second ligature.
_MIN_REPAIRED_FRACTION_IF_MISMAPPED = 0.3
_WIDTH_TOLERANCE = 0.25
# pdfTeX stretches glyphs by a few percent to justify a line.
_MAX_DIMENSION_RATIO = 1.05
# Every ligature is at least as tall as a "t", and no letter without an ascender is.
_MIN_LIGATURE_ASCENT = 57
_SHORT_CHARACTERS = frozenset("acemnopqrsuvwxyz.,:;-_=")
# These bound the cost of the search.
_MAX_SAMPLE_WORDS = 20
_MAX_WORD_GLYPHS = 30
_MAX_CANDIDATE_GLYPHS = 300


class _GlyphKey(NamedTuple):
    font: str
    text: str
    # In hundredths of an em.
    width: int
    outline_width: int
    ascent: int


type _WordKey = tuple[_GlyphKey, ...]


@dataclass
class _Usage:
    words: dict[_WordKey, None] = field(default_factory=dict)
    # Whether the glyph occurs inside a word where its character is not expected.
    is_misplaced: bool = False
    # Whether the glyph's shape or mapping contradicts its text, which no typing error can cause.
    is_mismapped: bool = False


def repair_ligatures(lines: list[Line]) -> list[Line]:
    """Raise InputError if `lines` have ligatures that cannot be restored."""
    letter_widths = measure_letter_widths(lines)
    check_no_blank_ligatures(lines, letter_widths)
    usages = _collect_usages(lines)
    mappings = _infer_mappings(usages, letter_widths)
    _check_all_resolved(usages, mappings, letter_widths)
    if not mappings:
        return lines
    return [replace(line, words=[_remap_word(word, mappings) for word in line.words]) for line in lines]


def _get_key(glyph: Glyph) -> _GlyphKey:
    scale = 100 / glyph.size
    width = round(scale * (glyph.right - glyph.left))
    return _GlyphKey(glyph.font, glyph.text, width, round(scale * glyph.outline_width), round(scale * glyph.ascent))


def _collect_usages(lines: list[Line]) -> dict[_GlyphKey, _Usage]:
    usages: defaultdict[_GlyphKey, _Usage] = defaultdict(_Usage)
    # A word that ends in a superscript is not evidence.
    words = (
        tuple(map(_get_key, word))
        for line in lines
        for word in line.words
        if 1 < len(word) <= _MAX_WORD_GLYPHS and word[-1].size > 0.9 * word[0].size
    )
    for word in dict.fromkeys(words):
        for index, key in enumerate(word):
            usage = usages[key]
            if len(usage.words) < _MAX_SAMPLE_WORDS:
                usage.words[word] = None
            usage.is_misplaced = usage.is_misplaced or _is_misplaced(word, index)
    keys_by_character = defaultdict(list)
    for key in usages:
        keys_by_character[key.font, key.text].append(key)
    for keys in keys_by_character.values():
        has_several_shapes = any(
            max(dimensions) > _MAX_DIMENSION_RATIO * min(dimensions) + 1
            for dimensions in zip(*((key.width, key.outline_width, key.ascent) for key in keys), strict=True)
        )
        for key in keys:
            usages[key].is_mismapped = has_several_shapes or _is_mismapped(key)
    return usages


def _is_mismapped(key: _GlyphKey) -> bool:
    if key.text.isascii():
        return (
            bool(UNMAPPED_GLYPH.match(key.text))
            or (key.text in _SHORT_CHARACTERS and key.ascent > _MIN_LIGATURE_ASCENT + 2)
            or (key.text in "'!()[]|`" and key.width > 45)
        )
    return bool(UNMAPPED_GLYPH.match(key.text) or _SPACING_ACCENT.match(key.text))


def _is_misplaced(word: _WordKey, index: int) -> bool:
    if not 0 < index < len(word) - 1:
        return False
    previous, key, following = word[index - 1 : index + 2]
    return (
        previous.text.isalpha()
        and following.text.islower()
        and (previous.font == following.font != key.font or not (key.text.isascii() and key.text.islower()))
    )


def _spell_word(word: _WordKey, mappings: dict[_GlyphKey, str]) -> str:
    return "".join(mappings.get(key, key.text) for key in word)


def _infer_mappings(usages: dict[_GlyphKey, _Usage], letter_widths: dict[str, float]) -> dict[_GlyphKey, str]:
    mappings = {
        key: _KNOWN_MAPPINGS[key.text]
        for key, usage in usages.items()
        if key.text in _KNOWN_MAPPINGS
        and any(_spell_word(word, {}).replace(key.text, "").islower() for word in usage.words)
    }
    # A word may have two ligatures, as "attention" does, so one mapping can confirm another in the next pass.
    for _ in range(3):
        mapping_count = len(mappings)
        # Until one broken ligature is proven, an ordinary letter in a misspelled word is the student's.
        keys = [
            key
            for key, usage in usages.items()
            if key not in mappings and (mappings or usage.is_misplaced or usage.is_mismapped)
        ]
        for key in keys[:_MAX_CANDIDATE_GLYPHS]:
            if ligature := _select_ligature(key, usages[key], mappings, letter_widths):
                mappings[key] = ligature
        if len(mappings) == mapping_count:
            break
    # A symbol that stands for a ligature in one font does so in its bold and italic variants too.
    symbols = {
        key.text: ligature
        for key, ligature in mappings.items()
        if regex.match(r"[\p{S}--[\0-\xff\ufffd]]", key.text, regex.V1)
    }
    return {key: symbols[key.text] for key in usages if key.text in symbols} | mappings


def _list_fitting_ligatures(key: _GlyphKey, letter_widths: dict[str, float]) -> list[str]:
    if len(key.text) > 1 or key.ascent < _MIN_LIGATURE_ASCENT:
        return []
    widths = {ligature: estimate_width(ligature, letter_widths) for ligature in LIGATURES}
    return [ligature for ligature, width in widths.items() if abs(key.width / 100 - width) <= _WIDTH_TOLERANCE * width]


def _select_ligature(
    key: _GlyphKey, usage: _Usage, mappings: dict[_GlyphKey, str], letter_widths: dict[str, float]
) -> str | None:
    if not (ligatures := _list_fitting_ligatures(key, letter_widths)):
        return None
    invalid_words = [word for word in usage.words if not is_valid_token(_spell_word(word, mappings))]
    # A mismapped glyph can form a word by chance, as "after" becomes "aver".
    words = list(usage.words) if usage.is_mismapped and not key.text.isupper() else invalid_words

    def count_repaired_words(ligature: str) -> int:
        spellings = (_spell_word(word, mappings | {key: ligature}).strip(OUTER_PUNCTUATION) for word in words)
        return sum(spelling[1:].islower() and is_valid_token(spelling) for spelling in spellings)

    ligature = max(ligatures, key=count_repaired_words)
    min_fraction = _MIN_REPAIRED_FRACTION_IF_MISMAPPED if usage.is_mismapped else _MIN_REPAIRED_FRACTION
    min_count = max(min_fraction * len(usage.words), len(usage.words) - len(invalid_words))
    return ligature if count_repaired_words(ligature) >= min_count else None


def _remap_word(word: Word, mappings: dict[_GlyphKey, str]) -> Word:
    keys = tuple(map(_get_key, word))
    # Unmapped "fi" and "fl" have the same key, because they have the same width.
    alternatives = {key: "fl" if mappings[key] == "fi" else "fi" for key in keys if mappings.get(key) in ("fi", "fl")}
    if (
        alternatives
        and not is_valid_token(_spell_word(keys, mappings))
        and is_valid_token(_spell_word(keys, mappings | alternatives))
    ):
        mappings = mappings | alternatives
    return [glyph._replace(text=mappings.get(key, glyph.text)) for glyph, key in zip(word, keys, strict=True)]


def _check_all_resolved(
    usages: dict[_GlyphKey, _Usage], mappings: dict[_GlyphKey, str], letter_widths: dict[str, float]
) -> None:
    for key, usage in usages.items():
        # `remove_unmapped_glyphs` checks unmapped glyphs, after notes and headers have been removed.
        if key in mappings or UNMAPPED_GLYPH.match(key.text) or not _list_fitting_ligatures(key, letter_widths):
            continue
        if usage.is_mismapped or (mappings and usage.is_misplaced and not key.text.islower()):
            garbled_word_count = sum(_has_stray_glyph(word, key, mappings) for word in usage.words)
            if garbled_word_count > len(usage.words) / 2:
                raise InputError(error_messages.UNMAPPED_GLYPHS)


def _has_stray_glyph(word: _WordKey, key: _GlyphKey, mappings: dict[_GlyphKey, str]) -> bool:
    """Return whether `key` garbles `word`. It may instead be part of an address, or start a word, as in YouTube."""
    index = word.index(key)
    spelling = _spell_word(word, mappings)
    return (
        0 < index < len(word) - 1
        and all(re.fullmatch("[a-z]+", _spell_word((word[neighbor],), mappings)) for neighbor in (index - 1, index + 1))
        and not is_valid_token(spelling)
        and not (key.text.isupper() and is_valid_token(_spell_word(word[index:], mappings)))
        and not re.search(r"\w[.'\u2019]\w", spelling)
    )
