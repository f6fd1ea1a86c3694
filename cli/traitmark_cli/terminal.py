"""Terminal output. Results go to standard output; progress and diagnostics go to standard error."""

import io
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path
from typing import TextIO

from rich import box
from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn
from rich.table import Table

from traitmark.domain.progress import estimate_seconds_left
lazy from traitmark.checkpoints.atomic import atomic_file
lazy from traitmark.tabular.csv_writer import get_byte_order_mark

_LOG_INTERVAL_SECONDS = 10


def configure_streams() -> None:
    """Write UTF-8 in every locale, so that a student's name can always be encoded."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def print_stderr(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def sanitize_text(text: str) -> str:
    """Replace non-printable characters with spaces, so that user text cannot inject terminal escape sequences."""
    return "".join(character if character.isprintable() else " " for character in text)


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]], title: str | None = None) -> None:
    table = Table(*map(sanitize_text, header), title=title, title_justify="left", box=box.SIMPLE_HEAD, pad_edge=False)
    for column in table.columns:
        column.overflow = "fold"
    for row in rows:
        table.add_row(*("" if cell is None else sanitize_text(str(cell)) for cell in row))
    width = None if sys.stdout.isatty() else 200
    Console(markup=False, emoji=False, highlight=False, width=width).print(table)


@contextmanager
def open_output(path: Path | None) -> Iterator[TextIO]:
    """Open `path`, or standard output if it is None. A regular file is replaced atomically, so it is never partial."""
    if path is None:
        yield sys.stdout
    elif path.exists() and not path.is_file():  # a pipe or a device
        with path.open("w", encoding="utf-8", errors="replace", newline="") as file:
            yield file
    else:
        with (
            atomic_file(path) as temporary_path,
            temporary_path.open("w", encoding="utf-8", errors="replace", newline="") as file,
        ):
            yield file


@contextmanager
def open_spreadsheet_output(path: Path | None) -> Iterator[TextIO]:
    """Like `open_output`, but a regular file gets a byte order mark if Excel needs one. A pipe is streamed."""
    with open_output(path) as file:
        if not file.seekable():
            yield file
            return
        with tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace", newline="") as spool:
            yield spool
            spool.seek(0)
            file.write(get_byte_order_mark(spool))
            spool.seek(0)
            shutil.copyfileobj(spool, file)


def format_duration(seconds: float) -> str:
    return str(timedelta(seconds=round(seconds)))


@contextmanager
def show_progress(label: str) -> Iterator[Callable[[int, int, str], None]]:
    """Yield `report_progress(completed, total, note)`, which updates a bar on a terminal and otherwise logs lines."""
    console = Console(stderr=True)
    columns = (TextColumn(label), BarColumn(), TextColumn("{task.description}", markup=False))
    first_report: tuple[float, int] | None = None  # A resumed run does not start at step 0.
    last_log_time = time.monotonic()

    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task_id = bar.add_task("", total=None)

        def report_progress(completed: int, total: int, note: str) -> None:
            nonlocal first_report, last_log_time
            now = time.monotonic()
            first_report = first_report or (now, completed)
            start_time, start_count = first_report
            segments = [f"{completed:,} of {total:,}", note]
            if completed > start_count:
                seconds_left = estimate_seconds_left(now - start_time, completed - start_count, total - completed)
                segments.append(f"{format_duration(seconds_left)} left")
            line = ", ".join(filter(None, segments))
            bar.update(task_id, completed=completed, total=total, description=line)
            if not console.is_terminal and now - last_log_time > _LOG_INTERVAL_SECONDS:
                print_stderr(f"{label}: {line}")
                last_log_time = now

        yield report_progress
