"""Adding the int8 graph to a detector's checkpoint, if it detects the same errors as the fp32 network."""

import logging
from collections.abc import Sequence

import numpy as np
from scipy.special import softmax

from traitmark.checkpoints.manifest import GRAPH_CONSTANTS_FILE, GRAPH_FILE, RANGES_FILE, TOKENIZER_FILE, Checkpoint
from traitmark.inference.backends.export import export_graph, export_ranges
from traitmark.inference.backends.int8_network import Int8Network
from traitmark.inference.backends.tagger_network import load_tagger_network
from traitmark.inference.word_windows import WordWindowTokenizer
from traitmark.scoring.feedback.edit_tags import CATEGORIES, WORD_PATTERN

logger = logging.getLogger(__name__)

_SAMPLE_TEXT_COUNT = 64
# Of each word's error probability.
_MAX_INT8_RMSE = 0.03


def export_tagger_int8(checkpoint: Checkpoint, texts: Sequence[str]) -> bool:
    """Return True if the files were added. Call before `write_manifest`. Every text has a word."""
    network = load_tagger_network(checkpoint)
    tokenizer = WordWindowTokenizer(checkpoint.read_text(TOKENIZER_FILE), checkpoint.manifest.window)
    samples = [
        tokenizer.encode_words(text, [match.span() for match in WORD_PATTERN.finditer(text)])
        for text in texts[:: max(len(texts) // _SAMPLE_TEXT_COUNT, 1)]
    ]
    calibration_samples = [sample for index, sample in enumerate(samples) if index % 4] or samples
    export_graph(network, checkpoint.directory)
    export_ranges(network, [sample.windows for sample in calibration_samples], checkpoint.directory)
    int8_logits, expected_logits = (
        np.concatenate([run_windows(sample.windows)[sample.rows, sample.columns] for sample in samples[::4]])
        for run_windows in (Int8Network(checkpoint.directory, 1).run_windows, network.run_windows)
    )
    int8_keep, expected_keep = (
        softmax(logits[:, : -len(CATEGORIES)], 1)[:, 0] for logits in (int8_logits, expected_logits)
    )
    rmse = np.sqrt(np.square(int8_keep - expected_keep).mean())
    logger.info("int8 changes the detector's error probabilities by an RMSE of %.3f.", rmse)
    if rmse <= _MAX_INT8_RMSE:
        return True
    logger.warning("On a CPU this detector will run in fp32, which is slower: int8 has an RMSE of %.3f.", rmse)
    for file_name in (GRAPH_FILE, GRAPH_CONSTANTS_FILE, RANGES_FILE):
        (checkpoint.directory / file_name).unlink()
    return False
