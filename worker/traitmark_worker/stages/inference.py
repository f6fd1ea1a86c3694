"""Converting screened jobs to scoring results, with no database access."""

import logging
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from traitmark.database.jobs import Job
from traitmark.database.results import ScoringResult
from traitmark.inference.engine import Engine
from traitmark_worker.child_tasks import ScreeningResult

logger = logging.getLogger(__name__)

type _ScreenedJob = tuple[Job, ScreeningResult]


def score_jobs(
    jobs: Sequence[Job], screening_results: Sequence[ScreeningResult | None], engines: Mapping[int, Engine]
) -> list[ScoringResult]:
    """Score each job with `engines[job.essay_number]`. A job that raises gets no result, and the others continue."""
    results: list[ScoringResult] = []
    batches: defaultdict[str, list[_ScreenedJob]] = defaultdict(list)  # by model version
    for job, screening in zip(jobs, screening_results, strict=True):
        if screening is None:
            continue
        if screening.unscorable_reason:
            results.append(ScoringResult(job.essay_number, "unscorable", reason=screening.unscorable_reason))
        else:
            batches[engines[job.essay_number].version].append((job, screening))
    for batch in batches.values():
        first_job, _ = batch[0]
        results += _score_batch(batch, engines[first_job.essay_number])
    return results


def _score_batch(batch: list[_ScreenedJob], engine: Engine) -> Iterator[ScoringResult]:
    """Score `batch`, and bisect it on any error, including out of memory."""
    try:
        score_rows = engine.score([job.text or "" for job, _ in batch]).tolist()
    except Exception:
        essay_ids = [job.essay_id for job, _ in batch]
        logger.exception("Scoring failed.", extra={"essay_ids": essay_ids, "model_version": engine.version})
    else:
        for (job, screening), scores in zip(batch, score_rows, strict=True):
            flags = [*(job.flags or ()), *screening.flags]
            yield ScoringResult(job.essay_number, "scored", scores, engine.version, flags=flags, margins=engine.margins)
        return
    # Outside the handler, because the exception's traceback references the failed batch's tensors.
    if len(batch) > 1:
        yield from _score_batch(batch[: len(batch) // 2], engine)
        yield from _score_batch(batch[len(batch) // 2 :], engine)
