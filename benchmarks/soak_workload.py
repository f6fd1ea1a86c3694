"""The soak test's client: one tenant's posts, PDFs, rescores and erasures, and the check of what it got back."""

import io
import time
from collections import Counter, defaultdict

import httpx
import tenacity

from traitmark.domain.descriptions import SIMILARITY_FLAG
from traitmark_client import Client, NewEssay

ROUND_SIZE = 50  # a batch, then one single post and one PDF
_ROUNDS_PER_ASSIGNMENT = 4
_RETRY_SECONDS = 600


class TenantWorkload:
    """`texts` and `documents` map each input to its expected scores, under either model version."""

    def __init__(self, url, key, texts, documents, rescore_version):
        self._client = Client(url, key, retry_seconds=_RETRY_SECONDS)
        self._http = httpx.Client(base_url=url, headers={"Authorization": f"Bearer {key}"}, timeout=60)
        self._texts, self._documents, self._rescore_version = list(texts), list(documents), rescore_version
        self._scores_by_input, self._feed_cursor = texts | documents, ""
        self.expected_scores = {}  # by essay id
        self.results, self.erased_ids, self.rescored_assignment_ids = [], set(), set()

    def run_rounds(self, round_count, duration_seconds):
        """Post at a constant rate. Erasures and rescores follow a post directly, so they race with its scoring."""
        start_time = time.monotonic()
        for round_index in range(round_count):
            time.sleep(max(0, start_time + duration_seconds * round_index / round_count - time.monotonic()))
            assignment_index, step = divmod(round_index, _ROUNDS_PER_ASSIGNMENT)
            assignment_id, student_id = f"a{assignment_index}", f"s{round_index}"
            student_essay_ids = self._post_round(round_index, assignment_id, student_id)
            if step == 0:
                self._send_admin_request("DELETE", "records", params={"student_id": student_id})
                self.erased_ids.update(student_essay_ids)
            elif step == 2 and assignment_index % 2 == 0:
                body = {"assignment_id": assignment_id, "model_version": self._rescore_version}
                self._send_admin_request("POST", "rescore", json=body)
                self.rescored_assignment_ids.add(assignment_id)

    def read_feed(self):
        for page in self._client.feed(self._feed_cursor):
            self._feed_cursor = page.cursor
            self.results += page.essays

    def count_violations(self):
        """Compare the feed, as it was read during the faults, and the stored essays with what was requested."""
        stored = {essay.id: essay for essay in self._client.list_essays()}
        revisions = defaultdict(list)
        for essay in self.results:
            revisions[essay.id].append(essay.revision)
        kept_ids = self.expected_scores.keys() - self.erased_ids
        versions, is_similar_by_id = Counter(), {}
        for essay in self.results:
            # A revision that adds or removes the flag repeats the scores without scoring again.
            is_similar = SIMILARITY_FLAG in essay.flags
            versions[essay.id, essay.model_version] += is_similar == is_similar_by_id.get(essay.id, False)
            is_similar_by_id[essay.id] = is_similar
        return {
            "Lost": len(kept_ids - (stored.keys() & revisions.keys())),
            "Scored twice by one model": sum(count > 1 for count in versions.values()),
            "Skipped or repeated by the feed": sum(
                revisions.get(essay.id, []) != list(range(1, essay.revision + 1)) for essay in stored.values()
            ),
            "Duplicated by a retry": len((stored.keys() | revisions.keys()) - self.expected_scores.keys()),
            "Failed": sum(essay.status != "scored" for essay in self.results),
            "With scores that differ from the bare engine's": sum(
                list(essay.scores.model_dump().values()) != self.expected_scores.get(essay.id)
                for essay in self.results
                if essay.scores
            ),
            "On the wrong model": sum(
                (essay.model_version == self._rescore_version) != (essay.assignment_id in self.rescored_assignment_ids)
                for essay in stored.values()
            ),
            "Present after erasure": len(self.erased_ids & stored.keys()),
        }

    def _post_round(self, round_index, assignment_id, student_id):
        """Return the ids of the essays of `student_id`: one in the batch, the single post and the PDF."""
        offset = round_index * ROUND_SIZE
        texts = [self._texts[index % len(self._texts)] for index in range(offset, offset + ROUND_SIZE - 1)]
        document = self._documents[round_index % len(self._documents)]
        metadata = {"assignment_id": assignment_id, "student_id": student_id}
        batch = [NewEssay(text=text, assignment_id=assignment_id) for text in texts[:-2]]
        essays = [
            *self._client.submit_batch([*batch, NewEssay(text=texts[-2], **metadata)]).essays,
            self._client.submit(texts[-1], **metadata),
            self._client.submit_file(io.BytesIO(document), file_name="essay.pdf", **metadata),
        ]
        for essay, content in zip(essays, [*texts, document], strict=True):
            self.expected_scores[essay.id] = self._scores_by_input[content]
        return [essay.id for essay in essays[-3:]]

    @tenacity.retry(
        retry=tenacity.retry_if_exception(
            lambda error: (
                isinstance(error, httpx.TransportError)
                or (isinstance(error, httpx.HTTPStatusError) and error.response.status_code == 503)
            )
        ),
        wait=tenacity.wait_fixed(0.5),
        stop=tenacity.stop_after_delay(_RETRY_SECONDS),
    )
    def _send_admin_request(self, method, path, **options):
        self._http.request(method, f"/v1/admin/{path}", **options).raise_for_status()
