import pytest
import torch

from tests.harness.essay_factory import generate_labeled_essays
from traitmark.domain.errors import InputError
from traitmark.inference.backends.network import load_network
from traitmark.inference.tokenization import WindowTokenizer
from traitmark_training.compression.width_projection import project_network


def test_a_projected_network_scores_other_essays_like_the_wide_one(tiny_checkpoint):
    wide, tokenizer = load_network(tiny_checkpoint), WindowTokenizer.from_checkpoint(tiny_checkpoint)
    essays = tokenizer.encode_windows([essay.text for essay in generate_labeled_essays(50, seed=1)])
    torch.manual_seed(0)
    narrow, _, _ = project_network(wide, essays[:30], 32)
    with torch.no_grad():
        scores, expected = (
            torch.cat([network.score_essays(essay) for essay in essays[30:]]) for network in (narrow, wide)
        )
    assert narrow.encoder.config.hidden_size == 32
    assert (scores - expected).square().mean().sqrt() < expected.std(0).mean() / 5


@pytest.mark.parametrize("width", [24, 64])
def test_a_width_that_splits_a_head_or_is_not_narrower_is_rejected(tiny_checkpoint, width):
    with pytest.raises(InputError, match=f"width={width} must be a multiple of the head size, 16"):
        project_network(load_network(tiny_checkpoint), [], width)
