"""Exclude the name, teacher, class, date and title lines around an essay. A letter's greeting and closing are kept."""

import re

from traitmark.documents.canonical import canonicalize_text
from traitmark.documents.cleanup.draft import Draft
from traitmark.documents.cleanup.word_classes import (
    FUNCTION_WORDS,
    LINKING_WORDS,
    SENTENCE_WORDS,
    SUBJECT_PRONOUNS,
    ends_sentence,
    has_sentence_word,
    split_words,
)

MAX_LINE_CHARACTERS = 130
_MAX_LINE_COUNT = 20
_MIN_BODY_WORDS = 10
_MAX_NAME_WORDS, _MAX_PHRASE_WORDS, _MAX_TITLE_WORDS = 5, 12, 18

_FIELD = re.compile(
    r"""(?:(?:student|teacher|full|first|last|family|course|class|your|due|school|submission)(?:'?s)?\ )?
    (?:(?P<title>title|topic|subject|theme|re)|name|names|student|teacher|instructor|professor|tutor|author|class|course
    |section|period|block|hour|group|level|grade|year|semester|term|school|date|due|assignment|unit|id|number|no\.?|code
    |e-?mail|room|(?:written|submitted|prepared)\ (?:by|to|for|on)|by|from|nombre|fecha|clase|profesora?|nom|nome|data)
    (?:\ (?:and|&)\ \w+)?\ ?(?::|\ -\ |_{2}|\#)""",
    re.IGNORECASE | re.VERBOSE,
)
_BYLINE = re.compile(
    r"(?:(?:written|submitted|prepared|an essay) )?by\b|(?:mr|mrs|ms|miss|dr|prof|sra?)\b", re.IGNORECASE
)
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_DATE = re.compile(
    rf"\b\d{{1,4}} ?[-/.] ?\d{{1,2}} ?[-/.] ?\d{{2,4}}\b|\b{_MONTH},? (?:the )?\d{{1,4}}(?:st|nd|rd|th)?\b"
    rf"|\b\d{{1,2}}(?:st|nd|rd|th)? (?:of )?{_MONTH}(?!\w)(?=,? \d|$)",
    re.IGNORECASE,
)
_GREETING_OR_CLOSING = re.compile(
    r"\W*(?:dea?re?|hello|hi|hey|greetings|good (?:morning|afternoon|evening|day|luck)"
    r"|to (?:whom|the|my|all)|to ?:|thanks?"
    r"|s[ie]n[cs]\w*ly|yours?(?=\W*$| (?:sin|fai|tru|stu|fri))|(?:(?:best|kind|warm) )?(?:regards|wishes)|respectfully"
    r"|cordially|(?:love|best)(?=,|\W*$)|(?:good ?)?bye|see you|take care)\b",
    re.IGNORECASE,
)
# The start of a sentence that a stray line break cut short.
_SENTENCE_OPENER = re.compile(
    r"(?:in my (?:own )?(?:opinion|experience|view)|according to|based on|for (?:example|instance|me)"
    r"|first(?:ly| of all)?$"
    r"|once|when|if|because|since|although|yes|no(?=,|$)|well|so|however|nowadays|today|some (?:people|students))\b",
    re.IGNORECASE,
)
_NAME_PARTICLES = frozenset(
    "al ap bin bint binti da das de del della den der di do dos du e el ibn la las le los van von y".split()  # noqa: SIM905
)
_HOMOGRAPHIC_NAMES = frozenset(("an", "can", "do", "he", "may", "my", "on", "said", "to", "will"))
_REPORTING_VERBS = ("said", "says", "stated", "states", "wrote")
_QUESTION_WORDS = ("why", "how", "what", "should")
# A question that addresses the reader, or that the next paragraph answers, opens the essay.
_PERSONAL_QUESTION = re.compile(r"\b(?:you\w*|u|i|me|my|what if|imagine)\b|n'?t\b", re.IGNORECASE)
_ANSWER = re.compile(r"(?:yes|no|well|because|of course|maybe)\b", re.IGNORECASE)


def exclude_styled_headings(draft: Draft, raw_headings: tuple[str, ...]) -> None:
    """Exclude the lines that a reader found formatted as headings, unless they are most of the text."""
    lines = {line for line in map(canonicalize_text, raw_headings) if len(line) <= MAX_LINE_CHARACTERS}
    indices = [index for index, paragraph in enumerate(draft.paragraphs) if paragraph in lines]
    if sum(len(draft.paragraphs[index]) for index in indices) < sum(map(len, draft.paragraphs)) / 2:
        draft.exclude_paragraphs("title", indices)


def exclude_leading_lines(draft: Draft) -> None:
    paragraphs = draft.paragraphs
    if not paragraphs or len(paragraphs[0]) > MAX_LINE_CHARACTERS:
        return
    # The last line with enough words is never excluded, so a short text is left whole.
    body_index = max((i for i, text in enumerate(paragraphs) if text.count(" ") + 1 >= _MIN_BODY_WORDS), default=0)
    line_types: list[str] = []
    for index in range(min(body_index, _MAX_LINE_COUNT)):
        line_type = _classify_leading_line(paragraphs[index], paragraphs[index + 1 :], line_types)
        if line_type == "ambiguous":
            draft.flag_ambiguous()
        if line_type not in ("heading", "title"):
            break
        line_types.append(line_type)
    draft.exclude_paragraphs("heading", (index for index, line_type in enumerate(line_types) if line_type == "heading"))
    draft.exclude_paragraphs("title", range(line_types.count("title")))


def exclude_trailing_lines(draft: Draft) -> None:
    paragraphs, start = draft.paragraphs, len(draft.paragraphs)
    while start > max(1, len(paragraphs) - _MAX_LINE_COUNT) and _is_signature_line(paragraphs[start - 1]):
        start -= 1
    if start == len(paragraphs):
        return
    # After an unfinished sentence, the lines may be its end or the items of a list.
    previous = paragraphs[start - 1]
    is_after_essay = ends_sentence(previous) or _GREETING_OR_CLOSING.match(previous) or _is_labeled(paragraphs[start])
    if is_after_essay or (len(previous) > MAX_LINE_CHARACTERS and previous[-1].isalpha() and " " in paragraphs[start]):
        draft.exclude_paragraphs("heading", range(start, len(paragraphs)))


def _is_signature_line(line: str) -> bool:
    if len(line) > MAX_LINE_CHARACTERS or _GREETING_OR_CLOSING.match(line):
        return False
    return _is_labeled(line) or (_is_name(line) and not line.endswith(("!", "?")) and not _is_short_sentence(line))


def _is_short_sentence(line: str) -> bool:
    return line.endswith(".") and (line.isupper() or " " not in line)


def _classify_leading_line(line: str, following: list[str], previous_types: list[str]) -> str | None:
    """Return "heading", "title" or "ambiguous", or None if `line` is the start of the essay."""
    if len(line) > MAX_LINE_CHARACTERS:
        return None
    if (field := _FIELD.match(line)) and field["title"] and line.count(" ") < _MAX_TITLE_WORDS:
        return "title"
    if _is_labeled(line):
        return "heading"
    if _GREETING_OR_CLOSING.match(line):
        return None
    if not (words := split_words(line)):
        return "heading" if any(map(str.isdigit, line)) and not line.endswith((".", ")")) else None
    if len(words) > _MAX_TITLE_WORDS or _is_unfinished(line, words, following[0]):
        return None
    if _is_name(line) and not line.endswith(("!", "?")) and not _SENTENCE_OPENER.match(line):
        # Unlike a name, a title's words are used in the essay in lowercase.
        body = " ".join(following)
        is_title = line.isascii() and sum(f" {word.lower()} " in body for word in words) >= len(words) / 2
        return "title" if is_title and not _is_labeled(following[0]) else "heading"
    if _is_title_case(line, words, following):
        return "title"
    if line.rstrip("\"' ").endswith("?"):
        return _classify_question(line, words, following, previous_types)
    return _classify_phrase(line, words, following, previous_types)


def _classify_question(line: str, words: list[str], following: list[str], previous_types: list[str]) -> str | None:
    """A question in sentence case is a title only if a heading precedes or follows it. Alone, it may be a sentence."""
    if "title" in previous_types or ". " in line:
        return None
    if _is_labeled(following[0]) or (len(following) > 1 and _is_name(following[0]) and _is_labeled(following[1])):
        return "title"
    if len(words) > _MAX_PHRASE_WORDS or _PERSONAL_QUESTION.search(line) or _ANSWER.match(following[0]):
        return "ambiguous" if previous_types else None
    return "title" if previous_types else "ambiguous"


def _is_unfinished(line: str, words: list[str], next_line: str) -> bool:
    """Return whether `line` is the start of a sentence that continues on `next_line`."""
    if line.endswith((",", ";", ":", "-")) or line.count('"') % 2:
        return True
    if words[-1] in LINKING_WORDS - {"an", "my"} or words[-1] in _REPORTING_VERBS or words[-1] == "I":
        return True
    if line.isupper() and next_line.isupper() and len(next_line) > MAX_LINE_CHARACTERS / 2:
        return True
    is_single_word = line.isascii() and line.isalpha()
    return is_single_word and (len(line) == 1 or line.lower() in FUNCTION_WORDS.union(_QUESTION_WORDS))


def _classify_phrase(line: str, words: list[str], following: list[str], previous_types: list[str]) -> str | None:
    """Classify a line in sentence case or lowercase, which may be a sentence with no full stop."""
    if ends_sentence(line) or ". " in line or len(words) > _MAX_PHRASE_WORDS or _SENTENCE_OPENER.match(line):
        return None
    lowercase_words = [word.lower() for word in words]
    if _is_lowercase_name(lowercase_words, following) or (not has_sentence_word(line) and _is_labeled(following[0])):
        return "heading"
    body = [paragraph for paragraph in following if len(paragraph) > MAX_LINE_CHARACTERS]
    if words[0].islower() or not body:
        return None
    is_noun_phrase = not has_sentence_word(line) or lowercase_words[0] in _QUESTION_WORDS
    if not is_noun_phrase and not SUBJECT_PRONOUNS.isdisjoint(lowercase_words):
        return None
    if "heading" in previous_types and "title" not in previous_types:
        return "title"
    # A missing full stop marks a sentence as a title only if the student writes full stops.
    if not is_noun_phrase and sum(map(ends_sentence, body)) < len(body) / 2:
        return None
    may_be_continued = following[0][0].islower() and not any(paragraph[0].islower() for paragraph in body[1:])
    return "title" if is_noun_phrase and not may_be_continued else "ambiguous"


def _is_lowercase_name(words: list[str], following: list[str]) -> bool:
    """Without capitals, a name is a few words that the essay does not use."""
    name_words = set(words) - _NAME_PARTICLES - _HOMOGRAPHIC_NAMES
    if not (1 < len(words) <= _MAX_NAME_WORDS and name_words) or not FUNCTION_WORDS.isdisjoint(name_words):
        return False
    return words[0] not in ("my", "to", "an", "he") and name_words.isdisjoint(split_words(" ".join(following).lower()))


def _is_labeled(line: str) -> bool:
    """Return whether `line` has a field label, a byline, a date or an email address, and no sentence."""
    if len(line) > MAX_LINE_CHARACTERS:
        return False
    words = split_words(line)
    # A capitalized match may be a name: Will, May, Do, He.
    if any(word in SENTENCE_WORDS and word != "may" for word in words) and not line.lower().startswith("name"):
        return False
    if _FIELD.match(line):
        return len(words) <= _MAX_TITLE_WORDS
    lowercase_count = sum(word.islower() and word not in _NAME_PARTICLES for word in words)
    if _DATE.search(line) or "@" in line:
        return lowercase_count <= 4 and "I" not in words and not (ends_sentence(line) and lowercase_count > 1)
    return bool(_BYLINE.match(line)) and lowercase_count <= 2 and not line.endswith((",", ":")) and len(words) <= 10


def _is_name(line: str) -> bool:
    """Return whether `line` is a few capitalized words, or words in a script that has no case: a name or a class."""
    words = [word for word in split_words(line) if word not in _NAME_PARTICLES]
    max_word_count = _MAX_NAME_WORDS * (2 if any(separator in line for separator in ",|-/(") else 1)
    if not 0 < len(words) <= max_word_count or words[0] == "I" or line.count('"') % 2 or line.endswith(":"):
        return False
    if any(word.isascii() and word.islower() and word not in ("st", "nd", "rd", "th") for word in words):
        return False
    return FUNCTION_WORDS.isdisjoint({word.lower() for word in words if len(word) > 1} - _HOMOGRAPHIC_NAMES)


def _is_title_case(line: str, words: list[str], following: list[str]) -> bool:
    major_words = [word for word in words if word.lower() not in FUNCTION_WORDS and len(word) > 2]
    lowercase_count = sum(word.islower() for word in major_words)
    if len(major_words) < (1 if len(words) <= 3 else 2) or lowercase_count > len(major_words) // 5:
        return False
    if line.isupper() and len(words) > _MAX_PHRASE_WORDS - 2 and has_sentence_word(line):
        return False
    if words[0].islower() or line.rstrip("\"'").endswith(".") or (words[0] == "I" and line.isupper()):
        return False
    if line.endswith(("?", "!")) and len(major_words) < 2:
        return False
    # Some students capitalize every word of the essay.
    body_words = max(following, key=len).split(maxsplit=40)[:40]
    return sum(word[0].isupper() for word in body_words) < 0.6 * len(body_words)
