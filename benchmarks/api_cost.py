"""The API process's CPU time per essay, to post batches and to read their results. No worker runs."""

import sqlalchemy as sa

from benchmarks.http_client import KeepAliveClient
from benchmarks.inputs import create_parser
from benchmarks.reporting import print_header, print_row
from benchmarks.setups import start_service
from traitmark.database.connection import Database
from traitmark.database.results import ScoringResult, insert_results
from traitmark.database.schema import essays
from traitmark.domain.rubric import TRAITS
from traitmark.settings import Settings
from traitmark.tabular.parser import read_table


def store_constant_results(database):
    with database.write() as connection:
        numbers = connection.scalars(sa.select(essays.c.number).where(essays.c.revision == 0)).all()
        scores, margins = [3.123] * len(TRAITS), [0.567] * len(TRAITS)
        insert_results(
            connection, "default", [ScoringResult(number, "scored", scores, "v", margins=margins) for number in numbers]
        )


def read_feed(client):
    cursor = ""
    while (page := client.request_json(f"results?limit=1000&after={cursor}"))["essays"]:
        cursor = page["cursor"]


def main():
    parser = create_parser(__doc__)
    parser.add_argument("--essays", type=int, default=10_000)
    parser.add_argument("--batch-size", type=int, default=1000)
    options = parser.parse_args()
    table = read_table(options.data)
    posted_texts = [row[table.text_column] for row in table.rows.values()]
    texts = [posted_texts[index % len(posted_texts)] for index in range(options.essays)]
    with start_service("postgresql", worker_count=0, with_trainer=False) as service:
        (api_process,), client = service.find_child_processes("api"), KeepAliveClient(service)

        def measure_step(name, function):
            start_seconds = sum(api_process.cpu_times())
            result = function()
            print_row(name, f"{1000 * (sum(api_process.cpu_times()) - start_seconds) / len(texts):.3f}")
            return result

        print_header("Step", "CPU milliseconds per essay")
        batch_ids = measure_step("Post batches", lambda: client.post_batches(texts, options.batch_size))
        store_constant_results(Database(Settings(database_url=service.environment["TRAITMARK_DATABASE_URL"])))
        measure_step("Read their results", lambda: [client.request_json(f"batches/{id}/results") for id in batch_ids])
        measure_step("Read the feed instead", lambda: read_feed(client))


if __name__ == "__main__":
    main()
