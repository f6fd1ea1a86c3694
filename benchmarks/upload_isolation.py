"""The API's peak memory, the database's growth and another tenant's post latency, during the largest legal uploads."""

import argparse
import gzip
import io
import json
import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

import httpx
import sqlalchemy as sa

from benchmarks.measurement import measure_seconds
from benchmarks.reporting import print_header, print_row
from benchmarks.setups import SETUPS, start_service
from tests.harness.essay_factory import generate_essay
from traitmark.database.connection import Database
from traitmark.settings import Settings


def build_zip_request(members, compression):
    with ZipFile(content := io.BytesIO(), "w", compression) as archive:
        for index, member in enumerate(members):
            archive.writestr(f"{index}.pdf", member)
    return {"files": {"file": ("essays.zip", content.getvalue())}}


def build_long_text(character_count):
    """One emoji makes Python store four bytes for every character."""
    return "\N{GRINNING FACE}" + " ".join(generate_essay(0, 2000).split())[: character_count - 1]


def build_table_request():
    rows = "text\n" + f'"{build_long_text(100_000)}"\n' * 1000
    return {"files": {"file": ("essays.csv.gz", gzip.compress(rows.encode(), 1))}}


_REQUEST_BUILDERS = {
    "zip that decompresses to 495 MB": lambda: build_zip_request([bytes(19_800_000)] * 25, ZIP_DEFLATED),
    "incompressible 198 MB zip": lambda: build_zip_request([random.randbytes(19_800_000)] * 10, ZIP_STORED),
    "31 MB of JSON": lambda: {"content": json.dumps({"essays": [{"text": build_long_text(31_000)}] * 1000}).encode()},
    "table of 100,000,000 characters": build_table_request,
}


def create_client(service, tenant):
    key = service.http.post("/v1/admin/keys", params={"tenant": tenant}, json={}).json()["key"]
    return httpx.Client(base_url=service.url, headers={"Authorization": f"Bearer {key}"}, timeout=None)


def get_peak_megabytes(process):
    status = dict(line.split(":") for line in Path(f"/proc/{process.pid}/status").read_text().splitlines())
    return round(int(status["VmHWM"].split()[0]) * 1024 / 1e6)


def get_database_bytes(database):
    size_query = "SELECT pg_database_size(current_database())"
    if database.is_sqlite:
        size_query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    with database.read() as connection:
        return connection.scalar(sa.text(size_query))


def measure_post_latencies(client, stopping):
    latencies = []
    while not stopping.is_set():
        latencies.append(measure_seconds(lambda: client.post("/v1/essays", json={"text": "A."}).raise_for_status()))
        time.sleep(0.05)
    return sorted(latencies)


def run_uploads(uploaders, other_client, request):
    """Return the other client's latencies in seconds, sorted."""
    with ThreadPoolExecutor(len(uploaders) + 1) as executor:
        latencies = executor.submit(measure_post_latencies, other_client, stopping := threading.Event())
        try:
            list(executor.map(lambda client: client.post("/v1/batches", **request).raise_for_status(), uploaders))
        finally:
            stopping.set()
    return latencies.result()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--setup", choices=SETUPS, default="serve")
    parser.add_argument("--uploads", type=int, default=8, help="concurrent uploads")
    parser.add_argument("--tenants", type=int, default=2, help="tenants that send them")
    parser.add_argument("--only", default="", help="a word of the upload's name")
    options = parser.parse_args()
    with start_service(options.setup, worker_count=0, with_trainer=False) as service:
        (api_process,), other_client = service.find_child_processes("api"), create_client(service, "other")
        uploaders = [create_client(service, f"school{index % options.tenants}") for index in range(options.uploads)]
        environment = service.environment
        database = Database(
            Settings(database_url=environment.get("TRAITMARK_DATABASE_URL"), data_dir=environment["TRAITMARK_DATA_DIR"])
        )
        print_header("Upload", "Peak MB so far", "Stored MB", "Other tenant's post: median ms", "Slowest ms")
        for name, build_request in _REQUEST_BUILDERS.items():
            if options.only in name:
                initial_bytes = get_database_bytes(database)
                latencies = run_uploads(uploaders, other_client, build_request())
                stored_megabytes = round((get_database_bytes(database) - initial_bytes) / 1e6)
                median_ms, slowest_ms = (round(1000 * latencies[index]) for index in (len(latencies) // 2, -1))
                print_row(name, get_peak_megabytes(api_process), stored_megabytes, median_ms, slowest_ms)


if __name__ == "__main__":
    main()
