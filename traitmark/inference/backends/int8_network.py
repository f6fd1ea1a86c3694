"""A checkpoint's int8 graph, compiled by OpenVINO with the kernels that are fastest on this processor."""

from collections.abc import Iterator
from pathlib import Path
from queue import SimpleQueue
from threading import Lock
from typing import Any

import numpy as np
from numpy.typing import NDArray

from traitmark.inference.backends.openvino_import import ov
from traitmark.inference.backends.quantization import build_graph, count_int8_weights, has_fast_int8_matmul
from traitmark.inference.tokenization import Windows

# A long essay takes several forward passes, which bounds memory and the number of input shapes.
_WINDOWS_PER_DYNAMIC_PASS = 8
# OpenVINO elides the transposes around a convolution only for a static shape, which costs about 15 MB per core.
# Five windows in six have these widths.
_STATIC_WIDTHS = (112, 120, 128)
# Each static shape also copies the weights, and a very small network never repays the compilation.
_STATIC_WEIGHT_COUNTS = range(2**20, 2**24)


class Int8Network:
    """Up to `core_count` threads run at once, on one core each."""

    def __init__(self, directory: Path, core_count: int) -> None:
        as_convolutions = not has_fast_int8_matmul()
        self._graph, self._core_count = build_graph(directory, as_convolutions=as_convolutions), core_count
        self._dynamic_requests = self._compile_graph(self._graph)
        has_static_shapes = as_convolutions and count_int8_weights(self._graph) in _STATIC_WEIGHT_COUNTS
        self._compile_locks = {width: Lock() for width in _STATIC_WIDTHS if has_static_shapes}
        self._static_requests: dict[int, SimpleQueue[Any]] = {}

    def run_windows(self, windows: Windows) -> NDArray[np.float32]:
        """Return the network's (windows, ...) output, computed in the calling thread."""
        is_static = windows.width in self._compile_locks
        idle_requests = self._get_static_requests(windows.width) if is_static else self._dynamic_requests
        request = idle_requests.get()
        try:
            passes = self.split_into_passes(windows)
            return np.concatenate([request.infer([batch.ids, batch.mask, batch.log_length])[0] for batch in passes])
        finally:
            idle_requests.put(request)

    def split_into_passes(self, windows: Windows) -> Iterator[Windows]:
        batch_size = 1 if windows.width in self._compile_locks else _WINDOWS_PER_DYNAMIC_PASS
        for start in range(0, len(windows.ids), batch_size):
            rows = slice(start, start + batch_size)
            yield Windows(
                windows.ids[rows], windows.mask[rows], windows.log_length[rows], windows.pooling_weights[:, rows]
            )

    def _get_static_requests(self, width: int) -> SimpleQueue[Any]:
        with self._compile_locks[width]:
            if width not in self._static_requests:
                graph = self._graph.clone()
                graph.reshape({0: [1, width], 1: [1, width], 2: [1, 1]})
                self._static_requests[width] = self._compile_graph(graph)
            return self._static_requests[width]

    def _compile_graph(self, graph: Any) -> SimpleQueue[Any]:
        """Return a pool of one inference request per core."""
        options = {
            "NUM_STREAMS": self._core_count,
            "INFERENCE_NUM_THREADS": self._core_count,
            "ENABLE_CPU_PINNING": False,  # the API and the trainer share these cores
            "INFERENCE_PRECISION_HINT": "f32",  # for all but the int8 products, so that scores match across CPUs
        }
        compiled_model = ov.Core().compile_model(graph, "CPU", options)
        requests: SimpleQueue[Any] = SimpleQueue()
        for _ in range(self._core_count):
            requests.put(compiled_model.create_infer_request())
        return requests
