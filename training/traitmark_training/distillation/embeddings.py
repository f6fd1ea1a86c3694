"""Extract essay features from every second hidden layer of a frozen pretrained encoder."""

import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from traitmark.domain.recipes import Recipe
from traitmark.domain.rubric import TRAITS
from traitmark.inference.backends.devices import count_usable_cores
from traitmark.inference.backends.export import export_graph, export_ranges, export_weights
from traitmark.inference.backends.int8_runner import Int8Runner
from traitmark.inference.backends.network import Network
from traitmark.inference.backends.torch_runner import TOKENS_PER_FORWARD_PASS, TorchRunner
from traitmark.inference.tokenization import Windows, WindowTokenizer, batch_by_length
from traitmark_training.distillation.dataset import FloatArray
from traitmark_training.finetuning.base_model import load_initial_model
from traitmark_training.finetuning.token_targets import TokenTargets


class _FeatureNetwork(Network):
    coefficients: Tensor  # (features, traits)

    def forward(self, ids: Tensor, mask: Tensor, log_length: Tensor) -> Tensor:
        """Return one row per window: its mean-pooled features, `log_length`, and the flattened token scores."""
        hidden_states = self.encoder(input_ids=ids, attention_mask=mask, output_hidden_states=True).hidden_states
        with torch.autocast(ids.device.type, enabled=False):
            # Normalize each token, because some encoders have outlier activations that would dominate the mean.
            shape = [self.head.in_features - 1]
            normalized_states = [nn.functional.layer_norm(state.float(), shape) for state in hidden_states[:0:-2]]
            token_features, token_mask = torch.cat(normalized_states, dim=2), mask.unsqueeze(1).float()
            pooled_features = (token_mask @ token_features).squeeze(1) / token_mask.sum(2)
            return torch.cat([pooled_features, log_length, (token_features @ self.coefficients).flatten(1)], dim=1)


class FeatureExtractor:
    """Runs the encoder in int8 on a CPU. The regressions are fitted to these features, quantization error included."""

    def __init__(
        self, recipe: Recipe, calibration_texts: Sequence[str], device: str, coefficients: FloatArray | None
    ) -> None:
        torch.manual_seed(recipe.seed)  # the embeddings of added formatting tokens are random
        model = load_initial_model(recipe, None)
        network, config = _FeatureNetwork(model.network.encoder).eval(), model.network.encoder.config
        self._feature_count = (config.num_hidden_layers + 1) // 2 * config.hidden_size + 1
        if coefficients is None:
            coefficients = np.zeros((self._feature_count, len(TRAITS)), np.float32)
        # Omit the last feature, the essay length, which is constant across an essay's tokens.
        network.register_buffer("coefficients", torch.tensor(coefficients[:-1], dtype=torch.float32).contiguous())
        self._tokenizer = WindowTokenizer(model.tokenizer_json, recipe.window, model.formatting_token_names)
        self._device = device
        self._runner: Int8Runner | TorchRunner
        if device == "cuda":
            self._runner = TorchRunner(network, self._tokenizer, device, half=True)
            return
        with tempfile.TemporaryDirectory() as directory_name:
            directory = Path(directory_name)
            export_weights(network, directory)
            export_graph(network, directory)
            export_ranges(network, self._tokenizer.encode_windows(calibration_texts), directory)
            self._runner = Int8Runner(directory, self._tokenizer, count_usable_cores())

    def extract_features(self, texts: Sequence[str]) -> tuple[FloatArray, list[TokenTargets]]:
        """Return each text's features and its mean-centered token scores."""
        essays, end_offsets = zip(*self._tokenizer.encode_with_offsets(texts), strict=True)
        features, token_targets = np.empty((len(texts), self._feature_count), np.float32), {}

        def process_batch(batch: tuple[list[int], Windows]) -> None:
            indices, windows = batch
            boundaries = np.cumsum([len(essays[index].ids) for index in indices])[:-1]
            for index, outputs in zip(indices, np.split(self._runner.run_windows(windows), boundaries), strict=True):
                essay, is_text = essays[index], end_offsets[index] >= 0
                features[index] = np.einsum("w,wf->f", essay.pooling_weights[0], outputs[:, : self._feature_count])
                padded_scores = outputs[:, self._feature_count :].reshape(len(outputs), -1, len(TRAITS))
                scores = padded_scores[:, : essay.width][is_text]
                centered_scores = (scores - scores.mean(0)).astype(np.float16)
                token_targets[index] = TokenTargets(end_offsets[index][is_text], centered_scores)

        with ThreadPoolExecutor(count_usable_cores() if self._device == "cpu" else 1) as executor:
            list(executor.map(process_batch, batch_by_length(essays, TOKENS_PER_FORWARD_PASS[self._device])))
        return features, [token_targets[index] for index in range(len(texts))]
