"""`train-detector`."""

from pathlib import Path
from typing import Annotated

import typer

from traitmark_cli.options import DeviceOption, OutputDirectoryOption
from traitmark_cli.terminal import print_stderr, show_progress
lazy from traitmark.domain.recipes import parse_config, read_toml_as_json
lazy from traitmark_cli.input_discovery import find_essays
lazy from traitmark_training.detection.config import DetectorConfig
lazy from traitmark_training.detection.corpus import read_annotated_essays
lazy from traitmark_training.detection.training import train_detector


def train_error_detector(
    corpora: Annotated[list[Path], typer.Argument(help="Essays with corrections, as JSON Lines.")],
    config_path: Annotated[
        Path, typer.Option("--plan", help="A TOML file that configures the parent and the student.")
    ],
    output_directory: OutputDirectoryOption,
    unlabeled_paths: Annotated[
        list[Path] | None, typer.Option("--unlabeled", help="Essays that need no corrections. Repeatable.")
    ] = None,
    device: DeviceOption = "auto",
) -> None:
    """Train the word-level error detector that feedback uses."""
    config = parse_config(DetectorConfig, read_toml_as_json(config_path))
    essays = [essay for path in corpora for essay in read_annotated_essays(path)]
    unlabeled_essays = find_essays(unlabeled_paths, None)[1] if unlabeled_paths else ()
    texts = [essay.text for essay in unlabeled_essays if not essay.unscorable_reason]
    checkpoint = train_detector(essays, texts, config, output_directory, device, show_progress)
    print_stderr(f"Wrote detector {checkpoint.version} to {output_directory}.")
