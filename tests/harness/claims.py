"""Claiming jobs and storing results directly, without a worker's pipeline."""

from traitmark.database import jobs
from traitmark.database.results import ScoringResult
from traitmark.domain.rubric import TRAITS
from traitmark.services import job_queue


def claim_jobs(database, token_budget=10_000, lease_seconds=60):
    """Claim from the first partition that has a due job, or return None."""
    for partition in job_queue.list_due_partitions(database):
        with database.write() as connection:
            if claim := jobs.claim_jobs(connection, partition, token_budget, lease_seconds):
                return claim
    return None


def store_scores(database, claim, model_version, score=3.0):
    results = [ScoringResult(job.essay_number, "scored", [score] * len(TRAITS), model_version) for job in claim.jobs]
    return job_queue.store_results(database, claim, results)
