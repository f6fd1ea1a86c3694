"""Training time and error of the full reference recipe and of the default recipe, on the same encoder."""

import math
import tempfile
import time
from pathlib import Path

from benchmarks.inputs import create_parser, read_labeled_essays
from benchmarks.reporting import print_header, print_row
from traitmark.domain.essay import build_score_matrix
from traitmark.domain.recipes import load_recipe
from traitmark.domain.rubric import TRAITS
from traitmark.inference.engine import load_engine
from traitmark_training.evaluation.metrics import compute_mcrmse, compute_rmse
from traitmark_training.finetuning.finetune import train_checkpoint
from traitmark_training.finetuning.splits import split_holdout


def time_training(train_essays, holdout_essays, recipe, output_directory):
    """Return the checkpoint, and the seconds from the call to the last training step."""
    timestamps = [time.perf_counter()]
    checkpoint = train_checkpoint(
        train_essays,
        holdout_essays,
        recipe,
        output_directory,
        on_step=lambda _: timestamps.append(time.perf_counter()),
        int8=False,
    )
    return checkpoint, timestamps[-1] - timestamps[0]


def main():
    parser = create_parser(__doc__)
    parser.add_argument("test", type=Path, help="labeled essays that are used only for evaluation")
    parser.add_argument("--base", default="distilbert/distilroberta-base")
    options = parser.parse_args()
    essays, test_essays = read_labeled_essays(options.data), read_labeled_essays(options.test)
    reference_recipe = load_recipe("reference", base=options.base)
    holdout_count = math.ceil(len(essays) * reference_recipe.holdout)
    train_essays, holdout_essays = split_holdout(essays, holdout_count, reference_recipe.seed)
    recipes = {
        "Reference": reference_recipe,
        "Default, one epoch": load_recipe("default", base=options.base, epochs=1),
        "Default": load_recipe("default", base=options.base),
    }
    targets = build_score_matrix(test_essays)
    print_header("Recipe", "Seconds", f"MCRMSE on {len(holdout_essays)} held out", "On the test essays", *TRAITS)
    for name, recipe in recipes.items():
        with tempfile.TemporaryDirectory() as directory:
            train_checkpoint(train_essays[:16], [], recipe, Path(directory) / "warmup", int8=False)
            checkpoint, elapsed_seconds = time_training(train_essays, holdout_essays, recipe, Path(directory) / "model")
            predictions = load_engine(checkpoint).score([essay.text for essay in test_essays])
        holdout_error = checkpoint.manifest.metrics["held_out"]["mcrmse"]
        errors = holdout_error, compute_mcrmse(predictions, targets), *compute_rmse(predictions, targets)
        print_row(name, f"{elapsed_seconds:.1f}", *(f"{error:.3f}" for error in errors))


if __name__ == "__main__":
    main()
