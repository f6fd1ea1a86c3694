"""Tiny randomly initialized encoders, so that training tests run in seconds and download nothing."""

import json
import shutil

import torch
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, processors, trainers
from transformers import AutoConfig, AutoModel, PreTrainedTokenizerFast

from tests.harness.essay_factory import generate_essays
from traitmark.checkpoints.manifest import WEIGHTS_FILE, Checkpoint, write_manifest
from traitmark.checkpoints.weights import read_weights, write_weights

_DIMENSIONS = {"hidden_size": 64, "num_hidden_layers": 2, "num_attention_heads": 4, "intermediate_size": 128}
_CONFIG_BY_MODEL_TYPE = {
    "bert": {},
    # As in microsoft/deberta-v3-small's config.
    "deberta-v2": {
        "relative_attention": True,
        "position_buckets": 256,
        "norm_rel_ebd": "layer_norm",
        "share_att_key": True,
        "pos_att_type": ["p2c", "c2p"],
        "position_biased_input": False,
        "type_vocab_size": 0,
    },
}

SPECIAL_TOKENS = {"bos_token": "<s>", "pad_token": "<pad>", "eos_token": "</s>", "unk_token": "<unk>"}
MASK_TOKEN = "<mask>"  # has the last id, as in RoBERTa, so pruning must renumber it
# Each occurs once in the tokenizer's training corpus, so its tokens have high ids.
RARE_TEXT = "the xylophone quivered"
UNUSED_TEXT = "a jukebox zigzagged"


def build_deberta_v3_config(**dimensions):
    return AutoConfig.for_model("deberta-v2", **_CONFIG_BY_MODEL_TYPE["deberta-v2"], **dimensions)


def save_encoder(directory, model_type="bert"):
    special_tokens = {"pad_token": "[PAD]", "unk_token": "[UNK]", "cls_token": "[CLS]", "sep_token": "[SEP]"}
    tokenizer = Tokenizer(models.WordLevel(unk_token="[UNK]"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    tokenizer.train_from_iterator(
        generate_essays(100), trainers.WordLevelTrainer(special_tokens=list(special_tokens.values()))
    )
    tokenizer.post_processor = processors.TemplateProcessing(
        "[CLS] $A [SEP]", special_tokens=[("[CLS]", 2), ("[SEP]", 3)]
    )
    PreTrainedTokenizerFast(tokenizer_object=tokenizer, **special_tokens).save_pretrained(directory)
    torch.manual_seed(0)
    config = AutoConfig.for_model(
        model_type, vocab_size=tokenizer.get_vocab_size(), **_DIMENSIONS, **_CONFIG_BY_MODEL_TYPE[model_type]
    )
    AutoModel.from_config(config).save_pretrained(directory)
    return directory


def save_roberta(directory):
    tokenizer = Tokenizer(models.BPE())
    tokenizer.pre_tokenizer, tokenizer.decoder = pre_tokenizers.ByteLevel(add_prefix_space=False), decoders.ByteLevel()
    trainer = trainers.BpeTrainer(
        special_tokens=list(SPECIAL_TOKENS.values()), initial_alphabet=pre_tokenizers.ByteLevel.alphabet()
    )
    tokenizer.train_from_iterator([*generate_essays(100), RARE_TEXT, UNUSED_TEXT], trainer)
    tokenizer.add_special_tokens([MASK_TOKEN])
    tokenizer.post_processor = processors.RobertaProcessing(("</s>", 2), ("<s>", 0))
    # RoBERTa's tokenizer.json lists the mask token in the BPE vocabulary as well as in the added tokens.
    merges = json.loads(tokenizer.to_str())["model"]["merges"]
    tokenizer.model = models.BPE(tokenizer.get_vocab(), [tuple(merge) for merge in merges])
    PreTrainedTokenizerFast(tokenizer_object=tokenizer, **SPECIAL_TOKENS).save_pretrained(directory)
    torch.manual_seed(0)
    dimensions = {"hidden_size": 64, "num_hidden_layers": 1, "num_attention_heads": 4, "intermediate_size": 128}
    config = AutoConfig.for_model("roberta", vocab_size=tokenizer.get_vocab_size(), **dimensions)
    AutoModel.from_config(config).save_pretrained(directory)
    return directory


def copy_with_bias_offset(checkpoint, directory, offset):
    """Copy `checkpoint` with `offset` added to the output bias. Disables int8, whose graph has the original bias."""
    shutil.copytree(checkpoint.directory, directory)
    weights = read_weights(directory / WEIGHTS_FILE)
    weights["head.bias"] = weights["head.bias"] + offset
    write_weights(weights, directory / WEIGHTS_FILE, compact=False)
    return Checkpoint(directory, write_manifest(directory, checkpoint.manifest.model_copy(update={"int8": False})))


def truncate_weights(directory):
    (directory / WEIGHTS_FILE).write_bytes((directory / WEIGHTS_FILE).read_bytes()[:-9])
