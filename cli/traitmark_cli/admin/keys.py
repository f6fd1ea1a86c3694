"""`admin keys`."""

from typing import Annotated, Literal
from urllib.parse import quote

import typer

from traitmark_cli.admin.output import print_json, print_rows
from traitmark_cli.options import DataDirOption, JsonOption, TenantOption
from traitmark_cli.terminal import print_stderr
lazy from traitmark.schemas import CreatedKey, Key, KeyChange, NewKey
lazy from traitmark_cli.admin.admin_client import create_admin_client
lazy from traitmark_cli.request_validation import build_request

app = typer.Typer(help="Create, list, limit and revoke keys.", no_args_is_help=True)

CoursesOption = Annotated[
    list[str] | None, typer.Option("--course", help="Limit the key to this course_id. Repeat it for several.")
]


@app.command("create")
def create_key(
    tenant: TenantOption = None,
    role: Annotated[Literal["scoring", "teacher", "admin"], typer.Option("--role")] = "scoring",
    label: Annotated[str | None, typer.Option("--label", help="The key's purpose, or its teacher.")] = None,
    course_ids: CoursesOption = None,
    data_dir: DataDirOption = None,
) -> None:
    """Create a key, and its tenant if needed. Standard output has only the key, which cannot be shown again."""
    request = build_request(NewKey, role=role, label=label, course_ids=course_ids)
    created = create_admin_client(data_dir, tenant).send_request(CreatedKey, "POST", "keys", body=request)
    if created.tenant_created:
        print_stderr(f"Created a new tenant, {created.tenant}. `traitmark admin tenants list` lists all tenants.")
    print(created.key)


@app.command("list")
def list_keys(tenant: TenantOption = None, as_json: JsonOption = False, data_dir: DataDirOption = None) -> None:
    """List a tenant's keys."""
    keys = create_admin_client(data_dir, tenant).send_request(list[Key], "GET", "keys")
    if as_json:
        print_json(keys)
        return
    rows = [[key.id, key.role, key.label, key.created_at, key.revoked_at, key.course_ids] for key in keys]
    print_rows(["id", "role", "label", "created at", "revoked at", "courses"], rows)


@app.command("limit")
def limit_key(
    key_id: Annotated[str, typer.Argument(help="From `keys list`.")],
    course_ids: Annotated[list[str], typer.Option("--course", help="A course_id. Repeat it for several.")],
    tenant: TenantOption = None,
    data_dir: DataDirOption = None,
) -> None:
    """Replace the courses that a key is limited to."""
    change, path = build_request(KeyChange, course_ids=course_ids), f"keys/{quote(key_id, safe='')}"
    key = create_admin_client(data_dir, tenant).send_request(Key, "PATCH", path, body=change)
    print(f"Limited key {key.id} to {', '.join(course_ids)}.")


@app.command("revoke")
def revoke_key(
    key_id: Annotated[str, typer.Argument(help="From `keys list`.")],
    tenant: TenantOption = None,
    data_dir: DataDirOption = None,
) -> None:
    """Revoke a key immediately."""
    key = create_admin_client(data_dir, tenant).send_request(Key, "DELETE", f"keys/{quote(key_id, safe='')}")
    print(f"Revoked key {key.id}.")
