import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from tokenizers import Tokenizer

from traitmark.checkpoints.manifest import BUNDLED_DIRECTORY, TOKENIZER_FILE
from traitmark.documents.canonical import canonicalize_text
from traitmark.inference.bulk_encoding import build_tiktoken_encoder
from traitmark.inference.tokenization import WindowTokenizer


@given(st.lists(st.sampled_from(["students", "learn", "when", "."]), min_size=1, max_size=200))
def test_windows_contain_every_token_once_and_in_order(tiny_checkpoint, words):
    tokenizer_json, text = tiny_checkpoint.read_text(TOKENIZER_FILE), " ".join(words)
    (windows,) = WindowTokenizer(tokenizer_json, 16, []).encode_windows([text])
    text_ids = [token for ids, mask in zip(windows.ids, windows.mask, strict=True) for token in ids[mask == 1][1:-1]]
    assert text_ids == Tokenizer.from_str(tokenizer_json).encode(text, add_special_tokens=False).ids
    assert windows.width <= 16
    assert np.isclose(windows.pooling_weights.sum(), 1)


def test_formatting_tokens_preserve_spacing_and_paragraph_breaks(tiny_checkpoint):
    tokenizer = WindowTokenizer.from_checkpoint(tiny_checkpoint)
    texts = ["students, learn", "students , learn", "students,learn", "students,\n\nlearn"]
    assert len({windows.ids.tobytes() for windows in tokenizer.encode_windows(texts)}) == len(texts)


@pytest.fixture(scope="module")
def bundled_tokenizer():
    tokenizer = Tokenizer.from_file(str(BUNDLED_DIRECTORY / TOKENIZER_FILE))
    tokenizer.encode_special_tokens = True
    return tokenizer


@pytest.fixture(scope="module")
def encode_with_tiktoken(bundled_tokenizer):
    return build_tiktoken_encoder(bundled_tokenizer)


FRAGMENTS = st.sampled_from([" ", "\n", "'s", "'LL", " don't", "</s>", "<mask>", "12", "...", "becuase"]) | st.text()


@given(st.lists(st.lists(FRAGMENTS).map("".join).map(canonicalize_text), min_size=1, max_size=3))
def test_tiktoken_gives_the_ids_of_the_checkpoint_tokenizer(bundled_tokenizer, encode_with_tiktoken, texts):
    token_ids, token_counts = encode_with_tiktoken(texts)
    expected_ids = [encoding.ids for encoding in bundled_tokenizer.encode_batch(texts, add_special_tokens=False)]
    assert [ids.tolist() for ids in np.split(token_ids, token_counts.cumsum()[:-1])] == expected_ids


def test_tiktoken_is_not_used_if_a_token_is_not_its_own_encoding(bundled_tokenizer):
    definition = json.loads(bundled_tokenizer.to_str())
    vocabulary = definition["model"]["vocab"]
    # "abc" encodes as "ab", "c", which no merge joins.
    definition["model"]["merges"] = [["a", "b"], ["b", "c"], ["a", "bc"]]
    definition["model"]["vocab"] = {
        token: len(vocabulary) + index for index, token in enumerate(["bc", "abc"])
    } | vocabulary
    assert build_tiktoken_encoder(Tokenizer.from_str(json.dumps(definition))) is None
