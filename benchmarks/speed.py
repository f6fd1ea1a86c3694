"""Throughput and latency of the reference recipe, the bare engine, and the service (first post to last result)."""

import time
from contextlib import ExitStack
from statistics import median

from transformers import AutoModelForSequenceClassification

from benchmarks.http_client import KeepAliveClient, post_individually
from benchmarks.inputs import create_parser, read_texts
from benchmarks.measurement import get_rss_megabytes, measure_latencies_ms, measure_seconds
from benchmarks.reporting import format_latencies, print_header, print_row
from benchmarks.setups import SETUPS, start_service
from tests.harness.encoders import build_deberta_v3_config
from traitmark.checkpoints.manifest import BUNDLED_DIRECTORY, TOKENIZER_FILE, open_checkpoint
from traitmark.inference.backends.baseline import BATCH_SIZE, OUTPUT_COUNT, BaselineRunner
from traitmark.inference.engine import load_engine

_LATENCY_SAMPLE_SIZE, _ROUND_COUNT = 100, 4


def measure_reference_rate(checkpoint, texts, device):
    """Return essays per second for DeBERTa-v3-small's architecture with random weights.

    The choice of tokenizer hardly matters: nearly every batch is padded to 512 tokens.
    """
    dimensions = {"hidden_size": 768, "num_hidden_layers": 6, "num_attention_heads": 12, "intermediate_size": 3072}
    config = build_deberta_v3_config(vocab_size=128_100, num_labels=OUTPUT_COUNT, **dimensions)
    classifier = AutoModelForSequenceClassification.from_config(config).to(device)
    runner = BaselineRunner(classifier, checkpoint.read_text(TOKENIZER_FILE), 512)
    runner(texts[:1])  # warmup
    sample = texts[: BATCH_SIZE if device == "cpu" else None]
    return len(sample) / measure_seconds(runner, sample)


def score_individually(service, texts):
    post_individually(service, texts)
    client = KeepAliveClient(service)
    while client.get_backlog():
        time.sleep(0.1)


def measure_drain_rate(service, client, batch_id, long_poll_count):
    """Return essays per second while `long_poll_count` requests wait on a batch at the end of the queue."""
    with ExitStack() as stack:
        for essay in client.request_json(f"batches/{batch_id}/results")["essays"][:long_poll_count]:
            stack.enter_context(service.start_long_poll(essay["id"]))
        time.sleep(2)
        initial_backlog, start_time = client.get_backlog(), time.perf_counter()
        time.sleep(5)
        return (initial_backlog - client.get_backlog()) / (time.perf_counter() - start_time)


def measure_throughputs(service, engine, texts):
    """Return essays per second for the bare engine, batches and single posts.

    The three are interleaved, because a shared machine's speed drifts.
    """
    functions = [
        engine.score,
        lambda shard: KeepAliveClient(service).score_in_batches(shard),
        lambda shard: score_individually(service, shard),
    ]
    rounds = [
        [measure_seconds(function, texts[round_index % 2 :: 2]) for function in functions]
        for round_index in range(_ROUND_COUNT)
    ]
    return [_ROUND_COUNT / 2 * len(texts) / sum(seconds) for seconds in zip(*rounds, strict=True)]


def measure_setup(service, engine, texts, reference_rate):
    sample = texts[:_LATENCY_SAMPLE_SIZE]
    KeepAliveClient(service).score_in_batches(sample)  # warmup
    engine_rate, batch_rate, single_rate = measure_throughputs(service, engine, texts)
    client = KeepAliveClient(service)
    engine_ms = measure_latencies_ms(lambda text: engine.score([text]), sample)
    idle_ms = measure_latencies_ms(client.score_essay, sample)
    last_batch_id = client.post_batches((texts * 10_000)[:10_000])[-1]
    backlog_ms = measure_latencies_ms(client.score_essay, sample)
    drain_rates = [measure_drain_rate(service, client, last_batch_id, count) for count in (0, 0, 500, 500)]
    assert client.get_backlog() > 0, "The queue emptied during the measurement of drain_rates."
    return {
        "Bare engine, essays per second": f"{engine_rate:.0f}",
        "By batches": (
            f"{batch_rate:.0f}: {batch_rate / reference_rate:.0f} times the reference, "
            f"{batch_rate / engine_rate:.0%} of bare"
        ),
        "By single posts": f"{single_rate:.0f}: {single_rate / engine_rate:.0%} of bare",
        "One essay, bare engine": format_latencies(engine_ms),
        "Post to result, idle": f"{format_latencies(idle_ms)}: {median(idle_ms) / median(engine_ms):.1f} times bare",
        "With a backlog of 10,000 essays": (
            f"{format_latencies(backlog_ms)}: {median(backlog_ms) / median(idle_ms):.1f} times idle"
        ),
        "With 500 long polls open": f"{sum(drain_rates[2:]) / sum(drain_rates[:2]):.0%} of the throughput with none",
        "MB: API, worker, trainer": ", ".join(
            str(get_rss_megabytes(service.find_child_processes(role)[0])) for role in ("api", "worker", "trainer")
        ),
    }


def main():
    parser = create_parser(__doc__)
    parser.add_argument("--setups", nargs="+", choices=SETUPS, default=SETUPS)
    parser.add_argument("--device", choices=["cpu", "cuda"], default="cpu")
    options = parser.parse_args()
    texts, checkpoint = read_texts(options.data), open_checkpoint(BUNDLED_DIRECTORY)
    reference_rate = measure_reference_rate(checkpoint, texts, options.device)
    engine = load_engine(checkpoint, options.device)
    engine.score(texts[:_LATENCY_SAMPLE_SIZE])  # warmup
    print(f"{len(texts):,} essays, {engine.name}. The reference scores {reference_rate:.2f} per second.", flush=True)
    columns = []
    for setup in options.setups:
        with start_service(setup, device=options.device) as service:
            columns.append(measure_setup(service, engine, texts, reference_rate))
    print_header("", *options.setups)
    for label in columns[0]:
        print_row(label, *(column[label] for column in columns))


if __name__ == "__main__":
    main()
