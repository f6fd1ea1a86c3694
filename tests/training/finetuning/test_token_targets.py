import numpy as np

from traitmark_training.finetuning.token_targets import TokenTargets


def test_targets_are_aligned_by_offset_when_the_student_tokenizes_differently():
    # The teacher's tokens are "ab", ".", two newlines and "cd". The student splits the last word.
    targets = TokenTargets(np.array([2, 3, 3, 3, 5]), np.arange(5, dtype=np.float16)[:, None])
    aligned = targets.align_to_offsets(np.array([[-1, 2, 3, 3, 3, 4, 5, -1]]))
    np.testing.assert_array_equal(aligned.ravel(), [np.nan, 0, 1, 2, 3, 4, 4, np.nan])
