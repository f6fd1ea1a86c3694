"""The error detector's labels: one edit tag and one category for each word."""

import re
from functools import lru_cache

lazy import lemminflect

# A word, with any inner apostrophes, or one punctuation mark.
WORD_PATTERN = re.compile(r"\w+(?:'\w+)*|[^\w\s]")

KEEP = "KEEP"
DELETE = "DELETE"
CASE = "CASE"
APOSTROPHE = "APOSTROPHE"
SPELLING = "SPELLING"
# Each word of a run that is to be joined, hyphenated or split.
SPACING = "SPACING"
WORD_ORDER = "WORD_ORDER"
# These two alone name no correction. With a colon and a word, they name that word. An insertion precedes its word.
REPLACE = "REPLACE"
INSERT = "INSERT"
# With a colon and a key of INFLECTIONS.
INFLECT = "INFLECT"

# Each form's Penn Treebank tags. Forms that are spelled alike share a tag, and the category tells them apart.
INFLECTIONS = {
    "base": ("NN", "VB", "JJ"),
    "s": ("NNS", "VBZ"),
    "ing": ("VBG",),
    "past": ("VBD",),
    "participle": ("VBN",),
    "comparative": ("JJR",),
    "superlative": ("JJS",),
}

CATEGORIES = (
    "spelling",
    "capitals",
    "punctuation",
    "article",
    "preposition",
    "verb form",
    "agreement",
    "plural",
    "word choice",
    "word order",
    "missing word",
    "extra word",
)


@lru_cache(100_000)
def find_inflections(word: str, form: str) -> tuple[str, ...]:
    """The other spellings of lowercase `word` in `form`, a key of INFLECTIONS. Empty for an unknown word."""
    spellings = [
        spelling
        for part_of_speech, lemmas in lemminflect.getAllLemmas(word).items()
        for lemma in lemmas
        for penn_tag in INFLECTIONS[form]
        for spelling in lemminflect.getAllInflections(lemma, part_of_speech).get(penn_tag, ())
    ]
    return tuple(spelling for spelling in dict.fromkeys(spellings) if spelling != word)
