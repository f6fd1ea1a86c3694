"""`teach` and `distil`."""

from pathlib import Path
from typing import Annotated

import typer

from traitmark.domain.devices import Device
from traitmark_cli.commands.train import print_training_summary
from traitmark_cli.options import DataArgument, DeviceOption, OutputDirectoryOption
from traitmark_cli.terminal import print_table, show_progress
lazy from traitmark.checkpoints.atomic import require_empty_directory
lazy from traitmark.documents.essay_tables import parse_labeled_essays
lazy from traitmark.tabular.parser import read_table
lazy from traitmark_cli.input_discovery import find_essays
lazy from traitmark_training.distillation.config import load_distillation_config
lazy from traitmark_training.distillation.pipeline import DistillationPipeline

UnlabeledArgument = Annotated[Path, typer.Argument(help="Essays that need no scores: a table, a directory or a zip.")]
PlanOption = Annotated[Path, typer.Option("--plan", help="A TOML file that configures the teachers and the student.")]
WorkOption = Annotated[
    Path, typer.Option("--work", help="A directory for each step's output. The same command resumes from it.")
]


def train_teachers(
    data: DataArgument,
    unlabeled: UnlabeledArgument,
    config_path: PlanOption,
    work_directory: WorkOption,
    device: DeviceOption = "auto",
) -> None:
    """Train a plan's teacher models, score unlabeled essays with them, and blend their scores."""
    _run_teachers(data, unlabeled, config_path, work_directory, device)


def distil_student(
    data: DataArgument,
    unlabeled: UnlabeledArgument,
    config_path: PlanOption,
    work_directory: WorkOption,
    output_directory: OutputDirectoryOption,
    device: DeviceOption = "auto",
) -> None:
    """Run `teach`, train a small model on the teachers' scores, and fine-tune it on human scores."""
    require_empty_directory(output_directory)
    pipeline = _run_teachers(data, unlabeled, config_path, work_directory, device)
    print_training_summary(pipeline.train_student(output_directory))


def _run_teachers(
    labeled_path: Path, unlabeled_path: Path, config_path: Path, work_directory: Path, device: Device
) -> DistillationPipeline:
    config = load_distillation_config(config_path)
    labeled_essays = parse_labeled_essays(read_table(labeled_path))
    _, unlabeled_essays = find_essays([unlabeled_path], None)
    unlabeled_texts = [essay.text for essay in unlabeled_essays if not essay.unscorable_reason]
    pipeline = DistillationPipeline(config, labeled_essays, unlabeled_texts, work_directory, device, show_progress)
    weights, blended_scores = pipeline.blend_teachers()
    rows = [(name, weight, pipeline.run_teacher(name)) for name, weight in weights.items()]
    print_table(
        ["Teacher", "Weight", "MCRMSE out of fold", f"On {len(pipeline.dataset.holdout_essays):,} held out"],
        [
            [name, f"{weight:.2f}", *(f"{error:.4f}" for error in pipeline.compute_errors(scores))]
            for name, weight, scores in [*rows, ("Blend", sum(weights.values()), blended_scores)]
        ],
    )
    return pipeline
