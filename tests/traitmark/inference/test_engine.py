"""Each optimized backend is compared with unbatched fp32 torch."""

import csv
import io
import platform
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import torch

from tests.harness.encoders import copy_with_bias_offset
from tests.harness.essay_factory import generate_essay, generate_labeled_essays, write_labeled_csv
from tests.harness.polling import wait_until
from tests.harness.service import get_clean_environment, run_cli
from traitmark.checkpoints.manifest import BUNDLED_DIRECTORY, open_checkpoint
from traitmark.domain.errors import CheckpointError
from traitmark.domain.essay import build_score_matrix
from traitmark.domain.rubric import TRAITS
from traitmark.inference.backends import int8_network
from traitmark.inference.backends.cuda_runner import CudaRunner
from traitmark.inference.backends.export import export_int8
from traitmark.inference.backends.network import load_network
from traitmark.inference.engine import Engine, load_engine
from traitmark.inference.tokenization import WindowTokenizer
from traitmark_training.evaluation.metrics import compute_mcrmse

ESSAYS = [essay for count in (9, 14, 25, 40) for essay in generate_labeled_essays(5, seed=count, sentence_count=count)]
TEXTS = [essay.text for essay in ESSAYS]


@pytest.fixture(scope="module")
def bundled_checkpoint():
    return open_checkpoint(BUNDLED_DIRECTORY)


@pytest.fixture(scope="module")
def tokenizer(bundled_checkpoint):
    return WindowTokenizer.from_checkpoint(bundled_checkpoint)


@pytest.fixture(scope="module")
def fp32_scores(bundled_checkpoint, tokenizer):
    network = load_network(bundled_checkpoint)
    with torch.no_grad():
        return torch.cat([network.score_essays(essay) for essay in tokenizer.encode_windows(TEXTS)]).numpy().clip(1, 5)


@pytest.fixture(scope="module", params=["int8", "fused fp16 on a CPU", "cuda"])
def engine(request, bundled_checkpoint, tokenizer):
    if request.param == "cuda" and not torch.cuda.is_available():
        pytest.skip("There is no CUDA device.")
    if request.param == "fused fp16 on a CPU":
        runner = CudaRunner(load_network(bundled_checkpoint), tokenizer, 2, tokens_per_pass=(256, 512, 1024))
        return Engine(bundled_checkpoint.version, "", runner)
    engine = load_engine(bundled_checkpoint, "cpu" if request.param == "int8" else "cuda")
    assert request.param in engine.name
    return engine


def assert_scores_match(scores, fp32_scores):
    # The labels have a human rater's error, with both signs, so that a deviation cannot lower the MCRMSE by chance.
    noise = np.random.default_rng(0).normal(0, 0.45, fp32_scores.shape)
    labels = np.concatenate([fp32_scores + noise, fp32_scores - noise])
    expected_mcrmse = compute_mcrmse(np.tile(fp32_scores, (2, 1)), labels)
    assert abs(compute_mcrmse(np.tile(scores, (2, 1)), labels) - expected_mcrmse) < 0.002
    assert np.abs(scores - fp32_scores).max() < 0.1


def test_an_engine_matches_fp32_regardless_of_batch_composition(engine, fp32_scores):
    batched_scores = engine.score(TEXTS)
    assert_scores_match(batched_scores, fp32_scores)
    single_scores = np.concatenate([engine.score([text]) for text in TEXTS[::5]])
    assert np.abs(single_scores - batched_scores[::5]).max() < 0.01


@pytest.mark.skipif(platform.machine() != "x86_64", reason="AVX2 is an x86 instruction set.")
def test_the_int8_engine_matches_fp32_with_only_avx2(fp32_scores, tmp_path):
    environment = get_clean_environment() | {"ONEDNN_MAX_CPU_ISA": "AVX2", "TRAITMARK_DEVICE": "cpu"}
    output = run_cli("score", write_labeled_csv(tmp_path / "a.csv", ESSAYS), environment=environment).stdout
    rows = csv.DictReader(io.StringIO(output))
    assert_scores_match(np.array([[float(row[trait]) for trait in TRAITS] for row in rows]), fp32_scores)


def test_int8_convolutions_and_matrix_products_give_the_same_scores(bundled_checkpoint, monkeypatch):
    scores = []
    for has_fast_matmul in (True, False):
        monkeypatch.setattr(int8_network, "has_fast_int8_matmul", lambda result=has_fast_matmul: result)
        scores.append(load_engine(bundled_checkpoint, "cpu").score([TEXTS[0][:100], TEXTS[-1]]))
    assert np.abs(scores[0] - scores[1]).max() < 0.01


def test_an_exported_int8_graph_has_no_mean_error_on_its_validation_texts(bundled_checkpoint, tmp_path):
    checkpoint = copy_with_bias_offset(bundled_checkpoint, tmp_path / "model", 0)
    fp32_scores = load_engine(checkpoint, "cpu").run(TEXTS[:8:4])
    checkpoint.manifest.int8 = export_int8(checkpoint, TEXTS[:8])
    errors = load_engine(checkpoint, "cpu").run(TEXTS[:8:4]) - fp32_scores
    assert np.abs(errors.mean(0)).max() < 1e-5 < np.abs(errors).max()


def test_a_short_essay_does_not_wait_for_a_long_one(tiny_checkpoint, monkeypatch):
    runner, row_counts, short_essay_queued = load_engine(tiny_checkpoint, "cpu", cores=1).run, [], threading.Event()
    run_windows = int8_network.Int8Network.run_windows

    def record_pass(network, windows):
        row_counts.append(len(windows.ids))
        short_essay_queued.wait(30)
        return run_windows(network, windows)

    monkeypatch.setattr(int8_network.Int8Network, "run_windows", record_pass)
    pass_count = 10
    long_text = "students " * ((tiny_checkpoint.manifest.window - 2) * 8 * pass_count)
    with ThreadPoolExecutor(2) as executor:
        for text, queued_count in ((long_text, pass_count - 1), ("students learn", pass_count)):
            executor.submit(runner, [text])
            wait_until(lambda expected=queued_count: row_counts and runner._pending_passes.qsize() == expected)
        short_essay_queued.set()
    assert row_counts == [8, 1, *[8] * (pass_count - 1)]


def test_the_bundled_model_is_under_30_mib_and_does_not_truncate(bundled_checkpoint):
    assert sum(path.stat().st_size for path in BUNDLED_DIRECTORY.iterdir()) <= 30 * 2**20
    prefix = generate_essay(0, sentence_count=60, proficiency=1)
    texts = [f"{prefix} {generate_essay(1, 60, proficiency)}" for proficiency in (1, 0)]
    high_scores, low_scores = load_engine(bundled_checkpoint).score(texts)
    assert (high_scores > low_scores + 0.05).all()


def test_scores_are_clamped_to_the_scale(tiny_checkpoint, tmp_path):
    essays = generate_labeled_essays(40, seed=9)
    scores = load_engine(tiny_checkpoint).score([essay.text for essay in essays])
    assert compute_mcrmse(scores, build_score_matrix(essays)) < 0.3
    for offset, bound in ((9, 5), (-9, 1)):
        checkpoint = copy_with_bias_offset(tiny_checkpoint, tmp_path / str(bound), offset)
        assert (load_engine(checkpoint).score(TEXTS[:2]) == bound).all()


def test_nan_output_raises_instead_of_returning_a_score(tiny_checkpoint, tmp_path):
    with pytest.raises(CheckpointError, match="NaN or infinite scores for 1 of 1 texts"):
        load_engine(copy_with_bias_offset(tiny_checkpoint, tmp_path / "nan", np.nan)).score(TEXTS[:1])
