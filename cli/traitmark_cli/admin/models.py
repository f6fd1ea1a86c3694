"""Commands that list, activate, roll back and import models, and that rescore essays."""

import shlex
import tempfile
from pathlib import Path
from typing import Annotated
from urllib.parse import quote

import typer

from traitmark_cli.admin.output import print_json, print_rows
from traitmark_cli.admin.runs import format_verdict
from traitmark_cli.options import DataDirOption, JsonOption, TenantOption
from traitmark_cli.terminal import sanitize_text
lazy from traitmark.checkpoints.archive import pack_checkpoint
lazy from traitmark.checkpoints.manifest import open_checkpoint
lazy from traitmark.schemas import GateResult, Model, RescoreRequest, RescoreResult, RollbackRequest, RollbackResult
lazy from traitmark_cli.admin.admin_client import create_admin_client
lazy from traitmark_cli.request_validation import build_request


def list_models(tenant: TenantOption = None, as_json: JsonOption = False, data_dir: DataDirOption = None) -> None:
    """List a tenant's models and their states."""
    models = create_admin_client(data_dir, tenant).send_request(list[Model], "GET", "models")
    if as_json:
        print_json(models)
        return
    rows = [[model.version, model.state, model.origin, _format_gate(model), model.created_at] for model in models]
    print_rows(["version", "state", "origin", "gate", "created at"], rows)
    for model in models:
        if "gate" in model.metrics:
            print(f"{model.version}: {sanitize_text(format_verdict(GateResult.model_validate(model.metrics['gate'])))}")
        for load_error in model.faults:
            print(f"A worker cannot load {model.version}: {sanitize_text(load_error)}")


def activate_model(version: str, tenant: TenantOption = None, data_dir: DataDirOption = None) -> None:
    """Activate a model, even if it failed the gate."""
    path = f"models/{quote(version, safe='')}/activate"
    model = create_admin_client(data_dir, tenant).send_request(Model, "POST", path)
    print(f"Model {model.version} is active. Existing assignments stay pinned to their model.")


def roll_back_model(
    expected_version: Annotated[
        str | None, typer.Argument(help="Fail unless this model is the active one.", metavar="VERSION")
    ] = None,
    tenant: TenantOption = None,
    data_dir: DataDirOption = None,
) -> None:
    """Roll back the active model, and restore the previous one."""
    request = build_request(RollbackRequest, expected_version=expected_version)
    result = create_admin_client(data_dir, tenant).send_request(RollbackResult, "POST", "rollback", body=request)
    print(f"Rolled back {result.rolled_back}. Model {result.active} is active.")
    if result.assignments:
        print(f"These assignments moved to it: {sanitize_text(', '.join(result.assignments))}")
    if not result.essays:
        print("No essay has scores from the rolled-back model.")
        return
    command = ["traitmark", "admin", "rescore", "--scored-by", result.rolled_back]
    command += [*(["--tenant", tenant] if tenant else []), *(["--data-dir", str(data_dir)] if data_dir else [])]
    print(f"{result.essays:,} essays have scores from the rolled-back model. To rescore them:\n  {shlex.join(command)}")


def import_model(
    directory: Annotated[Path, typer.Argument(help="A checkpoint written by `traitmark train`.")],
    tenant: TenantOption = None,
    data_dir: DataDirOption = None,
) -> None:
    """Upload a checkpoint without activating it, and print its version."""
    checkpoint = open_checkpoint(directory)
    checkpoint.require_servable()
    with tempfile.TemporaryFile() as archive:
        pack_checkpoint(checkpoint, archive)
        files = {"file": ("checkpoint.zip", archive)}
        print(create_admin_client(data_dir, tenant).send_request(Model, "POST", "models", files=files).version)


def rescore_essays(
    assignment_id: Annotated[str | None, typer.Option("--assignment", help="Essays with this assignment_id.")] = None,
    scored_by: Annotated[
        str | None, typer.Option("--scored-by", help="Essays whose scores come from this model.")
    ] = None,
    model_version: Annotated[
        str | None, typer.Option("--model", help="The version to score with.", show_default="the active model")
    ] = None,
    tenant: TenantOption = None,
    data_dir: DataDirOption = None,
) -> None:
    """Rescore essays. Their earlier results are kept."""
    request = build_request(
        RescoreRequest, assignment_id=assignment_id, scored_by=scored_by, model_version=model_version
    )
    result = create_admin_client(data_dir, tenant).send_request(RescoreResult, "POST", "rescore", body=request)
    print(f"Queued {result.queued:,} essays.")
    for name, field in type(result.skipped).model_fields.items():
        if skipped_count := getattr(result.skipped, name):
            print(f"Skipped {skipped_count:,}: {field.description}.")


def _format_gate(model: Model) -> str:
    if (gate := model.metrics.get("gate")) is None:
        return "not evaluated"
    return "passed" if gate["passed"] else "rejected"
