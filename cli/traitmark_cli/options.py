"""Arguments and options that several commands share, and command registration.

Every option declares its name, so that renaming a parameter does not change the command line.
"""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Annotated

import typer

from traitmark.domain.devices import Device

DataArgument = Annotated[Path, typer.Argument(help="A table of essays and their six scores: CSV, xlsx or JSON Lines.")]
PathsArgument = Annotated[list[Path], typer.Argument(help="Tables, documents, directories or zips.")]
OutputFileOption = Annotated[
    Path | None, typer.Option("--output", "-o", help="The CSV to write.", show_default="standard output")
]
OutputDirectoryOption = Annotated[Path, typer.Option("--output", "-o", help="A new directory for the checkpoint.")]
ModelOption = Annotated[
    Path | None, typer.Option("--model", help="A checkpoint directory.", show_default="the bundled model")
]
DeviceOption = Annotated[
    Device, typer.Option("--device", envvar="TRAITMARK_DEVICE", help="auto selects CUDA if it is available.")
]
RecipeOption = Annotated[str, typer.Option("--recipe", help="default, reference, or a TOML file of settings.")]
ReportOption = Annotated[
    Path | None, typer.Option("--report", help="Also write one self-contained HTML page, with plots.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]
DataDirOption = Annotated[
    Path | None,
    typer.Option(
        "--data-dir", envvar="TRAITMARK_DATA_DIR", help="The data directory.", show_default="the user's data directory"
    ),
]
TenantOption = Annotated[
    str | None,
    typer.Option("--tenant", help="The tenant (school) to act on.", show_default="the key's tenant: default"),
]

DEFAULT_PORT = 8000


def add_commands(app: typer.Typer, help_panel: str, commands: Mapping[str, Callable[..., None]]) -> None:
    for name, function in commands.items():
        app.command(name, rich_help_panel=help_panel)(function)
