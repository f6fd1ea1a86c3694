import numpy as np
import pytest
import torch
from safetensors.numpy import load_file
from tokenizers import Tokenizer
from transformers import AutoConfig

from tests.harness.encoders import MASK_TOKEN, RARE_TEXT, SPECIAL_TOKENS, UNUSED_TEXT
from tests.harness.essay_factory import generate_labeled_essays
from traitmark.checkpoints.manifest import TOKENIZER_FILE, WEIGHTS_FILE, open_checkpoint
from traitmark.domain.errors import InputError
from traitmark.domain.recipes import Recipe
from traitmark_training.compression.vocabulary_pruning import prune_vocabulary
from traitmark_training.finetuning.base_model import load_initial_model
from traitmark_training.finetuning.finetune import train_checkpoint

BASE_TOKEN_COUNT = 256 + len(SPECIAL_TOKENS) + 1


@pytest.fixture
def model(roberta_directory):
    return load_initial_model(Recipe(base=str(roberta_directory)), None)


def prune_to_rare_text(model):
    tokenizer_json = prune_vocabulary(model.network, model.tokenizer_json, [RARE_TEXT], BASE_TOKEN_COUNT + 40)
    return Tokenizer.from_str(model.tokenizer_json), Tokenizer.from_str(tokenizer_json)


def test_tokens_used_by_the_texts_are_retained_within_the_requested_size(model):
    original, pruned = prune_to_rare_text(model)
    assert pruned.encode(RARE_TEXT).tokens == original.encode(RARE_TEXT).tokens
    assert len(original.encode(RARE_TEXT, add_special_tokens=False).tokens) == 3
    assert pruned.get_vocab_size() == BASE_TOKEN_COUNT + 40 < original.get_vocab_size()


def test_retained_tokens_keep_their_embeddings_and_special_tokens_stay_valid(model):
    original_embeddings = model.network.encoder.get_input_embeddings().weight.detach().clone()
    original, pruned = prune_to_rare_text(model)
    tokens = [pruned.id_to_token(token_id) for token_id in range(pruned.get_vocab_size())]
    expected_embeddings = original_embeddings[[original.token_to_id(token) for token in tokens]]
    assert torch.equal(model.network.encoder.get_input_embeddings().weight, expected_embeddings)
    assert model.network.encoder.config.vocab_size == len(tokens)
    assert [*tokens[:4], tokens[-1]] == [*SPECIAL_TOKENS.values(), MASK_TOKEN]


@pytest.mark.parametrize("text", [UNUSED_TEXT, "naïve 学生 🙂\n\nÇa va?"])
def test_text_with_removed_or_unknown_words_is_encoded_losslessly(model, text):
    original, pruned = prune_to_rare_text(model)
    assert pruned.decode(pruned.encode(text).ids) == text
    assert len(pruned.encode(UNUSED_TEXT).ids) > len(original.encode(UNUSED_TEXT).ids)


def test_an_encoder_other_than_roberta_is_rejected(encoder_directory):
    model = load_initial_model(Recipe(base=str(encoder_directory)), None)
    with pytest.raises(InputError, match="requires a RoBERTa encoder, not bert"):
        prune_vocabulary(model.network, model.tokenizer_json, [RARE_TEXT], 300)


def test_a_checkpoint_with_a_pruned_vocabulary_and_compact_weights_learns(roberta_directory, tmp_path):
    vocabulary_size = BASE_TOKEN_COUNT + 150
    recipe = Recipe(base=str(roberta_directory), learning_rate=2e-3, vocabulary=vocabulary_size, compact=True)
    train_checkpoint(generate_labeled_essays(120), generate_labeled_essays(30, seed=7), recipe, tmp_path / "model")
    checkpoint = open_checkpoint(tmp_path / "model")
    token_count = Tokenizer.from_str(checkpoint.read_text(TOKENIZER_FILE)).get_vocab_size()
    assert vocabulary_size <= token_count < AutoConfig.from_pretrained(roberta_directory).vocab_size
    embeddings = load_file(checkpoint.directory / WEIGHTS_FILE)["encoder.embeddings.word_embeddings.weight"]
    assert (embeddings.shape, embeddings.dtype) == ((token_count, 64), np.int8)
    metrics = checkpoint.manifest.metrics["held_out"]
    assert metrics["mcrmse"] < metrics["mcrmse_of_the_mean"] / 2
