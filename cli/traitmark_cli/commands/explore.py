"""`explore`."""

from pathlib import Path
from typing import Annotated

import typer

from traitmark_cli.options import ReportOption
from traitmark_cli.terminal import open_output, print_stderr, print_table, sanitize_text
lazy from traitmark.tabular.parser import read_table
lazy from traitmark_cli.input_discovery import require_distinct_paths
lazy from traitmark_training.evaluation.exploration import build_essay_frame, build_summaries
lazy from traitmark_training.evaluation.plots import save_plots
lazy from traitmark_training.evaluation.reports import render_exploration_report


def explore_dataset(
    data: Annotated[Path, typer.Argument(help="A table of essays, with or without scores.")],
    plot_directory: Annotated[
        Path | None, typer.Option("--plots", help="Save scores.png and lengths.png in this directory.")
    ] = None,
    sample_count: Annotated[int, typer.Option("--samples", min=0, help="The number of essays to show.")] = 3,
    report_path: ReportOption = None,
) -> None:
    """Show a table's row count, missing values, duplicates, scores and essay lengths."""
    require_distinct_paths(report_path, [data])
    table = read_table(data)
    frame = build_essay_frame(table)
    print(f"{sanitize_text(table.name)}: {len(frame):,} rows\n")
    summaries = build_summaries(table, frame)
    for title, summary in summaries.items():
        if summary.empty:
            print(f"{title}: none\n")
        else:
            print_table([str(name) for name in summary.columns], summary.itertuples(index=False), title)
    for row_number, essay in frame.sample(min(sample_count, len(frame)), random_state=0).iterrows():
        print(f"Sample, row {row_number}, {essay['words']} words:\n  {sanitize_text(essay['text'][:300])}\n")
    if plot_directory:
        for path in save_plots(frame, plot_directory):
            print_stderr(f"Wrote {path}")
    if report_path:
        with open_output(report_path) as file:
            file.write(render_exploration_report(data.name, frame, summaries))
        print_stderr(f"Wrote {report_path}")
