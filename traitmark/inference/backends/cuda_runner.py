"""The CUDA backend: texts are tokenized on every core, and their windows run in a few fixed shapes, as CUDA graphs."""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import batched
from threading import Lock
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from traitmark.inference.backends.fused_encoder import FusedEncoder
from traitmark.inference.backends.network import Network
from traitmark.inference.tokenization import MASKED_ID, PackedWindows, Windows, WindowTokenizer

# The token count of each shape. A pass uses the smallest that holds its windows.
TOKENS_PER_PASS = (1024, 4096, 16_384, 32_768, 65_536)
_TEXTS_PER_CHUNK = 64
# Graphs have static input and output tensors, and no other engine's graph may be replayed during a capture.
_DEVICE_LOCK = Lock()


class CudaRunner:
    """Thread-safe. With a `network` on the CPU, the same steps run without graphs or pinned memory."""

    def __init__(
        self,
        network: Network,
        tokenizer: WindowTokenizer,
        core_count: int,
        tokens_per_pass: Sequence[int] = TOKENS_PER_PASS,
    ) -> None:
        self._device, self._width = network.head.weight.device, tokenizer.window_size
        self._is_cuda = self._device.type == "cuda"
        self._encode_packed = tokenizer.build_packed_encoder()
        self._tokenizer_pool = ThreadPoolExecutor(core_count, "tokenizer")
        self._length_weights = network.head.weight.detach()[:, -1].cpu().numpy()
        self._row_counts = sorted({max(token_count // self._width, 1) for token_count in tokens_per_pass})
        encoder = FusedEncoder(network, self._width)
        self._forward_by_row_count: dict[int, Callable[[Tensor], Tensor]] = dict.fromkeys(self._row_counts, encoder)
        if self._is_cuda:
            # cuBLAS has one workspace per stream, which must not be shared with an engine that may be unloaded.
            stream, memory_pool = torch.cuda.Stream(), torch.cuda.graph_pool_handle()
            with _DEVICE_LOCK:
                for row_count in reversed(self._row_counts):  # the smaller shapes reuse the largest one's memory
                    ids = torch.zeros((row_count, self._width), dtype=torch.int32, device=self._device)
                    self._forward_by_row_count[row_count] = _CapturedGraph(encoder, ids, stream, memory_pool)

    def __call__(self, texts: Sequence[str]) -> NDArray[np.float32]:
        chunks: list[PackedWindows] = []

        def yield_ids() -> Iterable[NDArray[np.int32]]:
            for chunk in self._tokenizer_pool.map(self._encode_packed, batched(texts, _TEXTS_PER_CHUNK, strict=False)):
                chunks.append(chunk)
                yield chunk.ids

        window_scores = self.run_ids(yield_ids())
        log_length, pooling_weights, window_counts = (
            np.concatenate(arrays)
            for arrays in zip(*((c.log_length, c.pooling_weights, c.window_counts) for c in chunks), strict=True)
        )
        weighted_scores = (window_scores + log_length * self._length_weights) * pooling_weights[:, None]
        scores: NDArray[np.float32] = np.add.reduceat(weighted_scores, window_counts.cumsum() - window_counts)
        return scores

    def run_windows(self, essay: Windows) -> NDArray[np.float32]:
        """Return the network's (windows, traits) output."""
        ids = np.full((len(essay.ids), self._width), MASKED_ID, np.int32)
        ids[:, : essay.width] = np.where(essay.mask, essay.ids, MASKED_ID)
        scores: NDArray[np.float32] = self.run_ids([ids]) + essay.log_length * self._length_weights
        return scores

    def run_ids(self, id_chunks: Iterable[NDArray[np.int32]]) -> NDArray[np.float32]:
        """Return the scores of all rows of `id_chunks`. The device runs full passes while later chunks are produced."""
        outputs, max_row_count = [], self._row_counts[-1]
        pending_ids = np.empty((0, self._width), np.int32)
        for ids in id_chunks:
            pending_ids = np.concatenate([pending_ids, ids])
            while len(pending_ids) >= max_row_count:
                outputs.append(self._enqueue_pass(pending_ids[:max_row_count]))
                pending_ids = pending_ids[max_row_count:]
        if len(pending_ids):
            outputs.append(self._enqueue_pass(pending_ids))
        if self._is_cuda:
            # Unlike a stream's synchronization, an event does not wait for passes that other threads enqueue later.
            finished = torch.cuda.Event(blocking=True)
            finished.record()
            finished.synchronize()
        return np.concatenate([output.numpy() for output in outputs])

    def _enqueue_pass(self, ids: NDArray[np.int32]) -> Tensor:
        """Return a host tensor, which holds the scores of `ids` once the device has finished."""
        row_count = next(count for count in self._row_counts if count >= len(ids))
        with _DEVICE_LOCK:
            # torch caches pinned buffers, and reuses one only after its copy has finished.
            host_ids = torch.empty((row_count, self._width), dtype=torch.int32, pin_memory=self._is_cuda)
            host_array = host_ids.numpy()
            host_array[: len(ids)], host_array[len(ids) :] = ids, MASKED_ID
            scores = self._forward_by_row_count[row_count](host_ids)
            host_scores = torch.empty(scores.shape, dtype=scores.dtype, pin_memory=self._is_cuda)
            return host_scores.copy_(scores, non_blocking=True)[: len(ids)]


class _CapturedGraph:
    """One launch for a forward pass. Without a graph, each of its kernels would wait for the GIL."""

    def __init__(self, encoder: FusedEncoder, ids: Tensor, stream: torch.cuda.Stream, memory_pool: Any) -> None:
        # The graph holds only addresses, so `encoder` must keep its weights allocated.
        self._encoder, self._ids, self._graph = encoder, ids, torch.cuda.CUDAGraph()
        stream.wait_stream(torch.cuda.current_stream())
        with torch.cuda.stream(stream):
            encoder(ids)  # cuBLAS cannot initialize during a capture
        torch.cuda.current_stream().wait_stream(stream)
        with torch.cuda.graph(self._graph, pool=memory_pool, stream=stream, capture_error_mode="thread_local"):
            self._scores = encoder(ids)

    def __call__(self, host_ids: Tensor) -> Tensor:
        """The returned tensor is overwritten by the next replay of any graph in the memory pool."""
        self._ids.copy_(host_ids, non_blocking=True)
        self._graph.replay()
        return self._scores
