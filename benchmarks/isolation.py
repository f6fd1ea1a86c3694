"""One tenant's latency while another runs each abusive workload. Exits with status 1 if a bound is exceeded."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from statistics import median
from typing import NamedTuple

import httpx

from benchmarks.abusive_workloads import WORKLOADS, Abuser
from benchmarks.fixtures import build_text_pdf
from benchmarks.http_client import KeepAliveClient
from benchmarks.inputs import create_parser, read_texts
from benchmarks.measurement import get_rss_megabytes, measure_seconds
from benchmarks.reporting import print_header, print_row
from benchmarks.setups import SETUPS, start_service

_MAX_BATCH_RATIO, _MAX_ADDED_SECONDS, _MAX_API_MEGABYTES = 5, 2, 1_000
_SINGLE_ESSAY_COUNT = 3


class Latencies(NamedTuple):
    """In seconds. Those of one essay are the slowest of _SINGLE_ESSAY_COUNT."""

    batch: float
    essay: float
    pdf: float
    sentences: float


def measure_latencies(service, texts):
    """Score `texts` as one batch, and the first few individually."""
    client, document = KeepAliveClient(service), build_text_pdf(texts[0])

    def score_document():
        response = service.http.post("/v1/essays", files={"file": ("a.pdf", document)}, headers={"Prefer": "wait=60"})
        assert response.json()["status"] == "scored", response.text

    essay_seconds, pdf_seconds, sentences_seconds = [], [], []
    for text in texts[:_SINGLE_ESSAY_COUNT]:
        start_time, essay = time.perf_counter(), client.score_essay(text)
        essay_seconds.append(time.perf_counter() - start_time)
        pdf_seconds.append(measure_seconds(score_document))
        sentences_seconds.append(measure_seconds(service.client.get_sentences, essay["id"]))
    batch_seconds = measure_seconds(client.score_in_batches, texts)
    return Latencies(batch_seconds, max(essay_seconds), max(pdf_seconds), max(sentences_seconds))


@contextmanager
def run_workload(service, name, texts):
    """Run the workload as a new tenant. Yield a list that has the API's memory samples in MB after the block."""
    key = service.http.post("/v1/admin/keys", params={"tenant": name}, json={"role": "admin"}).json()["key"]
    http = httpx.Client(base_url=service.url, headers={"Authorization": f"Bearer {key}"}, timeout=600)
    abuser, memory_samples = Abuser(service, name, http, texts), []
    api_processes = [process for api in service.find_child_processes("api") for process in (api, *api.children())]
    with http, ThreadPoolExecutor() as executor:
        workload = executor.submit(WORKLOADS[name], abuser)
        workload.add_done_callback(lambda _: abuser.started.set())

        def sample_memory():
            while not (abuser.stopping.is_set() and workload.done()):
                memory_samples.append(sum(map(get_rss_megabytes, api_processes)))
                time.sleep(0.05)

        executor.submit(sample_memory)
        try:
            abuser.started.wait()
            yield memory_samples
        finally:
            abuser.stopping.set()
        workload.result()
    service.http.delete(f"/v1/admin/tenants/{name}", timeout=600).raise_for_status()


def main():
    parser = create_parser(__doc__)
    parser.add_argument("--setup", choices=SETUPS, default="postgresql")
    parser.add_argument("--workloads", nargs="+", choices=WORKLOADS, default=list(WORKLOADS))
    parser.add_argument("--batch-size", type=int, default=100)
    options = parser.parse_args()
    texts, has_violation = read_texts(options.data)[:500], False
    batch = texts[: options.batch_size]
    with start_service(options.setup, with_trainer=False) as service:
        worker_pids = [process.pid for process in service.find_child_processes("worker")]
        _warm_up, *idle_runs = (measure_latencies(service, batch) for _ in range(3))
        idle = Latencies(*map(median, zip(*idle_runs, strict=True)))
        print("Idle seconds: " + ", ".join(f"{name} {seconds:.2f}" for name, seconds in idle._asdict().items()))
        added_headers = [f"{name}, added seconds" for name in ("One essay", "One PDF", "Sentence effects")]
        print_header("The other tenant's workload", f"A batch of {len(batch)}, times idle", *added_headers, "API, MB")
        for name in options.workloads:
            with run_workload(service, name, texts) as memory_samples:
                loaded = measure_latencies(service, batch)
            batch_ratio, megabytes = loaded.batch / idle.batch, max(memory_samples)
            added_seconds = [after - before for after, before in zip(loaded[1:], idle[1:], strict=True)]
            print_row(WORKLOADS[name].__doc__, f"{batch_ratio:.1f}", *map("{:.2f}".format, added_seconds), megabytes)
            has_violation |= batch_ratio > _MAX_BATCH_RATIO or megabytes > _MAX_API_MEGABYTES
            has_violation |= max(added_seconds) > _MAX_ADDED_SECONDS
        assert [process.pid for process in service.find_child_processes("worker")] == worker_pids, "A worker restarted."
    raise SystemExit(has_violation)


if __name__ == "__main__":
    main()
