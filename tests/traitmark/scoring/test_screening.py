import random
from importlib.resources import files

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.harness.essay_factory import generate_essays
from traitmark.documents.canonical import canonicalize_text
from traitmark.domain.descriptions import FLAG_DESCRIPTIONS
from traitmark.scoring.screening.flags import compute_flags
from traitmark.scoring.screening.lexicon import TOKEN_PATTERN, tokenize_text
from traitmark.scoring.screening.validation import get_unscorable_reason

EXAMPLES = [canonicalize_text(path.read_text()) for path in sorted((files("traitmark_cli") / "examples").iterdir())]
ESSAY = EXAMPLES[1]
JOBS_PROMPT = (
    "Many teenagers have a job while they are in high school. Is working good for students, or should they only study?"
)
UNRELATED_PASSAGE = (
    "Volcanoes erupt when molten rock rises through cracks in the crust and dissolved gases expand. Thick lava traps "
    "those gases, so pressure builds until the summit bursts, hurling ash into the atmosphere. Thin lava simply "
    "flows toward the ocean, where it cools into black cliffs. Scientists monitor tremors, measure swelling slopes "
    "and sample vapor in order to warn nearby villages, whose fertile soil was itself produced by ancient eruptions."
)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("I like my school.", "fewer than 10"),
        (
            "Creo que las clases deben empezar m\u00e1s tarde, porque los alumnos necesitan dormir.",
            "not read as English",
        ),
        (
            "Jeg synes at skolen b\u00f8r starte senere, fordi elevene trenger mer s\u00f8vn om morgenen.",
            "not read as English",
        ),
        ("\u0645\u0631\u062d\u0628\u0627 " * 40, "not read as English"),
        ("asdf jkl qwer uiop zxcv bnm sdfg hjk wert yui xcvb", "not read as English"),
    ],
)
def test_short_or_non_english_text_is_unscorable(text, reason):
    assert reason in get_unscorable_reason(text)


def test_low_proficiency_text_is_scorable():
    low_proficiency_text = "i no like scool is very earli. my mother she say go, i go sleep in clas. teacher angry"
    assert not any(map(get_unscorable_reason, [low_proficiency_text, *generate_essays(100, sentence_count=3)]))


def test_genuine_essays_have_no_flags():
    assert [compute_flags(text) for text in EXAMPLES] == [[], [], []]
    assert compute_flags(ESSAY, JOBS_PROMPT) == []


@pytest.mark.parametrize(
    ("text", "prompt", "flag"),
    [
        (ESSAY[:200], None, "very_short"),
        (f"{ESSAY}\n\n{max(ESSAY.splitlines(), key=len)}", None, "repeated"),
        (" ".join(random.Random(0).sample(ESSAY.split(), 150)), None, "jumbled"),
        ("apple window teacher mountain pencil freedom river music yellow journey", None, "jumbled"),
        (f"{ESSAY} {'quintessential epistemological perspicacious ' * 4}", None, "jumbled"),
        (f"{ESSAY}\n\n{UNRELATED_PASSAGE}", None, "unrelated_passage"),
        (" ".join(f"In {year} it was {year * 7}." for year in range(1900, 1940)), None, "unusual"),
        (f"{JOBS_PROMPT} I think yes because is good for the money.", JOBS_PROMPT, "copied_prompt"),
        (ESSAY, "Should the city build a new zoo for wild animals, or protect the forest?", "off_prompt"),
    ],
    ids=lambda value: value and value[:16],
)
def test_anomalous_text_is_scorable_and_flagged(text, prompt, flag):
    assert get_unscorable_reason(text) is None
    assert flag in compute_flags(text, prompt)


@pytest.mark.parametrize(
    "prompt",
    [
        "Distance learning",
        "Write about it.",
        "?",
        "Write an essay.",
        "Upload your final draft (300 words, PDF) here by Friday.",
    ],
)
def test_a_prompt_with_too_few_topic_words_sets_no_flag(prompt):
    assert compute_flags(ESSAY, prompt) == []


def test_one_mention_of_the_topic_is_not_off_prompt():
    prompt = "Should the city build a new zoo for wild animals, or protect the forest?"
    assert "off_prompt" not in compute_flags(f"{EXAMPLES[0] * 6} That is like a zoo.", prompt)


@given(st.text("aZ1 '_.?-\n") | st.text())
def test_the_ascii_tokenizer_matches_the_pattern(text):
    assert tokenize_text(text) == TOKEN_PATTERN.findall(text.lower())


@given(st.text(), st.text())
def test_flags_can_be_computed_for_any_scorable_text(suffix, prompt):
    text = canonicalize_text(f"the they of it we you he she that this {suffix}")
    assert get_unscorable_reason(text) or set(compute_flags(text, prompt)) <= FLAG_DESCRIPTIONS.keys()
