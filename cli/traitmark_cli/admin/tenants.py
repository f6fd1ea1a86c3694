"""`admin tenants`."""

from typing import Annotated
from urllib.parse import quote

import typer

from traitmark_cli.admin.output import print_json, print_rows
from traitmark_cli.admin.privacy import require_purged
from traitmark_cli.options import DataDirOption, JsonOption
lazy from traitmark.schemas import TenantSummary
lazy from traitmark_cli.admin.admin_client import create_admin_client
lazy from traitmark_client.schemas import ErasureResult

app = typer.Typer(help="List and delete tenants.", no_args_is_help=True)


@app.command("list")
def list_tenants(as_json: JsonOption = False, data_dir: DataDirOption = None) -> None:
    """List every tenant."""
    tenants = create_admin_client(data_dir, None).send_request(list[TenantSummary], "GET", "tenants")
    if as_json:
        print_json(tenants)
        return
    rows = [[tenant.name, tenant.essays, tenant.keys, tenant.active_model] for tenant in tenants]
    print_rows(["name", "essays", "keys", "active model"], rows)


@app.command("delete")
def delete_tenant(
    name: Annotated[str, typer.Argument(help="From `tenants list`.")],
    is_confirmed: Annotated[bool, typer.Option("--yes", help="Do not ask for confirmation.")] = False,
    data_dir: DataDirOption = None,
) -> None:
    """Permanently delete a tenant, with its essays, keys, models and audit log."""
    if not is_confirmed:
        typer.confirm(f"Permanently delete tenant {name} and all of its data? (--yes skips this)", abort=True, err=True)
    result = create_admin_client(data_dir, None).send_request(
        ErasureResult, "DELETE", f"tenants/{quote(name, safe='')}"
    )
    print(f"Deleted tenant {name}, with {result.erased:,} essays.")
    require_purged(result)
