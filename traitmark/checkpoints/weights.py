"""Reading and writing a network's weights as safetensors: float16, or int8 for a compact checkpoint."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file, save_file

_SCALE_SUFFIX = ".int8_scale"
# Smaller tensors (biases, norms and the head) are sensitive to rounding, so they keep full precision.
MIN_LARGE_TENSOR_SIZE = 16_384


def quantize_rows(matrix: NDArray[Any], max_magnitude: int = 127) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """Return `matrix` as integers within ±`max_magnitude`, and the scale of each row."""
    scales = np.abs(matrix).max(axis=1, keepdims=True).clip(1e-12).astype(np.float32) / np.float32(max_magnitude)
    # safetensors writes the raw buffer, so a column-major array would be read back with its elements reordered.
    return np.rint(matrix / scales).astype(np.int8, order="C"), scales


def write_weights(weights: Mapping[str, NDArray[Any]], path: Path, *, compact: bool) -> None:
    """Write large float tensors as float16. With `compact`, write large matrices as int8 with a scale per row."""
    tensors: dict[str, NDArray[Any]] = {}
    for name, values in weights.items():
        if values.size < MIN_LARGE_TENSOR_SIZE or values.dtype.kind != "f":
            tensors[name] = np.ascontiguousarray(values)
        elif compact and values.ndim == 2:
            tensors[name], tensors[name + _SCALE_SUFFIX] = quantize_rows(values)
        else:
            tensors[name] = values.astype(np.float16, order="C")
    save_file(tensors, path)


def read_weights(path: Path) -> dict[str, NDArray[Any]]:
    """Read the weights, converting float16 and quantized tensors to float32."""
    tensors = load_file(path)
    weights = {}
    for name, values in tensors.items():
        if name + _SCALE_SUFFIX in tensors:
            weights[name] = values * tensors[name + _SCALE_SUFFIX]
        elif not name.endswith(_SCALE_SUFFIX):
            weights[name] = values.astype(np.float32) if values.dtype.kind == "f" else values
    return weights
