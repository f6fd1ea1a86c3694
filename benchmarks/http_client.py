"""A minimal HTTP client. It shares the CPU with the service under test, so its overhead must be low."""

import json
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from itertools import batched

from tests.harness.service import ADMIN_KEY

_CLIENT_COUNT = 4


class KeepAliveClient:
    def __init__(self, service, key=ADMIN_KEY):
        self._connection = HTTPConnection("127.0.0.1", service.port)
        self._headers = {"Authorization": f"Bearer {key}", "Content-Type": "application/json"}

    def request_json(self, path, body=None, wait_seconds=0):
        """POST `body` to /v1/`path`, or GET if `body` is None."""
        headers = self._headers | {"Prefer": f"wait={wait_seconds}"}
        self._connection.request("POST" if body else "GET", f"/v1/{path}", body and json.dumps(body).encode(), headers)
        response = self._connection.getresponse()
        content = json.load(response)
        assert response.status < 300, content
        return content

    def post_batches(self, texts, batch_size=1000):
        """Return the batch ids, without waiting for results."""
        return [
            self.request_json("batches", {"essays": [{"text": text} for text in batch_texts]})["id"]
            for batch_texts in batched(texts, batch_size, strict=False)
        ]

    def score_in_batches(self, texts, batch_size=100):
        """Post `texts`, and wait until all are scored."""
        for batch_id in self.post_batches(texts, batch_size):
            while (batch := self.request_json(f"batches/{batch_id}", wait_seconds=60))["finished"] < batch["total"]:
                pass
            assert batch["scored"] == batch["total"], batch

    def score_essay(self, text):
        essay = self.request_json("essays", {"text": text}, wait_seconds=60)
        assert essay["status"] == "scored", essay
        return essay

    def get_backlog(self):
        return self.request_json("admin/status")["backlog"]


def post_individually(service, texts):
    """Post one essay per request over _CLIENT_COUNT connections, without waiting for results."""

    def post_shard(shard):
        client = KeepAliveClient(service)
        for text in shard:
            client.request_json("essays", {"text": text})

    with ThreadPoolExecutor(_CLIENT_COUNT) as executor:
        list(executor.map(post_shard, [texts[offset::_CLIENT_COUNT] for offset in range(_CLIENT_COUNT)]))
