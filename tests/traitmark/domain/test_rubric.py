import numpy as np

from traitmark.domain.rubric import compute_score_range, round_to_level


def test_scalars_and_arrays_round_to_half_points_with_ties_up():
    scores, expected_levels = [1.0, 2.249, 2.25, 2.75, 4.9], [1.0, 2.0, 2.5, 3.0, 5.0]
    assert [round_to_level(score) for score in scores] == expected_levels
    assert round_to_level(np.array(scores)).tolist() == expected_levels


def test_score_range_is_clipped_to_the_scale():
    assert compute_score_range(1.2, 0.5) == (1.0, 1.7)
    assert compute_score_range(4.8, 0.5) == (4.3, 5.0)
