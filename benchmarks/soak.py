"""Post, rescore and erase for several tenants under seeded random faults. No result may be lost, repeated or wrong."""

import argparse
import random
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import httpx
import psutil

from benchmarks.fixtures import build_text_pdf, pack_bundled_copy
from benchmarks.reporting import print_header, print_row
from benchmarks.soak_workload import ROUND_SIZE, TenantWorkload
from tests.harness.essay_factory import generate_essay
from tests.harness.polling import wait_until
from tests.harness.servers import Postgres, Redis
from tests.harness.service import Service
from traitmark.checkpoints.manifest import BUNDLED_DIRECTORY, open_checkpoint
from traitmark.inference.engine import load_engine
from traitmark.scoring.pipeline import prepare_document, prepare_raw_text

_DISTINCT_TEXT_COUNT, _DISTINCT_PDF_COUNT = 500, 50


def build_fault_injectors(service, postgres, redis, rng):
    def signal_random_process(role, send_signal):
        processes = service.find_child_processes(role)
        for process in rng.sample(processes, min(len(processes), 1)):
            with suppress(psutil.NoSuchProcess):
                send_signal(process)

    def suspend_process(process):
        process.suspend()
        threading.Timer(20, lambda: process.is_running() and process.resume()).start()

    def restart_server(server):
        server.stop()
        time.sleep(rng.uniform(0, 2))
        server.start()

    def kill_and_restart_service():
        service.kill(*service.process_names)
        service.start(*service.process_names)

    return {
        "SIGKILL a worker": lambda: signal_random_process("worker", psutil.Process.kill),
        "SIGTERM a worker": lambda: signal_random_process("worker", psutil.Process.terminate),
        "Pause a worker until its lease expires": lambda: signal_random_process("worker", suspend_process),
        "SIGKILL the API": lambda: signal_random_process("api", psutil.Process.kill),
        "SIGKILL every process": kill_and_restart_service,
        "Flush Redis": lambda: redis.execute_command("flushall"),
        "Restart Redis": lambda: restart_server(redis),
        "Crash PostgreSQL": lambda: restart_server(postgres),
    }


def compute_expected_scores():
    """Return the bare engine's scores by text, and by PDF."""
    texts = [generate_essay(seed, 4, proficiency=seed / _DISTINCT_TEXT_COUNT) for seed in range(_DISTINCT_TEXT_COUNT)]
    documents = [build_text_pdf(text) for text in texts[:: _DISTINCT_TEXT_COUNT // _DISTINCT_PDF_COUNT]]
    engine = load_engine(open_checkpoint(BUNDLED_DIRECTORY))
    text_scores = engine.score([prepare_raw_text(text).text for text in texts]).tolist()
    document_scores = engine.score([prepare_document(document, "essay.pdf").text for document in documents]).tolist()
    return dict(zip(texts, text_scores, strict=True)), dict(zip(documents, document_scores, strict=True))


def create_workloads(service, tenant_count, texts, documents):
    workloads, model_files = [], pack_bundled_copy()
    for index in range(tenant_count):
        query = {"tenant": f"school-{index}"}
        key = service.http.post("/v1/admin/keys", params=query, json={"role": "admin"}).json()["key"]
        version = service.http.post("/v1/admin/models", params=query, files=model_files).json()["version"]
        workloads.append(TenantWorkload(service.url, key, texts, documents, version))
    return workloads


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in {"--essays": 50_000, "--tenants": 4, "--faults": 200, "--seconds": 800, "--seed": 1}.items():
        parser.add_argument(name, type=int, default=default)
    options = parser.parse_args()
    rng, fault_counts, stopping = random.Random(options.seed), Counter(), threading.Event()
    texts, documents = compute_expected_scores()

    with (
        tempfile.TemporaryDirectory() as directory,
        Postgres() as postgres,
        Redis() as redis,
        Service(directory, worker_count=2, database_url=postgres.create_database(), broker_url=redis.url) as service,
        ThreadPoolExecutor(2 * options.tenants) as executor,
        ExitStack() as stack,
    ):
        stack.callback(stopping.set)
        workloads = create_workloads(service, options.tenants, texts, documents)

        def follow_feed(workload):
            while not stopping.wait(1):
                workload.read_feed()
            workload.read_feed()

        def is_backlog_empty():
            with suppress(httpx.HTTPError):
                return not service.get("/v1/admin/status")["backlog"]

        start_time, fault_injectors = time.monotonic(), build_fault_injectors(service, postgres, redis, rng)
        round_count = options.essays // (options.tenants * ROUND_SIZE)
        post_futures = [executor.submit(workload.run_rounds, round_count, options.seconds) for workload in workloads]
        feed_futures = [executor.submit(follow_feed, workload) for workload in workloads]
        for offset_seconds in sorted(rng.uniform(0, options.seconds) for _ in range(options.faults)):
            time.sleep(max(0, start_time + offset_seconds - time.monotonic()))
            fault_name = rng.choice(list(fault_injectors))
            fault_injectors[fault_name]()
            fault_counts[fault_name] += 1
        last_fault_time = time.monotonic()
        for future in post_futures:
            future.result()
        wait_until(is_backlog_empty, 600, interval_seconds=0.5)
        drain_seconds = time.monotonic() - last_fault_time
        time.sleep(20)  # longer than a lease, so that any duplicate result has time to appear
        stopping.set()
        violations = Counter()
        for workload, future in zip(workloads, feed_futures, strict=True):
            future.result()
            violations.update(workload.count_violations())
        violations["Deadlocks"] = (postgres.directory / "log").read_text().count("deadlock detected")

    print_header("Measure", "Count")
    print_row("Essays accepted", sum(len(workload.expected_scores) for workload in workloads))
    print_row("Erased", sum(len(workload.erased_ids) for workload in workloads))
    print_row("Rescored", sum(essay.revision > 1 for workload in workloads for essay in workload.results))
    for name, count in violations.items():
        print_row(name, count)
    print_row("Seconds from the last fault to the last result", f"{drain_seconds:.0f}")
    print("\n" + ", ".join(f"{name}: {count}" for name, count in sorted(fault_counts.items())))
    raise SystemExit(any(violations.values()))


if __name__ == "__main__":
    main()
