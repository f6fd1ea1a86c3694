"""Exclude copies of the prompt, and flag a paragraph that reads as a prompt that was not given."""

import re
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import lru_cache

from traitmark.documents.canonical import canonicalize_text
from traitmark.documents.cleanup.draft import Draft
from traitmark.documents.cleanup.word_classes import ends_sentence

_WORD = re.compile(r"[^\W_]+")
_LABEL = re.compile(
    r"(?:(?:essay|writing) )?(?:prompt|question|topic|task|assignment)(?: #?\d)? ?(?:: ?|- |$)", re.IGNORECASE
)
_SENTENCE_END = re.compile(r"""[.?!]["')]*(?= )""")
_INSTRUCTION = re.compile(
    r"""[.?!:"]\ (?:
    Write\ (?:an?\ [\w\ -]{0,30}?(?:essay|letter|paragraph|response|composition|story|report|article)
        |about|at\ least)
    |Take\ a\ (?:position|stand)\ on
    |(?:Support|Explain|Justify|Defend)\ your\ (?:position|answer|opinion|response|ideas|view|reason|choice|argument)
    |(?:Use|Give|Include|Provide)\ (?:specific\ )?(?:reasons|examples|details|evidence)
    |Be\ sure\ to\ (?:include|support|use)
    |In\ your\ (?:essay|response|answer)|To\ what\ extent\ do\ you|Discuss\ both|Explain\ why\ or\ why\ not)""",
    re.VERBOSE,
)
_OPENING_CHARACTERS = 40
# A shorter match may be the student's own sentence on the same subject.
_MIN_EXACT_WORDS, _MIN_APPROXIMATE_WORDS = 6, 15
_MIN_SIMILARITY = 0.9
_MAX_APPROXIMATE_WORDS = 400
_MAX_LABELED_PROMPT_CHARACTERS = 600


@dataclass(frozen=True)
class _Prompt:
    text: str  # canonical, on one line
    words: list[str]
    normalized_text: str  # `words`, each with a space on both sides
    sentences: frozenset[tuple[str, ...]]  # the words of each


@lru_cache(16)  # the essays of an assignment share one prompt
def _parse_prompt(prompt: str) -> _Prompt:
    text = canonicalize_text(prompt)
    words = _WORD.findall(text.lower())
    sentences = frozenset().union(*map(_split_sentences, text.split("\n\n")))
    return _Prompt(text.replace("\n\n", " "), words, f" {' '.join(words)} ", sentences)


def _split_sentences(paragraph: str) -> set[tuple[str, ...]]:
    return {tuple(_WORD.findall(sentence)) for sentence in _SENTENCE_END.split(paragraph.lower())}


def exclude_prompt_copies(draft: Draft, raw_prompt: str) -> None:
    prompt = _parse_prompt(raw_prompt)
    if not prompt.words:
        return
    copy_indices = []
    for index, paragraph in enumerate(draft.paragraphs):
        start, end = _find_copy(paragraph, prompt)
        if end - start == len(paragraph):
            has_label = index and _LABEL.fullmatch(draft.paragraphs[index - 1])
            copy_indices += [index - 1, index] if has_label else [index]
        elif end:
            draft.exclude_span("prompt", index, start, end)
    draft.exclude_paragraphs("prompt", copy_indices)


def _find_copy(paragraph: str, prompt: _Prompt) -> tuple[int, int]:
    """Return the span of the copy in `paragraph`, or (0, 0)."""
    start = label.end() if (label := _LABEL.match(paragraph)) else 0
    opening_words = _WORD.findall(paragraph[start : start + _OPENING_CHARACTERS].lower())[:3]
    may_be_retyped = abs(len(paragraph) - len(prompt.text)) < (1 - _MIN_SIMILARITY) * len(prompt.text)
    if may_be_retyped or f" {' '.join(opening_words)} " in prompt.normalized_text:
        if _is_copy(paragraph[start:], prompt):
            return 0, len(paragraph)
        # The essay may continue on the same line.
        for match in _SENTENCE_END.finditer(paragraph, start, start + 2 * len(prompt.text)):
            if (
                len(prompt.words) >= _MIN_EXACT_WORDS
                and _WORD.findall(paragraph[start : match.end()].lower()) == prompt.words
            ):
                return 0, match.end()
    is_distinctive = len(prompt.words) >= _MIN_APPROXIMATE_WORDS
    if (
        is_distinctive
        and (start := paragraph.find(prompt.text)) >= 0
        and (not start or ends_sentence(paragraph[:start]))
    ):
        return start, start + len(prompt.text)
    return 0, 0


def _is_copy(text: str, prompt: _Prompt) -> bool:
    """Return whether `text` is the prompt, whole sentences of it, or the prompt with a few typing errors."""
    words = _WORD.findall(text.lower())
    if words == prompt.words or (words and _split_sentences(text) <= prompt.sentences):
        return True
    return (
        _MIN_APPROXIMATE_WORDS <= len(words) <= _MAX_APPROXIMATE_WORDS
        and len(set(words).difference(prompt.words)) <= (1 - _MIN_SIMILARITY) * len(words)
        and SequenceMatcher(None, words, prompt.words, autojunk=False).ratio() >= _MIN_SIMILARITY
    )


def flag_task_instructions(draft: Draft) -> None:
    """Exclude a first paragraph that is labeled as the prompt and instructs the reader. Flag one that does either."""
    if not draft.paragraphs:
        return
    first = draft.paragraphs[0]
    is_labeled, has_instruction = _LABEL.match(first), _INSTRUCTION.search(f". {first}")
    is_complete_prompt = (has_instruction or first.endswith("?")) and len(first) <= _MAX_LABELED_PROMPT_CHARACTERS
    if is_labeled and is_complete_prompt and len(draft.paragraphs) > 1:
        draft.exclude_paragraphs("prompt", [0])
    elif (
        is_labeled or has_instruction or any(_INSTRUCTION.search(f". {text}") for text in _list_other_candidates(draft))
    ):
        draft.flag_ambiguous()


def _list_other_candidates(draft: Draft) -> list[str]:
    """A prompt of several paragraphs ends with its instructions, and some students paste it after the essay."""
    return [
        text
        for text in (*draft.paragraphs[1:3], draft.paragraphs[-1])
        if len(text) <= _MAX_LABELED_PROMPT_CHARACTERS / 2
    ]
