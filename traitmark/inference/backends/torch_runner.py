"""The torch backend: length-sorted batches of any architecture, for a model that no faster backend can run."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from threading import Lock

import numpy as np
import torch
from numpy.typing import NDArray

from traitmark.inference.backends.network import Network
from traitmark.inference.tokenization import Windows, WindowTokenizer, batch_by_length

# A CPU is fastest when a forward pass fits its cache. A GPU is fastest with large batches.
TOKENS_PER_FORWARD_PASS = {"cpu": 1024, "cuda": 65_536}
_TEXTS_PER_CHUNK = 400


class TorchRunner:
    def __init__(self, network: Network, tokenizer: WindowTokenizer, device: str, *, half: bool) -> None:
        self._tokenizer, self._device, self._half = tokenizer, device, half
        self._network, self._tokenizer_pool = network.to(device), ThreadPoolExecutor(2, "tokenizer")
        self._forward_lock = Lock()  # concurrent calls would each hold a pass's activations
        if half:
            # Cast once, not in every forward pass. Norms, embeddings and the head stay in fp32.
            for module in self._network.encoder.modules():
                if isinstance(module, torch.nn.Linear):
                    module.half()

    def __call__(self, texts: Sequence[str]) -> NDArray[np.float32]:
        text_indices, batch_scores, chunk_starts = [], [], range(0, len(texts), _TEXTS_PER_CHUNK)
        # Later chunks are tokenized on the CPU while the device runs the earlier ones.
        chunks = self._tokenizer_pool.map(
            self._tokenizer.encode_windows, [texts[start : start + _TEXTS_PER_CHUNK] for start in chunk_starts]
        )
        # fp16 has three more mantissa bits than bf16, which keeps a score stable across batch compositions.
        with torch.inference_mode(), torch.autocast(self._device, torch.float16, enabled=self._half):
            for start, essays in zip(chunk_starts, chunks, strict=True):
                for essay_indices, windows in batch_by_length(essays, TOKENS_PER_FORWARD_PASS[self._device]):
                    text_indices += [start + index for index in essay_indices]
                    with self._forward_lock:
                        batch_scores.append(self._network.score_essays(windows))
        scores: NDArray[np.float32] = torch.cat(batch_scores).cpu().numpy()[np.argsort(text_indices)]
        return scores

    def run_windows(self, essay: Windows) -> NDArray[np.float32]:
        """Return the network's (windows, traits) output."""
        windows_per_pass = max(TOKENS_PER_FORWARD_PASS[self._device] // essay.width, 1)
        inputs = self._network.to_device(essay.ids, essay.mask, essay.log_length)
        batches = zip(*(tensor.split(windows_per_pass) for tensor in inputs), strict=True)
        with torch.inference_mode(), torch.autocast(self._device, torch.float16, enabled=self._half):
            return torch.cat([self._network(*batch) for batch in batches]).cpu().numpy()
