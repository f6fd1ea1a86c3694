"""The CUDA engine's throughput, by stage and in total, and the service's from the first post to the last score."""

import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import batched
from pathlib import Path

import numpy as np
import torch

from benchmarks.inputs import create_parser, read_texts
from benchmarks.measurement import measure_latencies_ms, measure_seconds
from benchmarks.reporting import print_header, print_row
from traitmark.checkpoints.manifest import BUNDLED_DIRECTORY, open_checkpoint
from traitmark.inference.backends.cuda_runner import CudaRunner
from traitmark.inference.backends.devices import count_usable_cores, resolve_device
from traitmark.inference.backends.fp16_loading import load_verified_runner
from traitmark.inference.backends.network import load_network
from traitmark.inference.backends.torch_runner import TorchRunner
from traitmark.inference.engine import Engine
from traitmark.inference.tokenization import WindowTokenizer
lazy from benchmarks.http_client import KeepAliveClient
lazy from benchmarks.setups import start_service

_ROUND_COUNT = 3
_WORKER_CALL_COUNT, _WORKER_BATCH_SIZE = 4, 500


def repeat_texts(texts, count):
    return [texts[index % len(texts)] for index in range(count)]


def map_in_threads(function, texts, batch_size, thread_count):
    with ThreadPoolExecutor(thread_count) as executor:
        return list(executor.map(function, batched(texts, batch_size, strict=False)))


def report_engine(checkpoint, texts, device):
    network, tokenizer, cores = (
        load_network(checkpoint),
        WindowTokenizer.from_checkpoint(checkpoint),
        count_usable_cores(),
    )
    start_time = time.perf_counter()
    name, runner = load_verified_runner(network, tokenizer, device, cores)
    print(f"{name}: built and verified in {time.perf_counter() - start_time:.1f} s.")
    engine, encode_packed = Engine(checkpoint.version, name, runner), tokenizer.build_packed_encoder()
    fp32_runner, sample, ids = (
        TorchRunner(network, tokenizer, device, half=False),
        texts[:2000],
        encode_packed(texts).ids,
    )
    stages = {
        "Engine, one call": lambda: engine.score(texts),
        f"Engine, {_WORKER_CALL_COUNT} concurrent calls of {_WORKER_BATCH_SIZE}": lambda: map_in_threads(
            engine.score, texts, _WORKER_BATCH_SIZE, _WORKER_CALL_COUNT
        ),
        "Tokenizing only, one core": lambda: map_in_threads(encode_packed, texts, 64, 1),
        f"Tokenizing only, {cores} cores": lambda: map_in_threads(encode_packed, texts, 64, cores),
    }
    if isinstance(runner, CudaRunner):
        stages["Copies and network only"] = lambda: runner.run_ids(np.array_split(ids, len(texts) // 64 + 1))
    baseline_rate = len(sample) / min(measure_seconds(fp32_runner, sample) for _ in range(2))
    print_header("", "Essays per second", "Times torch in fp32")
    print_row("torch in fp32", f"{baseline_rate:,.0f}", "1.0")
    for label, run_stage in stages.items():
        rate = len(texts) / statistics.median(measure_seconds(run_stage) for _ in range(_ROUND_COUNT))
        print_row(label, f"{rate:,.0f}", f"{rate / baseline_rate:.1f}")
    latencies = measure_latencies_ms(lambda text: engine.score([text]), texts[:100], delay_seconds=0)
    print(f"\n{ids.size / len(texts):.0f} padded tokens per essay. One takes {statistics.median(latencies):.1f} ms.")
    print(f"Scores differ from fp32 by at most {np.abs(runner(sample) - fp32_runner(sample)).max():.4f}.", flush=True)


def measure_service_rate(setup, texts, device, client_count):
    """The service runs the bundled model."""
    with start_service(setup, device=device, api_processes=client_count) as service:

        def score_shard(shard):
            KeepAliveClient(service).score_in_batches(shard, batch_size=1000)

        score_shard(texts[: len(texts) // 10 + 1])  # warmup
        shard_size = -(-len(texts) // client_count)
        return len(texts) / measure_seconds(map_in_threads, score_shard, texts, shard_size, client_count)


def main():
    parser = create_parser(__doc__)
    parser.add_argument("--model", type=Path, default=BUNDLED_DIRECTORY, help="the checkpoint for the engine's rows")
    parser.add_argument("--essays", type=int, default=20_000, help="the table is repeated to this count")
    parser.add_argument("--clients", type=int, default=4, help="the number of connections, and of API processes")
    parser.add_argument("--device", choices=["cuda", "cpu"], default="cuda", help="cpu only checks this program")
    parser.add_argument(
        "--setups",
        nargs="*",
        default=["postgresql"],
        choices=["postgresql", "serve", "serve-without-redis"],
        help="the last needs neither PostgreSQL nor Redis; with no value, only the engine is timed",
    )
    options = parser.parse_args()
    texts, device = repeat_texts(read_texts(options.data), options.essays), resolve_device(options.device)
    device_name = torch.cuda.get_device_name() if device == "cuda" else "CPU"
    print(f"{len(texts):,} essays, {device_name}, {count_usable_cores()} cores.")
    report_engine(open_checkpoint(options.model), texts, device)
    if options.setups:
        print_header("Service", "Essays per second, HTTP to stored score")
    for setup in options.setups:
        print_row(setup, f"{measure_service_rate(setup, texts, device, options.clients):,.0f}")


if __name__ == "__main__":
    main()
