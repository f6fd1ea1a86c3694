"""Essays posted, claimed, screened and stored per second on PostgreSQL and Redis, with constant model scores."""

import multiprocessing
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from itertools import batched

import psutil
import psycopg

from benchmarks.http_client import KeepAliveClient, post_individually
from benchmarks.inputs import create_parser, read_texts
from benchmarks.measurement import measure_seconds
from benchmarks.reporting import print_header, print_row
from benchmarks.setups import start_service
from tests.harness.stub_models import StubModelCache
from traitmark.checkpoints.manifest import BUNDLED_DIRECTORY, open_checkpoint
from traitmark.database.connection import Database
from traitmark.settings import Settings
from traitmark_worker.pipeline import ScoringPipeline

_BATCH_SIZE = 1_000
_WARM_UP_ESSAY_COUNT = 2_000
_POLL_INTERVAL_SECONDS = 0.02


def run_worker(settings, stopping):
    model_cache = StubModelCache(open_checkpoint(BUNDLED_DIRECTORY).version)
    pipeline = ScoringPipeline(settings, Database(settings), model_cache, threading.Event())
    while not stopping.wait(_POLL_INTERVAL_SECONDS):
        pipeline.process_pending_jobs()


@contextmanager
def start_workers(settings, worker_count):
    stopping = multiprocessing.Event()
    processes = [multiprocessing.Process(target=run_worker, args=(settings, stopping)) for _ in range(worker_count)]
    for process in processes:
        process.start()
    try:
        yield [psutil.Process(process.pid) for process in processes]
    finally:
        stopping.set()
        for process in processes:
            process.join()


def score_texts(service, texts, client_count):
    """Post `texts` over `client_count` connections, and wait until all are scored."""
    batches = list(batched(texts, _BATCH_SIZE, strict=False))

    def score_share(index):
        share = [text for batch in batches[index::client_count] for text in batch]
        KeepAliveClient(service).score_in_batches(share, _BATCH_SIZE)

    with ThreadPoolExecutor(client_count) as executor:
        list(executor.map(score_share, range(client_count)))


def sum_cpu_seconds(processes):
    """Include the children that have exited, such as PostgreSQL's closed connections."""
    total_seconds = 0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            total_seconds += sum(process.cpu_times()[:4])
    return total_seconds


def read_cpu_seconds(service, workers):
    """Return the CPU time that each kind of process has used."""
    with psycopg.connect(service.environment["TRAITMARK_DATABASE_URL"]) as connection:
        postmaster = psutil.Process(connection.info.backend_pid).parent()
    return {
        "API": sum_cpu_seconds(service.find_child_processes()),
        "Worker": sum_cpu_seconds(workers),
        "Its children": sum_cpu_seconds(child for worker in workers for child in worker.children()),
        "PostgreSQL": sum_cpu_seconds([postmaster, *postmaster.children()]),
        "Client": time.process_time(),
    }


def main():
    parser = create_parser(__doc__)
    parser.add_argument("--essays", type=int, default=20_000)
    parser.add_argument("--workers", type=int, nargs="+", default=[1, 2])
    parser.add_argument("--batch-tokens", type=int, nargs="+", default=[None, 10_000])
    parser.add_argument("--clients", type=int, default=1)
    options = parser.parse_args()
    texts = (read_texts(options.data) * options.essays)[: options.essays]
    with start_service("postgresql", worker_count=0, with_trainer=False) as service:
        database_url = service.environment["TRAITMARK_DATABASE_URL"]
        cpu_headers = [f"{name}, CPU µs per essay" for name in read_cpu_seconds(service, [])]
        print_header("Workers", "Tokens per batch", "Essays per second", *cpu_headers)
        for batch_tokens in options.batch_tokens:
            settings = Settings(database_url=database_url, batch_tokens=batch_tokens)
            for worker_count in options.workers:
                with start_workers(settings, worker_count) as workers:
                    score_texts(service, texts[:_WARM_UP_ESSAY_COUNT], options.clients)
                    cpu_before = read_cpu_seconds(service, workers)
                    rate = len(texts) / measure_seconds(score_texts, service, texts, options.clients)
                    cpu_after = read_cpu_seconds(service, workers)
                cpu_cells = [f"{1e6 * (cpu_after[name] - cpu_before[name]) / len(texts):.0f}" for name in cpu_after]
                print_row(worker_count, f"{batch_tokens:,}" if batch_tokens else "default", f"{rate:,.0f}", *cpu_cells)
        print(f"\nSingle posts: {1000 / measure_seconds(post_individually, service, texts[:1000]):,.0f} per second.")


if __name__ == "__main__":
    main()
