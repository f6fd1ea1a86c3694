"""Commands for a tenant's settings, and for the export and erasure of student records."""

from typing import Annotated

import typer

from traitmark.domain.errors import InputError, TraitmarkError
from traitmark_cli.admin.output import print_json
from traitmark_cli.options import DataDirOption, TenantOption
lazy from traitmark.schemas import Tenant, TenantChange
lazy from traitmark_cli.admin.admin_client import create_admin_client
lazy from traitmark_cli.request_validation import build_request
lazy from traitmark_client.schemas import ErasureResult, Export

EssayOption = Annotated[str | None, typer.Option("--essay", help="One essay's id.")]
StudentOption = Annotated[str | None, typer.Option("--student", help="A student_id: all of that student's essays.")]


def configure_tenant(
    webhook_url: Annotated[
        str | None, typer.Option("--webhook", help="The URL to send results to. `none` removes it.")
    ] = None,
    retention_days: Annotated[
        int | None, typer.Option("--retention-days", min=0, help="Erase essays at this age. 0 keeps them.")
    ] = None,
    training_consent: Annotated[
        bool | None, typer.Option("--consent/--no-consent", help="Whether submitted essays may be used for training.")
    ] = None,
    tenant: TenantOption = None,
    data_dir: DataDirOption = None,
) -> None:
    """Show or change a tenant's settings."""
    fields: dict[str, object] = {}
    if webhook_url is not None:
        fields["webhook_url"] = None if webhook_url == "none" else webhook_url
    if retention_days is not None:
        fields["retention_days"] = retention_days or None
    if training_consent is not None:
        fields["training_consent"] = training_consent
    client = create_admin_client(data_dir, tenant)
    if fields:
        print_json(client.send_request(Tenant, "PATCH", "tenant", body=build_request(TenantChange, **fields)))
    else:
        print_json(client.send_request(Tenant, "GET", "tenant"))


def export_records(
    essay_id: EssayOption = None,
    student_id: StudentOption = None,
    tenant: TenantOption = None,
    data_dir: DataDirOption = None,
) -> None:
    """Print all data stored about an essay or a student, as JSON."""
    client = create_admin_client(data_dir, tenant)
    export = client.send_request(Export, "GET", "records", params={"essay_id": essay_id, "student_id": student_id})
    _require_matching_essays(len(export.essays), tenant)
    print_json(export)


def erase_records(
    essay_id: EssayOption = None,
    student_id: StudentOption = None,
    tenant: TenantOption = None,
    data_dir: DataDirOption = None,
) -> None:
    """Permanently erase an essay, or all of a student's essays."""
    result = create_admin_client(data_dir, tenant).send_request(
        ErasureResult, "DELETE", "records", params={"essay_id": essay_id, "student_id": student_id}
    )
    _require_matching_essays(result.erased, tenant)
    print(f"Essays erased: {result.erased:,}.")
    require_purged(result)


def require_purged(result: ErasureResult) -> None:
    if result.purge_pending:
        raise TraitmarkError(
            "The deleted rows are still in the database's files, because a long read such as a backup needs them. "
            "A worker overwrites them when that read has ended."
        )


def _require_matching_essays(essay_count: int, tenant: str | None) -> None:
    """A mistyped id or tenant must not look like a fulfilled request."""
    if not essay_count:
        tenant_label = f"Tenant {tenant}" if tenant else "The key's tenant"
        raise InputError(f"{tenant_label} has no essay of this student. Check the id and --tenant.")
