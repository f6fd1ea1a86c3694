import numpy as np
import pytest
import torch

from tests.harness.essay_factory import generate_essays
from traitmark.database.jobs import Job
from traitmark.inference.engine import Engine
from traitmark_worker.child_tasks import ScreeningResult
from traitmark_worker.stages.inference import score_jobs


@pytest.mark.parametrize("error_class", [MemoryError, torch.OutOfMemoryError])
def test_out_of_memory_splits_the_batch(error_class):
    def run_small_batches(texts):
        if len(texts) > 2:
            raise error_class
        return np.array([[len(text) / 200] * 6 for text in texts])

    texts, engine = generate_essays(7), Engine("v", "", run_small_batches)
    jobs = [Job(essay_number, "", text=text) for essay_number, text in enumerate(texts)]
    results = score_jobs(jobs, [ScreeningResult(None)] * 7, dict.fromkeys(range(7), engine))
    expected_scores = {essay_number: len(text) / 200 for essay_number, text in enumerate(texts)}
    assert {result.essay_number: result.scores[0] for result in results} == expected_scores
