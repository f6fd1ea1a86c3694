"""The time to sync a class from a fake LMS with a delay per request, against the time of its parts."""

import os
import resource
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from html import escape

from benchmarks.inputs import create_parser, read_texts
from benchmarks.measurement import measure_seconds
from benchmarks.reporting import print_header, print_row
from benchmarks.setups import start_service
from tests.harness.fake_canvas import FakeCanvas
from tests.harness.fake_lms import TOKEN, FakeStorage
from tests.harness.fake_moodle import FakeMoodle
from tests.harness.lms_config import TRAIT_RUBRIC, write_lms_config
from tests.harness.service import ADMIN_KEY, run_cli
from traitmark_client import ApiError, NewEssay

FAKES = {"moodle": FakeMoodle, "canvas": FakeCanvas}


def score_directly(client, documents):
    """Score `documents` as one batch, and compute their feedback if the service has a detector."""
    batch = client.wait_for_batch(client.submit_batch([NewEssay(html=html) for html in documents]).id)

    def get_feedback(essay):
        with suppress(ApiError):
            client.get_feedback(essay.id)

    with ThreadPoolExecutor(4) as executor:
        list(executor.map(get_feedback, batch.essays))


def main():
    parser = create_parser(__doc__)
    parser.add_argument("--lms", choices=FAKES, nargs="+", default=list(FAKES))
    parser.add_argument("--students", type=int, default=1000)
    parser.add_argument("--delay-ms", type=float, default=50)
    parser.add_argument("--concurrency", type=int, default=4)
    arguments = parser.parse_args()
    texts = read_texts(arguments.data)[: arguments.students]
    documents = ["".join(f"<p>{escape(paragraph)}</p>" for paragraph in text.split("\n\n")) for text in texts]
    environment = os.environ | {"LMS_TOKEN": TOKEN, "TRAITMARK_KEY": ADMIN_KEY}
    with start_service("serve") as service:
        score_directly(service.client, documents[:1])
        scoring_seconds = measure_seconds(score_directly, service.client, documents)
        print_header(
            "LMS", "Essays", "Requests", "LMS delay", "Scoring", "Sync", "Sync / sum", "Connector CPU", "Idle requests"
        )
        for name in arguments.lms:
            with FakeStorage() as storage, FAKES[name](storage) as lms:
                lms.criteria, lms.delay_seconds, lms.prompt_html = TRAIT_RUBRIC, arguments.delay_ms / 1000, ""
                for user_id, html in enumerate(documents, start=100):
                    lms.submit(user_id, html)
                options = f'concurrency = {arguments.concurrency}\nid_prefix = "{name}-"'
                path = write_lms_config(service.directory / f"{name}.toml", service.url, lms, lms_options=options)
                run_sync = partial(run_cli, "lms", "sync", path, environment=environment)
                cpu_seconds = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
                sync_seconds = measure_seconds(run_sync)
                cpu_seconds = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - cpu_seconds
                request_count = len(lms.requests)
                assert all(len(lms.get_teacher_view(user_id)["comments"]) == 1 for user_id in lms.attempts)
                run_sync()
                lms_seconds = request_count * lms.delay_seconds / arguments.concurrency
                print_row(
                    name,
                    len(documents),
                    request_count,
                    *(f"{seconds:.1f} s" for seconds in (lms_seconds, scoring_seconds, sync_seconds)),
                    f"{sync_seconds / (lms_seconds + scoring_seconds):.2f}",
                    f"{cpu_seconds:.1f} s",
                    len(lms.requests) - request_count,
                )


if __name__ == "__main__":
    main()
