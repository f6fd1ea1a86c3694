"""New training texts for the detector: essays partly corrected, and the corpora's errors put into others."""

import random
from collections import Counter, defaultdict
from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import pairwise

from traitmark.documents.canonical import canonicalize_text
from traitmark.scoring.feedback.edit_tags import WORD_PATTERN
from traitmark_training.detection.corpus import AnnotatedEssay, Edit

# The corrected phrase, of one or two space-separated words -> what learners wrote instead, and how often.
type ErrorModel = dict[str, tuple[list[str], float]]

# Added to a phrase's count, so that a rare phrase is not always corrupted.
_RATE_PRIOR_COUNT = 5
_MAX_PHRASE_WORDS = 2
# Each text's error rates are scaled by a factor in this range.
_RATE_FACTORS = (0.3, 3.0)


def correct_essay(essay: AnnotatedEssay, rate: float, rng: random.Random) -> str:
    """The text with each correction applied with probability `rate`."""
    pieces = [separator + word for separator, word in zip(essay.separators, essay.words, strict=True)]
    for edit in reversed(essay.edits):
        if edit.correction is not None and edit.start < len(pieces) and rng.random() < rate:
            _apply_correction(pieces, edit.start, edit.end, edit.correction.strip())
    return canonicalize_text("".join(pieces))


def _apply_correction(pieces: list[str], start: int, end: int, correction: str) -> None:
    """Each piece is a word with the whitespace before it. The list keeps its length, so indices stay valid."""
    following = pieces[start]
    separator = following[: len(following) - len(following.lstrip())]
    is_attached = not correction or correction[0] in ",.;:!?)'"
    if start == end:
        pieces[start] = (
            correction + following if is_attached else f"{separator or ' '}{correction} {following.lstrip()}"
        )
    else:
        separator = separator if "\n" in separator else "" if is_attached else " "
        pieces[start:end] = [separator + correction, *[""] * (end - start - 1)]


def fit_error_model(essays: Sequence[AnnotatedEssay]) -> ErrorModel:
    errors: dict[str, list[str]] = defaultdict(list)
    phrase_counts: Counter[str] = Counter()
    for essay in essays:
        pieces = [separator + word for separator, word in zip(essay.separators, essay.words, strict=True)]
        tokens = correct_essay(essay, 1, random.Random(0)).split()
        phrase_counts.update(tokens)
        phrase_counts.update(map(" ".join, pairwise(tokens)))
        for edit in essay.edits:
            if edit.correction is None or edit.end >= len(pieces):
                continue
            # Widen the edit to whitespace on both sides. An insertion or a deletion takes a neighbor as its anchor.
            start, end = edit.start, edit.end + (edit.start == edit.end or not edit.correction.strip())
            start -= edit.start > 0 and edit.start == edit.end and not edit.correction.strip()[:1].isalnum()
            while start > 0 and not essay.separators[start]:
                start -= 1
            while end < len(pieces) and not essay.separators[end]:
                end += 1
            corrected = pieces[start:end]
            _apply_correction(corrected, edit.start - start, edit.end - start, edit.correction.strip())
            if 0 < len(phrase := "".join(corrected).split()) <= _MAX_PHRASE_WORDS:
                errors[" ".join(phrase)].append(" ".join("".join(pieces[start:end]).split()))
    return {
        phrase: (written, len(written) / (max(phrase_counts[phrase], len(written)) + _RATE_PRIOR_COUNT))
        for phrase, written in errors.items()
    }


def corrupt_text(text: str, error_model: ErrorModel, rng: random.Random) -> str:
    rate_factor, paragraphs = rng.uniform(*_RATE_FACTORS), []
    for paragraph in text.split("\n\n"):
        tokens, output, index = paragraph.split(), [], 0
        while index < len(tokens):
            replacement, consumed_count = tokens[index], 1
            for word_count in range(_MAX_PHRASE_WORDS, 0, -1):
                entry = error_model.get(" ".join(tokens[index : index + word_count]))
                if entry and rng.random() < entry[1] * rate_factor:
                    replacement, consumed_count = rng.choice(entry[0]), word_count
                    break
            output.append(replacement)
            index += consumed_count
        paragraphs.append(" ".join(output))
    return "\n\n".join(paragraphs)


def synthesize_errors(essays: Sequence[AnnotatedEssay], copy_count: int, rng: random.Random) -> list[AnnotatedEssay]:
    """Return copies of the corrected `essays` with errors drawn from all of them, and the edits that undo those."""
    error_model = fit_error_model(essays)
    corrected_texts = [correct_essay(essay, 1, rng) for essay in essays]
    copies = (_derive_edits(corrupt_text(text, error_model, rng), text) for text in corrected_texts * copy_count)
    return [essay for essay in copies if essay.words]


def _derive_edits(text: str, corrected_text: str) -> AnnotatedEssay:
    words, corrected_words = WORD_PATTERN.findall(text), WORD_PATTERN.findall(corrected_text)
    opcodes = SequenceMatcher(None, words, corrected_words, autojunk=False).get_opcodes()
    edits = [
        Edit(start, end, " ".join(corrected_words[corrected_start:corrected_end]), None)
        for operation, start, end, corrected_start, corrected_end in opcodes
        if operation != "equal"
    ]
    return AnnotatedEssay(words, WORD_PATTERN.split(text)[:-1], edits)
