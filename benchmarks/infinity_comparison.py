"""Traitmark, from first post to last stored score, against Infinity serving the same encoder and storing nothing."""

import json
import os
import shutil
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import httpx
from safetensors.numpy import save_file

from benchmarks.http_client import KeepAliveClient
from benchmarks.inputs import create_parser, read_texts
from benchmarks.measurement import measure_seconds
from benchmarks.reporting import print_header, print_row
from benchmarks.setups import start_service
from tests.harness.polling import wait_until
from tests.harness.ports import allocate_port, is_listening
from traitmark.checkpoints.manifest import BUNDLED_DIRECTORY, CONFIG_FILE, TOKENIZER_FILE, WEIGHTS_FILE
from traitmark.checkpoints.weights import read_weights

_DEFAULT_SETTINGS = ["bfloat16 2", "bfloat16 8", "int8 2", "float32 2"]
_ESSAYS_PER_REQUEST, _CLIENT_COUNT = 16, 4


def export_encoder(output_directory):
    """Save the bundled encoder in the format that transformers 4 uses for a model with pruned heads."""
    bundled_weights = read_weights(BUNDLED_DIRECTORY / WEIGHTS_FILE)
    weights = {name.removeprefix("encoder."): tensor for name, tensor in bundled_weights.items()}
    config = json.loads((BUNDLED_DIRECTORY / CONFIG_FILE).read_text())
    hidden_size, head_count = config["hidden_size"], config["num_attention_heads"]
    retained_head_count = len(weights["encoder.layer.0.attention.self.query.bias"]) * head_count // hidden_size
    pruned_heads = list(range(retained_head_count, head_count))
    config["pruned_heads"] = dict.fromkeys(range(config["num_hidden_layers"]), pruned_heads)
    config["intermediate_size"] = len(weights["encoder.layer.0.intermediate.dense.bias"])
    config["architectures"] = ["RobertaModel"]
    (output_directory / CONFIG_FILE).write_text(json.dumps(config))
    save_file(weights, output_directory / WEIGHTS_FILE, {"format": "pt"})
    shutil.copy(BUNDLED_DIRECTORY / TOKENIZER_FILE, output_directory)
    tokenizer_config = {"tokenizer_class": "RobertaTokenizerFast", "model_max_length": 512}
    (output_directory / "tokenizer_config.json").write_text(json.dumps(tokenizer_config))


@contextmanager
def start_infinity(executable, model_directory, dtype, batch_size):
    """Yield the URL of the embeddings endpoint."""
    port = allocate_port()
    options = {"model-id": model_directory, "host": "127.0.0.1", "port": port, "dtype": dtype, "batch-size": batch_size}
    arguments = [f"--{name}={value}" for name, value in (options | {"engine": "torch", "device": "cpu"}).items()]
    environment = os.environ | {"DO_NOT_TRACK": "1", "INFINITY_ANONYMOUS_USAGE_STATS": "0", "HF_HUB_OFFLINE": "1"}
    command = [executable, "v2", *arguments, "--no-bettertransformer", "--no-model-warmup", "--log-level=error"]
    with subprocess.Popen(command, env=environment, cwd=model_directory) as process:
        try:
            wait_until(lambda: is_listening(port) or process.poll() is not None)
            yield f"http://127.0.0.1:{port}/embeddings"
        finally:
            process.terminate()


def embed_texts(url, texts):
    def post_chunk(offset):
        client.post(url, json={"input": texts[offset : offset + _ESSAYS_PER_REQUEST]}).raise_for_status()

    with httpx.Client(timeout=300) as client, ThreadPoolExecutor(_CLIENT_COUNT) as executor:
        list(executor.map(post_chunk, range(0, len(texts), _ESSAYS_PER_REQUEST)))


def main():
    parser = create_parser(__doc__)
    parser.add_argument("infinity", type=Path, help="the infinity_emb executable, in a separate virtual environment")
    parser.add_argument("--settings", nargs="+", default=_DEFAULT_SETTINGS, help='each one is "DTYPE BATCH_SIZE"')
    parser.add_argument("--essays", type=int, default=256)
    options = parser.parse_args()
    texts = read_texts(options.data)[: options.essays]
    print_header("Infinity's settings", "Infinity, essays per second", "Traitmark", "Ratio")
    with tempfile.TemporaryDirectory() as model_directory, start_service("serve") as service:
        export_encoder(Path(model_directory))
        KeepAliveClient(service).score_in_batches(texts, batch_size=1000)  # warmup
        for setting in options.settings:
            with start_infinity(options.infinity, model_directory, *setting.split()) as url:
                embed_texts(url, texts[:_ESSAYS_PER_REQUEST])  # warmup
                infinity_rate = len(texts) / measure_seconds(embed_texts, url, texts)
            traitmark_rate = len(texts) / measure_seconds(KeepAliveClient(service).score_in_batches, texts)
            print_row(setting, f"{infinity_rate:.0f}", f"{traitmark_rate:.0f}", f"{traitmark_rate / infinity_rate:.1f}")


if __name__ == "__main__":
    main()
