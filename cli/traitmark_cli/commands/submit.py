"""`submit`: send files to a server and write the results as a CSV."""

import hashlib
import json
from pathlib import Path
from typing import Annotated

import typer

from traitmark.domain.errors import InputError, TraitmarkError
from traitmark_cli.commands.score import ResultRow, build_unscorable_row
from traitmark_cli.options import DataDirOption, OutputFileOption, PathsArgument
from traitmark_cli.terminal import open_spreadsheet_output, print_stderr, sanitize_text, show_progress
lazy from traitmark.tabular.csv_writer import SERVER_COLUMNS, list_grade_columns, write_results
lazy from traitmark_cli.input_discovery import InputEssay, find_essays
lazy from traitmark_cli.request_validation import build_request
lazy from traitmark_cli.server_discovery import resolve_server
lazy from traitmark_client import Client, Essay, NewEssay

# Small enough that a batch of maximum-length essays fits in one request.
_BATCH_SIZE = 100


def submit_essays(
    paths: PathsArgument,
    output_path: OutputFileOption = None,
    assignment_id: Annotated[
        str | None, typer.Option("--assignment", help="An assignment_id. One model then scores all of the essays.")
    ] = None,
    course_id: Annotated[str | None, typer.Option("--course", help="A course_id.")] = None,
    rubric: Annotated[str | None, typer.Option("--rubric", help="Also grade on the rubric with this name.")] = None,
    key: Annotated[
        str | None, typer.Option("--key", envvar="TRAITMARK_KEY", help="A scoring key.", show_default="the admin key")
    ] = None,
    data_dir: DataDirOption = None,
) -> None:
    """Send essays to the server at TRAITMARK_URL, and write a CSV. After an interruption, run it again."""
    essays = list(find_essays(paths, output_path)[1])
    new_essays = [
        _build_new_essay(essay, course_id, assignment_id, rubric) for essay in essays if not essay.unscorable_reason
    ]
    with Client(*resolve_server(data_dir, key)) as client:
        results = _submit_and_wait(client, new_essays)
    if len(results) != len(new_essays):
        raise TraitmarkError("Some essays were erased on the server before they were scored. Run the command again.")
    result_iterator = iter(results)
    rows = [
        build_unscorable_row(essay) if essay.unscorable_reason else _build_result_row(essay, next(result_iterator))
        for essay in essays
    ]
    criterion_names = (name for result in results if result.grade for name in result.grade.criteria)
    with open_spreadsheet_output(output_path) as file:
        write_results(file, rows, [*SERVER_COLUMNS, *list_grade_columns(criterion_names)])
    print_stderr(f"Scored {sum(result.status == 'scored' for result in results):,} of {len(essays):,} essays.")


def _build_result_row(essay: InputEssay, result: Essay) -> ResultRow:
    """The server receives only the text, so the flags from reading the file are added here."""
    return essay.name, result.model_dump() | {"flags": list(dict.fromkeys([*essay.flags, *result.flags]))}


def _build_new_essay(
    essay: InputEssay, course_id: str | None, assignment_id: str | None, rubric: str | None
) -> NewEssay:
    # A content hash as `external_id` makes a second invocation idempotent.
    hashed_fields = [Path(essay.name).name, essay.student_id, assignment_id, essay.prompt, essay.text]
    if course_id is not None:
        hashed_fields.append(course_id)
    external_id = "submit-" + hashlib.sha256(json.dumps(hashed_fields).encode()).hexdigest()[:32]
    submitted_at = essay.parse_submitted_at()
    try:
        return build_request(
            NewEssay,
            text=essay.text,
            external_id=external_id,
            student_id=essay.student_id,
            assignment_id=assignment_id,
            prompt=essay.prompt,
            student_name=essay.student_name,
            submitted_at=submitted_at,
            **{"course_id": course_id, "rubric": rubric, **essay.request_fields},
        )
    except InputError as error:
        raise InputError(f"{sanitize_text(essay.name)}, {error}") from None


def _submit_and_wait(client: Client, new_essays: list[NewEssay]) -> list[Essay]:
    batch_ids = []
    started_at = None
    with show_progress("Sending") as report_progress:
        for start in range(0, len(new_essays), _BATCH_SIZE):
            report_progress(start, len(new_essays), "")
            # One time for all batches, so that a student's second file does not supersede the first.
            batch = client.submit_batch(
                [
                    essay.model_copy(update={"submitted_at": essay.submitted_at or started_at})
                    for essay in new_essays[start : start + _BATCH_SIZE]
                ]
            )
            started_at = started_at or batch.created_at
            batch_ids.append(batch.id)
    results: list[Essay] = []
    with show_progress("Scoring") as report_progress:
        for batch_id in batch_ids:
            report_progress(len(results), len(new_essays), "")
            results += client.wait_for_batch(batch_id).essays
    return results
