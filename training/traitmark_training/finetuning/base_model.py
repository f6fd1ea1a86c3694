"""Load the model that training starts from: a checkpoint, or a pretrained Hugging Face encoder with a new head."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
import transformers
from transformers import AutoConfig, AutoModel, AutoTokenizer

from traitmark.checkpoints.manifest import BUNDLED_DIRECTORY, TOKENIZER_FILE, Checkpoint, is_checkpoint, open_checkpoint
from traitmark.domain.errors import InputError
from traitmark.domain.recipes import Recipe
from traitmark.inference.backends.network import Network, load_network
from traitmark.inference.tokenization import FORMATTING_TOKENS


@dataclass(frozen=True)
class InitialModel:
    name: str
    network: Network
    tokenizer_json: str
    formatting_token_names: list[str]
    # Higher for a smaller hidden size, and lower for a model that is already trained on essays.
    default_learning_rate: float


def open_base_checkpoint(recipe: Recipe) -> Checkpoint | None:
    """Open the checkpoint that `recipe.base` names, or return None if it names a pretrained encoder."""
    directory = BUNDLED_DIRECTORY if recipe.base is None else Path(recipe.base)
    if not is_checkpoint(directory):
        return None
    checkpoint = open_checkpoint(directory)
    if "reference" in (checkpoint.manifest.network, recipe.network):
        raise InputError(
            "The reference recipe cannot start from a checkpoint, and its checkpoints cannot be fine-tuned further. "
            "Set `base` to a pretrained encoder."
        )
    if recipe.layers is not None:
        raise InputError(
            f"layers={recipe.layers} applies only to a pretrained encoder, but `base` is a checkpoint. Remove `layers`."
        )
    return checkpoint


def load_initial_model(recipe: Recipe, checkpoint: Checkpoint | None) -> InitialModel:
    if checkpoint is not None:
        network = load_network(checkpoint)
        model = InitialModel(
            checkpoint.version,
            network,
            checkpoint.read_text(TOKENIZER_FILE),
            checkpoint.manifest.marks,
            _compute_default_learning_rate(network) / 3,
        )
    else:
        model = _load_pretrained_encoder(recipe)
    position_count = getattr(model.network.encoder.config, "max_position_embeddings", recipe.window)
    # Rounded down because RoBERTa reserves its first two position ids.
    max_window = position_count - position_count % 8
    if recipe.window > max_window:
        raise InputError(
            f"{model.name} accepts at most {max_window} tokens, but window={recipe.window}. Lower the recipe's window."
        )
    return model


@contextmanager
def translate_load_errors(encoder_name: str | None) -> Iterator[None]:
    """Suppress transformers logging, and convert OSError and ValueError to InputError."""
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        yield
    except (OSError, ValueError) as error:
        raise InputError(
            f"Cannot load the encoder {encoder_name!r}. Set `base` to a Hugging Face model name, "
            f"an encoder directory or a checkpoint. Cause: {str(error).splitlines()[0]}"
        ) from error


def _load_pretrained_encoder(recipe: Recipe) -> InitialModel:
    name = str(recipe.base)
    with translate_load_errors(name):
        config = AutoConfig.from_pretrained(name)
        if config.is_encoder_decoder:
            raise InputError(
                f"{name} is an encoder-decoder model. Set `base` to an encoder, such as BERT, RoBERTa or DeBERTa."
            )
        if recipe.layers is not None:
            config.num_hidden_layers = min(recipe.layers, config.num_hidden_layers)
            if getattr(config, "layer_types", None):
                config.layer_types = config.layer_types[: recipe.layers]
        tokenizer: Any = AutoTokenizer.from_pretrained(name)
        # By default transformers loads native kernels from the hub, which a worker does not use at inference.
        encoder = AutoModel.from_pretrained(name, config=config, dtype=torch.float32, use_kernels=False)

    formatting_token_names = [
        token_name
        for token_name, token in FORMATTING_TOKENS.items()
        if tokenizer.encode(token.probe_texts[0]) == tokenizer.encode(token.probe_texts[1])
    ]
    symbols = [FORMATTING_TOKENS[token_name].symbol for token_name in formatting_token_names]
    tokenizer.add_tokens([symbol for symbol in symbols if tokenizer.unk_token_id in tokenizer.encode(symbol)])
    if len(tokenizer) > encoder.get_input_embeddings().num_embeddings:
        encoder.resize_token_embeddings(len(tokenizer))
    network = Network(encoder)
    tokenizer_json = tokenizer.backend_tokenizer.to_str()
    return InitialModel(name, network, tokenizer_json, formatting_token_names, _compute_default_learning_rate(network))


def _compute_default_learning_rate(network: Network) -> float:
    return float(4e-5 * (768 / max(network.encoder.config.hidden_size, 384)) ** 2)
