"""The detector's losses. Logits are (windows, width, tags + categories), and tag 0 is KEEP."""

import torch
from torch import Tensor
from torch.nn import functional

from traitmark.scoring.feedback.edit_tags import CATEGORIES

IGNORED_LABEL = -100

_CATEGORY_WEIGHT = 0.3
_STORED_TAG_COUNT = 8
# Cross-entropy says little about a word that the parent is sure of. The log odds, within this bound, still rank it.
_MAX_LOG_ODDS, _LOG_ODDS_WEIGHT = 8, 0.03


def split_logits(logits: Tensor) -> tuple[Tensor, Tensor]:
    return logits[..., : -len(CATEGORIES)], logits[..., -len(CATEGORIES) :]


def compute_error_log_odds(tag_logits: Tensor) -> Tensor:
    return tag_logits[..., 1:].logsumexp(-1) - tag_logits[..., 0]


def compute_label_loss(logits: Tensor, labels: Tensor) -> Tensor:
    """`labels` is (windows, width, 2): each token's tag and category."""
    tag_loss, category_loss = (
        functional.cross_entropy(part.flatten(0, 1), part_labels.flatten(), ignore_index=IGNORED_LABEL, reduction="sum")
        for part, part_labels in zip(split_logits(logits), labels.unbind(2), strict=True)
    )
    return (tag_loss + _CATEGORY_WEIGHT * category_loss) / (labels[..., 0] != IGNORED_LABEL).sum()


def compress_logits(logits: Tensor) -> Tensor:
    """The error's log odds, the likeliest edit tags with their probabilities given an error, and the categories'."""
    tag_logits, category_logits = split_logits(logits)
    probabilities, indices = tag_logits[..., 1:].softmax(-1).topk(min(_STORED_TAG_COUNT, tag_logits.shape[-1] - 1))
    log_odds = compute_error_log_odds(tag_logits)[..., None]
    return torch.cat([log_odds, probabilities, indices.float(), category_logits.softmax(-1)], -1)


def compute_distillation_loss(logits: Tensor, targets: Tensor, mask: Tensor) -> Tensor:
    """`targets` is the parent's output of `compress_logits`."""
    tag_logits, category_logits = split_logits(logits)
    tag_targets, category_targets = split_logits(targets)
    log_odds, target_log_odds = compute_error_log_odds(tag_logits), tag_targets[..., 0]
    probabilities, indices = tag_targets[..., 1:].chunk(2, -1)
    error_probabilities = target_log_odds.sigmoid()
    detection_loss = functional.binary_cross_entropy_with_logits(log_odds, error_probabilities, reduction="none")
    ranking_loss = (log_odds - target_log_odds.clamp(-_MAX_LOG_ODDS, _MAX_LOG_ODDS)).square()
    log_probabilities = tag_logits[..., 1:].log_softmax(-1).gather(-1, indices.long())
    remainder = (1 - probabilities.sum(-1)).clamp(min=0) * (1 - log_probabilities.exp().sum(-1)).clamp(min=1e-5).log()
    tag_loss = -(probabilities * log_probabilities).sum(-1) - remainder
    category_loss = -(category_targets * category_logits.log_softmax(-1)).sum(-1)
    losses = 2 * detection_loss + _LOG_ODDS_WEIGHT * ranking_loss
    losses = losses + error_probabilities * (tag_loss + _CATEGORY_WEIGHT * category_loss)
    return (losses * mask).sum() / mask.sum()
