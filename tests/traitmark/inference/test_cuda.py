"""The CUDA backend's logic, run on the CPU. test_engine.py runs it on a GPU where there is one."""

import numpy as np
import pytest
import torch

from tests.harness.essay_factory import generate_essays
from traitmark.domain.errors import InputError
from traitmark.inference.attribution import compute_sentence_effects
from traitmark.inference.backends import devices
from traitmark.inference.backends.fp16_loading import load_verified_runner
from traitmark.inference.backends.network import load_network
from traitmark.inference.backends.torch_runner import TorchRunner
from traitmark.inference.tokenization import WindowTokenizer


def load_runners(checkpoint, network):
    """Return the verified backend's name, its runner, and an fp32 runner."""
    tokenizer = WindowTokenizer.from_checkpoint(checkpoint)
    name, runner = load_verified_runner(network, tokenizer, "cpu", 2, tokens_per_pass=(256, 2048))
    return name, runner, TorchRunner(network, tokenizer, "cpu", half=False)


def test_scores_and_sentence_effects_match_fp32_across_chunks_and_passes(tiny_checkpoint):
    name, runner, fp32_runner = load_runners(tiny_checkpoint, load_network(tiny_checkpoint))
    assert name == "fused fp16"
    texts = [*generate_essays(70, sentence_count=3), "", *generate_essays(3, sentence_count=40)]
    assert np.abs(runner(texts) - fp32_runner(texts)).max() < 0.005
    tokenizer = WindowTokenizer.from_checkpoint(tiny_checkpoint)
    effects, expected_effects = (
        np.array(
            [sentence.effects for sentence in compute_sentence_effects(tokenizer, run_windows, texts[-1]) if sentence]
        )
        for run_windows in (runner.run_windows, fp32_runner.run_windows)
    )
    assert np.abs(effects - expected_effects).max() < 0.005 < np.abs(expected_effects).max()


def test_an_architecture_without_a_fused_encoder_runs_in_torch_fp16(tiny_checkpoint):
    network = load_network(tiny_checkpoint)
    network.encoder.config.model_type = "electra"
    name, runner, fp32_runner = load_runners(tiny_checkpoint, network)
    assert name == "torch fp16"
    assert 0 < np.abs(runner(generate_essays(2)) - fp32_runner(generate_essays(2))).max() < 0.005


def test_a_network_that_overflows_fp16_runs_in_fp32(tiny_checkpoint, caplog):
    network = load_network(tiny_checkpoint)
    network.encoder.embeddings.word_embeddings.weight.data *= 1e8
    name, runner, _ = load_runners(tiny_checkpoint, network)
    assert name == "torch fp32"
    assert np.isfinite(runner(generate_essays(2))).all()
    assert "will run in fp32" in caplog.text


def test_a_failed_graph_capture_runs_in_fp32(tiny_checkpoint, monkeypatch, caplog):
    def raise_capture_error(*_):
        raise RuntimeError("CUDA error: operation not permitted when stream is capturing")

    monkeypatch.setattr("traitmark.inference.backends.fp16_loading.CudaRunner", raise_capture_error)
    assert load_runners(tiny_checkpoint, load_network(tiny_checkpoint))[0] == "torch fp32"
    assert "failed its self-check" in caplog.text


@pytest.mark.parametrize(("capability", "expected_device"), [((7, 0), "cpu"), ((8, 9), "cuda"), ((13, 0), "cuda")])
def test_auto_uses_the_cpu_if_torch_has_no_kernels_for_the_card(monkeypatch, caplog, capability, expected_device):
    monkeypatch.setattr(devices, "_has_nvidia_driver", lambda: True)
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch.cuda, "get_device_name", lambda: "Tesla V100")
    monkeypatch.setattr(torch.cuda, "get_device_capability", lambda: capability)
    monkeypatch.setattr(torch.cuda, "get_arch_list", lambda: ["sm_75", "sm_86", "sm_120", "compute_120"])
    assert devices.resolve_device("auto") == expected_device
    assert ("Tesla V100 has compute capability 7.0" in caplog.text) == (expected_device == "cpu")
    if expected_device == "cpu":
        with pytest.raises(InputError, match="compute capability"):
            devices.resolve_device("cuda")
