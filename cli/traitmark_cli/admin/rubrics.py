"""`admin rubrics`."""

from pathlib import Path
from typing import Annotated
from urllib.parse import quote

import typer

from traitmark.domain.errors import InputError
from traitmark_cli.admin.output import print_json, print_rows
from traitmark_cli.options import DataDirOption, JsonOption, TenantOption
lazy from traitmark.documents.rubric_files import parse_rubric_file
lazy from traitmark_cli.admin.admin_client import create_admin_client
lazy from traitmark_cli.request_validation import build_request
lazy from traitmark_client.rubric_schemas import RegradeRequest, RegradeResult, RubricList, SchoolRubric

app = typer.Typer(help="Store and list a school's rubrics, and regrade essays.", no_args_is_help=True)

NameArgument = Annotated[str, typer.Argument(help="The name that essays give as `rubric`.")]


@app.command("put")
def put_rubric(
    name: NameArgument,
    path: Annotated[Path, typer.Argument(metavar="FILE", help="The rubric, as TOML or JSON.")],
    tenant: TenantOption = None,
    data_dir: DataDirOption = None,
) -> None:
    """Store a rubric. A changed one becomes the next version, and past grades do not change."""
    definition = parse_rubric_file(path.read_bytes(), str(path))
    rubric = create_admin_client(data_dir, tenant).send_request(SchoolRubric, "PUT", _build_path(name), body=definition)
    print(f"Rubric {name} is at version {rubric.version}, out of {rubric.max_points:g} points.")
    if teacher_criteria := [criterion.name for criterion in rubric.criteria if not criterion.weights]:
        print(f"An essay has no total until a teacher has judged: {', '.join(teacher_criteria)}.")
    if rubric.version > 1:
        print("Essays that were posted with an earlier version keep it. `traitmark admin rubrics regrade` moves them.")


@app.command("list")
def list_rubrics(tenant: TenantOption = None, as_json: JsonOption = False, data_dir: DataDirOption = None) -> None:
    """List the latest version of each rubric."""
    rubrics = create_admin_client(data_dir, tenant).send_request(RubricList, "GET", "rubrics").rubrics
    if as_json:
        print_json(rubrics)
        return
    rows = [
        [
            rubric.name,
            rubric.version,
            f"{rubric.max_points:g}",
            [criterion.name + ("" if criterion.weights else " (teacher)") for criterion in rubric.criteria],
            rubric.created_at,
        ]
        for rubric in rubrics
    ]
    print_rows(["name", "version", "max points", "criteria", "created at"], rows)


@app.command("regrade")
def regrade_essays(
    name: NameArgument,
    assignment_id: Annotated[
        str | None, typer.Option("--assignment", help="Move all of this assignment's essays, whatever their rubric.")
    ] = None,
    course_id: Annotated[str | None, typer.Option("--course", help="Only this course, or the assignment's.")] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only count the grades that would change.")] = False,
    tenant: TenantOption = None,
    data_dir: DataDirOption = None,
) -> None:
    """Move the essays that are on older versions of a rubric to its latest version. This changes past grades."""
    request = build_request(RegradeRequest, assignment_id=assignment_id, course_id=course_id, dry_run=dry_run)
    client = create_admin_client(data_dir, tenant)
    result = client.send_request(RegradeResult, "POST", f"{_build_path(name)}/regrade", body=request)
    print(
        f"{'Would move' if dry_run else 'Moved'} {result.regraded:,} essays to version {result.version} of {name}. "
        f"Changed grades: {result.changed:,}. Essays that lose a teacher's level: {result.cleared:,}."
    )


def _build_path(name: str) -> str:
    if "/" in name or not name.strip(". "):
        raise InputError(f"The rubric name {name!r} cannot be part of a URL. Choose one with a letter and no slash.")
    return f"rubrics/{quote(name, safe='')}"
