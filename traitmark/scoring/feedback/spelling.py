"""An American and British dictionary, and ranking the corrections of a word that is not in it."""

import math
import re
from collections.abc import Set
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from spellchecker import SpellChecker
from symspellpy import SymSpell, Verbosity

# British to American, for the rarer inflections that neither word list has.
_PRODUCTIVE_VARIANTS = re.compile(r"(?<=\w{3})(?:(?<=[iy])s(?=e[drs]?$|ers$|ing|ation|able)|(?<=\w{3}o)u(?=r))")
# The letters in which two dictionary words may differ and still be one word.
_VARIANT_LETTERS = (
    ("our", "or"),
    ("(?<=...[iy])s(?=[eia])", "z"),
    ("(?<=..[tb])re(?=s?$)", "er"),
    ("(?<=...)ll", "l"),
    ("(?<=...)(en|i)c(?=e|ing)", r"\1s"),
    ("ogue", "og"),
    ("mme", "m"),
    ("(?<=...)t$", "ed"),
    ("gement", "gment"),
    ("grey", "gray"),
)
_MAX_EDIT_DISTANCE = 2
_MIN_CORRECTED_LENGTH, _MAX_CORRECTED_LENGTH = 3, 24
# The weights of the features from `describe_candidates`, and the score of "none of the candidates".
# They are a conditional logit, fitted on 3,240 misspellings in the detector's training essays.
_CANDIDATE_WEIGHTS = (0.3, -1.95, 1.4, 1.32, 1.83, 0.32, 0.77, 0.5, 0.34, -2.68)
_NO_CANDIDATE_SCORE = 5.37


@dataclass(frozen=True)
class SpellingCorrection:
    text: str
    probability: float


class Dictionary:
    """Takes lowercase words. symspellpy's list is mostly British, and pyspellchecker's is American."""

    def __init__(self) -> None:
        self._index = SymSpell(_MAX_EDIT_DISTANCE, prefix_length=6)
        self._index.load_dictionary(
            str(files("symspellpy") / "frequency_dictionary_en_82_765.txt"), 0, 1, encoding="utf-8-sig"
        )
        self._index.load_bigram_dictionary(str(files("symspellpy") / "frequency_bigramdictionary_en_243_342.txt"), 0, 2)
        american_counts = SpellChecker().word_frequency.dictionary
        self._words = {*american_counts, *self._index.words}
        scale = self._index.words["the"] / american_counts["the"]
        for word, count in american_counts.items():
            # pyspellchecker gives the same low count to all of its rare words.
            if count > 100 and word not in self._index.words:
                self._index.create_dictionary_entry(word, round(count * scale))

    def __contains__(self, word: str) -> bool:
        stem = word.removesuffix("'s")
        american = _PRODUCTIVE_VARIANTS.sub(lambda match: "z" if match[0] == "s" else "", stem)
        return stem in self._words or american in self._words

    def are_variants(self, word: str, other_word: str) -> bool:
        """Return True for an American and a British spelling of one word."""
        return word in self and other_word in self and _remove_variation(word) == _remove_variation(other_word)

    def find_correction(
        self, word: str, previous: str, following: str, essay_words: Set[str]
    ) -> SpellingCorrection | None:
        """Return the likeliest intended word or pair of words, given its neighbors and the essay's vocabulary."""
        scores = {
            candidate: math.sumprod(_CANDIDATE_WEIGHTS, features)
            for candidate, features in self.describe_candidates(word, previous, following, essay_words).items()
        }
        if not scores:
            return None
        best = max(scores, key=scores.__getitem__)
        rivals = [
            score for candidate, score in scores.items() if candidate == best or not self.are_variants(candidate, best)
        ]
        return SpellingCorrection(
            best, 1 / sum(math.exp(score - scores[best]) for score in (*rivals, _NO_CANDIDATE_SCORE))
        )

    def describe_candidates(
        self, word: str, previous: str, following: str, essay_words: Set[str]
    ) -> dict[str, tuple[float, ...]]:
        if not _MIN_CORRECTED_LENGTH <= len(word) <= _MAX_CORRECTED_LENGTH:
            return {}
        candidates = [(item.term, item.count, item.distance) for item in self._index.lookup(word, Verbosity.ALL)[:30]]
        pairs = (f"{word[:index]} {word[index:]}" for index in range(1, len(word)))
        candidates += [(pair, self._index.bigrams[pair], 1) for pair in pairs if pair in self._index.bigrams]
        return {
            candidate: (
                math.log(count),
                distance,
                (f"{previous} {candidate.split()[0]}" in self._index.bigrams)
                + (f"{candidate.split()[-1]} {following}" in self._index.bigrams),
                _get_consonants(candidate) == _get_consonants(word),
                candidate[0] == word[0],
                candidate in essay_words,
                set(candidate) - {" ", "'"} == set(word),
                len(candidate) - len(word),
                candidate.endswith("s") == word.endswith("s"),
                " " in candidate,
            )
            for candidate, count, distance in candidates
            if candidate != word
        }


@cache
def load_dictionary() -> Dictionary:
    return Dictionary()


def _remove_variation(word: str) -> str:
    for pattern, replacement in _VARIANT_LETTERS:
        word = re.sub(pattern, replacement, word)
    return word


def _get_consonants(word: str) -> str:
    """Learners mostly confuse vowels, doubled letters and letters that sound alike."""
    consonants = re.sub("[aeiouyh' ]", "", word.replace("ph", "f")).translate(str.maketrans("zckq", "ssss"))
    return re.sub(r"(.)\1+", r"\1", consonants)
