"""What the text path excludes from real essays, its effect on held-out error, and its recovery of wrapped text."""

import argparse
import textwrap
import time
from collections import Counter
from pathlib import Path

import numpy as np

from traitmark.checkpoints.manifest import BUNDLED_DIRECTORY, open_checkpoint
from traitmark.documents.canonical import canonicalize_text
from traitmark.documents.cleanup import extract_essay, read_plain_text
from traitmark.documents.essay_tables import parse_labeled_essays
from traitmark.domain.essay import LabeledEssay, build_score_matrix, compute_essay_digest
from traitmark.inference.engine import load_engine
from traitmark.scoring.screening.validation import get_unscorable_reason
from traitmark.tabular.parser import read_table
from traitmark_training.evaluation.metrics import compute_mcrmse

_WRAP_WIDTHS = (40, 72, 100, 160)
_WRAPPED_ESSAY_COUNT = 1_000
_RESAMPLE_COUNT = 2_000


def report_exclusions(raw_texts: list[str]) -> None:
    start = time.process_time()
    essays = [extract_essay(read_plain_text(text)) for text in raw_texts]
    milliseconds = 1_000 * (time.process_time() - start) / len(essays)
    type_counts = Counter(part_type for essay in essays for part_type in {part.type for part in essay.excluded})
    print(f"{len(essays):,} essays, {milliseconds:.3f} ms of CPU time each")
    print(f"Lose text: {sum(bool(essay.excluded) for essay in essays)} {dict(type_counts)}")
    print(f"Flagged as ambiguous: {sum(bool(essay.flags) for essay in essays)}")
    print(f"Unscorable: {sum(bool(get_unscorable_reason(essay.text)) for essay in essays)}")


def report_holdout_error(raw_texts: list[str], essays: list[LabeledEssay]) -> None:
    """Compare the error on the essays that the bundled model was not trained on, in either form."""
    checkpoint = open_checkpoint(BUNDLED_DIRECTORY)
    training_digests = checkpoint.read_training_digests()
    held_out = [
        (whole_text, essay)
        for whole_text, essay in zip(map(canonicalize_text, raw_texts), essays, strict=True)
        if training_digests.isdisjoint([compute_essay_digest(whole_text), essay.digest])
    ]
    engine, targets = load_engine(checkpoint), build_score_matrix([essay for _, essay in held_out])
    whole_scores = engine.score([whole_text for whole_text, _ in held_out])
    extracted_scores = engine.score([essay.text for _, essay in held_out])
    changed_indices = np.flatnonzero([whole_text != essay.text for whole_text, essay in held_out])
    for name, indices in (("held-out", np.arange(len(held_out))), ("changed held-out", changed_indices)):
        resamples = np.random.default_rng(0).choice(indices, (_RESAMPLE_COUNT, len(indices)))
        whole_errors, extracted_errors = (
            np.array([compute_mcrmse(scores[sample], targets[sample]) for sample in (indices, *resamples)])
            for scores in (whole_scores, extracted_scores)
        )
        differences = extracted_errors - whole_errors
        low, high = np.quantile(differences[1:], [0.025, 0.975])
        print(
            f"MCRMSE on {len(indices)} {name} essays: {whole_errors[0]:.4f} whole, {extracted_errors[0]:.4f} extracted,"
            f" difference {differences[0]:+.4f} (paired 95% interval {low:+.4f} to {high:+.4f})"
        )


def report_wrapping(texts: list[str]) -> None:
    for width in _WRAP_WIDTHS:
        for name, separator, indent in (("blank lines", "\n\n", ""), ("indents", "\n", "    "), ("neither", "\n", "")):
            wrapped_texts = (
                separator.join(textwrap.fill(line, width, initial_indent=indent) for line in text.split("\n\n"))
                for text in texts
            )
            essays = [extract_essay(read_plain_text(text)) for text in wrapped_texts]
            changed = [essay for essay, text in zip(essays, texts, strict=True) if essay.text != text]
            print(
                f"Wrapped at {width}, with {name}: {1 - len(changed) / len(texts):.1%} identical,"
                f" {sum(bool(essay.flags) for essay in essays) / len(texts):.1%} flagged,"
                f" {sum(not essay.flags for essay in changed) / len(texts):.1%} changed with no flag"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a table of labeled essays")
    table = read_table(parser.parse_args().data)
    raw_texts, essays = [row[table.text_column] for row in table.rows.values()], parse_labeled_essays(table)
    report_exclusions(raw_texts)
    report_holdout_error(raw_texts, essays)
    report_wrapping([essay.text for essay in essays[-_WRAPPED_ESSAY_COUNT:]])


if __name__ == "__main__":
    main()
