"""Reapplying to a backup the erasures and revocations that were made after it."""

import re
from dataclasses import dataclass, field
from typing import Any

import sqlalchemy as sa

from traitmark.database import privacy_history, records, tenants, training_runs
from traitmark.database.privacy_history import Entry
from traitmark.services.deletion import DELETE_CHUNK_SIZE, RETENTION_ACTOR, SECONDS_PER_DAY, delete_essays
from traitmark.services.tenant_deletion import DELETE_TENANT_ACTION
from traitmark.services.tenants import cancel_runs_without_consent

_ACTIONS = ("erase", "revoke key", "change settings", DELETE_TENANT_ACTION)
_ESSAY_ID = re.compile(r"\b[0-9a-f]{32}\b")
_RETENTION_DAYS = re.compile(r"older than (\d+) days")
_CONSENT_WITHDRAWAL = "training_consent=False"


@dataclass(frozen=True)
class PrivacyHistory:
    entries: list[Entry] = field(default_factory=list)
    revoked_keys: list[dict[str, Any]] = field(default_factory=list)


@dataclass
class ReplayCounts:
    essays: int = 0
    keys: int = 0
    tenants: int = 0
    consents: int = 0


def read_history(connection: sa.Connection) -> PrivacyHistory:
    entries = privacy_history.list_entries(connection, _ACTIONS)
    return PrivacyHistory(
        [entry for entry in entries if entry.action != "change settings" or _CONSENT_WITHDRAWAL in entry.detail],
        privacy_history.list_revoked_keys(connection),
    )


def replay_history(connection: sa.Connection, history: PrivacyHistory) -> ReplayCounts:
    """Apply and copy the entries that this database lacks. A later restore of an older backup needs the copies."""
    counts, known_entries = ReplayCounts(), set(read_history(connection).entries)
    tenant_names = set(tenants.list_tenant_names(connection))
    for entry in history.entries:
        if entry in known_entries or entry.tenant not in tenant_names:
            continue
        privacy_history.copy_entry(connection, entry)
        if entry.action == "erase":
            counts.essays += _replay_erasure(connection, entry)
        elif entry.action == "change settings":
            tenants.update_tenant(connection, entry.tenant, {"training_consent": False})
            cancel_runs_without_consent(connection, entry.tenant)
            counts.consents += 1
        elif entry.action == DELETE_TENANT_ACTION and entry.detail in tenant_names:
            tenants.delete_tenant(connection, entry.detail)
            tenant_names.remove(entry.detail)
            counts.tenants += 1
    counts.keys = sum(privacy_history.copy_revocation(connection, key) for key in history.revoked_keys)
    return counts


def _replay_erasure(connection: sa.Connection, entry: Entry) -> int:
    if entry.actor == RETENTION_ACTOR and (match := _RETENTION_DAYS.search(entry.detail)):
        cutoff, erased_count = entry.at - int(match[1]) * SECONDS_PER_DAY, 0
        while essay_ids := records.list_essay_ids(connection, entry.tenant, DELETE_CHUNK_SIZE, created_before=cutoff):
            erased_count += delete_essays(connection, entry.tenant, essay_ids, restart_runs=False)
        return erased_count
    # The audit log omits student ids, so the student's rows in a run's uploaded table cannot be identified.
    training_runs.cancel_open_runs(connection, entry.tenant, "It was restored from a backup that predates an erasure.")
    return delete_essays(connection, entry.tenant, _ESSAY_ID.findall(entry.detail), restart_runs=False)
