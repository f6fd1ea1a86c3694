"""The bundled model's error on labeled essays posted over HTTP, compared with the same weights in fp32."""

from pathlib import Path

import numpy as np

from benchmarks.baselines import count_words, predict_from_length
from benchmarks.inputs import create_parser, read_labeled_essays
from benchmarks.reporting import print_header, print_row
from benchmarks.setups import start_service
from traitmark.checkpoints.manifest import BUNDLED_DIRECTORY, open_checkpoint
from traitmark.domain.essay import build_score_matrix
from traitmark.domain.rubric import TRAITS
from traitmark.inference.backends.network import load_network
from traitmark.inference.backends.torch_runner import TorchRunner
from traitmark.inference.tokenization import WindowTokenizer
from traitmark_client.limits import MAX_SCORE, MIN_SCORE
from traitmark_training.evaluation.metrics import compute_mcrmse, compute_rmse


def compute_errors(predictions, targets):
    """Return each trait's RMSE, followed by the MCRMSE."""
    trait_errors = compute_rmse(predictions, targets)
    return [*trait_errors, trait_errors.mean()]


def report_trait_errors(predictions, targets):
    resamples = np.random.default_rng(0).integers(len(targets), size=(2000, len(targets)))
    resampled_errors = [compute_errors(predictions[rows], targets[rows]) for rows in resamples]
    lower_bounds, upper_bounds = np.quantile(resampled_errors, [0.025, 0.975], axis=0)
    baseline_errors = compute_errors(np.broadcast_to(targets.mean(0), targets.shape), targets)
    print_header("Trait", "RMSE", "95% interval", "Mean baseline")
    columns = compute_errors(predictions, targets), lower_bounds, upper_bounds, baseline_errors
    for name, *metrics in zip([*TRAITS, "MCRMSE"], *columns, strict=True):
        print_row(name, "{:.3f} | {:.3f} to {:.3f} | {:.3f}".format(*metrics))


def report_group_errors(predictions, length_predictions, targets, word_counts):
    mean_targets = targets.mean(1)
    group_masks = {
        "All": word_counts > 0,
        "Under 300 words": word_counts < 300,
        "300 to 499 words": (word_counts >= 300) & (word_counts < 500),
        "500 words or more": word_counts >= 500,
        "Mean human score under 2.5": mean_targets < 2.5,
        "2.5 to 3.5": (mean_targets >= 2.5) & (mean_targets <= 3.5),
        "Over 3.5": mean_targets > 3.5,
    }
    print_header("Essays", "Count", "MCRMSE", "Mean error", "MCRMSE from length alone")
    for name, mask in group_masks.items():
        model_error, length_error = (
            f"{compute_mcrmse(scores[mask], targets[mask]):.3f}" for scores in (predictions, length_predictions)
        )
        print_row(name, mask.sum(), model_error, f"{(predictions - targets)[mask].mean():+.2f}", length_error)


def report_fp32_difference(predictions, targets, texts):
    checkpoint = open_checkpoint(BUNDLED_DIRECTORY)
    runner = TorchRunner(load_network(checkpoint), WindowTokenizer.from_checkpoint(checkpoint), "cpu", half=False)
    fp32_predictions = runner(texts).clip(MIN_SCORE, MAX_SCORE)
    served_error, fp32_error = (compute_mcrmse(scores, targets) for scores in (predictions, fp32_predictions))
    print(f"\nMCRMSE {served_error:.4f} as served, and {fp32_error:.4f} in fp32.")
    differences = np.abs(predictions - fp32_predictions)
    print(f"Scores differ by {np.sqrt(np.square(differences).mean()):.3f} (RMS), at most by {differences.max():.3f}.")


def main():
    parser = create_parser(__doc__)
    parser.add_argument("train", type=Path, help="labeled essays for fitting the length-only baseline")
    options = parser.parse_args()
    essays = read_labeled_essays(options.data)
    with start_service("postgresql") as service:
        results = service.client.wait_for_batch(service.client.submit_batch_file(options.data).id).essays
    essays = [essay for essay, result in zip(essays, results, strict=True) if result.scores]
    print(f"{len(essays):,} of {len(results):,} essays were scored, by model {results[0].model_version}.")
    predictions = np.array([list(result.scores.model_dump().values()) for result in results if result.scores])
    targets = build_score_matrix(essays)
    report_trait_errors(predictions, targets)
    length_predictions = predict_from_length(read_labeled_essays(options.train), essays)
    report_group_errors(predictions, length_predictions, targets, count_words(essays))
    report_fp32_difference(predictions, targets, [essay.text for essay in essays])


if __name__ == "__main__":
    main()
