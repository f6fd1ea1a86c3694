"""Seeded synthetic essays, with scores that are a function of the injected error count."""

import csv
import random

from traitmark.domain.essay import LabeledEssay
from traitmark.domain.rubric import TRAITS, round_to_level

_TRANSITIONS = ["However,", "For example,", "In addition,", "As a result,", "In my opinion,", "At the same time,"]
_SUBJECTS = ["students", "our teachers", "many parents", "young people", "my friends", "most families", "new pupils"]
_PREDICATES = [
    "learn more quickly",
    "make better decisions",
    "feel less worried",
    "enjoy their lessons",
    "find useful work",
    "understand each other",
    "remember important details",
]
_CLAUSES = [
    "they have slept enough",
    "the library stays open",
    "someone listens to them",
    "they choose their own projects",
    "classes are small",
    "the weather allows it",
]


def generate_essay(seed, sentence_count=8, proficiency=0.8):
    """Return an essay in which each sentence is free of errors with probability `proficiency`."""
    rng = random.Random(seed)
    sentences = []
    for index in range(sentence_count):
        words = f"{rng.choice(_SUBJECTS)} {rng.choice(_PREDICATES)} when {rng.choice(_CLAUSES)}".split()
        if rng.random() > proficiency:
            sentence = " ".join(word[:-1] + "z" if rng.random() < 0.4 else word for word in words) + " ,"
        else:
            sentence = f"{rng.choice(_TRANSITIONS)} {' '.join(words)}."
        sentences.append(sentence + ("\n\n" if index % 4 == 3 else " "))
    return "".join(sentences).strip()


def generate_essays(count, sentence_count=8, seed=0):
    return [generate_essay(f"{seed} {index}", sentence_count, index % 10 / 9) for index in range(count)]


def generate_labeled_essays(count, seed=0, sentence_count=4):
    essays = []
    for text in generate_essays(count, sentence_count, seed):
        level = round_to_level(1 + 2.5 * text.count(".") / sentence_count)
        essays.append(LabeledEssay(text, (level,) * len(TRAITS)))
    return essays


def write_labeled_csv(path, essays):
    with path.open("w", newline="", encoding="utf-8") as file:
        rows = [[f"E{index}", essay.text, *essay.scores] for index, essay in enumerate(essays)]
        csv.writer(file).writerows([["text_id", "full_text", *TRAITS], *rows])
    return path
