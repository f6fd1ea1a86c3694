"""Building the OpenVINO graph from a checkpoint's weights, with static int8 quantization."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

from traitmark.checkpoints.manifest import GRAPH_FILE, RANGES_FILE, WEIGHTS_FILE
from traitmark.checkpoints.weights import quantize_rows, read_weights
from traitmark.inference.backends.openvino_import import ops, ov

FloatArray = NDArray[np.float32]

_DATA_INPUT_COUNT = 3  # ids, mask and log_length; the graph's other inputs are weights
# Seven bits: without VNNI, x86 accumulates pairs of byte products in 16 bits, which eight-bit weights overflow.
_MAX_WEIGHT_MAGNITUDE = 63
_MAX_ACTIVATION = 255
_SMOOTHING_ALPHA = 0.6
_CONVOLUTION_OUTPUT_PREFIX = "convolution_output_"


@dataclass(frozen=True)
class _QuantizedLayers:
    """Linear layers that share an input, whose features are quantized as (value - `lower_bound`) / `step`."""

    step: FloatArray
    lower_bound: FloatArray
    layers: list[tuple[NDArray[np.int8], FloatArray, FloatArray]]  # each layer's matrix, row scales and bias


def build_graph(directory: Path, *, as_convolutions: bool = False) -> Any:
    """Return the int8 graph, with dynamic shapes. With `as_convolutions`, linear layers are 1x1 convolutions."""
    graph = ov.Core().read_model(directory / GRAPH_FILE)
    weights = read_weights(directory / WEIGHTS_FILE)
    ranges = load_file(directory / RANGES_FILE)
    parameters = graph.get_parameters()
    data_inputs, weight_inputs = parameters[:_DATA_INPUT_COUNT], parameters[_DATA_INPUT_COUNT:]

    # Layers with the same input, such as query, key and value, share one quantization of it.
    layers_by_input: dict[str, list[tuple[Any, str]]] = {}
    for weight_input in weight_inputs:
        name = weight_input.get_friendly_name()
        consumers = _get_consumers(weight_input)
        if name in ranges and len(consumers) == 1 and _is_linear(consumers[0]):
            input_name = consumers[0].input_value(0).get_node().get_name()
            layers_by_input.setdefault(input_name, []).append((consumers[0], name))
        else:
            _replace_node(weight_input, ops.constant(weights.pop(name)))
    execution_order = {node.get_name(): index for index, node in enumerate(graph.get_ordered_ops())}
    for _, layers in sorted(layers_by_input.items(), key=lambda item: execution_order[item[0]]):
        nodes, names = zip(*layers, strict=True)
        quantized_layers = _quantize_layers([weights[name] for name in names], ranges[names[0]])
        if as_convolutions and len(nodes[0].get_input_partial_shape(0)) == 3:
            _replace_with_convolutions(nodes, quantized_layers)
        else:
            _replace_with_matmuls(nodes, quantized_layers)
    return ov.Model(graph.get_results(), data_inputs)


def count_int8_weights(graph: Any) -> int:
    constants = [node for node in graph.get_ops() if node.get_type_name() == "Constant"]
    return sum(node.data.size for node in constants if node.get_element_type() == ov.Type.i8)


@cache
def has_fast_int8_matmul() -> bool:
    """Return False if OpenVINO selects `jit_gemm`, as on AVX2 without VNNI, where a convolution is twice as fast."""
    size = 64
    features = ops.parameter([size, size], np.float32)
    weights = _dequantize_weights(np.eye(size, dtype=np.int8), np.linspace(1, 2, size, dtype=np.float32)[:, None])
    product = ops.matmul(_quantize_activations(features, *np.full((2, size), 2, np.float32)), weights, False, True)
    options = {"INFERENCE_NUM_THREADS": 1, "ENABLE_CPU_PINNING": False, "INFERENCE_PRECISION_HINT": "f32"}
    runtime_graph = ov.Core().compile_model(ov.Model([product], [features]), "CPU", options).get_runtime_model()
    kernels = [node.get_rt_info()["primitiveType"].astype(str) for node in runtime_graph.get_ops()]
    return not any(kernel.startswith("jit_gemm") for kernel in kernels)


def _is_linear(node: Any) -> bool:
    return bool(node.get_type_name() == "MatMul" and node.get_attributes()["transpose_b"])


def _quantize_layers(matrices: list[FloatArray], input_range: FloatArray) -> _QuantizedLayers:
    """Quantize the shared input of the layers to eight bits, and their weight `matrices` to seven.

    A transformer has a few outlier input features. As in SmoothQuant (Xiao et al., 2023), each feature gets its
    own step size, which divides the quantization error between the activations and the weights.
    """
    minimum, mean, maximum = input_range
    width = np.maximum(maximum - minimum, 1e-4)
    weight_deviation = np.maximum(np.concatenate(matrices).std(0), 1e-6)
    smoothing_scale = width**_SMOOTHING_ALPHA / weight_deviation ** (1 - _SMOOTHING_ALPHA)
    step = smoothing_scale * (width / smoothing_scale).max() / _MAX_ACTIVATION
    lower_bound = (minimum + maximum - step * _MAX_ACTIVATION) / 2
    layers = []
    for matrix in matrices:
        quantized_matrix, scales = quantize_rows(matrix * step, _MAX_WEIGHT_MAGNITUDE)
        # The bias compensates for `lower_bound`, and cancels the weights' rounding error at the mean input.
        bias = matrix @ mean - (quantized_matrix * scales) @ ((mean - lower_bound) / step)
        layers.append((quantized_matrix, scales, bias))
    return _QuantizedLayers(step, lower_bound, layers)


def _replace_with_matmuls(nodes: Sequence[Any], quantized: _QuantizedLayers) -> None:
    features = _quantize_activations(nodes[0].input_value(0), quantized.step, quantized.lower_bound)
    for node, (matrix, scales, bias) in zip(nodes, quantized.layers, strict=True):
        product = ops.matmul(features, _dequantize_weights(matrix, scales), False, True)
        _replace_node(node, ops.add(product, ops.constant(bias)))


def _replace_with_convolutions(nodes: Sequence[Any], quantized: _QuantizedLayers) -> None:
    """Convolutions take (windows, features, 1, width), stored features-last, so a transpose to it moves no data."""
    source = nodes[0].input_value(0)
    if source.get_node().get_friendly_name().startswith(_CONVOLUTION_OUTPUT_PREFIX):
        # Directly after a convolution, the quantization is fused into it.
        channels = source.get_node().input_value(0).get_node().input_value(0)
        channels = _quantize_activations(channels, quantized.step[:, None, None], quantized.lower_bound[:, None, None])
    else:
        features = _quantize_activations(ops.unsqueeze(source, 1), quantized.step, quantized.lower_bound)
        channels = ops.transpose(features, [0, 3, 1, 2])
    for node, (matrix, scales, bias) in zip(nodes, quantized.layers, strict=True):
        # The layer's own bias and GELU move before the transpose, where they are fused into the convolution.
        if (addition := _get_sole_consumer(node, "Add")) and (constant := _get_bias(addition, len(bias))) is not None:
            node, bias = addition, bias + constant
        weights = _dequantize_weights(matrix[..., None, None], scales[..., None, None])
        output = ops.convolution(channels, weights, [1, 1], [0, 0], [0, 0], [1, 1])
        output = ops.add(output, ops.constant(bias[None, :, None, None]))
        if gelu := _get_sole_consumer(node, "Gelu"):
            node, output = gelu, ops.gelu(output, gelu.get_attributes()["approximation_mode"])
        output = ops.squeeze(ops.transpose(output, [0, 2, 3, 1]), 1)
        output.set_friendly_name(_CONVOLUTION_OUTPUT_PREFIX + output.get_name())
        _replace_node(node, output)


def _quantize_activations(features: Any, step: FloatArray, lower_bound: FloatArray) -> Any:
    scaled_features = ops.add(ops.multiply(features, ops.constant(1 / step)), ops.constant(-lower_bound / step))
    limits = [ops.constant(np.float32(limit)) for limit in (0, _MAX_ACTIVATION, 0, _MAX_ACTIVATION)]
    return ops.fake_quantize(scaled_features, *limits, _MAX_ACTIVATION + 1)


def _dequantize_weights(matrix: NDArray[np.int8], scales: FloatArray) -> Any:
    return ops.multiply(ops.convert(ops.constant(matrix), np.float32), ops.constant(scales))


def _get_bias(addition: Any, feature_count: int) -> FloatArray | None:
    """Return the second operand of `addition` if it is a constant with one value per feature."""
    operand = addition.input_value(1).get_node()
    if operand.get_type_name() == "Constant" and operand.data.size == feature_count == operand.data.shape[-1]:
        return np.ravel(operand.data)
    return None


def _get_consumers(node: Any) -> list[Any]:
    return [consumer.get_node() for consumer in node.output(0).get_target_inputs()]


def _get_sole_consumer(node: Any, type_name: str) -> Any:
    consumers = _get_consumers(node)
    return consumers[0] if len(consumers) == 1 and consumers[0].get_type_name() == type_name else None


def _replace_node(old_node: Any, new_node: Any) -> None:
    for consumer in old_node.output(0).get_target_inputs():
        consumer.replace_source_output(new_node.output(0))
