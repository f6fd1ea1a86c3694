"""The windows that a parent labels for its student: random crops of essays, with some tokens substituted."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

import numpy as np
import torch
from tokenizers import Tokenizer
from torch import Tensor, nn

from traitmark.inference.tokenization import encode_in_chunks

_NEIGHBOR_COUNT = 8
# Half of the windows have substitutions, each at its own rate up to this.
_MAX_SUBSTITUTION_RATE = 0.08
# Essays are split evenly, so their windows are at least half full, unless the whole essay is shorter.
_MIN_USUAL_FILL, _SHORT_WINDOW_FRACTION = 0.7, 0.05
_SIMILARITY_CHUNK_ROWS = 2048


@dataclass(frozen=True)
class TextSource:
    texts: Sequence[str]
    # The fraction of all windows that is cropped from these texts.
    fraction: float


@dataclass(frozen=True)
class WindowSet:
    ids: Tensor  # (windows, width)
    mask: Tensor  # (windows, width): False for padding


def sample_windows(
    sources: Sequence[TextSource], encoder: Any, tokenizer_json: str, window_size: int, window_count: int
) -> WindowSet:
    """Shuffled windows on the device of `encoder`, a RoBERTa. Randomness comes from torch's global generator."""
    tokenizer = Tokenizer.from_str(tokenizer_json)
    tokenizer.encode_special_tokens = True
    sources = [source for source in sources if source.texts]
    scale = window_count / sum(source.fraction for source in sources)
    crops = [
        _crop_texts(source.texts, tokenizer, window_size, round(source.fraction * scale), encoder.device)
        for source in sources
    ]
    ids, lengths = (torch.cat(tensors) for tensors in zip(*crops, strict=True))
    order = torch.randperm(len(ids), device=ids.device)
    ids, lengths = _substitute_neighbors(ids[order], encoder), lengths[order]
    columns = torch.arange(window_size, device=ids.device)
    ids[:, 0] = encoder.config.bos_token_id
    ids[columns == lengths + 1] = encoder.config.eos_token_id
    mask = columns <= lengths + 1
    return WindowSet(ids * mask, mask)


def _crop_texts(
    texts: Sequence[str], tokenizer: Tokenizer, window_size: int, count: int, device: torch.device
) -> tuple[Tensor, Tensor]:
    """Rows whose columns 1 to `length` are a crop, and those lengths as (count, 1)."""
    rows = [encoding.ids[1:-1] for encoding in encode_in_chunks(tokenizer.encode_batch_fast, texts)]
    tokens = torch.from_numpy(np.fromiter(chain.from_iterable(rows), np.int32)).to(device)
    text_lengths = torch.tensor(list(map(len, rows)), device=device)
    text_starts = text_lengths.cumsum(0) - text_lengths
    selected = torch.multinomial(text_lengths.float(), count, replacement=True)[:, None]
    fill, is_short, position = torch.rand(3, count, 1, device=device)
    fill = torch.where(is_short < _SHORT_WINDOW_FRACTION, fill, _MIN_USUAL_FILL + (1 - _MIN_USUAL_FILL) * fill)
    lengths = (fill * (window_size - 2)).ceil().long().minimum(text_lengths[selected])
    # A crop that overhangs either end moves inside, so openings and endings are as frequent as in real windows.
    starts = (position * text_lengths[selected]).long() - lengths // 2
    starts = starts.clamp(min=0).minimum(text_lengths[selected] - lengths) + text_starts[selected]
    return tokens[(starts - 1 + torch.arange(window_size, device=device)).clamp(0, len(tokens) - 1)], lengths


@torch.no_grad()
def _substitute_neighbors(ids: Tensor, encoder: Any) -> Tensor:
    """A token's nearest embeddings are its inflections, case variants and synonyms: plausible errors and new words."""
    embeddings = encoder.get_input_embeddings().weight
    unit_vectors = nn.functional.normalize(embeddings - embeddings.mean(0))
    neighbors = torch.cat(
        [
            (chunk @ unit_vectors.T).topk(_NEIGHBOR_COUNT + 1).indices[:, 1:]
            for chunk in unit_vectors.split(_SIMILARITY_CHUNK_ROWS)
        ]
    ).int()
    # RoBERTa derives positions from the padding token, which therefore may not appear.
    neighbors[neighbors == encoder.config.pad_token_id] = encoder.config.bos_token_id
    rates = (2 * torch.rand(len(ids), 1, device=ids.device) - 1) * _MAX_SUBSTITUTION_RATE
    is_substituted = torch.rand(ids.shape, device=ids.device) < rates
    originals = ids[is_substituted]
    ids[is_substituted] = neighbors[originals, torch.randint_like(originals, _NEIGHBOR_COUNT)]
    return ids
