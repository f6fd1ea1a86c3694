"""`similar_to_classmate`: copies that it catches, real essays that it flags, and its CPU time by assignment size.

Runs the worker's comparison on a SQLite database. No model is loaded: the essays get constant scores.
"""

import random
import tempfile
import threading
import time
from collections import defaultdict
from itertools import batched
from pathlib import Path

from benchmarks.inputs import create_parser
from benchmarks.reporting import print_header, print_row
from tests.harness.classes import score_pending
from tests.harness.in_process_service import InProcessService
from traitmark.database.schema import essays, similar_pairs
from traitmark.documents.essay_tables import extract_row_text
from traitmark.tabular.parser import read_table
from traitmark_worker.tasks.similarity import process_pending_comparisons

BATCH_SIZE = 500
COPY_COUNT = 200
SIZES = (1_000, 2_500, 5_000, 10_000)


def compare_assignment(service, assignment_id, texts):
    """Submit `texts` as one assignment, comparing after each batch.

    Return the indices of the flagged texts, and the comparison's cumulative CPU seconds by essay count.
    """
    cpu_seconds, seconds_by_count = 0, {}
    for batch in batched(enumerate(texts), BATCH_SIZE, strict=False):
        body = [{"text": text, "assignment_id": assignment_id, "student_id": str(index)} for index, text in batch]
        service.request("POST", "/v1/batches", json={"essays": body})
        score_pending(service)
        start_time = time.thread_time()
        process_pending_comparisons(service.database, threading.Event())
        cpu_seconds += time.thread_time() - start_time
        seconds_by_count[batch[-1][0] + 1] = cpu_seconds
    query = essays.select().join(similar_pairs, similar_pairs.c.essay == essays.c.number)
    with service.database.read() as connection:
        rows = connection.execute(query.where(essays.c.assignment_id == assignment_id))
        return {int(row.student_id) for row in rows}, seconds_by_count


def edit_words(words, vocabulary, rng):
    """Replace, delete or precede by an insertion a random tenth of `words`."""
    groups = [[word] for word in words]
    for index in rng.sample(range(len(words)), round(len(words) / 10)):
        new_word = rng.choice(vocabulary)
        groups[index] = rng.choice([[new_word], [new_word], [], [new_word, words[index]]])
    return [word for group in groups for word in group]


def build_copy(source, host, passage_length, rng):
    """Return an edited copy of `source`, or `host` with an edited passage of `passage_length` words from `source`."""
    words, host_words = source.split(), host.split()
    if passage_length is None:
        return " ".join(edit_words(words, host_words, rng))
    start, index = rng.randrange(max(len(words) - passage_length, 1)), rng.randrange(len(host_words))
    host_words[index:index] = edit_words(words[start : start + passage_length], host_words, rng)
    return " ".join(host_words)


def measure_recall(service, texts):
    print_header("Copied, with a tenth of the words changed", "Copies", "Both essays flagged")
    rng = random.Random(0)
    for passage_length in (None, 150, 100, 75):
        sample = rng.sample(texts, min(len(texts), 1_000))
        hosts, originals = sample[:COPY_COUNT], sample[COPY_COUNT:]
        copies = [build_copy(source, host, passage_length, rng) for source, host in zip(originals, hosts, strict=False)]
        flagged, _ = compare_assignment(service, f"copies {passage_length}", originals + copies)
        caught_count = sum({index, len(originals) + index} <= flagged for index in range(len(copies)))
        name = f"A passage of {passage_length} words" if passage_length else "The whole essay"
        print_row(name, len(copies), f"{caught_count / len(copies):.1%}")


def measure_real_essays(service, texts_by_prompt):
    flagged_count = essay_count = 0
    largest_seconds = {}
    for index, texts in enumerate(texts_by_prompt.values()):
        flagged, seconds_by_count = compare_assignment(service, f"prompt {index}", texts[: SIZES[-1]])
        flagged_count += len(flagged)
        essay_count += len(texts[: SIZES[-1]])
        largest_seconds = max(largest_seconds, seconds_by_count, key=len)
    print_header("Assignments", "Real essays", "Flagged")
    print_row(len(texts_by_prompt), essay_count, f"{flagged_count} ({flagged_count / essay_count:.2%})")
    print_header("Essays in one assignment", "CPU seconds", "Per essay")
    for size in (size for size in SIZES if size in largest_seconds):
        print_row(size, f"{largest_seconds[size]:.2f}", f"{1000 * largest_seconds[size] / size:.2f} ms")


def main():
    table = read_table(create_parser(__doc__).parse_args().data)
    # Without a `prompt` column, the essays form one assignment. The service is not told the prompt.
    texts_by_prompt = defaultdict(list)
    for row in table.rows.values():
        texts_by_prompt[row.get("prompt")].append(extract_row_text(table, row))
    with tempfile.TemporaryDirectory() as directory:
        service = InProcessService(None, data_dir=Path(directory))
        with service.http:
            measure_recall(service, [text for texts in texts_by_prompt.values() for text in texts])
            measure_real_essays(service, texts_by_prompt)


if __name__ == "__main__":
    main()
