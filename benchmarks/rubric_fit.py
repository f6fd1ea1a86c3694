"""The agreement of a fitted rubric with CEFR levels: fitted on samples of one table, and tested on another."""

import argparse
import hashlib
import tempfile
from pathlib import Path
from statistics import fmean

import numpy as np
from joblib import Memory

from benchmarks.reporting import print_header, print_row
from traitmark.checkpoints.manifest import BUNDLED_DIRECTORY, open_checkpoint
from traitmark.domain.grading import grade_criteria
from traitmark.domain.rubric import TRAITS
from traitmark.inference.engine import load_engine
from traitmark.scoring.pipeline import prepare_raw_text
from traitmark.tabular.parser import read_table
from traitmark_training.rubrics.criteria import CriterionColumn, fit_column
from traitmark_training.rubrics.fitting import measure_agreement
from traitmark_training.rubrics.level_order import sort_labels
from traitmark_training.rubrics.scales import build_scale

# The number of characters to keep of a label such as "B1.ii".
SCALES = {"A1 to C2": 2, "A, B, C": 1, "A1.i to C2+": None}
SAMPLE_COUNT = 20


def score_texts(engine, model_version, texts_digest, texts):
    return engine.score(texts).astype(float)


def read_scored_essays(path, engine, score_cached, max_count):
    """Return the scores and labels of the scorable essays among `max_count` random rows."""
    table = read_table(path)
    rows = list(table.rows.values())
    rows = [rows[index] for index in np.random.default_rng(0).permutation(len(rows))[:max_count]]
    essays = [(prepare_raw_text(row[table.text_column]), row["cefr"]) for row in rows]
    texts, labels = zip(*((essay.text, label) for essay, label in essays if not essay.unscorable_reason), strict=True)
    print(f"{path.name}: {len(texts):,} of {len(rows):,} essays are scorable")
    return score_cached(engine, engine.version, hashlib.sha256(repr(texts).encode()).hexdigest(), texts), labels


def evaluate_sample(training_scores, training_labels, test_scores, test_labels, scale):
    """Fit as `rubric fit` does, and grade as the service does. Return the cross-validated and the test agreement."""
    column = CriterionColumn("CEFR", "the sample", dict(enumerate(training_labels)), ())
    fit = fit_column(column, dict(enumerate(training_scores.tolist())))
    grades = [grade_criteria([fit.criterion], dict(zip(TRAITS, scores, strict=True)), {}) for scores in test_scores]
    predicted_indexes = np.array([scale.names.index(grade["CEFR"].level) for grade in grades])
    level_indexes = np.array([scale.names.index(label) for label in test_labels])
    return fit.agreement, measure_agreement(scale, predicted_indexes, level_indexes)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("training", type=Path, help="a table with the columns `text` and `cefr`")
    parser.add_argument("test", type=Path, help="another such table")
    parser.add_argument("--pool", type=int, default=1000, help="the number of training essays to sample from")
    parser.add_argument("--model", type=Path, default=BUNDLED_DIRECTORY)
    parser.add_argument("--cache", type=Path, default=Path(tempfile.gettempdir()) / "traitmark-rubric-fit")
    arguments = parser.parse_args()
    engine = load_engine(open_checkpoint(arguments.model), "auto")
    score_cached = Memory(arguments.cache, verbose=0).cache(score_texts, ignore=["engine", "texts"])
    pool_scores, pool_labels = read_scored_essays(arguments.training, engine, score_cached, arguments.pool)
    test_scores, test_labels = read_scored_essays(arguments.test, engine, score_cached, None)
    print(f"Model {engine.version}; {SAMPLE_COUNT} samples for each row")
    print_header("Levels", "Essays", "Test kappa", "Lowest to highest", "Cross-validated", "Same level", "Within one")
    for scale_name, length in SCALES.items():
        pool_levels, test_levels = ([label[:length] for label in labels] for labels in (pool_labels, test_labels))
        ordered_labels = sort_labels({*pool_labels, *test_labels})
        scale = build_scale(list(dict.fromkeys(label[:length] for label in ordered_labels)))
        for essay_count in (300, 50):
            agreements = []
            for seed in range(SAMPLE_COUNT):
                sample = np.random.default_rng(seed).choice(len(pool_scores), essay_count, replace=False)
                sample_levels = [pool_levels[index] for index in sample]
                agreements.append(evaluate_sample(pool_scores[sample], sample_levels, test_scores, test_levels, scale))
            kappas = [test.kappa for _, test in agreements]
            print_row(
                scale_name,
                essay_count,
                f"{fmean(kappas):.3f}",
                f"{min(kappas):.3f} to {max(kappas):.3f}",
                f"{fmean(cross_validated.kappa for cross_validated, _ in agreements):.3f}",
                f"{fmean(test.exact for _, test in agreements):.0%}",
                f"{fmean(test.adjacent for _, test in agreements):.0%}",
            )


if __name__ == "__main__":
    main()
