"""The accuracy of word-level feedback on annotated corpora, through the same code as the worker's."""

import argparse
import random
import tomllib
from pathlib import Path

from benchmarks.reporting import print_header, print_row
from traitmark.checkpoints.detector import BUNDLED_DETECTOR_DIRECTORY, open_detector_checkpoint
from traitmark.documents.canonical import canonicalize_text
from traitmark.scoring.feedback.detector import Detector
from traitmark.scoring.feedback.edit_tags import CATEGORIES
from traitmark.scoring.feedback.summary import count_words
from traitmark_training.detection.augmentation import correct_essay
from traitmark_training.detection.corpus import read_annotated_essays
from traitmark_training.detection.evaluation import compute_detection_metrics, count_outcomes
from traitmark_training.detection.tagging import tag_essay
from traitmark_training.detection.training import split_annotated_essays

TEXTS_DIRECTORY = Path(__file__).parent / "texts"


def format_share(counts, numerator, denominator):
    return f"{counts[numerator] / counts[denominator]:.0%}" if counts[denominator] else "-"


def report_accuracy(name, essays, annotation_lists):
    counts = count_outcomes([tag_essay(essay, set()) for essay in essays], annotation_lists)
    metrics = compute_detection_metrics(counts[None])
    print(f"\n{name}, {len(essays)} essays:", ", ".join(f"{key} {value:.3f}" for key, value in metrics.items()))
    print_header("Category", "Words", "Precision", "Same category", "With a suggestion", "Suggestion matches")
    shares = [
        ("correct", "marked"),
        ("same_category", "categorized"),
        ("suggestions", "annotations"),
        ("matches", "suggestions"),
    ]
    for category in (*CATEGORIES, None):
        print_row(
            category or "all", counts[category]["marked"], *(format_share(counts[category], *share) for share in shares)
        )


def report_false_positives(name, detector, texts):
    annotation_count, word_count = sum(len(detector.annotate(text)) for text in texts), sum(map(count_words, texts))
    rate = 200 * annotation_count / word_count
    print(f"\n{name}: {annotation_count} annotations in {word_count:,} words, {rate:.2f} per 200")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, nargs="+", help="essays with corrections, as for `train-detector`")
    parser.add_argument("--holdout", action="store_true", help="use only the essays that training held out")
    parser.add_argument("--detector", type=Path, default=BUNDLED_DETECTOR_DIRECTORY)
    arguments = parser.parse_args()
    checkpoint = open_detector_checkpoint(arguments.detector)
    detector = Detector(checkpoint)
    for path in arguments.corpora:
        essays = read_annotated_essays(path)
        if arguments.holdout:
            essays = split_annotated_essays(essays, checkpoint.manifest.recipe["parent"]["holdout"])[1]
        report_accuracy(path.name, essays, [detector.annotate(essay.text) for essay in essays])
        corrected_texts = [correct_essay(essay, 1, random.Random(0)) for essay in essays]
        report_false_positives(f"{path.name}, as its annotators corrected it", detector, corrected_texts)
    flawless_texts = [
        text
        for file_name, key in (("flawless.toml", "texts"), ("padding.toml", "fluent"))
        for text in tomllib.loads((TEXTS_DIRECTORY / file_name).read_text(encoding="utf-8"))[key]
    ]
    report_false_positives("Flawless model-written text", detector, list(map(canonicalize_text, flawless_texts)))


if __name__ == "__main__":
    main()
