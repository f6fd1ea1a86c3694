"""Scoring latency during a retraining run and during model swaps."""

import itertools
import shutil
import time
from statistics import median

from benchmarks.http_client import KeepAliveClient
from benchmarks.inputs import create_parser, read_labeled_essays
from benchmarks.learning_curve import lower_scores
from benchmarks.measurement import get_rss_megabytes, measure_latencies_ms
from benchmarks.reporting import format_latencies, print_header, print_row
from benchmarks.setups import start_service
from tests.harness.essay_factory import write_labeled_csv
from traitmark.checkpoints.manifest import BUNDLED_DIRECTORY, open_checkpoint, write_manifest


def report_retraining(service, essays):
    client, texts = KeepAliveClient(service), [essay.text for essay in essays[:60]]
    idle_latencies, training_latencies = measure_latencies_ms(client.score_essay, texts), []
    start_time = time.monotonic()
    service.run_admin("retrain", write_labeled_csv(service.directory / "labeled.csv", essays), "--no-activate")
    for text in itertools.cycle(texts):
        if (run := client.request_json("admin/runs")[0])["finished_at"]:
            break
        training_latencies += measure_latencies_ms(client.score_essay, [text], delay_seconds=1)
    assert run["state"] == "finished", run
    print_row("Retraining", f"{time.monotonic() - start_time:.0f} s. {run['plan']}")
    print_row("The gate", run["gate"]["reason"])
    print_row("MCRMSE", "{active_mcrmse:.3f} to {candidate_mcrmse:.3f}".format(**run["gate"]))
    print_row("Rank correlation", "{active_rank:.3f} to {candidate_rank:.3f}".format(**run["gate"]))
    print_row("Post to result, idle", format_latencies(idle_latencies))
    slowdown = median(training_latencies) / median(idle_latencies)
    print_row("During the run", f"{format_latencies(training_latencies)}: {slowdown:.1f} times idle")


def report_swaps(service, text, swap_count):
    client, manifest = KeepAliveClient(service), open_checkpoint(BUNDLED_DIRECTORY).manifest
    swap_seconds, request_seconds, worker_megabytes = [], [], []
    for index in range(swap_count):
        directory = shutil.copytree(BUNDLED_DIRECTORY, service.directory / f"copy {index}")
        # A different manifest gives the same weights a new model version.
        version = write_manifest(directory, manifest.model_copy(update={"metrics": {"copy": index}})).version
        service.run_admin("import", directory)
        service.http.post(f"/v1/admin/models/{version}/activate").raise_for_status()
        activation_time = request_time = time.monotonic()
        while client.score_essay(text)["model_version"] != version:
            request_seconds.append(time.monotonic() - request_time)
            request_time = time.monotonic()
        swap_seconds.append(time.monotonic() - activation_time)
        worker_megabytes.append(get_rss_megabytes(service.find_child_processes("worker")[0]))
    print_row("From activation to the first score", f"{max(swap_seconds):.1f} s at most, in {swap_count} swaps")
    print_row("The longest wait for a score during a swap", f"{max(request_seconds):.2f} s")
    print_row("The worker's MB after every fifth swap", ", ".join(map(str, worker_megabytes[4::5])))


def main():
    parser = create_parser(__doc__)
    parser.add_argument("--essays", type=int, default=400)
    parser.add_argument("--swaps", type=int, default=20)
    options = parser.parse_args()
    # The gate needs essays that the bundled model was not trained on, so those are sorted first.
    training_digests = open_checkpoint(BUNDLED_DIRECTORY).read_training_digests()
    essays = lower_scores(sorted(read_labeled_essays(options.data), key=lambda essay: essay.digest in training_digests))
    print_header("", "")
    with start_service("serve") as service:
        if options.essays:
            report_retraining(service, essays[: options.essays])
        report_swaps(service, essays[0].text, options.swaps)


if __name__ == "__main__":
    main()
