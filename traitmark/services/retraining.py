"""Starting, listing and cancelling training runs. `run_execution` has the trainer's use cases."""

import secrets
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import batched
from pathlib import Path

import sqlalchemy as sa

from traitmark.checkpoints.manifest import VERSION_PATTERN, is_checkpoint
from traitmark.database import audit, training_runs
from traitmark.database.connection import Database
from traitmark.database.corrections import list_corrected_essays
from traitmark.database.essays import find_texts
from traitmark.database.model_registry import has_model
from traitmark.database.tenants import lock_tenant
from traitmark.database.wal import truncate_wal
from traitmark.documents.essay_tables import join_texts, list_essay_identifiers, stream_labeled_essays
from traitmark.domain.errors import ConflictError, ForbiddenError, InputError, NotFoundError, TooLargeError
from traitmark.domain.essay import LabeledEssay, get_unusable_reason
from traitmark.domain.limits import MAX_TRAINING_ESSAYS, MAX_TRAINING_TEXT_BYTES, MIN_TRAINING_ESSAYS
from traitmark.domain.recipes import Recipe, parse_config, validate_service_limits
from traitmark.domain.rubric import TRAITS
from traitmark.schemas import NewRun, Run, RunOptions
from traitmark.services.deletion import RETENTION_ACTOR
from traitmark.services.tenants import require_tenant
from traitmark.tabular.parser import Table, stream_table
from traitmark.tabular.readers import Opener

# Takes the description of an action, and raises ForbiddenError unless the caller is the operator.
type OperatorCheck = Callable[[str], None]
type Records = Iterator[tuple[int, dict[str, str]]]

_ROWS_PER_QUERY = 100


def start_run_from_table(
    database: Database,
    tenant: str,
    actor: str,
    options: NewRun,
    opener: Opener,
    file_name: str,
    require_operator: OperatorCheck,
) -> Run:
    """Validate a whole table of labeled essays, then enqueue a run on it."""
    table, records = stream_table(opener, file_name, with_texts=not options.submitted, max_rows=MAX_TRAINING_ESSAYS)
    erasure_count = None
    if options.submitted:
        with database.read() as connection:
            _require_consent(connection, tenant)
            erasure_count = _count_erasures(connection, tenant)
        records = _join_submitted_texts(database, tenant, table, records)
    essays, byte_count = [], 0
    for essay in stream_labeled_essays(table, records):
        byte_count += sys.getsizeof(essay.text) + sys.getsizeof(essay.student_id)
        if byte_count > MAX_TRAINING_TEXT_BYTES:
            raise TooLargeError(f"A run is limited to {MAX_TRAINING_TEXT_BYTES:,} bytes of text. Use fewer essays.")
        essays.append(essay)
    return _start_run(database, tenant, actor, options, essays, file_name, require_operator, erasure_count)


def _join_submitted_texts(database: Database, tenant: str, table: Table, records: Records) -> Records:
    used_columns = {table.id_column, "student_id", *TRAITS}.intersection(table.columns)
    rows = ((row_number, {column: row[column] for column in used_columns if column}) for row_number, row in records)
    for chunk in batched(rows, _ROWS_PER_QUERY, strict=False):
        identifiers = [name for item in chunk for name in list_essay_identifiers(table, *item)]
        with database.read() as connection:
            texts = find_texts(connection, tenant, identifiers)
        yield from join_texts(replace(table, rows=dict(chunk)), texts, "the tenant's essays").rows.items()


def start_run_from_corrections(
    database: Database, tenant: str, actor: str, options: RunOptions, require_operator: OperatorCheck
) -> Run:
    """Enqueue a run on the newest corrected essays that have usable text."""
    with database.read() as connection:
        _require_consent(connection, tenant)
        erasure_count = _count_erasures(connection, tenant)
        corrected_essays = list_corrected_essays(connection, tenant, MAX_TRAINING_ESSAYS)
    essays = [essay for essay in corrected_essays if not get_unusable_reason(essay.text)]
    source_name = f"The set of corrections of tenant {tenant}"
    return _start_run(database, tenant, actor, options, essays, source_name, require_operator, erasure_count)


def list_runs(database: Database, tenant: str) -> list[Run]:
    with database.read() as connection:
        return [Run(**row) for row in training_runs.list_runs(connection, tenant)]


def get_run(database: Database, tenant: str, run_id: str) -> Run:
    with database.read() as connection:
        return _require_run(connection, tenant, run_id)


def cancel_run(database: Database, tenant: str, actor: str, run_id: str) -> Run:
    """Cancelling revokes the run's lease, so its trainer stops at the next renewal."""
    with database.write() as connection:
        training_runs.end_run(connection, tenant, run_id, "cancelled")
        run = _require_run(connection, tenant, run_id)
        if run.state != "cancelled":
            raise ConflictError(f"Run {run_id} has already {run.state}.")
        audit.insert_entry(connection, tenant, actor, "cancel", f"run {run.id}")
    truncate_wal(database)
    return run


def _start_run(
    database: Database,
    tenant: str,
    actor: str,
    options: RunOptions,
    essays: Sequence[LabeledEssay],
    source_name: str,
    require_operator: OperatorCheck,
    erasure_count: int | None,
) -> Run:
    """`erasure_count` is from before `essays` were read from the database. It is None if they were uploaded."""
    recipe = parse_config(Recipe, options.recipe)
    _validate_recipe(database, tenant, recipe, require_operator)
    validate_service_limits(recipe, (essay.text for essay in essays))
    if (distinct_count := len({essay.digest for essay in essays})) < MIN_TRAINING_ESSAYS:
        raise InputError(
            f"{source_name} has {distinct_count} distinct essays, and retraining needs {MIN_TRAINING_ESSAYS}."
        )
    run_id = secrets.token_hex(6)
    needs_consent = erasure_count is not None
    with database.write(byte_count=sum(len(essay.text) for essay in essays)) as connection:
        if needs_consent:
            # Again, under the lock: a withdrawal or an erasure since the first check could not affect this run.
            lock_tenant(connection, tenant)
            _require_consent(connection, tenant)
            if _count_erasures(connection, tenant) != erasure_count:
                raise ConflictError(
                    f"Essays of tenant {tenant} were erased while this run's essays were being read, "
                    "so it was not queued. Start it again."
                )
        training_runs.insert_run(
            connection, tenant, run_id, recipe, essays, activate=options.activate, needs_consent=needs_consent
        )
        audit.insert_entry(connection, tenant, actor, "retrain", f"run {run_id}: {len(essays)} essays")
        return _require_run(connection, tenant, run_id)


def _validate_recipe(database: Database, tenant: str, recipe: Recipe, require_operator: OperatorCheck) -> None:
    if recipe.network == "reference":
        raise InputError(
            "The reference recipe truncates essays and can score outside 1 to 5, so its model "
            "cannot be served. Run it with `traitmark train`."
        )
    with database.read() as connection:
        if recipe.base is None or has_model(connection, tenant, recipe.base):
            return
    require_operator("train from a base that is not one of the tenant's models")
    # A checkpoint path or an unregistered version could refer to another tenant's model.
    if is_checkpoint(Path(recipe.base)) or VERSION_PATTERN.fullmatch(recipe.base):
        raise InputError(
            f"base: tenant {tenant} has no such model. `traitmark admin models` lists its versions, "
            "and `traitmark admin import` adds a checkpoint."
        )


def _count_erasures(connection: sa.Connection, tenant: str) -> int:
    """Retention is excluded, because essays expire continually and could prevent every run from starting."""
    return audit.count_entries(connection, tenant, "erase", excluded_actor=RETENTION_ACTOR)


def _require_consent(connection: sa.Connection, tenant: str) -> None:
    if not require_tenant(connection, tenant).training_consent:
        raise ForbiddenError(
            f"Tenant {tenant} has not consented to training on submitted essays. "
            f"`traitmark admin tenant --consent --tenant {tenant}` records its consent."
        )


def _require_run(connection: sa.Connection, tenant: str, run_id: str) -> Run:
    if (row := training_runs.find_run(connection, tenant, run_id)) is None:
        raise NotFoundError(f"Tenant {tenant} has no such run. `traitmark admin runs` lists them.")
    return Run(**row)
