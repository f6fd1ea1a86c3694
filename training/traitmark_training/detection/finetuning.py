"""Fine-tuning a tagger on tagged essays, and optionally on essays with synthetic errors."""

from collections.abc import Callable, Sequence

import numpy as np
import torch
from torch import Tensor

from traitmark.domain.recipes import Recipe
from traitmark.inference.backends.tagger_network import TaggerNetwork
from traitmark.inference.word_windows import WordWindowTokenizer
from traitmark.scoring.feedback.edit_tags import CATEGORIES
from traitmark_training.detection.losses import IGNORED_LABEL, compute_label_loss
from traitmark_training.detection.tagging import TaggedEssay
from traitmark_training.finetuning.loop import TrainingStep
from traitmark_training.transfer.static_loop import encode_windows, fit_static

# Synthetic errors are easier than real ones, so they are phased out. Each entry is a fraction of the steps, and the
# share of synthetic windows that it adds until then.
_SYNTHETIC_SHARES = ((0.4, 0.4), (0.7, 0.3))

# The ids and mask, as (windows, width), and each token's tag and category, as (windows, width, 2).
type LabeledWindows = tuple[Tensor, Tensor, Tensor]


def encode_tagged_essays(
    essays: Sequence[TaggedEssay], tags: Sequence[str], tokenizer: WordWindowTokenizer, device: torch.device
) -> LabeledWindows:
    """Every token of a word takes the word's labels, and every other token is KEEP."""
    tag_indices, arrays = {tag: index for index, tag in enumerate(tags)}, []
    for tagged in essays:
        encoded = tokenizer.encode_words(tagged.essay.text, tagged.essay.word_spans)
        word_labels = [
            (
                tag_indices.get(tag, tag_indices.get(tag.partition(":")[0], 1)),
                CATEGORIES.index(category) if category else IGNORED_LABEL,
            )
            for tag, category in zip(tagged.tags, tagged.categories, strict=True)
        ]
        token_labels = np.array([*word_labels, (0, IGNORED_LABEL)])[encoded.word_indices]  # -1 is the last row
        token_labels[encoded.windows.mask == 0] = IGNORED_LABEL
        arrays.append((encoded.windows.ids, encoded.windows.mask.astype(bool), token_labels))
    ids, mask, labels = (torch.from_numpy(np.concatenate(parts)).to(device) for parts in zip(*arrays, strict=True))
    return ids, mask, labels


def initialize_tag_bias(network: TaggerNetwork, windows: LabeledWindows) -> None:
    """Start at each tag's frequency, so that the first steps do not distort the encoder to learn that."""
    _, mask, labels = windows
    tag_counts = labels[..., 0][mask].bincount(minlength=network.head.out_features - len(CATEGORIES))
    network.head.bias.data[: len(tag_counts)] = ((tag_counts + 1) / tag_counts.sum()).log()


def fit_tagger(
    network: TaggerNetwork,
    windows: LabeledWindows,
    recipe: Recipe,
    default_learning_rate: float,
    on_step: Callable[[TrainingStep], None],
    synthetic_windows: LabeledWindows | None = None,
) -> None:
    """`synthetic_windows` replace some of the `windows` in the earlier batches."""
    row_count = len(windows[0])
    ids, mask, labels = map(torch.cat, zip(windows, synthetic_windows, strict=True)) if synthetic_windows else windows

    def compute_loss(rows: Tensor, progress: Tensor) -> Tensor:
        if synthetic_windows:
            fraction = sum(share * (progress < end) for end, share in _SYNTHETIC_SHARES)
            is_synthetic = torch.rand(rows.shape, device=rows.device) < fraction
            rows = torch.where(is_synthetic, torch.randint_like(rows, row_count, len(ids)), rows)
        return compute_label_loss(network.head(encode_windows(network.encoder, ids[rows], mask[rows])[0]), labels[rows])

    fit_static(
        network,
        compute_loss,
        row_count=row_count,
        batch_size=recipe.batch_size,
        step_count=max(1, recipe.epochs * row_count // recipe.batch_size),
        learning_rate=recipe.learning_rate or default_learning_rate,
        on_step=on_step,
    )
