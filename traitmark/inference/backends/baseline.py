"""Inference for the baseline (the `reference` recipe): a classifier with one output per level of each trait."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from tokenizers import Tokenizer
from transformers import AutoModelForSequenceClassification

from traitmark.checkpoints.manifest import TOKENIZER_FILE, Checkpoint
from traitmark.domain.rubric import LEVELS, TRAITS
from traitmark.inference.backends.network import load_checkpoint_weights, load_config

OUTPUT_COUNT = len(TRAITS) * len(LEVELS)
BATCH_SIZE = 32


class BaselineRunner:
    """Truncates each text to `window_size` tokens, and pads each batch to its longest text."""

    def __init__(self, classifier: Any, tokenizer_json: str, window_size: int) -> None:
        self._classifier = classifier.eval()
        self._tokenizer = Tokenizer.from_str(tokenizer_json)
        self._tokenizer.enable_truncation(window_size)
        self._tokenizer.enable_padding(pad_id=classifier.config.pad_token_id or 0)

    @torch.inference_mode()
    def __call__(self, texts: Sequence[str]) -> NDArray[np.float32]:
        logits = []
        for start in range(0, len(texts), BATCH_SIZE):
            encodings = self._tokenizer.encode_batch(list(texts[start : start + BATCH_SIZE]))
            ids = torch.tensor([encoding.ids for encoding in encodings], device=self._classifier.device)
            mask = torch.tensor([encoding.attention_mask for encoding in encodings], device=self._classifier.device)
            logits.append(self._classifier(input_ids=ids, attention_mask=mask).logits.float().cpu())
        return convert_logits_to_scores(torch.cat(logits))


def convert_logits_to_scores(logits: torch.Tensor) -> NDArray[np.float32]:
    """A trait's score is the sum of sigmoid(logit) * level over its levels. The sigmoids are not normalized."""
    return (logits.sigmoid().view(-1, len(TRAITS), len(LEVELS)) @ torch.tensor(LEVELS)).numpy()


def load_baseline(checkpoint: Checkpoint, device: str) -> BaselineRunner:
    classifier = AutoModelForSequenceClassification.from_config(load_config(checkpoint), dtype=torch.float32)
    load_checkpoint_weights(classifier, checkpoint)
    return BaselineRunner(classifier.to(device), checkpoint.read_text(TOKENIZER_FILE), checkpoint.manifest.window)
