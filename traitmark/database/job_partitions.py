"""The partitions of the scoring queue. Each is a FIFO queue of one tenant's jobs with one priority and prerequisite.

A worker skips a partition whose prerequisite it cannot meet, at a cost that is independent of the partition's size.
"""

from dataclasses import dataclass

import sqlalchemy as sa

from traitmark.database.leases import LeaseQueue
from traitmark.database.schema import jobs

# A prerequisite is one of these, or a model version that the worker must have loaded.
NO_PREREQUISITE = ""
EXTRACTION = "extraction"
ACTIVE_MODEL = "active model"

_MAX_SEQUENCE = 2**63 - 1


@dataclass(frozen=True)
class Partition:
    tenant: str
    priority: int
    prerequisite: str
    # Of the first due job.
    head_sequence: int = 0
    head_attempts: int = 0


def _select_head(previous: sa.FromClause | None) -> sa.ScalarSelect[int]:
    """Select the first due job of the partition that follows the job `previous` in the index."""
    key_names = ("tenant", "priority", "prerequisite")
    index_key = (*jobs.c[key_names], jobs.c.sequence)
    query = sa.select(jobs.c.essay).where(LeaseQueue(jobs).match_due()).order_by(*index_key).limit(1)
    if previous is not None:
        # Without the sequence, SQLite seeks to the start of the previous partition and scans all of it.
        query = query.where(sa.tuple_(*index_key) > sa.tuple_(*previous.c[key_names], sa.literal(_MAX_SEQUENCE)))
    return query.correlate_except(jobs).scalar_subquery()


def _select_partitions() -> sa.Executable:
    """Build a loose index scan: one index seek per partition."""
    heads = sa.select(_select_head(None).label("essay")).cte("heads", recursive=True)
    previous, head = jobs.alias("previous"), jobs.alias("head")
    heads = heads.union_all(
        sa.select(_select_head(previous)).join_from(heads, previous, previous.c.essay == heads.c.essay)
    )
    columns = head.c["tenant", "priority", "prerequisite", "sequence", "attempts"]
    return sa.select(*columns).where(head.c.essay.in_(sa.select(heads.c.essay)))


_SELECT_PARTITIONS = _select_partitions()


def list_due_partitions(connection: sa.Connection) -> list[Partition]:
    """Return the partitions that have a due job, without locking any."""
    return [Partition(*row) for row in connection.execute(_SELECT_PARTITIONS)]
