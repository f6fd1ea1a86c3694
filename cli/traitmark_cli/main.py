"""The command registry, and the conversion of errors to command-line messages."""

import sys
from typing import Annotated
lazy from importlib.metadata import version

import typer

from traitmark.domain.errors import TraitmarkError
from traitmark_cli import admin
from traitmark_cli.commands import (
    backup,
    distil,
    evaluate,
    explore,
    lms,
    rubric,
    score,
    serve,
    submit,
    train,
    train_detector,
)
from traitmark_cli.options import add_commands
from traitmark_cli.terminal import configure_streams
lazy from traitmark_client import ApiError

# A traceback with locals would print essays and keys.
app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


def _print_version(is_requested: bool) -> None:
    if is_requested:
        print(f"traitmark {version('traitmark')}")
        raise typer.Exit


@app.callback()
def declare_global_options(
    show_version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version and exit.")
    ] = False,
) -> None:
    """Score English learners' essays on six rubric traits."""


add_commands(
    app,
    "Service",
    {
        "serve": serve.run_service,
        "submit": submit.submit_essays,
        "backup": backup.back_up_service,
        "restore": backup.restore_service,
    },
)
add_commands(
    app,
    "Without a server",
    {
        "score": score.score_essays,
        "explore": explore.explore_dataset,
        "train": train.train_model,
        "evaluate": evaluate.evaluate_model,
        "teach": distil.train_teachers,
        "distil": distil.distil_student,
        "train-detector": train_detector.train_error_detector,
    },
)
add_commands(
    app,
    "Individual processes",
    {
        "migrate": serve.run_migrations,
        "api": serve.supervise_api,
        "worker": serve.supervise_worker,
        "trainer": serve.supervise_trainer,
        "alive": serve.check_heartbeat,
    },
)
app.add_typer(rubric.app, name="rubric", rich_help_panel="Without a server")
app.add_typer(admin.app, name="admin", rich_help_panel="Service")
app.add_typer(lms.app, name="lms", rich_help_panel="Service")


def main() -> None:
    configure_streams()
    try:
        app(prog_name="traitmark")
    except OSError as error:
        sys.exit(f"Error: {error.filename}: {error.strerror}." if error.filename else f"Error: {error}")
    except Exception as error:
        if isinstance(error, TraitmarkError | ApiError):
            sys.exit(f"Error: {error}")
        raise
