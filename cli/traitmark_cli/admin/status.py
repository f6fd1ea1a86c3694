"""Commands for the service's status, failed essays and the audit log."""

from typing import Annotated

import typer

from traitmark_cli.admin.output import print_json, print_rows
from traitmark_cli.admin.runs import print_run_table
from traitmark_cli.options import DataDirOption, JsonOption, TenantOption
from traitmark_cli.terminal import format_duration, sanitize_text
lazy from traitmark.schemas import AuditEntry, QueuedCount, ServiceStatus
lazy from traitmark_cli.admin.admin_client import create_admin_client


def show_status(as_json: JsonOption = False, data_dir: DataDirOption = None) -> None:
    """Show the workers, the backlog, the runs and any problems."""
    status = create_admin_client(data_dir, None).send_request(ServiceStatus, "GET", "status")
    if as_json:
        print_json(status)
        return
    if status.workers:
        rows = [[worker.name, worker.role, worker.engine, worker.models] for worker in status.workers]
        print_rows(["name", "role", "engine", "models"], rows)
    if status.runs:
        print_run_table(status.runs)
    oldest_wait = f", the oldest for {format_duration(status.oldest_wait_seconds)}" if status.backlog else ""
    print(f"Backlog: {status.backlog:,} essays waiting{oldest_wait}.")
    print(f"Rate: {status.essays_last_minute:,} in the last minute.")
    for notice in status.notices:
        print(f"Notice: {sanitize_text(notice)}")
    print("\n".join(f"Problem: {sanitize_text(problem)}" for problem in status.problems) or "Nothing is wrong.")


def requeue_failed_essays(tenant: TenantOption = None, data_dir: DataDirOption = None) -> None:
    """Requeue a tenant's failed essays."""
    result = create_admin_client(data_dir, tenant).send_request(QueuedCount, "POST", "requeue")
    print(f"Queued {result.queued:,} essays.")


def show_audit_log(
    limit: Annotated[int, typer.Option("--limit", help="The number of entries, newest first.")] = 100,
    actor: Annotated[str | None, typer.Option("--actor", help="A key's id or label.")] = None,
    action: Annotated[str | None, typer.Option("--action", help="For example correct, export or erase.")] = None,
    search: Annotated[str | None, typer.Option("--search", help="Text in the detail, such as an essay's id.")] = None,
    since: Annotated[str | None, typer.Option("--since", help="An ISO 8601 date or time, UTC by default.")] = None,
    until: Annotated[str | None, typer.Option("--until", help="As --since, and exclusive.")] = None,
    tenant: TenantOption = None,
    as_json: JsonOption = False,
    data_dir: DataDirOption = None,
) -> None:
    """Show the audit log."""
    client = create_admin_client(data_dir, tenant)
    filters = {"actor": actor, "action": action, "search": search, "since": since, "until": until}
    entries = client.send_request(list[AuditEntry], "GET", "audit", params={"limit": limit, **filters})
    if as_json:
        print_json(entries)
        return
    rows = [[entry.at, entry.actor, entry.actor_label, entry.action, entry.detail] for entry in entries]
    print_rows(["at", "actor", "label", "action", "detail"], rows)
