"""`traitmark lms`: the Moodle and Canvas connectors."""

import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from traitmark.domain.errors import TraitmarkError
from traitmark_cli.terminal import sanitize_text
from traitmark_connectors.errors import ConnectorError
from traitmark_connectors.report import Report
lazy from traitmark_connectors.config import load_config
lazy from traitmark_connectors.connection import open_connection
lazy from traitmark_connectors.planning import check_assignments
lazy from traitmark_connectors.sync import run_sync

app = typer.Typer(help="Collect submissions from Moodle or Canvas, and return draft grades.", no_args_is_help=True)

ConfigArgument = Annotated[Path, typer.Argument(metavar="CONFIG", help="A TOML file: see docs/lms.md.")]


@app.command("check")
def check_access(config_path: ConfigArgument) -> None:
    """Test access, and print what would be written to each assignment, or why nothing can be."""
    with _convert_errors():
        config = load_config(config_path)
        config.lms.retry_seconds = min(config.lms.retry_seconds, 5)  # an administrator is waiting
        with open_connection(config) as connection:
            report = check_assignments(connection)
    _print_report(report)
    raise typer.Exit(1 if report.count_failures() else 0)


@app.command("sync")
def sync_submissions(
    config_path: ConfigArgument,
    follow: Annotated[bool, typer.Option("--follow", help="Repeat until stopped.")] = False,
    is_dry_run: Annotated[bool, typer.Option("--dry-run", help="Write nothing, and print what would be done.")] = False,
    is_full: Annotated[bool, typer.Option("--full", help="List every submission, and retry the skipped ones.")] = False,
    interval_seconds: Annotated[
        int, typer.Option("--interval", min=1, help="Seconds between syncs, with --follow.")
    ] = 60,
    state_path: Annotated[
        Path | None, typer.Option("--state", help="The state file.", show_default="CONFIG.state")
    ] = None,
) -> None:
    """Send new submissions to Traitmark, and write draft grades and feedback for the teacher to release."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # finish the writes in progress
    state_path = state_path or Path(f"{config_path.resolve()}.state")
    with _convert_errors():
        config = load_config(config_path)
        report = run_sync(config, state_path, is_dry_run=is_dry_run, is_full=is_full)
        if not _print_report(report):
            print("Nothing has changed.", flush=True)
        while follow:
            time.sleep(interval_seconds)
            previous_lines, report = list(report.format_lines()), run_sync(config, state_path, is_dry_run=is_dry_run)
            if report.has_activity() or not set(report.format_lines()) <= set(previous_lines):
                print(datetime.now().astimezone().isoformat(timespec="seconds"))
                _print_report(report)
    raise typer.Exit(1 if report.count_failures() else 0)


def _print_report(report: Report) -> bool:
    """Return whether there was anything to print."""
    lines = list(report.format_lines())
    for line in lines:
        print(sanitize_text(line), flush=True)
    return bool(lines)


@contextmanager
def _convert_errors() -> Iterator[None]:
    try:
        yield
    except ConnectorError as error:
        raise TraitmarkError(sanitize_text(str(error))) from None
