"""Deriving each word's edit tag and category from the annotators' corrections."""

from collections import Counter
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from difflib import SequenceMatcher

from traitmark.scoring.feedback import edit_tags
from traitmark.scoring.feedback.edit_tags import INFLECTIONS, INSERT, KEEP, REPLACE, WORD_PATTERN, find_inflections
from traitmark_training.detection.corpus import AnnotatedEssay

_MIN_SPELLING_SIMILARITY = 0.6
# A word is spelled right if this many essays have it outside any edit.
_MIN_KNOWN_WORD_COUNT = 2
# A tag that is rarer than this becomes a bare REPLACE or INSERT.
_MIN_TAG_COUNT = 20
_AUXILIARIES = frozenset("be am is are was were been being have has had having do does did".split())  # noqa: SIM905


@dataclass(frozen=True)
class TaggedEssay:
    essay: AnnotatedEssay
    tags: list[str]
    # None for a correct word, and where the corpus has no error codes.
    categories: list[str | None]


def collect_known_words(essays: Sequence[AnnotatedEssay]) -> set[str]:
    counts: Counter[str] = Counter()
    for essay in essays:
        edited = {index for edit in essay.edits for index in range(edit.start, edit.end)}
        counts.update({word.lower() for index, word in enumerate(essay.words) if index not in edited})
    return {word for word, count in counts.items() if count >= _MIN_KNOWN_WORD_COUNT}


def tag_essay(essay: AnnotatedEssay, known_words: Set[str]) -> TaggedEssay:
    tags = [KEEP] * len(essay.words)
    categories: list[str | None] = [None] * len(tags)
    for edit in essay.edits:
        words = essay.words[edit.start : edit.end]
        if edit.correction is None:
            edit_tag_by_offset = dict.fromkeys(range(len(words)), REPLACE)
        else:
            # Reversed, so that the first tag of a word wins.
            pairs = list(_align_words(words, WORD_PATTERN.findall(edit.correction), known_words))
            edit_tag_by_offset = dict(reversed(pairs))
        for offset, tag in edit_tag_by_offset.items():
            if (index := edit.start + offset) < len(tags):
                tags[index], categories[index] = tag, "capitals" if tag == edit_tags.CASE else edit.category
    return TaggedEssay(essay, tags, categories)


def build_tag_vocabulary(essays: Sequence[TaggedEssay]) -> list[str]:
    """KEEP comes first."""
    counts = Counter(tag for essay in essays for tag in essay.tags)
    frequent = [tag for tag, count in counts.most_common() if count >= _MIN_TAG_COUNT]
    return list(dict.fromkeys([KEEP, REPLACE, INSERT, *frequent]))


def _align_words(words: list[str], corrected: list[str], known_words: Set[str]) -> Iterator[tuple[int, str]]:
    """Yield offsets in `words` with their tags. An offset one past the end is the word after the edit."""
    before, after = ([word.lower() for word in side] for side in (words, corrected))
    is_respaced, is_reordered = "".join(before) == "".join(after).replace("-", ""), sorted(before) == sorted(after)
    if before != after and (is_respaced or is_reordered):
        tag = edit_tags.SPACING if is_respaced else edit_tags.WORD_ORDER
        yield from ((offset, tag) for offset in range(len(words)))
        return
    for _, start, end, corrected_start, corrected_end in SequenceMatcher(None, before, after).get_opcodes():
        replacements = corrected[corrected_start:corrected_end]
        if start == end:
            yield start, f"{INSERT}:{after[corrected_start]}" if len(replacements) == 1 else INSERT
        elif len(replacements) != end - start:
            yield from ((offset, REPLACE if replacements else edit_tags.DELETE) for offset in range(start, end))
        else:
            for offset, replacement in enumerate(replacements, start):
                if replacement != words[offset]:
                    yield offset, _tag_replacement(before[offset], replacement.lower(), known_words)


def _tag_replacement(word: str, replacement: str, known_words: Set[str]) -> str:
    if word == replacement:
        return edit_tags.CASE
    if word.replace("'", "") == replacement.replace("'", ""):
        return edit_tags.APOSTROPHE
    if word not in _AUXILIARIES:
        for form in INFLECTIONS:
            if replacement in find_inflections(word, form):
                return f"{edit_tags.INFLECT}:{form}"
    is_similar = SequenceMatcher(None, word, replacement).ratio() >= _MIN_SPELLING_SIMILARITY
    if word.isalpha() and word not in known_words and is_similar:
        return edit_tags.SPELLING
    return f"{REPLACE}:{replacement}"
