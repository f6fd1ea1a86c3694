import numpy as np

from tests.harness.essay_factory import generate_essay
from traitmark.checkpoints.manifest import BUNDLED_DIRECTORY, open_checkpoint
from traitmark.inference.attribution import compute_sentence_effects
from traitmark.inference.engine import load_engine
from traitmark.inference.tokenization import WindowTokenizer


def test_an_ungrammatical_sentence_has_the_most_negative_effect_at_any_index():
    engine = load_engine(open_checkpoint(BUNDLED_DIRECTORY))
    ungrammatical_sentence = "the studnets is no learn nothing becuase he have tird."
    for index in (1, 9, 18):
        text = f"{generate_essay(1, index, 1)} {ungrammatical_sentence} {generate_essay(2, 19 - index, 1)}"
        sentences = list(engine.explain(text))
        most_negative = min(sentences, key=lambda sentence: np.mean(sentence.effects))
        assert (len(sentences), text[most_negative.start : most_negative.end]) == (20, ungrammatical_sentence)
        assert max(most_negative.effects) < 0


def test_a_single_sentence_has_no_effect_and_a_multi_window_sentence_has_a_finite_one():
    engine = load_engine(open_checkpoint(BUNDLED_DIRECTORY))
    assert [sentence.effects for sentence in engine.explain("We all like the school.")] == [[0] * 6]
    sentences = engine.explain("We like it a lot. " + "and so on \U0001f600 " * 100)
    assert np.isfinite([sentence.effects for sentence in sentences]).all()


def test_no_step_runs_more_than_1024_tokens_of_a_long_essay():
    tokenizer, token_counts = WindowTokenizer.from_checkpoint(open_checkpoint(BUNDLED_DIRECTORY)), [0]

    def run_windows(windows):
        token_counts[-1] += windows.ids.size
        return np.zeros((len(windows.ids), 6), np.float32)

    for _ in compute_sentence_effects(tokenizer, run_windows, "We like it a lot. " + "and so on " * 3_000):
        token_counts.append(0)
    assert 0 < max(token_counts) <= 1_024
