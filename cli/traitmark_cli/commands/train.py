"""`train`."""

import math
from typing import Annotated

import typer

from traitmark_cli.commands.evaluate import format_mcrmse_summary
from traitmark_cli.options import DataArgument, DeviceOption, OutputDirectoryOption, RecipeOption
from traitmark_cli.terminal import print_stderr, print_table, show_progress
lazy from traitmark.checkpoints.atomic import require_empty_directory
lazy from traitmark.checkpoints.manifest import Checkpoint
lazy from traitmark.documents.essay_tables import parse_labeled_essays
lazy from traitmark.domain.recipes import load_recipe
lazy from traitmark.tabular.parser import read_table
lazy from traitmark_training.finetuning.base_model import open_base_checkpoint
lazy from traitmark_training.finetuning.finetune import train_checkpoint
lazy from traitmark_training.finetuning.splits import split_holdout


def train_model(
    data: DataArgument,
    output_directory: OutputDirectoryOption,
    recipe_name: RecipeOption = "default",
    base: Annotated[
        str | None,
        typer.Option(
            "--base", help="A checkpoint, or a Hugging Face encoder's name or directory.", show_default="bundled model"
        ),
    ] = None,
    epochs: Annotated[int | None, typer.Option("--epochs", help="Overrides the recipe.")] = None,
    holdout: Annotated[
        float | None, typer.Option("--holdout", help="The fraction of essays to hold out for evaluation.")
    ] = None,
    seed: Annotated[int | None, typer.Option("--seed", help="Overrides the recipe.")] = None,
    device: DeviceOption = "auto",
) -> None:
    """Fine-tune a model. After an interruption, the same command resumes."""
    recipe = load_recipe(recipe_name, base=base, epochs=epochs, holdout=holdout, seed=seed)
    require_empty_directory(output_directory)
    essays = parse_labeled_essays(read_table(data))

    base_checkpoint = open_base_checkpoint(recipe)
    excluded_digests = base_checkpoint.read_training_digests() if base_checkpoint else set()
    holdout_count = math.ceil(len(essays) * recipe.holdout)
    train_essays, holdout_essays = split_holdout(essays, holdout_count, recipe.seed, excluded_digests)
    print_stderr(f"Training on {len(train_essays):,} essays, with {len(holdout_essays):,} held out.")
    if base_checkpoint and len(holdout_essays) < holdout_count:
        print_stderr(f"Only essays that model {base_checkpoint.version} was not trained on can be held out.")
    with show_progress("Training") as report_progress:
        checkpoint = train_checkpoint(
            train_essays,
            holdout_essays,
            recipe,
            output_directory,
            device=device,
            on_step=lambda step: report_progress(*step.progress),
        )
    print_training_summary(checkpoint)


def print_training_summary(checkpoint: Checkpoint) -> None:
    print(f"Wrote model {checkpoint.version} to {checkpoint.directory}")
    if metrics := checkpoint.manifest.metrics.get("held_out"):
        print_table(["Trait", "RMSE"], [(trait, f"{rmse:.4f}") for trait, rmse in metrics["rmse"].items()])
        print(format_mcrmse_summary(metrics))
