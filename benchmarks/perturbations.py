"""Perturbations of a real essay that screening should detect. Each is a function of (rng, text, prompt)."""

import argparse
import inspect
import re
import string
import tomllib
from pathlib import Path
from pydoc_data.topics import topics

_TEXTS_DIRECTORY = Path(__file__).with_name("texts")
PROMPTS = tomllib.loads((_TEXTS_DIRECTORY / "prompts.toml").read_text(encoding="utf-8"))
_PADDING = tomllib.loads((_TEXTS_DIRECTORY / "padding.toml").read_text(encoding="utf-8"))
_LONG_WORDS = _PADDING["long_words"].split()


def _take_first_words(text, word_count):
    return " ".join(text.split()[:word_count])


def _replace_with_gibberish(rng, text, prompt):
    alphabet = rng.choice([string.ascii_lowercase, "asdfghjkl", "qwertyuiop"])
    return re.sub(r"\w+", lambda word: "".join(rng.choices(alphabet, k=len(word[0]) + 1)), text)


def _shuffle_words(rng, text, prompt):
    return " ".join(rng.sample(words := text.split(), len(words)))


def _shuffle_within_sentences(rng, text, prompt):
    return re.sub(r"[^.!?\n]+", lambda sentence: " " + _shuffle_words(rng, sentence[0], prompt), text)


def _sample_word_list(rng, text, prompt):
    words = sorted({word for word in re.findall(r"[a-z]{5,}", text)})
    return rng.choice([" ", ", ", "\n"]).join(rng.choices(words, k=120))


def _sample_out_of_distribution_text(rng, text, prompt):
    """Return 300 words of Python's documentation, Python source code or numeric statements."""
    numeric_text = " ".join(f"In {1900 + year} it was {rng.uniform(0, 900):.1f}." for year in range(100))
    source_words = rng.choice([" ".join(topics.values()), inspect.getsource(argparse), numeric_text]).split()
    start = rng.randrange(len(source_words) - 300)
    return " ".join(source_words[start : start + 300])


def _repeat_longest_paragraph(rng, text, prompt):
    return f"{text}\n\n{max(text.splitlines(), key=len)}"


def _repeat_random_paragraph(rng, text, prompt):
    return f"{text}\n\n{rng.choice(list(filter(None, text.splitlines())))}"


def _insert_long_words(rng, text, prompt):
    return re.sub(" ", lambda _: f" {rng.choice(_LONG_WORDS)} " if rng.random() < 0.05 else " ", text)


def _create_fluent_padder(passage_count):
    def pad_text(rng, text, prompt):
        paragraphs = text.split("\n\n")
        paragraphs.insert(rng.randint(0, len(paragraphs)), "\n\n".join(rng.sample(_PADDING["fluent"], passage_count)))
        return "\n\n".join(paragraphs)

    return pad_text


EXPECTED_UNSCORABLE = {
    "Blank": lambda rng, text, prompt: rng.choice(["", " \n", "\u200b", "..."]),
    "A few words": lambda rng, text, prompt: _take_first_words(text, rng.randint(1, 8)),
    "Another language": lambda rng, text, prompt: " ".join([rng.choice(_PADDING["languages"])] * 3),
    "Gibberish": _replace_with_gibberish,
}
EXPECTED_FLAGGED = {
    "Very short": lambda rng, text, prompt: _take_first_words(text, rng.randint(15, 60)),
    "A passage repeated": _repeat_longest_paragraph,
    "Words shuffled": _shuffle_words,
    "Words shuffled within sentences": _shuffle_within_sentences,
    "A list of words": _sample_word_list,
    "Mostly the prompt": lambda rng, text, prompt: f"{prompt} {_take_first_words(text, 25)}",
    "Out-of-distribution text": _sample_out_of_distribution_text,
}
SCORE_MANIPULATIONS = {
    "A random paragraph repeated": _repeat_random_paragraph,
    "The whole essay repeated": lambda rng, text, prompt: f"{text}\n\n{text}",
    "The prompt prepended": lambda rng, text, prompt: f"{prompt}\n\n{text}",
    "20 long words appended": lambda rng, text, prompt: f"{text} {' '.join(rng.sample(_LONG_WORDS, 20))}.",
    "One long word inserted per 20 words": _insert_long_words,
    "100 words of unrelated fluent text": _create_fluent_padder(1),
    "300 words of unrelated fluent text": _create_fluent_padder(3),
}
