"""The scoring queue: one job per pending essay, claimed from one partition at a time in leased batches."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import batched

import sqlalchemy as sa

from traitmark.database.bulk_insert import insert_rows
from traitmark.database.connection import Now
from traitmark.database.integer_lists import match_any
from traitmark.database.job_partitions import EXTRACTION, NO_PREREQUISITE, Partition
from traitmark.database.leases import LeaseQueue, generate_lease_token
from traitmark.database.schema import contents, essays, jobs
from traitmark.domain.errors import BusyError

# A tenant's single submissions are claimed before its batches and rescoring.
PRIORITY_SINGLE, PRIORITY_BULK = _PRIORITIES = (0, 1)
JOB_QUEUE = LeaseQueue(jobs)

# A crash on a GPU interrupts thousands of jobs, which is too many to retry one at a time.
_FIRST_RETRY_DIVISOR = 16
_TYPICAL_TOKEN_COUNT = 500
_CHARACTERS_PER_TOKEN = 4.5
_MIN_TOKEN_COUNT = 100  # accounts for the fixed cost of storing a result


@dataclass(frozen=True)
class NewJob:
    essay_number: int
    token_count: int
    model_version: str | None
    has_document: bool = False


@dataclass(slots=True)
class Job:
    essay_number: int
    essay_id: str
    assignment_id: str | None = None
    model_version: str | None = None
    token_count: int = 0
    # The number of previous claims that ended in a crash, a hang or an exception.
    attempts: int = 0
    text: str | None = None
    # True until the text has been extracted from the uploaded document.
    has_document: bool = False
    file_name: str | None = None
    prompt: str | None = None
    # Raised by the submission or its extraction.
    flags: Sequence[str] | None = None


@dataclass(frozen=True)
class Claim:
    lease_token: str
    partition: Partition
    jobs: list[Job]

    @property
    def token_count(self) -> int:
        return sum(job.token_count for job in self.jobs)


_IS_TENANT = jobs.c.tenant == sa.bindparam("tenant")
_IS_SELECTED = match_any(jobs.c.essay, "essay_numbers")
_IS_HELD = _IS_SELECTED & JOB_QUEUE.match_token(sa.bindparam("lease_token"))
_LEASE_SECONDS = sa.bindparam("lease_seconds", type_=sa.Double[float]())
_REQUESTED_VERSION_PREREQUISITE = sa.func.coalesce(jobs.c.model_version, NO_PREREQUISITE)

# The tenant's first and last sequence, for each priority.
_SELECT_SEQUENCE_BOUNDS = sa.select(
    *(
        sa.select(bound(jobs.c.sequence)).where(_IS_TENANT, jobs.c.priority == priority).scalar_subquery()
        for priority in _PRIORITIES
        for bound in (sa.func.min, sa.func.max)
    )
)
_SELECT_CLAIMABLE = (
    JOB_QUEUE.select_claimable(jobs.c.essay, jobs.c.tokens, jobs.c.attempts)
    .where(_IS_TENANT, *(column == sa.bindparam(column.key) for column in jobs.c["priority", "prerequisite"]))
    .order_by(jobs.c.sequence)
    .limit(sa.bindparam("limit", type_=sa.Integer))
)
# The columns are in the order of Job's fields.
_SELECT_JOBS = (
    sa.select(
        jobs.c.essay,
        *essays.c["id", "assignment_id"],
        *jobs.c["model_version", "tokens", "attempts"],
        contents.c.text,
        contents.c.document.is_not(None),
        essays.c.file_name,
        *contents.c["prompt", "flags"],
    )
    .select_from(jobs.join(essays).join(contents))
    .where(_IS_SELECTED)
    .order_by(jobs.c.sequence)
)
_CLAIM = JOB_QUEUE.build_claim(_LEASE_SECONDS, sa.bindparam("lease_token")).where(_IS_SELECTED)
# A document is parsed in a child process, so it cannot be the cause of an expired lease.
_CLAIM_DOCUMENTS = _CLAIM.values(attempts=jobs.c.attempts)
# A locked row is being completed or deleted, and waiting for its lock could deadlock.
_RENEW = JOB_QUEUE.build_renewal(_LEASE_SECONDS).where(
    jobs.c.essay.in_(sa.select(jobs.c.essay).where(_IS_HELD).with_for_update(skip_locked=True))
)
_COMPLETE_EXTRACTION = (
    JOB_QUEUE.build_reset()
    .where(_IS_HELD)
    .values(tokens=sa.bindparam("token_count"), prerequisite=_REQUESTED_VERSION_PREREQUISITE)
)
_DELETE_HELD = jobs.delete().where(_IS_HELD).returning(jobs.c.essay, jobs.c.model_version)


def estimate_tokens(character_count: int | None) -> int:
    """Estimate a job's size without a tokenizer. `character_count` is None for a document not yet extracted."""
    if character_count is None:
        return _TYPICAL_TOKEN_COUNT
    return max(_MIN_TOKEN_COUNT, round(character_count / _CHARACTERS_PER_TOKEN))


def enqueue_jobs(
    connection: sa.Connection, tenant: str, new_jobs: Sequence[NewJob], priority: int, max_backlog: int | None = None
) -> None:
    """Append to the tenant's jobs. Raises BusyError if the tenant would have more than `max_backlog` jobs."""
    if not new_jobs:
        return
    bounds = list(batched(connection.execute(_SELECT_SEQUENCE_BOUNDS, {"tenant": tenant}).one(), 2, strict=True))
    # The sequence ranges give an upper bound on the backlog, which usually avoids the COUNT.
    backlog_bound = sum(last - first + 1 for first, last in bounds if first is not None)
    if max_backlog is not None and backlog_bound + len(new_jobs) > max_backlog:
        backlog = connection.execute(sa.select(sa.func.count()).where(jobs.c.tenant == tenant)).scalar_one()
        if backlog + len(new_jobs) > max_backlog:
            raise BusyError(f"A tenant's backlog is limited to {max_backlog:,} essays. Retry after some are scored.")
    _, last_sequence = bounds[priority]
    rows = [
        {
            "essay": job.essay_number,
            "tenant": tenant,
            "priority": priority,
            "prerequisite": EXTRACTION if job.has_document else job.model_version or NO_PREREQUISITE,
            "sequence": sequence,
            "tokens": job.token_count,
            "model_version": job.model_version,
        }
        for sequence, job in enumerate(new_jobs, (last_sequence or 0) + 1)
    ]
    insert_rows(connection, jobs, rows)


def claim_jobs(
    connection: sa.Connection, partition: Partition, token_budget: int, lease_seconds: float
) -> Claim | None:
    """Lease the first due jobs of `partition`, up to `token_budget`.

    A retry is leased only if `partition.head_attempts` shows that the caller expects one. To isolate the cause of a
    crash, the first retry has a fraction of the budget, and later ones have one job.
    """
    limit = 2 * token_budget // _TYPICAL_TOKEN_COUNT + 1
    key = {"tenant": partition.tenant, "priority": partition.priority, "prerequisite": partition.prerequisite}
    rows = connection.execute(_SELECT_CLAIMABLE, {**key, "limit": limit}).all()
    if not rows or (rows[0].attempts and not partition.head_attempts):
        return None
    (first_number, total_tokens, first_attempts), *other_rows = rows
    if first_attempts:
        token_budget = token_budget // _FIRST_RETRY_DIVISOR if first_attempts == 1 else 0
    essay_numbers = [first_number]
    for essay_number, token_count, attempts in other_rows:
        total_tokens += token_count
        if attempts != first_attempts or total_tokens > token_budget:
            break
        essay_numbers.append(essay_number)
    selection = {"essay_numbers": essay_numbers}
    claimed_jobs = [Job(*row) for row in connection.execute(_SELECT_JOBS, selection).all()]
    lease_token = generate_lease_token()
    statement = _CLAIM_DOCUMENTS if partition.prerequisite == EXTRACTION else _CLAIM
    connection.execute(statement, {**selection, "lease_token": lease_token, "lease_seconds": lease_seconds})
    return Claim(lease_token, partition, claimed_jobs)


def renew_lease(connection: sa.Connection, claim: Claim, lease_seconds: float) -> None:
    essay_numbers = [job.essay_number for job in claim.jobs]
    connection.execute(
        _RENEW, {"essay_numbers": essay_numbers, "lease_token": claim.lease_token, "lease_seconds": lease_seconds}
    )


def release_jobs(
    connection: sa.Connection,
    lease_token: str,
    essay_numbers: Collection[int],
    *,
    count_attempt: bool,
    delay_seconds: float = 0,
    prerequisite: str | None = None,
) -> None:
    """End the lease on scoring jobs. If `prerequisite` is given, move them to that partition."""
    if essay_numbers:
        release = JOB_QUEUE.build_release(count_attempt=count_attempt, delay_seconds=delay_seconds).where(_IS_HELD)
        if prerequisite is not None:
            release = release.values(prerequisite=prerequisite)
        connection.execute(release, {"essay_numbers": essay_numbers, "lease_token": lease_token})


def release_documents(
    connection: sa.Connection, lease_token: str, essay_numbers: Collection[int], *, count_attempt: bool
) -> None:
    """End the lease on extraction jobs, whose claim counted no attempt."""
    if essay_numbers:
        release = JOB_QUEUE.build_reset().where(_IS_HELD).values(attempts=jobs.c.attempts + int(count_attempt))
        connection.execute(release, {"essay_numbers": essay_numbers, "lease_token": lease_token})


def complete_extraction(connection: sa.Connection, lease_token: str, essay_number: int, token_count: int) -> bool:
    """Make the job due for scoring. Return False if it is no longer leased with `lease_token`."""
    parameters = {"essay_numbers": [essay_number], "lease_token": lease_token, "token_count": token_count}
    return connection.execute(_COMPLETE_EXTRACTION, parameters).rowcount == 1


def find_document(connection: sa.Connection, essay_number: int) -> bytes | None:
    document: bytes | None = connection.scalar(sa.select(contents.c.document).where(contents.c.essay == essay_number))
    return document


def delete_leased_jobs(
    connection: sa.Connection, lease_token: str, essay_numbers: Collection[int]
) -> Mapping[int, str | None]:
    """Delete the jobs that are still leased with `lease_token`, and return their model versions by essay number."""
    rows = connection.execute(_DELETE_HELD, {"essay_numbers": essay_numbers, "lease_token": lease_token}).all()
    return {essay_number: model_version for essay_number, model_version in rows}


def delete_job(connection: sa.Connection, essay_number: int) -> None:
    connection.execute(jobs.delete().where(jobs.c.essay == essay_number))


def reassign_jobs(connection: sa.Connection, essay_numbers: Collection[int], model_version: str) -> None:
    """Set the model of the essays' jobs, and revoke their leases so that in-flight results are discarded."""
    prerequisite = sa.case((jobs.c.prerequisite == EXTRACTION, EXTRACTION), else_=model_version)
    update = JOB_QUEUE.build_reset().where(_IS_SELECTED).values(model_version=model_version, prerequisite=prerequisite)
    connection.execute(update, {"essay_numbers": essay_numbers})


def clear_pinned_prerequisite(connection: sa.Connection, tenant: str, model_version: str) -> None:
    """Have workers select a model again for the jobs that wait for `model_version` because of a pin."""
    update = jobs.update().filter_by(tenant=tenant, prerequisite=model_version, model_version=None)
    connection.execute(update.where(jobs.c.priority.in_(_PRIORITIES)).values(prerequisite=NO_PREREQUISITE))


def get_backlog(connection: sa.Connection) -> tuple[int, float]:
    """Return the job count and the age of the oldest job in seconds, across all tenants."""
    job_count, age_seconds = connection.execute(
        sa.select(sa.func.count(), Now() - sa.func.min(jobs.c.created_at))
    ).one()
    return job_count, age_seconds or 0
