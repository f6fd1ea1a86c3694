"""Detecting a message to the teacher that accompanies an essay, such as "My essay is attached"."""

import re

_MAX_NOTE_WORDS = 120
# With more words than this outside the sentences of a note, the text may be a short essay.
_MAX_OTHER_WORDS = 25

_WORK = r"(essay|homework|assignment|composition|writing|work|paper|draft|task|file|document|doc|pdf|link|version)s?"
_DELIVERY_PATTERNS = (
    r"\b(attachments?|google (docs?|drive))\b|https?://\S|\w\.(docx?|pdf|odt|rtf|pages|txt)\b",
    r"\b(see|find|is|are|have|i|i've) (\w+ )?(attach(ed)?|enclosed)\b(?! to\b)",
    r"\b(attached|enclosed) (is|are|file|document)\b",
    rf"\b(here|this)( is|'s| are) my (\w+ ){{0,2}}{_WORK}\b",
    rf"\b(attach|upload|resubmit|submit|send|sent|shar|email)\w* (you )?(my|the|this|our) (\w+ ){{0,2}}{_WORK}\b",
    rf"\b{_WORK}\b[^.!?]*\b(in|as|into) (\w+ ){{1,2}}(file|document|pdf|link)s?\b",
    rf"\b{_WORK} (\w+ ){{0,2}}(attached|uploaded|submitted)\b",
)
_DELIVERY = re.compile("|".join(_DELIVERY_PATTERNS))
_COURTESY = re.compile(
    r"\b(dear|hello|hi|good (morning|afternoon|evening)|sorry|apolog\w+|thanks?|please|regards|sincerely|late"
    r"|deadline|upload\w*|files?|let me know|tell me|hope (you|it|that))\b"
)
_SENTENCE_BOUNDARY = re.compile(r"(?<=[.!?])\s+|\n+")
# An unpunctuated essay is one long sentence, which a single "please" must not turn into a note.
_MAX_SENTENCE_WORDS = 30


def is_covering_note(text: str) -> bool:
    """Return whether canonical `text` says that the work is elsewhere, and says little else."""
    if len(text.split(maxsplit=_MAX_NOTE_WORDS)) > _MAX_NOTE_WORDS:
        return False
    sentences = _SENTENCE_BOUNDARY.split(text.lower())
    if not any(map(_DELIVERY.search, sentences)):
        return False
    other_word_count = 0
    for sentence in sentences:
        word_count = len(sentence.split())
        is_note = _DELIVERY.search(sentence) or _COURTESY.search(sentence)
        other_word_count += max(0, word_count - _MAX_SENTENCE_WORDS) if is_note else word_count
    return other_word_count <= _MAX_OTHER_WORDS
