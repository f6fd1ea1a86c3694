"""Error after retraining, by training set size, for a simulated school whose scores are 0.5 lower.

The base model's essays, the school's essays and the test essays are disjoint subsets of one table.
"""

import tempfile
import time
from dataclasses import replace
from pathlib import Path

from benchmarks.baselines import build_supervised_recipe
from benchmarks.inputs import create_parser, read_labeled_essays
from benchmarks.reporting import print_header, print_row
from traitmark.checkpoints.manifest import is_checkpoint, open_checkpoint
from traitmark.domain.essay import build_score_matrix
from traitmark.domain.recipes import Recipe
from traitmark.inference.engine import load_engine
from traitmark_client.limits import MIN_SCORE
from traitmark_training.evaluation.gate import evaluate_candidate
from traitmark_training.evaluation.metrics import compute_correlation, compute_mcrmse, compute_ranks
from traitmark_training.finetuning.finetune import train_checkpoint
from traitmark_training.finetuning.splits import split_for_gate, split_holdout


def lower_scores(essays):
    """Subtract 0.5 from every score, clamping at MIN_SCORE."""
    return [replace(essay, scores=tuple(max(score - 0.5, MIN_SCORE) for score in essay.scores)) for essay in essays]


def evaluate_engine(engine, essays):
    """Return the MCRMSE, mean error and rank correlation, as table cells."""
    predictions, targets = engine.score([essay.text for essay in essays]), build_score_matrix(essays)
    mcrmse, mean_error = compute_mcrmse(predictions, targets), (predictions - targets).mean()
    rank_correlation = compute_correlation(compute_ranks(predictions), compute_ranks(targets))
    return f"{mcrmse:.3f}", f"{mean_error:+.2f}", f"{rank_correlation:.3f}"


def main():
    parser = create_parser(__doc__)
    parser.add_argument("base", type=Path, help="the base model's checkpoint directory; it is trained if missing")
    parser.add_argument("--sizes", type=int, nargs="+", default=[50, 100, 200, 400, 1000, 2000])
    options = parser.parse_args()

    remaining_essays, test_essays = split_holdout(read_labeled_essays(options.data), 500, seed=1)
    base_essays, school_essays = split_holdout(remaining_essays, 2000, seed=2)
    if not is_checkpoint(options.base):
        train_checkpoint(base_essays, [], build_supervised_recipe(), options.base)
    base_engine = load_engine(open_checkpoint(options.base))
    test_essays, school_essays = lower_scores(test_essays), lower_scores(school_essays)

    print(f"The base model was trained on {len(base_essays):,} essays. Metrics are on {len(test_essays)} others.")
    print_header("Essays", "MCRMSE", "Mean error", "Rank correlation", "Gate", "Seconds")
    print_row(0, *evaluate_engine(base_engine, test_essays), "", "")
    for essay_count in options.sizes:
        with tempfile.TemporaryDirectory() as directory:
            start_time, recipe = time.monotonic(), Recipe(base=str(options.base))
            train_essays, gate_essays = split_for_gate(school_essays[:essay_count], recipe.seed, set())
            candidate = load_engine(train_checkpoint(train_essays, [], recipe, Path(directory) / "model"))
            texts = [essay.text for essay in gate_essays]
            gate_result = evaluate_candidate(
                candidate.score(texts), base_engine.score(texts), build_score_matrix(gate_essays), base_engine.version
            )
            elapsed_seconds = time.monotonic() - start_time
            outcome = "passed" if gate_result.passed else gate_result.reason
            print_row(f"{essay_count:,}", *evaluate_engine(candidate, test_essays), outcome, f"{elapsed_seconds:.0f}")


if __name__ == "__main__":
    main()
