"""Reading the corpora, deriving tags, and training a tiny detector that the runtime then serves."""

import json
import random
from contextlib import nullcontext
from dataclasses import replace

import numpy as np
import pytest

from tests.harness.detectors import ScriptedDetector
from tests.harness.essay_factory import generate_essay
from traitmark.checkpoints.detector import open_detector_checkpoint
from traitmark.checkpoints.manifest import BUNDLED_DIRECTORY
from traitmark.domain.errors import CheckpointError, InputError
from traitmark.inference.engine import load_engine
from traitmark.inference.tagger import Tagger
from traitmark.scoring.feedback.annotations import Thresholds
from traitmark.scoring.feedback.detector import Detector
from traitmark.scoring.feedback.edit_tags import WORD_PATTERN
from traitmark_training.detection.augmentation import correct_essay, corrupt_text, fit_error_model, synthesize_errors
from traitmark_training.detection.calibration import select_thresholds
from traitmark_training.detection.config import DetectorConfig
from traitmark_training.detection.corpus import read_annotated_essays
from traitmark_training.detection.evaluation import compute_detection_metrics, count_outcomes
from traitmark_training.detection.tagging import tag_essay
from traitmark_training.detection.training import split_annotated_essays, train_detector


def write_corpus(path, essays):
    """Each essay is a text and a list of (faulty text, correction, error code)."""
    records = [
        {"text": text, "edits": [[0, [[text.index(old), text.index(old) + len(old), *rest] for old, *rest in edits]]]}
        for text, edits in essays
    ]
    path.write_text("\n".join(map(json.dumps, records)), encoding="utf-8")
    return read_annotated_essays(path)


def test_corrections_become_edit_tags_categories_and_corrected_text(tmp_path):
    edits = [("she", "She", "RP"), ("walk", "walks", "AGV"), ("park", "the park", "MD"), ("becuase", "because", "S")]
    (essay,) = write_corpus(tmp_path / "corpus.jsonl", [("she walk to park\nbecuase it\u2019s fun", edits)])
    tagged = tag_essay(essay, set())
    assert tagged.tags == ["CASE", "INFLECT:s", "KEEP", "INSERT:the", "SPELLING", "KEEP", "KEEP"]
    assert tagged.categories == ["capitals", "agreement", None, "article", "spelling", None, None]
    assert correct_essay(essay, 1, random.Random(0)) == "She walks to the park\n\nbecause it's fun"
    assert "becuase" in corrupt_text("because " * 20, fit_error_model([essay] * 20), random.Random(0))


def test_a_synthetic_error_is_tagged_where_it_was_injected(tmp_path):
    essays = write_corpus(tmp_path / "corpus.jsonl", [("We stay becuase it rains.", [("becuase", "because")])] * 10)
    copies = [tag_essay(essay, set()) for essay in synthesize_errors(essays, 3, random.Random(0))]
    assert {(tagged.essay.text, *tagged.tags) for tagged in copies} == {
        ("We stay becuase it rains.", "KEEP", "KEEP", "SPELLING", "KEEP", "KEEP", "KEEP"),
        ("We stay because it rains.", *["KEEP"] * 6),
    }


@pytest.mark.parametrize(
    ("content", "message"), [('{"text": "a", "edits": []}\n{"text": "b"}', "line 2, edits"), ("", "has no essays")]
)
def test_an_invalid_corpus_is_reported(tmp_path, content, message):
    (tmp_path / "corpus.jsonl").write_text(content)
    with pytest.raises(InputError, match=message):
        read_annotated_essays(tmp_path / "corpus.jsonl")


def test_a_false_positive_lowers_both_precisions_and_a_missed_error_lowers_recall(tmp_path):
    edits = [("she", "She"), ("walk", "walks"), ("park", "the park"), ("fun", "nice")]
    (essay,) = write_corpus(tmp_path / "corpus.jsonl", [("she walk to park for fun", edits)])
    tags = {"she": "CASE", "walk": "INFLECT:past", "park": "INSERT:the", "for": "DELETE", "to": "REPLACE"}
    totals = count_outcomes([tag_essay(essay, set())], [ScriptedDetector(tags).annotate(essay.text)])[None]
    expected = {"f0.5": 0.625, "precision": 3 / 5, "recall": 3 / 4, "suggestion_precision": 2 / 4}
    assert compute_detection_metrics(totals) == pytest.approx(expected)


def test_thresholds_give_up_f_score_to_reach_the_precision_targets():
    def measure_thresholds(thresholds):
        return {
            "f0.5": 1 - thresholds.error,
            "precision": thresholds.error,
            "suggestion_precision": thresholds.suggestion,
        }

    assert select_thresholds(measure_thresholds) == Thresholds(error=0.78, suggestion=0.84)


def test_a_trained_detector_finds_its_corpus_error_in_int8_and_is_refused_as_a_scorer(roberta_directory, tmp_path):
    texts = [
        f"{generate_essay(seed, 1 + seed % 3, 1)} becuase {generate_essay(seed + 500, 1, 1)}" for seed in range(80)
    ]
    essays = write_corpus(tmp_path / "corpus.jsonl", [(text, [("becuase", "because", "S")]) for text in texts])
    config = DetectorConfig(
        parent={"base": str(roberta_directory), "learning_rate": 2e-3, "window": 32, "epochs": 4, "holdout": 0.1},
        transfer={"width": 64, "layers": 1, "neurons": 256, "windows": 400, "steps": 120, "batch_size": 16},
        synthetic={"learning_rate": 5e-4, "epochs": 1},
        copies=1,
    )
    train_detector(essays, texts[:5], config, tmp_path / "detector", "cpu", lambda _: nullcontext(lambda *_: None))
    checkpoint = open_detector_checkpoint(tmp_path / "detector")
    assert checkpoint.manifest.int8

    held_out_essays = split_annotated_essays(essays, 0.1)[1]
    assert checkpoint.manifest.metrics["holdout"]["essays"] == len(held_out_essays)
    text = " ".join(essay.text for essay in held_out_essays)  # several steps of windows
    annotations = Detector(checkpoint, "cpu", 2).annotate(text)
    assert [text[item.start : item.end] for item in annotations] == ["becuase"] * len(held_out_essays)
    fp32_checkpoint = replace(checkpoint, manifest=checkpoint.manifest.model_copy(update={"int8": False}))
    spans = [match.span() for match in WORD_PATTERN.finditer(text)]
    int8_logits, fp32_logits = (
        np.concatenate(list(Tagger(variant, "cpu", cores).iterate_word_logits(text, spans)))
        for variant, cores in ((checkpoint, 2), (fp32_checkpoint, 1))
    )
    assert len(int8_logits) == len(spans)
    assert np.abs(int8_logits - fp32_logits).mean() < 0.1

    for use_as_scorer in (checkpoint.require_servable, lambda: load_engine(checkpoint)):
        with pytest.raises(CheckpointError, match="is an error detector"):
            use_as_scorer()


def test_a_scorer_is_refused_as_a_detector():
    with pytest.raises(CheckpointError, match="not an error detector"):
        open_detector_checkpoint(BUNDLED_DIRECTORY)
