"""Screening's false positive rate, detection rate and cost; gains from score manipulation; sentence attribution."""

import random
import re
import time
from collections import Counter

import numpy as np

from benchmarks.inputs import create_parser
from benchmarks.perturbations import EXPECTED_FLAGGED, EXPECTED_UNSCORABLE, PROMPTS, SCORE_MANIPULATIONS
from benchmarks.reporting import print_header, print_row
from traitmark.checkpoints.manifest import BUNDLED_DIRECTORY, open_checkpoint
from traitmark.documents.canonical import canonicalize_text
from traitmark.documents.essay_tables import parse_labeled_essays
from traitmark.documents.sentences import split_sentences
from traitmark.inference.engine import load_engine
from traitmark.scoring.screening.flags import compute_flags
from traitmark.scoring.screening.validation import get_unscorable_reason
from traitmark.tabular.parser import read_table


def screen_text(text, prompt):
    """Return the flags, or ["unscorable"]."""
    return ["unscorable"] if get_unscorable_reason(text) else compute_flags(text, prompt)


def format_positive_rate(outcomes):
    return f"{np.mean(list(map(bool, outcomes))):.1%}"


def report_false_positives(essays, prompts):
    without_prompt = [screen_text(essay.text, None) for essay in essays]
    low_scoring = [flags for flags, essay in zip(without_prompt, essays, strict=True) if np.mean(essay.scores) <= 2]
    with_prompt = [screen_text(essay.text, prompt) for essay, prompt in zip(essays, prompts, strict=True) if prompt]
    print_header("Real essays", "Count", "Unscorable", "Flagged")
    groups = {"All": without_prompt, "Mean human score of 2 or below": low_scoring, "With a prompt": with_prompt}
    for name, group in groups.items():
        if group:
            unscorable_rate = format_positive_rate("unscorable" in flags for flags in group)
            flagged_rate = format_positive_rate(set(flags) - {"unscorable"} for flags in group)
            print_row(name, len(group), unscorable_rate, flagged_rate)
    print(dict(Counter(flag for flags in with_prompt or without_prompt for flag in flags)))


def report_detection_rates(examples, rng):
    """`examples` is a list of (text, prompt), here and below."""
    print_header("Perturbation", "Detected")
    for name, perturb in EXPECTED_UNSCORABLE.items():
        reasons = [get_unscorable_reason(canonicalize_text(perturb(rng, *example))) for example in examples]
        print_row(name, format_positive_rate(reasons))
    for name, perturb in EXPECTED_FLAGGED.items():
        outcomes = [screen_text(canonicalize_text(perturb(rng, text, prompt)), prompt) for text, prompt in examples]
        print_row(name, format_positive_rate(outcomes))
    other_prompts = {prompt: [other for other in PROMPTS.values() if other != prompt] for _, prompt in examples}
    outcomes = ["off_prompt" in screen_text(text, rng.choice(other_prompts[prompt])) for text, prompt in examples]
    print_row("Paired with a different prompt", format_positive_rate(outcomes))


def report_manipulation_gains(engine, examples, rng):
    original_scores = engine.score([text for text, _ in examples])
    print_header("Manipulation", "Flagged", "Gain", "Unflagged gain")
    for name, perturb in SCORE_MANIPULATIONS.items():
        texts = [canonicalize_text(perturb(rng, *example)) for example in examples]
        is_flagged = np.array(
            [bool(screen_text(text, prompt)) for text, (_, prompt) in zip(texts, examples, strict=True)]
        )
        gains = engine.score(texts) - original_scores
        max_gain, max_unflagged_gain = gains.mean(0).max(), (gains * ~is_flagged[:, None]).mean(0).max()
        print_row(name, format_positive_rate(is_flagged), f"{max_gain:+.3f}", f"{max_unflagged_gain:+.3f}")


def inject_sentence_errors(rng, sentence):
    """Delete a word, swap two adjacent words, and misspell the longest word."""
    words = sentence.split()
    del words[rng.randrange(1, len(words) - 1)]
    swap_index = rng.randrange(1, len(words) - 2)
    words[swap_index : swap_index + 2] = words[swap_index + 1], words[swap_index]
    longest_index = max(range(len(words)), key=lambda index: len(words[index]))
    words[longest_index] = re.sub(r"(?<=\w)(\w)(\w)", r"\2\1", words[longest_index], count=1)
    return " ".join(words)


def is_in_bottom_three(engine, text, sentence_start):
    sentences = sorted(engine.explain(text), key=lambda sentence: sum(sentence.effects))
    return sentence_start in [sentence.start for sentence in sentences[:3]]


def report_attribution_accuracy(engine, examples, rng):
    outcomes = []
    for text, _ in examples:
        spans = split_sentences(text)
        long_spans = [span for span in spans if len(text[slice(*span)].split()) >= 8]
        if len(spans) >= 10 and long_spans:
            start, end = rng.choice(long_spans)
            corrupted_text = text[:start] + inject_sentence_errors(rng, text[start:end]) + text[end:]
            hits = [is_in_bottom_three(engine, variant, start) for variant in (text, corrupted_text)]
            outcomes.append([*hits, 3 / len(spans)])
    original_rate, corrupted_rate, chance_rate = np.mean(outcomes, 0)
    print(
        f"\nIn {len(outcomes)} essays, a corrupted sentence is among the three lowest effects in {corrupted_rate:.0%}; "
        f"before corruption, in {original_rate:.0%}; by chance, in {chance_rate:.0%}."
    )


def report_cpu_overhead(engine, examples):
    start_time = time.process_time()
    engine.score([text for text, _ in examples])
    scoring_end_time = time.process_time()
    for example in examples:
        screen_text(*example)
    overhead = (time.process_time() - scoring_end_time) / (scoring_end_time - start_time)
    print(f"Screening takes {overhead:.1%} of the model's CPU time.")


def main():
    parser = create_parser(__doc__)
    parser.add_argument("--essays", type=int, default=150, help="the sample size for score manipulations")
    options = parser.parse_args()
    table, rng, engine = read_table(options.data), random.Random(0), load_engine(open_checkpoint(BUNDLED_DIRECTORY))
    essays, prompts = parse_labeled_essays(table), [PROMPTS.get(row.get("prompt")) for row in table.rows.values()]
    report_false_positives(essays, prompts)
    # The remaining measurements need a prompt column.
    if examples := [(essay.text, prompt) for essay, prompt in zip(essays, prompts, strict=True) if prompt]:
        report_detection_rates(examples, rng)
        sample = rng.sample(examples, options.essays)
        report_manipulation_gains(engine, sample, rng)
        report_attribution_accuracy(engine, sample[: options.essays // 2], rng)
        report_cpu_overhead(engine, sample)


if __name__ == "__main__":
    main()
