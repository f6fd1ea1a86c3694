"""`evaluate`."""

import json
from collections.abc import Sequence
from typing import Annotated, Any

import typer
lazy import numpy as np

from traitmark.domain.errors import InputError
from traitmark_cli.options import DataArgument, DeviceOption, JsonOption, ModelOption, ReportOption
from traitmark_cli.terminal import open_output, print_stderr, print_table, sanitize_text
lazy from traitmark.checkpoints.manifest import BUNDLED_DIRECTORY, open_checkpoint
lazy from traitmark.documents.essay_tables import parse_labeled_essays
lazy from traitmark.domain.essay import build_score_matrix
lazy from traitmark.inference.engine import Engine, load_engine
lazy from traitmark.scoring.screening.validation import get_unscorable_reason
lazy from traitmark.tabular.parser import Table, normalize_column_name, read_table
lazy from traitmark_cli.batch_processing import score_in_batches
lazy from traitmark_cli.input_discovery import require_distinct_paths
lazy from traitmark_training.evaluation.agreement import COLUMNS, METRIC_LABELS, compute_coverage, evaluate_agreement
lazy from traitmark_training.evaluation.metrics import ScoreMatrix, summarize_errors
lazy from traitmark_training.evaluation.reports import render_evaluation_report

_MAX_GROUPS = 100
_GROUP_METRIC_LABELS = {"dsm": "Difference of standardised means", "rmse": "RMSE"}
_SCORE_COMMAND_HINT = "`traitmark score` reports the reason for each."


def evaluate_model(
    data: DataArgument,
    model_directory: ModelOption = None,
    group_columns: Annotated[
        list[str] | None, typer.Option("--by", help="Also report by this column, such as gender. Repeatable.")
    ] = None,
    as_json: JsonOption = False,
    report_path: ReportOption = None,
    device: DeviceOption = "auto",
) -> None:
    """Measure a model's agreement with human scores, using the same engine as the service."""
    require_distinct_paths(report_path, [data])
    table = read_table(data)
    pairs = zip(parse_labeled_essays(table), table.rows.values(), strict=True)
    if not (scorable := [(essay, row) for essay, row in pairs if not get_unscorable_reason(essay.text)]):
        raise InputError(f"No essay in {data} can be scored. {_SCORE_COMMAND_HINT}")
    essays, rows = [essay for essay, _ in scorable], [row for _, row in scorable]
    group_labels = dict(_read_group_labels(table, rows, column) for column in group_columns or ())

    checkpoint = open_checkpoint(model_directory or BUNDLED_DIRECTORY)
    engine, training_digests = load_engine(checkpoint, device), checkpoint.read_training_digests()
    predictions, targets = _predict_scores(engine, [essay.text for essay in essays]), build_score_matrix(essays)
    unscorable_count = len(table.rows) - len(essays)
    overlap_count = sum(essay.digest in training_digests for essay in essays)
    metrics = {
        **summarize_errors(predictions, targets),
        "left_out": unscorable_count,
        "seen_in_training": overlap_count,
        "model_version": engine.version,
        "engine": engine.name,
        "coverage": engine.margins and compute_coverage(predictions, targets, engine.margins),
        **evaluate_agreement(predictions, targets, group_labels),
    }

    if overlap_count:
        print_stderr(f"The model was trained on {overlap_count:,} of these essays, so the metrics are optimistic.")
    if unscorable_count:
        print_stderr(f"{unscorable_count:,} unscorable essays are excluded. {_SCORE_COMMAND_HINT}")
    if report_path:
        with open_output(report_path) as file:
            file.write(render_evaluation_report(data.name, metrics, predictions, targets))
        print_stderr(f"Wrote {report_path}")
    if as_json:
        print(json.dumps(metrics, indent=2))
    else:
        _print_metrics(metrics)


def format_mcrmse_summary(metrics: dict[str, Any]) -> str:
    return (
        f"MCRMSE {metrics['mcrmse']:.4f} on {metrics['essays']:,} essays. "
        f"Predicting each trait's mean gives {metrics['mcrmse_of_the_mean']:.4f}."
    )


def _predict_scores(engine: Engine, texts: Sequence[str]) -> ScoreMatrix:
    return np.array(list(score_in_batches(lambda batch: list(engine.score(list(batch)).tolist()), texts, len(texts))))


def _read_group_labels(table: Table, rows: list[dict[str, str]], name: str) -> tuple[str, list[str]]:
    """Return the normalized column name and each row's group label."""
    if (column := normalize_column_name(name)) not in table.columns:
        raise InputError(f"{table.name} has no column {name}. It has: {sanitize_text(', '.join(table.columns))}.")
    labels_by_key: dict[str, str] = {}  # "Female" and "female " are one group.
    cells = (row[column].strip() or "(blank)" for row in rows)
    labels = [labels_by_key.setdefault(cell.casefold(), cell) for cell in cells]
    if len(labels_by_key) > _MAX_GROUPS:
        raise InputError(
            f"Column {column} has {len(labels_by_key):,} distinct values, and --by accepts at most {_MAX_GROUPS}."
        )
    return column, labels


def _print_metrics(metrics: dict[str, Any]) -> None:
    print(f"Model {metrics['model_version']}, {metrics['engine']}. ± is half of a 95% interval's width.")
    rows = [[label, *_format_estimates(metrics["measures"][name])] for name, label in METRIC_LABELS.items()]
    if metrics["coverage"]:
        rows.append(["Within the 80% range", *(f"{fraction:.3f}" for fraction in metrics["coverage"].values())])
    print_table(["", *COLUMNS], rows)
    for group_column, groups in metrics["by"].items():
        for name, label in _GROUP_METRIC_LABELS.items():
            rows = [
                [f"{group} ({group_metrics['essays']:,})", *_format_estimates(group_metrics[name])]
                for group, group_metrics in groups.items()
            ]
            print_table([group_column, *COLUMNS], rows, label)
    for rule in metrics["rules"]:
        failed_columns = [column for column, is_met in rule["met"].items() if not is_met]
        outcome = f"not met for {', '.join(failed_columns)}" if failed_columns else "met"
        print(f"{sanitize_text(rule['rule'])}: {outcome}.")
    print(f"\n{format_mcrmse_summary(metrics)}")


def _format_estimates(estimates: dict[str, Any]) -> list[str]:
    return [
        f"{estimate['value']:.3f} ±{(estimate['high'] - estimate['low']) / 2:.2f}" if estimate else "-"
        for estimate in estimates.values()
    ]
