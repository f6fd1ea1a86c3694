from concurrent.futures import ThreadPoolExecutor

import sqlalchemy as sa

from tests.harness.essay_factory import generate_essays
from tests.harness.polling import wait_until


def test_long_poll_returns_on_result_or_timeout(service):
    path = f"/v1/essays/{service.submit_essay()['id']}"
    assert service.request("GET", path, headers={"Prefer": "wait=1"})["status"] == "queued"
    with ThreadPoolExecutor() as executor:
        future = executor.submit(service.request, "GET", path, headers={"Prefer": "respond-async, wait=60"})
        service.process_backlog()
        assert future.result(30)["status"] == "scored"


def test_pending_long_polls_hold_no_connections_and_share_one_query(service):
    engine = service.database.engine
    batch = service.submit_batch(generate_essays(2 * engine.pool.size(), sentence_count=4))
    essay_ids = [essay["id"] for essay in batch["essays"]]
    query_parameters = []

    @sa.event.listens_for(engine, "before_cursor_execute", named=True)
    def record_query(parameters, **_):
        query_parameters.append(repr(parameters))

    def find_queried_ids():
        return {essay_id for essay_id in essay_ids if essay_id in "".join(query_parameters)}

    with ThreadPoolExecutor(len(essay_ids)) as executor:
        futures = [
            executor.submit(service.request, "GET", f"/v1/essays/{essay_id}", headers={"Prefer": "wait=60"})
            for essay_id in essay_ids
        ]
        # There are more requests than pooled connections, so all can start only if each releases its connection.
        wait_until(lambda: find_queried_ids() == set(essay_ids), 30)
        wait_until(lambda: engine.pool.checkedout() == 0, 30)

        query_parameters.clear()
        wait_until(lambda: len(query_parameters) >= 10, 30)
        assert find_queried_ids() == set()  # the feed is polled, and no individual essay is
        assert not any(future.done() for future in futures)

        service.process_backlog()
        essays = [future.result(30) for future in futures]
    assert [(essay["id"], essay["revision"]) for essay in essays] == [(essay_id, 1) for essay_id in essay_ids]


def test_wait_is_read_from_a_second_prefer_header(service):
    path, headers = f"/v1/essays/{service.submit_essay()['id']}", [("Prefer", "respond-async"), ("Prefer", "wait=60")]
    with ThreadPoolExecutor() as executor:
        future = executor.submit(service.request, "GET", path, headers=headers)
        wait_until(lambda: future.done() or service.http.app.state.app_state.result_poller._subscriptions)
        service.process_backlog()
        assert future.result(30)["status"] == "scored"
