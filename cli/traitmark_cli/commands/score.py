"""`score`: score files locally and write a CSV."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

import typer

from traitmark.domain.rubric import TRAITS, compute_score_range
from traitmark_cli.options import DeviceOption, ModelOption, OutputFileOption, PathsArgument
from traitmark_cli.terminal import open_output, open_spreadsheet_output, print_stderr
lazy from traitmark.checkpoints.manifest import BUNDLED_DIRECTORY, open_checkpoint
lazy from traitmark.inference.engine import Engine, load_engine
lazy from traitmark.scoring.pipeline import score_texts
lazy from traitmark.tabular.csv_writer import KAGGLE_COLUMNS, LOCAL_COLUMNS, write_results
lazy from traitmark_cli.batch_processing import score_in_batches
lazy from traitmark_cli.feedback_pages import FeedbackPageWriter
lazy from traitmark_cli.input_discovery import InputEssay, find_essays

type ResultRow = tuple[str, dict[str, object]]


def score_essays(
    paths: PathsArgument,
    output_path: OutputFileOption = None,
    model_directory: ModelOption = None,
    csv_format: Annotated[
        Literal["full", "kaggle"], typer.Option("--format", help="kaggle has only text_id and the six traits.")
    ] = "full",
    device: DeviceOption = "auto",
    feedback_directory: Annotated[
        Path | None,
        typer.Option("--feedback", help="Also write a printable feedback page per essay to this directory."),
    ] = None,
) -> None:
    """Score essays in files, and write a CSV."""
    essay_count, essays = find_essays(paths, output_path)
    engine = load_engine(open_checkpoint(model_directory or BUNDLED_DIRECTORY), device)
    page_writer = FeedbackPageWriter(feedback_directory, device) if feedback_directory else None
    counts = Counter[str]()

    def iterate_rows() -> Iterator[ResultRow]:
        for name, fields in score_in_batches(partial(_score_batch, engine, page_writer), essays, essay_count):
            counts.update(scored=fields["status"] == "scored", flagged=bool(fields.get("flags")))
            yield name, fields

    with (open_output if csv_format == "kaggle" else open_spreadsheet_output)(output_path) as file:
        write_results(file, iterate_rows(), KAGGLE_COLUMNS if csv_format == "kaggle" else LOCAL_COLUMNS)
    print_stderr(
        f"Scored {counts['scored']:,} of {essay_count:,} essays; {essay_count - counts['scored']:,} unscorable, "
        f"{counts['flagged']:,} flagged for review."
    )


def build_unscorable_row(essay: InputEssay) -> ResultRow:
    return essay.name, {
        "status": "unscorable",
        "reason": essay.unscorable_reason,
        "student_id": essay.student_id,
        "student_name": essay.student_name,
    }


def _score_batch(
    engine: Engine, page_writer: FeedbackPageWriter | None, essays: Sequence[InputEssay]
) -> list[ResultRow]:
    scorable = [essay for essay in essays if not essay.unscorable_reason]
    results = iter(score_texts(engine, [essay.text for essay in scorable], [essay.prompt for essay in scorable]))
    rows = []
    for essay in essays:
        if essay.unscorable_reason:
            rows.append(build_unscorable_row(essay))
            continue
        result = next(results)
        scores = dict(zip(TRAITS, result.scores, strict=True))
        if page_writer:
            page_writer.write_page(essay.name, essay.student_name or essay.student_id, essay.text, scores)
        fields: dict[str, object] = {
            "status": "scored",
            "scores": scores,
            "flags": [*essay.flags, *result.flags],
            "model_version": engine.version,
            "student_id": essay.student_id,
            "student_name": essay.student_name,
        }
        if engine.margins:
            ranges = map(compute_score_range, result.scores, engine.margins, strict=True)
            fields["ranges"] = dict(zip(TRAITS, ranges, strict=True))
        rows.append((essay.name, fields))
    return rows
