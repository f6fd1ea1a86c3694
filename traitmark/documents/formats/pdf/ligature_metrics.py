"""The ligatures of Latin fonts, and their expected widths in a document."""

from collections import defaultdict

from traitmark.documents.formats.pdf.primitives import Line

# In order of frequency in English, which breaks ties.
LIGATURES = ("ti", "tt", "fi", "ff", "ft", "fl", "Th", "tti", "ffi", "tf", "ffl")


def measure_letter_widths(lines: list[Line]) -> dict[str, float]:
    widths = defaultdict(list)
    for glyph in (glyph for line in lines for word in line.words for glyph in word if glyph.text in "tiflTh"):
        widths[glyph.text].append(glyph.width_ems)
    # A low quantile, because a ligature that is mapped to its first letter is wider than that letter.
    return {letter: sorted(samples)[len(samples) // 10] for letter, samples in widths.items()}


def estimate_width(ligature: str, letter_widths: dict[str, float]) -> float:
    return sum(letter_widths.get(letter, 0.55 if letter in "Th" else 0.3) for letter in ligature)
