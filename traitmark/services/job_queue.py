"""The worker's use cases: claiming jobs, and storing their extracted texts and results."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

import sqlalchemy as sa

from traitmark.database import job_partitions, jobs
from traitmark.database.connection import Database
from traitmark.database.essays import store_extracted_texts
from traitmark.database.job_partitions import EXTRACTION, Partition
from traitmark.database.jobs import Claim, Job
from traitmark.database.model_registry import get_rolled_back_versions
from traitmark.database.rescoring import mark_failed_rescore
from traitmark.database.results import ScoringResult, insert_results
from traitmark.database.tenants import lock_tenant_shared, try_lock_tenant_shared
from traitmark.domain.extraction import ExtractedText

# One attempt in a batch, one in a small batch, then three alone.
MAX_ATTEMPTS = 5
_RETRY_DELAY_SECONDS = 0.5
_FAILURE_REASON = "Scoring this essay failed repeatedly because of an internal error. An operator can requeue it."


@dataclass
class ExtractionOutcome:
    """What became of a claim's documents. A document that appears in no field was not attempted."""

    texts: dict[int, ExtractedText] = field(default_factory=dict)  # scorable, by essay number
    results: list[ScoringResult] = field(default_factory=list)  # unscorable or failed
    failed_numbers: list[int] = field(default_factory=list)  # to be retried


def build_failed_result(job: Job) -> ScoringResult:
    """Return the result of a job that has had MAX_ATTEMPTS."""
    return ScoringResult(job.essay_number, "failed", reason=_FAILURE_REASON)


def list_due_partitions(database: Database) -> list[Partition]:
    with database.read() as connection:
        return job_partitions.list_due_partitions(connection)


def claim_documents(database: Database, partition: Partition, token_budget: int, lease_seconds: float) -> Claim | None:
    with database.write() as connection:
        return _claim_unless_locked(connection, partition, token_budget, lease_seconds)


def claim_jobs[Engine](
    database: Database,
    partition: Partition,
    token_budget: int,
    lease_seconds: float,
    select_engines: Callable[[sa.Connection, str, Sequence[Job]], tuple[dict[int, Engine], Mapping[int, str]]],
) -> tuple[Claim, dict[int, Engine]] | None:
    """Lease due jobs of `partition`, and return them with their engines by essay number.

    `select_engines` runs in the claim's transaction, and returns an engine or a prerequisite for each job. A job with
    a prerequisite moves to that partition, so the claim may be empty.
    """
    with database.write() as connection:
        if (claim := _claim_unless_locked(connection, partition, token_budget, lease_seconds)) is None:
            return None
        text_jobs = [job for job in claim.jobs if not job.has_document]
        engines, prerequisites = select_engines(connection, partition.tenant, text_jobs)
        deferred_numbers: defaultdict[str, list[int]] = defaultdict(list)
        for job in claim.jobs:
            if job.essay_number not in engines:
                # A job that was stored before partitions existed may have a document.
                prerequisite = EXTRACTION if job.has_document else prerequisites[job.essay_number]
                deferred_numbers[prerequisite].append(job.essay_number)
        for prerequisite, numbers in deferred_numbers.items():
            jobs.release_jobs(connection, claim.lease_token, numbers, count_attempt=False, prerequisite=prerequisite)
    return replace(claim, jobs=[job for job in claim.jobs if job.essay_number in engines]), engines


def _claim_unless_locked(
    connection: sa.Connection, partition: Partition, token_budget: int, lease_seconds: float
) -> Claim | None:
    """Return None while the tenant is locked exclusively: waiting would delay the claims of every other tenant."""
    if not try_lock_tenant_shared(connection, partition.tenant):
        return None
    return jobs.claim_jobs(connection, partition, token_budget, lease_seconds)


def renew_leases(database: Database, claims: Sequence[Claim], lease_seconds: float) -> None:
    if claims:
        with database.write() as connection:
            for claim in claims:
                jobs.renew_lease(connection, claim, lease_seconds)


def load_document(database: Database, job: Job) -> bytes | None:
    """Return None if the essay has been erased, or another worker has extracted it."""
    with database.read() as connection:
        return jobs.find_document(connection, job.essay_number)


def store_extraction(database: Database, claim: Claim, outcome: ExtractionOutcome) -> list[ScoringResult]:
    """Queue the extracted texts for scoring, release the other jobs, and return the results that were stored."""
    lease_token = claim.lease_token
    with database.write() as connection:
        lock_tenant_shared(connection, claim.partition.tenant)
        leased_texts = {
            number: extracted
            for number, extracted in outcome.texts.items()
            if jobs.complete_extraction(connection, lease_token, number, jobs.estimate_tokens(len(extracted.text)))
        }
        store_extracted_texts(connection, leased_texts)
        jobs.release_documents(connection, lease_token, outcome.failed_numbers, count_attempt=True)
        attempted_numbers = {*outcome.texts, *outcome.failed_numbers, *(item.essay_number for item in outcome.results)}
        other_numbers = [job.essay_number for job in claim.jobs if job.essay_number not in attempted_numbers]
        jobs.release_documents(connection, lease_token, other_numbers, count_attempt=False)
        return _store_leased_results(connection, claim, outcome.results)


def store_results(database: Database, claim: Claim, scoring_results: Sequence[ScoringResult]) -> list[ScoringResult]:
    """Return the results that were stored. A job without a result is released, and counts as a failed attempt."""
    failed_numbers = {job.essay_number for job in claim.jobs} - {result.essay_number for result in scoring_results}
    with database.write() as connection:
        lock_tenant_shared(connection, claim.partition.tenant)
        jobs.release_jobs(
            connection, claim.lease_token, failed_numbers, count_attempt=True, delay_seconds=_RETRY_DELAY_SECONDS
        )
        rolled_back_versions = get_rolled_back_versions(connection, claim.partition.tenant)
        stale_numbers = [item.essay_number for item in scoring_results if item.model_version in rolled_back_versions]
        jobs.release_jobs(connection, claim.lease_token, stale_numbers, count_attempt=False)
        return _store_leased_results(connection, claim, scoring_results)


def _store_leased_results(
    connection: sa.Connection, claim: Claim, scoring_results: Sequence[ScoringResult]
) -> list[ScoringResult]:
    """Store and return the results whose job is still leased to `claim`. A failure never replaces scores."""
    if not scoring_results:
        return []
    essay_numbers = [result.essay_number for result in scoring_results]
    leased_versions = jobs.delete_leased_jobs(connection, claim.lease_token, essay_numbers)
    valid_results = []
    for result in scoring_results:
        number = result.essay_number
        if number not in leased_versions:
            continue
        if result.status != "failed" or not mark_failed_rescore(connection, number, leased_versions[number]):
            valid_results.append(result)
    extracted_texts = {result.essay_number: result.extracted for result in valid_results if result.extracted}
    store_extracted_texts(connection, extracted_texts)
    # Last, because it locks the tenant's feed until the commit.
    insert_results(connection, claim.partition.tenant, valid_results)
    return valid_results
