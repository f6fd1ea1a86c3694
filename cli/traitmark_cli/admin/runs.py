"""Commands that start, monitor and cancel training runs."""

import math
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, TextIO
from urllib.parse import quote

import typer

from traitmark.domain.errors import TraitmarkError
from traitmark_cli.admin.output import print_json, print_rows
from traitmark_cli.options import DataDirOption, JsonOption, RecipeOption, TenantOption
from traitmark_cli.terminal import format_duration, print_stderr, show_progress
lazy from traitmark.domain.recipes import load_recipe
lazy from traitmark.schemas import OPEN_RUN_STATES, GateResult, NewRun, Run, RunOptions
lazy from traitmark_cli.admin.admin_client import AdminClient, create_admin_client

_POLL_INTERVAL_SECONDS = 0.5
_POLL_RETRY_SECONDS = 300
_QUEUED_NOTICE_SECONDS = 15


def start_run(
    data: Annotated[Path | None, typer.Argument(help="A table of essays and their six scores.")] = None,
    wait: Annotated[bool, typer.Option("--wait", help="Show progress until the run ends.")] = False,
    activate: Annotated[
        bool, typer.Option("--activate/--no-activate", help="Activate the model if it passes the gate.")
    ] = True,
    recipe_name: RecipeOption = "default",
    base: Annotated[
        str | None,
        typer.Option(
            "--base",
            help="A model version, or an encoder's name or directory on the trainer.",
            show_default="the active model",
        ),
    ] = None,
    submitted: Annotated[
        bool, typer.Option("--submitted", help="The table has ids of submitted essays instead of texts.")
    ] = False,
    from_corrections: Annotated[
        bool, typer.Option("--from-corrections", help="Train on teachers' corrections instead of a table.")
    ] = False,
    tenant: TenantOption = None,
    as_json: JsonOption = False,
    data_dir: DataDirOption = None,
) -> None:
    """Fine-tune on a school's labeled essays. The new model is activated only if it passes the gate."""
    if from_corrections == bool(data) or (from_corrections and submitted):
        raise TraitmarkError("Give either a table of labeled essays or --from-corrections.")
    resolved_base = str(Path(base).resolve()) if base and Path(base).is_dir() else base
    recipe_json = load_recipe(recipe_name, base=resolved_base).model_dump_json()
    client = create_admin_client(data_dir, tenant)
    if data is None:
        options = RunOptions(recipe=recipe_json, activate=activate)
        run = client.send_request(Run, "POST", "runs/from-corrections", body=options)
    else:
        form = NewRun(recipe=recipe_json, activate=activate, submitted=submitted)
        with data.open("rb") as file:
            run = client.send_request(Run, "POST", "runs", data=form.model_dump(), files={"file": (data.name, file)})
    log_file = sys.stderr if as_json else sys.stdout
    print(f"Run {run.id} is queued, with {run.essays:,} essays.", file=log_file, flush=True)
    if wait:
        run = _wait_for_run(client, run, log_file)
    if as_json:
        print_json(run)
    if wait:
        if run.state != "finished":
            raise TraitmarkError(_format_outcome(run))
        print(_format_outcome(run), file=log_file)


def list_runs(tenant: TenantOption = None, as_json: JsonOption = False, data_dir: DataDirOption = None) -> None:
    """List a tenant's runs, with their progress and outcome."""
    runs = create_admin_client(data_dir, tenant).send_request(list[Run], "GET", "runs")
    if as_json:
        print_json(runs)
        return
    print_run_table(runs)
    for run in runs:
        if description := (run.plan if run.state in OPEN_RUN_STATES else _format_outcome(run)):
            print(f"{run.id}: {description}\n")


def cancel_run(
    run_id: Annotated[str | None, typer.Argument(show_default="the only open run")] = None,
    tenant: TenantOption = None,
    data_dir: DataDirOption = None,
) -> None:
    """Cancel a run. The active model is unchanged."""
    client = create_admin_client(data_dir, tenant)
    if not run_id:
        open_ids = [run.id for run in client.send_request(list[Run], "GET", "runs") if run.state in OPEN_RUN_STATES]
        if not open_ids:
            raise TraitmarkError("No run is queued or running.")
        if len(open_ids) > 1:
            raise TraitmarkError(f"Name the run to cancel: {', '.join(open_ids)}.")
        run_id = open_ids[0]
    client.send_request(Run, "POST", f"runs/{quote(run_id, safe='')}/cancel")
    print(f"Run {run_id} is cancelled.")


def print_run_table(runs: Sequence[Run]) -> None:
    rows = [
        [
            run.id,
            run.tenant,
            run.state,
            run.essays,
            f"{run.step} of {run.steps}" if run.steps else None,
            None if run.loss is None else f"{run.loss:.3f}",
            None if run.seconds_left is None else format_duration(run.seconds_left),
        ]
        for run in runs
    ]
    print_rows(["id", "tenant", "state", "essays", "step", "loss", "time left"], rows)


def format_verdict(gate: GateResult) -> str:
    return f"{'Passed' if gate.passed else 'Rejected by'} the gate. {gate.reason}"


def _wait_for_run(client: AdminClient, run: Run, log_file: TextIO) -> Run:
    printed_plan, notice_time = None, time.monotonic() + _QUEUED_NOTICE_SECONDS
    with show_progress("Training") as report_progress:
        while run.state in OPEN_RUN_STATES:
            time.sleep(_POLL_INTERVAL_SECONDS)
            run = client.send_request(Run, "GET", f"runs/{run.id}", retry_seconds=_POLL_RETRY_SECONDS)
            if run.plan != printed_plan:
                print(run.plan, file=log_file, flush=True)
                printed_plan = run.plan
            if run.steps:
                report_progress(run.step, run.steps, f"loss {run.loss:.3f}")
            elif run.state == "queued" and time.monotonic() > notice_time:
                print_stderr("Waiting for an idle trainer. `traitmark admin status` lists the trainers and their runs.")
                notice_time = math.inf
    return run


def _format_outcome(run: Run) -> str:
    if run.state == "cancelled":
        return f"The run was cancelled. No model was activated. {run.error or ''}".rstrip()
    if (gate := run.gate) is None or run.state == "failed":
        return f"The run failed, and no model was activated. {run.error}"
    lines = [format_verdict(gate)]
    if gate.candidate_mcrmse is not None:
        lines.append(
            f"MCRMSE on {gate.essays:,} held-out essays: new model {gate.candidate_mcrmse:.3f}, "
            f"active model {gate.active_mcrmse:.3f}, mean baseline {gate.mean_mcrmse:.3f}. "
            f"Rank correlation: new {gate.candidate_rank:.3f}, active {gate.active_rank:.3f}."
        )
    if run.activated:
        lines.append(f"Model {run.model_version} was activated.")
    else:
        cause = ", because of --no-activate" if gate.passed else ""
        lines.append(f"Model {run.model_version} was not activated{cause}. To activate it:")
        lines.append(f"  traitmark admin activate {run.model_version} --tenant {run.tenant}")
    return "\n".join(lines)
