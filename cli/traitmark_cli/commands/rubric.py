"""`rubric fit`: learn a rubric from essays that a school scored on its own scale."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Annotated

import typer

from traitmark.domain.errors import InputError
from traitmark_cli.options import DeviceOption, ModelOption
from traitmark_cli.terminal import open_output, print_stderr, print_table, sanitize_text
lazy from traitmark.checkpoints.manifest import BUNDLED_DIRECTORY, open_checkpoint
lazy from traitmark.documents.rubric_files import format_rubric_toml
lazy from traitmark.inference.engine import load_engine
lazy from traitmark.scoring.pipeline import prepare_raw_text
lazy from traitmark.tabular.parser import Table, normalize_column_name, read_table
lazy from traitmark_cli.batch_processing import score_in_batches
lazy from traitmark_cli.input_discovery import require_distinct_paths
lazy from traitmark_cli.request_validation import build_request
lazy from traitmark_client.rubric_schemas import NewRubric
lazy from traitmark_training.evaluation.agreement import MIN_AGREEMENT
lazy from traitmark_training.rubrics.criteria import FittedCriterion, fit_column, read_criterion_column
lazy from traitmark_training.rubrics.fitting import FOLD_COUNT

app = typer.Typer(help="Fit a rubric to a school's own scores.", no_args_is_help=True)

_MIN_RELIABLE_LEVEL_COUNT = 5


@app.command("fit")
def fit_rubric(
    data_path: Annotated[
        Path, typer.Argument(metavar="DATA", help="A table of 50 or more essays, with a column for each criterion.")
    ],
    criterion_names: Annotated[
        list[str], typer.Option("--criterion", metavar="COLUMN...", help="The columns that hold the school's scores.")
    ],
    output_path: Annotated[Path, typer.Option("--output", "-o", help="The TOML file to write.")],
    # An option takes one value, so the other columns of `--criterion A B C` arrive as arguments.
    other_criterion_names: Annotated[list[str] | None, typer.Argument(hidden=True, metavar="COLUMN")] = None,
    level_options: Annotated[
        list[str] | None,
        typer.Option(
            "--levels",
            metavar="[COLUMN=]LOW,...,HIGH",
            help="The levels from lowest to highest, of one column or of all.",
            show_default="inferred",
        ),
    ] = None,
    model_directory: ModelOption = None,
    device: DeviceOption = "auto",
) -> None:
    """Learn each criterion's weights and thresholds, and report the cross-validated agreement."""
    require_distinct_paths(output_path, [data_path])
    names = list(
        {normalize_column_name(name): name for name in criterion_names + (other_criterion_names or [])}.values()
    )
    orders = _parse_level_options(level_options or [], names)
    table = read_table(data_path)
    columns = [read_criterion_column(table, name, orders[name]) for name in names]
    texts = _extract_texts(table, {row_number for column in columns for row_number in column.labels})
    engine = load_engine(open_checkpoint(model_directory or BUNDLED_DIRECTORY), device)
    scores = score_in_batches(lambda batch: engine.score(batch).tolist(), texts.values(), len(texts))
    scores_by_row = dict(zip(texts, scores, strict=True))
    fits = [fit_column(column, scores_by_row) for column in columns]
    rubric = build_request(NewRubric, criteria=[fit.criterion for fit in fits])
    with open_output(output_path) as file:
        file.write(format_rubric_toml(rubric, f"Fitted to model {engine.version}. Fit it again for another model."))
    _print_report(fits, len(table.rows))
    print_stderr(f"Wrote {output_path}. To use it: traitmark admin rubrics put NAME {output_path}")


def _parse_level_options(options: Sequence[str], names: Sequence[str]) -> dict[str, list[str]]:
    """Return the given levels of each of `names`, or an empty list."""
    columns = list(map(normalize_column_name, names))
    orders = {}
    for option in options:
        name, _, levels = option.rpartition("=")
        if name and normalize_column_name(name) not in columns:
            raise InputError(f"--levels names the column {name!r}, which is not a --criterion.")
        if normalize_column_name(name) in orders:
            raise InputError(f"--levels {option} replaces an earlier --levels. Use --levels COLUMN=LOW,...,HIGH.")
        orders[normalize_column_name(name)] = levels.split(",")
    return {name: orders.get(column, orders.get("", [])) for name, column in zip(names, columns, strict=True)}


def _extract_texts(table: Table, row_numbers: Collection[int]) -> dict[int, str]:
    """Skip the essays that the service would not score, because the rubric never grades them."""
    texts = {}
    for row_number in sorted(row_numbers):
        row = table.rows[row_number]
        prepared = prepare_raw_text(row[table.text_column], row.get("prompt", "").strip() or None)
        if prepared.unscorable_reason:
            print_stderr(f"Skipped row {row_number}: {prepared.unscorable_reason}")
        else:
            texts[row_number] = prepared.text
    return texts


def _print_report(fits: Sequence[FittedCriterion], row_count: int) -> None:
    rows = [
        [
            fit.criterion.name,
            f"{fit.essay_counts.total():,} of {row_count:,}",
            f"{fit.agreement.kappa:.2f}",
            "{:.2f} to {:.2f}".format(*fit.agreement.kappa_interval),
            f"{fit.agreement.exact:.0%}",
            f"{fit.agreement.adjacent:.0%}",
        ]
        for fit in fits
    ]
    header = ["criterion", "essays", "quadratic weighted kappa", "95% interval", "same level", "within one level"]
    print_table(header, rows, f"Cross-validated agreement ({FOLD_COUNT} folds)")
    for fit in fits:
        for line in _describe_fit(fit):
            print(sanitize_text(f"{fit.criterion.name}: {line}"))


def _describe_fit(fit: FittedCriterion) -> list[str]:
    names = [level.name for level in fit.criterion.levels]
    lines = ["levels from lowest to highest: " + ", ".join(f"{name} ({fit.essay_counts[name]})" for name in names)]
    if fit.is_order_inferred:
        lines.append("this order was inferred from the essays. If it is wrong, set it with --levels.")
    if rare_count := sum(fit.essay_counts[name] < _MIN_RELIABLE_LEVEL_COUNT for name in names):
        lines.append(
            f"fewer than {_MIN_RELIABLE_LEVEL_COUNT} essays in {rare_count} of the levels, "
            "so their thresholds are uncertain."
        )
    if round(fit.agreement.kappa, 2) < MIN_AGREEMENT:
        lines.append(
            f"kappa is below {MIN_AGREEMENT:.2f}, the usual minimum for automated scoring. Have teachers review "
            "these grades, or delete the criterion's weights so that they judge it."
        )
    return lines
