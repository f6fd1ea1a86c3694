"""Sharing a stage between tenants in proportion to cost, by start-time fair queueing. No I/O."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from traitmark.database.job_partitions import Partition


class FairScheduler:
    """Each tenant has a virtual clock, which advances by the cost of its batches. The earliest clock is served next."""

    def __init__(self) -> None:
        # The start of the latest batch. An idle tenant's clock is moved up to it, so that idling earns no credit.
        self._virtual_time = 0.0
        self._finish_times: dict[str, float] = {}

    def sort_partitions(self, partitions: Iterable[Partition]) -> list[Partition]:
        """Return `partitions` in the order in which to serve them."""

        def get_sort_key(partition: Partition) -> tuple[float, ...]:
            finish_time = self._finish_times.get(partition.tenant, 0)
            return max(finish_time, self._virtual_time), partition.priority, finish_time, partition.head_sequence

        return sorted(partitions, key=get_sort_key)

    def charge_tenant(self, tenant: str, cost: float) -> None:
        self._virtual_time = max(self._finish_times.get(tenant, 0), self._virtual_time)
        self._finish_times[tenant] = self._virtual_time + cost


@dataclass(frozen=True)
class AdmissionLimit:
    """Bounds a stage's in-flight batches. Each priority has a reserve batch, so that no tenant can fill the stage."""

    # The batch count that saturates the stage.
    target_count: int

    @property
    def max_count(self) -> int:
        return 2 * (self.target_count + 1)

    def admits_partition(self, partition: Partition, in_flight: Sequence[Partition]) -> bool:
        """Return True if a batch from `partition` may start beside the batches from `in_flight`."""
        if len(in_flight) < self.target_count:
            return True
        tenants = [other.tenant for other in in_flight if other.priority == partition.priority]
        return partition.tenant not in tenants and len(tenants) <= self.target_count
