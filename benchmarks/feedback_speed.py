"""The latency of word-level feedback through the service: one essay, a class, and behind another tenant's work."""

from concurrent.futures import ThreadPoolExecutor
from statistics import median

from benchmarks.inputs import create_parser, read_texts
from benchmarks.measurement import measure_latencies_ms, measure_seconds
from benchmarks.reporting import print_header, print_row
from benchmarks.setups import start_service
from traitmark_client import Client
from traitmark_client.limits import MAX_ESSAY_CHARACTERS

CLASS_SIZE, SAMPLE_COUNT = 30, 15


def main():
    parser = create_parser(__doc__)
    parser.add_argument("--detector", help="a checkpoint to use instead of the bundled detector")
    arguments = parser.parse_args()
    texts = read_texts(arguments.data)
    with start_service("serve", detector=arguments.detector) as service, ThreadPoolExecutor(CLASS_SIZE) as executor:
        client = service.client
        batch = client.wait_for_batch(service.submit_batch(texts[: 1 + CLASS_SIZE + 2 * SAMPLE_COUNT]).id)
        essay_ids = [essay.id for essay in batch.essays]
        first_id, class_ids, single_ids = essay_ids[0], essay_ids[1 : CLASS_SIZE + 1], essay_ids[CLASS_SIZE + 1 :]
        print_header("Request", "Time")
        print_row("The first, which loads the detector", f"{measure_seconds(client.get_feedback, first_id):.1f} s")
        idle_ms = median(measure_latencies_ms(client.get_feedback, single_ids[:SAMPLE_COUNT]))
        print_row("One essay, median", f"{idle_ms:.0f} ms")
        class_seconds = measure_seconds(lambda: list(executor.map(client.get_feedback, class_ids)))
        print_row(f"A class of {CLASS_SIZE}", f"{class_seconds:.1f} s")

        key = service.http.post("/v1/admin/keys", params={"tenant": "north"}, json={}).json()["key"]
        with Client(service.url, key) as other_client:
            long_ids = [
                other_client.submit("\n\n".join(texts[start:])[: MAX_ESSAY_CHARACTERS - 99]).id for start in range(3)
            ]
            for essay_id in [other_client.wait(essay_id).id for essay_id in long_ids]:
                for resource in ("sentences", "feedback"):
                    path = f"/v1/essays/{essay_id}/{resource}"
                    service.http.get(path, headers={"Authorization": f"Bearer {key}"}).raise_for_status()
        busy_ms = median(measure_latencies_ms(client.get_feedback, single_ids[SAMPLE_COUNT:]))
        print_row(
            "One essay, behind another tenant's six long requests",
            f"{busy_ms:.0f} ms: {busy_ms / idle_ms:.1f} times idle",
        )
        print_row("Sentences, behind the same", f"{measure_seconds(client.get_sentences, first_id):.1f} s")


if __name__ == "__main__":
    main()
