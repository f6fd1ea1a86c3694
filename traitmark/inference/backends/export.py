"""Writing a network into a checkpoint: its weights, and the graph and ranges that the int8 backend needs."""

import logging
import warnings
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors.numpy import save_file
from torch import Tensor, nn

from traitmark.checkpoints.manifest import GRAPH_CONSTANTS_FILE, GRAPH_FILE, RANGES_FILE, WEIGHTS_FILE, Checkpoint
from traitmark.checkpoints.weights import MIN_LARGE_TENSOR_SIZE, write_weights
from traitmark.inference.backends.int8_runner import Int8Runner
from traitmark.inference.backends.network import Network, load_network
from traitmark.inference.backends.openvino_import import ops, ov
from traitmark.inference.backends.tagger_network import TaggerNetwork
from traitmark.inference.tokenization import Windows, WindowTokenizer, batch_by_length

logger = logging.getLogger(__name__)

# Quantization noise of this size adds 0.001 to an RMSE of 0.45.
_MAX_INT8_RMSE = 0.03
# Rounding errors do not average out over a short prefix, so prefixes count only toward the maximum error.
_PREFIX_CHARACTERS = (60, 300)
_MAX_INT8_ERROR = 0.3


def export_weights(module: nn.Module, directory: Path, *, compact: bool = False) -> None:
    weights = {name: values.cpu().numpy() for name, values in module.state_dict().items()}
    write_weights(weights, directory / WEIGHTS_FILE, compact=compact)


def export_int8(checkpoint: Checkpoint, texts: Sequence[str]) -> bool:
    """Add the int8 files to `checkpoint` and return True, if int8 matches fp32. Call before `write_manifest`."""
    network, tokenizer = load_network(checkpoint), WindowTokenizer.from_checkpoint(checkpoint)
    # Prefixes of several lengths expose a graph that is specialized to the shapes it was traced with.
    validation_texts = [*texts[::4], *(texts[0][:length] for length in _PREFIX_CHARACTERS)]
    calibration_texts = [text for index, text in enumerate(texts) if index % 4] or texts
    with torch.no_grad():
        validation_essays = tokenizer.encode_windows(validation_texts)
        expected_scores = torch.cat([network.score_essays(essay) for essay in validation_essays]).numpy()
    try:
        graph = export_graph(network, checkpoint.directory)
        export_ranges(network, tokenizer.encode_windows(calibration_texts), checkpoint.directory)
        errors = Int8Runner(checkpoint.directory, tokenizer, 1)(validation_texts) - expected_scores
        rmse, max_error = np.sqrt(np.square(errors[: -len(_PREFIX_CHARACTERS)]).mean()), np.abs(errors).max()
        if rmse <= _MAX_INT8_RMSE and max_error <= _MAX_INT8_ERROR:
            # Quantization shifts all scores by about the same amount, which the graph can subtract.
            _save_with_offset(graph, -errors[: -len(_PREFIX_CHARACTERS)].mean(0), checkpoint.directory)
            return True
        cause = f"int8 changes its scores by an RMSE of {rmse:.3f} and a maximum of {max_error:.2f}"
    except (RuntimeError, ov.frontend.OpConversionFailure, ov.frontend.GeneralFailure) as error:
        cause = f"OpenVINO cannot run it ({type(error).__name__})"
    logger.warning("On a CPU this model will run in fp32, which is slower: %s.", cause)
    for file_name in (GRAPH_FILE, GRAPH_CONSTANTS_FILE, RANGES_FILE):
        (checkpoint.directory / file_name).unlink(missing_ok=True)
    return False


def export_graph(network: nn.Module, directory: Path) -> Any:
    """Write and return the OpenVINO graph. Each large weight is a named input, so the checkpoint stores it once."""
    ids, mask = (torch.ones((2, 16), dtype=torch.int32) for _ in range(2))
    mask[1, 12:] = 0  # without padding, the trace could omit the mask
    dynamic = torch.export.Dim.DYNAMIC
    shapes = ({0: dynamic, 1: dynamic}, {0: dynamic, 1: dynamic}, {0: dynamic})
    with warnings.catch_warnings(action="ignore"):
        program = torch.export.export(network.eval(), (ids, mask, torch.zeros(2, 1)), dynamic_shapes=shapes)
        graph = _convert_to_openvino(program)
    large_weights = {
        name: values.numpy() for name, values in network.state_dict().items() if values.numel() >= MIN_LARGE_TENSOR_SIZE
    }
    for node in graph.get_ops():
        if node.get_type_name() != "Constant":
            continue
        for name, values in large_weights.items():
            if tuple(node.shape) == values.shape and np.array_equal(node.data, values):
                weight_input = ops.parameter(values.shape, values.dtype, name=name)
                for consumer in node.output(0).get_target_inputs():
                    consumer.replace_source_output(weight_input.output(0))
                graph.add_parameters([weight_input])
                break
    ov.save_model(graph, directory / GRAPH_FILE, compress_to_fp16=False)
    return graph


def _save_with_offset(graph: Any, offset: NDArray[np.float32], directory: Path) -> None:
    output = graph.get_result().input(0)
    output.replace_source_output(ops.add(output.get_source_output(), ops.constant(offset[None])).output(0))
    ov.save_model(graph, directory / GRAPH_FILE, compress_to_fp16=False)


def _convert_to_openvino(program: torch.export.ExportedProgram) -> Any:
    log_level = logging.root.level
    try:
        # OpenVINO misorders the inputs of an autocast block. An empty decomposition table only inlines the block.
        return ov.convert_model(program.run_decompositions({}), input=[[-1, -1], [-1, -1], [-1, 1]])
    finally:
        logging.root.setLevel(log_level)  # a failed conversion leaves the root logger above WARNING


@torch.no_grad()
def export_ranges(network: Network | TaggerNetwork, essays: Sequence[Windows], directory: Path) -> None:
    """Write the minimum, mean and maximum of each input feature of each linear layer over `essays`."""
    statistics: dict[str, list[Tensor]] = {}

    def record_statistics(weight_name: str, _: nn.Module, inputs: tuple[Tensor, ...]) -> None:
        values = inputs[0].flatten(0, -2)  # (tokens, features)
        statistics.setdefault(weight_name, []).append(torch.stack([values.amin(0), values.mean(0), values.amax(0)]))

    hooks = [
        module.register_forward_pre_hook(partial(record_statistics, f"encoder.{name}.weight"))
        for name, module in network.encoder.named_modules()
        if isinstance(module, nn.Linear)
    ]
    for _, windows in batch_by_length(essays, 1024):
        arrays = (windows.ids, windows.mask, windows.log_length)
        network(*(torch.from_numpy(array).to(network.head.weight.device) for array in arrays))
    for hook in hooks:
        hook.remove()
    ranges = {}
    for weight_name, batch_statistics in statistics.items():
        minimums, means, maximums = torch.stack(batch_statistics, 1)  # each is (batches, features)
        ranges[weight_name] = torch.stack([minimums.amin(0), means.mean(0), maximums.amax(0)]).cpu().numpy()
    save_file(ranges, directory / RANGES_FILE)
