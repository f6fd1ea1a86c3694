"""Elapsed time and peak memory of each command, on small and large inputs."""

import subprocess
import time
from statistics import median

import psutil

from benchmarks.http_client import KeepAliveClient
from benchmarks.inputs import create_parser, read_labeled_essays
from benchmarks.measurement import get_rss_megabytes, measure_latencies_ms
from benchmarks.reporting import print_header, print_row
from benchmarks.setups import start_service
from tests.harness.essay_factory import write_labeled_csv
from tests.harness.service import CLI_COMMAND


def report_command(service, label, *arguments):
    start_time = time.perf_counter()
    process = psutil.Popen(
        [*CLI_COMMAND, *map(str, arguments)],
        env=service.environment,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    # RSS is sampled, because the kernel's peak RSS for a child process starts at the parent's RSS.
    peak_megabytes = 0
    while process.poll() is None:
        peak_megabytes = max(peak_megabytes, get_rss_megabytes(process))
        time.sleep(0.02)
    assert process.returncode == 0, f"{label} exited with status {process.returncode}"
    print_row(label, f"{time.perf_counter() - start_time:.2f}", peak_megabytes)


def report_post_latencies(service, texts):
    client = KeepAliveClient(service)
    print_header("Post", "ms")
    for repeat_count in (1, 10):
        text = "\n\n".join(texts[:1] * repeat_count)
        latencies = measure_latencies_ms(client.score_essay, [text] * 15)
        print_row(f"{len(text):,} characters, to the result", f"{median(latencies):.0f}")
    for batch_size in (100, 1000):
        latencies = measure_latencies_ms(client.post_batches, [texts[:batch_size]] * 3)
        print_row(f"A batch of {batch_size:,}, to the 202", f"{median(latencies):.0f}")


def main():
    essays = read_labeled_essays(create_parser(__doc__).parse_args().data)
    print_header("Command", "Seconds", "Peak MB")
    start_time = time.perf_counter()
    with start_service("serve") as service:
        print_row("`serve`, until a worker is ready", f"{time.perf_counter() - start_time:.2f}", "")
        essay_path = service.directory / "essay.txt"
        essay_path.write_text(essays[0].text)
        table_paths = {
            row_count: write_labeled_csv(service.directory / f"{row_count}.csv", (essays * row_count)[:row_count])
            for row_count in (1000, 10_000)
        }
        report_command(service, "`--help`", "--help")
        report_command(service, "`admin status`", "admin", "status")
        for command in ("score", "submit"):
            report_command(service, f"`{command}`, one file", command, essay_path)
        row_counts = {"score": table_paths, "submit": [1000], "evaluate": [1000], "explore": table_paths}
        for command in row_counts:
            for row_count in row_counts[command]:
                report_command(service, f"`{command}`, {row_count:,} essays", command, table_paths[row_count])
        report_post_latencies(service, [essay.text for essay in essays])


if __name__ == "__main__":
    main()
