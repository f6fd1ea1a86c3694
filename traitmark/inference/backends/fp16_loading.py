"""Loading a network for a GPU: in fp16 if that matches fp32 on sample texts, otherwise in fp32."""

import copy
import logging
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from traitmark.inference.backends.cuda_runner import TOKENS_PER_PASS, CudaRunner
from traitmark.inference.backends.fused_encoder import is_fusable
from traitmark.inference.backends.network import Network
from traitmark.inference.backends.torch_runner import TorchRunner
from traitmark.inference.tokenization import WindowTokenizer

logger = logging.getLogger(__name__)

_MAX_FP16_ERROR = 0.02
# Model-written, at three levels of proficiency.
_SAMPLE_PARAGRAPHS = (
    "i think is good the school start late becuase student dont sleep , they is tire in clas",
    "Working in a group has many benefits. For example, when I don't understand a problem, my friends can help me.",
    "Although failure is rarely welcome, it teaches what success cannot: which of our assumptions were wrong.",
)
_SAMPLE_TEXTS = ["\n\n".join([paragraph] * count) for paragraph in _SAMPLE_PARAGRAPHS for count in (1, 9)]


def load_verified_runner(
    network: Network,
    tokenizer: WindowTokenizer,
    device: str,
    core_count: int,
    tokens_per_pass: Sequence[int] = TOKENS_PER_PASS,
) -> tuple[str, CudaRunner | TorchRunner]:
    """Return the backend's name and its runner."""
    fp32_runner = TorchRunner(network, tokenizer, device, half=False)
    expected_scores = fp32_runner(_SAMPLE_TEXTS)
    try:
        name, runner, max_error = _load_fp16_runner(
            network, tokenizer, device, core_count, tokens_per_pass, expected_scores
        )
    except RuntimeError:
        logger.exception("This model will run in fp32, which is slower: the fp16 engine failed its self-check.")
        return "torch fp32", fp32_runner
    if max_error <= _MAX_FP16_ERROR:
        return name, runner
    logger.warning("This model will run in fp32, which is slower: fp16 changes its scores by up to %.3f.", max_error)
    return "torch fp32", fp32_runner


def _load_fp16_runner(
    network: Network,
    tokenizer: WindowTokenizer,
    device: str,
    core_count: int,
    tokens_per_pass: Sequence[int],
    expected_scores: NDArray[np.float32],
) -> tuple[str, CudaRunner | TorchRunner, float]:
    """Return the backend's name, its runner, and its largest error on the sample texts."""
    runner: CudaRunner | TorchRunner
    if is_fusable(network):
        name, runner = "fused fp16", CudaRunner(network, tokenizer, core_count, tokens_per_pass)
        # Each shape has its own kernels, so each gets a batch that nearly fills it.
        sample_tokens = sum(len(essay.ids) for essay in tokenizer.encode_windows(_SAMPLE_TEXTS)) * tokenizer.window_size
        text_counts = [max(token_count // sample_tokens * len(_SAMPLE_TEXTS), 1) for token_count in tokens_per_pass]
    else:
        name, runner = "torch fp16", TorchRunner(copy.deepcopy(network), tokenizer, device, half=True)
        text_counts = []
    batches = [np.arange(count) % len(_SAMPLE_TEXTS) for count in (len(_SAMPLE_TEXTS), *text_counts)]
    errors = [runner([_SAMPLE_TEXTS[index] for index in batch]) - expected_scores[batch] for batch in batches]
    return name, runner, float(np.abs(np.concatenate(errors)).max())
