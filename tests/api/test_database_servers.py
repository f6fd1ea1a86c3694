"""The API behind a connection pooler, and on a server that has become read-only."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.harness.essay_factory import generate_essays
from tests.harness.servers import PgBouncer

pytestmark = pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)


def test_service_works_behind_pgbouncer_in_transaction_mode(create_in_process_service, database_url, postgres):
    with PgBouncer(postgres) as pooler:
        service = create_in_process_service(database_url=database_url.replace(f":{postgres.port}/", f":{pooler.port}/"))
        with ThreadPoolExecutor(4) as executor:
            list(executor.map(service.submit_essay, generate_essays(40, sentence_count=4)))
        service.submit_batch(generate_essays(20, sentence_count=4))
        service.process_backlog()
        assert len(service.get("/v1/results")["essays"]) == 60


def test_read_only_server_gives_503_until_it_is_writable(service, database_url, postgres):
    name, essay = database_url.rpartition("/")[2], service.submit_essay()
    postgres.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
    service.database.engine.dispose()
    for response in (
        service.http.post("/v1/essays", json={"text": "A."}),
        *map(service.http.get, ("/healthz", "/readyz")),
    ):
        assert (response.status_code, "read-only" in response.json()["detail"]) == (503, True)
    assert service.get(f"/v1/essays/{essay['id']}")["status"] == "queued"

    # As after a failover, the pooled connection remains read-only, and only a new one is writable.
    postgres.execute(f"ALTER DATABASE {name} RESET default_transaction_read_only")
    assert [service.http.get("/healthz").status_code for _ in range(2)] == [503, 200]
    service.submit_essay()
