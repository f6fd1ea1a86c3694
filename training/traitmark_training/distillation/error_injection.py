"""Augment unlabeled essays, which are mostly fluent, with synthetic learner errors."""

import random
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from traitmark.documents.canonical import canonicalize_text


@dataclass(frozen=True)
class _ErrorRule:
    pattern: re.Pattern[str]
    replace_match: Callable[[random.Random, str], str]
    max_rate: float  # the highest probability of replacing a match

    def corrupt_text(self, text: str, rng: random.Random) -> str:
        rate = self.max_rate * rng.random()
        return self.pattern.sub(
            lambda match: self.replace_match(rng, match[0]) if rng.random() < rate else match[0], text
        )


_WORD_CONFUSION_SETS = [
    "in on at to for of with",
    "a an the",
    "is are was be",
    "have has",
    "do does did",
    "was were",
    "there their they",
    "your you",
    "than then",
    "this these that",
    "much many",
    "too to",
    "who that which what",
    "them they it",
    "can could will would",
]
_SPELLING_CONFUSION_SETS = [
    "ea ee", "ie ei", "c s", "y i", "e i", "a e", "o u", "ou o", "th t", "tion cion", "ph f", "v b", "wh w",
]  # fmt: skip


def _build_confusion_rule(confusion_sets: Sequence[str], boundary: str, max_rate: float) -> _ErrorRule:
    groups = [confusion_set.split() for confusion_set in confusion_sets]
    terms = sorted({term for group in groups for term in group}, key=lambda term: (-len(term), term))

    def choose_substitute(rng: random.Random, original: str) -> str:
        return rng.choice([term for group in groups if original in group for term in group if term != original])

    return _ErrorRule(re.compile(f"{boundary}(?:{'|'.join(terms)}){boundary}"), choose_substitute, max_rate)


def _build_template_rule(pattern: str, template: str, max_rate: float) -> _ErrorRule:
    return _ErrorRule(re.compile(pattern), lambda rng, original: template.format(original), max_rate)


# Any change to these rules or their order changes the generated texts, and invalidates cached teacher scores.
_ERROR_RULES = [
    _build_confusion_rule(_WORD_CONFUSION_SETS, r"\b", 0.2),
    _build_confusion_rule(_SPELLING_CONFUSION_SETS, "", 0.025),
    _build_template_rule(r"\b(?:a|an|the) ", "", 0.4),
    _build_template_rule(r"\b(?:is|are|be|to|it|of|will|have) ", "", 0.2),
    _build_template_rule(r" (?=(?:people|school|life|students|some|other|my|go|be)\b)", " the ", 0.2),
    _build_template_rule(r"(?<=[a-z]{3}[^s ])(?:s|ed|ing|ly)\b", "", 0.35),
    _build_template_rule(r"\b[a-z]{3,}[^s\W]\b", "{}s", 0.05),
    _build_template_rule(r"\b(?:go|work|help|learn|think|do|play|talk|want|need)\b", "{}ing", 0.3),
    _build_template_rule(r"(?<=([a-z]))\1", "", 0.2),
    _build_template_rule(r"(?<=[a-z]{2})[a-z]", "", 0.02),
    _build_template_rule(r"'", "", 1),
    _build_template_rule(r",", "", 1),
    _build_template_rule(r"(?<=[a-z]) (?=[a-z])", ", ", 0.04),
    _build_template_rule(r"(?<=[a-z])[,.](?= )", " {}", 0.5),
    _build_template_rule(r"(?<=[,.]) ", "", 0.5),
    _build_template_rule(r"\n\n", " ", 1),
    _build_template_rule(r"(?<=\. )[A-Z][^.\n]*\. ", "", 0.7),
    _ErrorRule(
        re.compile(r"\. [A-Z]"), lambda rng, original: rng.choice([" ", ", ", " and "]) + original[-1].lower(), 0.8
    ),
    _ErrorRule(re.compile(r"\b[A-Z]"), lambda rng, original: original.lower(), 0.7),
    _ErrorRule(re.compile(r"(?<= )[a-z]"), lambda rng, original: original.upper(), 0.05),
    _ErrorRule(re.compile(r"\b[a-z]+ [a-z]+\b"), lambda rng, original: " ".join(original.split()[::-1]), 0.05),
]


def inject_errors(texts: Sequence[str], count: int, seed: int) -> list[str]:
    """Return `count` augmented texts, each with a random subset of error types at random rates."""
    rng = random.Random(seed)
    shuffled_texts = rng.sample(texts, len(texts))
    return [_apply_random_rules(shuffled_texts[index % len(texts)], rng) for index in range(count)]


def _apply_random_rules(text: str, rng: random.Random) -> str:
    rule_probability = rng.uniform(0.15, 0.7)
    for rule in _ERROR_RULES:
        if rng.random() < rule_probability:
            text = rule.corrupt_text(text, rng)
    return canonicalize_text(text)
