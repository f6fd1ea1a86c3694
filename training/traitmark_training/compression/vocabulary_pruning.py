"""Prune a RoBERTa BPE vocabulary to the tokens that essays use. Embeddings are most of a small model's size."""

import json
from collections import Counter
from collections.abc import Sequence
from itertools import chain

import torch
from tokenizers import Tokenizer

from traitmark.domain.errors import InputError
from traitmark.inference.backends.network import Network
from traitmark.inference.tokenization import encode_in_chunks


def prune_vocabulary(network: Network, tokenizer_json: str, texts: Sequence[str], vocabulary_size: int) -> str:
    """Keep about `vocabulary_size` tokens and their embeddings, and return the new tokenizer JSON.

    Tokens are ranked by frequency in `texts`, then by id, which follows frequency in English. All single-byte
    tokens are kept, so any text can still be encoded: a removed token is split into several subwords.
    """
    config = network.encoder.config
    if config.model_type != "roberta":
        raise InputError(f"`vocabulary` requires a RoBERTa encoder, not {config.model_type}.")
    tokenizer_spec = json.loads(tokenizer_json)
    token_ids: dict[str, int] = tokenizer_spec["model"]["vocab"]
    merges: list[list[str]] = tokenizer_spec["model"]["merges"]
    merge_by_token = {left + right: (left, right) for left, right in reversed(merges)}
    encodings = encode_in_chunks(Tokenizer.from_str(tokenizer_json).encode_batch_fast, texts)
    frequencies = Counter(chain.from_iterable(encoding.ids for encoding in encodings))

    retained = {token for token in token_ids if len(token) == 1}
    retained |= {added_token["content"] for added_token in tokenizer_spec["added_tokens"]}
    for token in sorted(merge_by_token, key=lambda token: (-frequencies[token_ids[token]], token_ids[token])):
        if len(retained) >= vocabulary_size:
            break
        stack = [token]  # BPE produces a token only if all subwords in its merge tree are in the vocabulary
        while stack:
            if (subword := stack.pop()) not in retained:
                retained.add(subword)
                stack += merge_by_token[subword]

    # Preserve the original order, so that the BOS, padding and EOS tokens keep ids 0 to 2.
    tokens = sorted(retained, key=token_ids.__getitem__)
    tokenizer_spec["model"]["vocab"] = new_token_ids = {token: index for index, token in enumerate(tokens)}
    tokenizer_spec["model"]["merges"] = [
        [left, right] for left, right in merges if {left, right, left + right} <= retained
    ]
    for added_token in tokenizer_spec["added_tokens"]:
        added_token["id"] = new_token_ids[added_token["content"]]
    weights = network.encoder.get_input_embeddings().weight.detach()  # type: ignore[operator]
    retained_weights = weights[[token_ids[token] for token in tokens]]
    network.encoder.set_input_embeddings(
        torch.nn.Embedding.from_pretrained(retained_weights, freeze=False, padding_idx=config.pad_token_id)
    )
    config.vocab_size = len(tokens)
    return json.dumps(tokenizer_spec, ensure_ascii=False, separators=(",", ":"))
