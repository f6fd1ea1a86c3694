import resource

import psutil

from tests.faults.invariants import RECOVERY_TIMEOUT_SECONDS, assert_each_scored_once, submit_slow_essays
from tests.harness.essay_factory import generate_essay
from tests.harness.polling import wait_until
from tests.harness.servers import Postgres
from tests.harness.service import Service


def test_essays_are_accepted_and_scored_during_redis_failures(create_production_service, redis):
    def submit_and_wait():
        # The request timeout is below the broker timeouts, so a request that blocks on publishing fails.
        response = service.http.post("/v1/essays", json={"text": generate_essay(len(essay_ids))}, timeout=1.5)
        essay_ids.append(response.json()["id"])
        service.client.wait(essay_ids[-1], RECOVERY_TIMEOUT_SECONDS)

    with create_production_service(with_trainer=False) as service:
        essay_ids = []
        redis.execute_command("flushall")
        submit_and_wait()
        psutil.Process(redis.process.pid).suspend()
        for _ in range(3):
            submit_and_wait()
        redis.stop()
        for _ in range(3):
            submit_and_wait()
        redis.start()
        wait_until(
            lambda: "cmd=brpop" in str(redis.execute_command("client", "list")),
            RECOVERY_TIMEOUT_SECONDS,
            interval_seconds=0.2,
        )
        submit_and_wait()
        assert_each_scored_once(service, essay_ids)


def test_postgresql_outage_returns_503_and_scoring_recovers(tmp_path, redis, fault_injection_environment):
    with (
        Postgres() as postgres,
        Service(
            tmp_path,
            worker_count=1,
            database_url=postgres.create_database(),
            broker_url=redis.url,
            environment=fault_injection_environment,
        ) as service,
    ):
        essay_ids = submit_slow_essays(service)
        postgres.stop()
        for response in (service.http.post("/v1/essays", json={"text": "Lost?"}), service.http.get("/healthz")):
            assert (response.status_code, response.headers["Retry-After"]) == (503, "1")
        wait_until(lambda: "Results are kept in memory" in service.log_path.read_text())
        postgres.start()
        essay_ids.append(service.client.submit(generate_essay(1)).id)
        assert_each_scored_once(service, essay_ids)


def test_full_disk_returns_clear_error_and_corrupts_nothing(tmp_path):
    """RLIMIT_FSIZE makes writes fail like a full disk, and requires no privileges."""
    with Service(tmp_path) as service:
        writers = [process for role in ("api", "worker", "trainer") for process in service.find_child_processes(role)]
        for process in writers:
            process.rlimit(resource.RLIMIT_FSIZE, (2_000_000, resource.RLIM_INFINITY))
        essay_ids = []
        while (
            response := service.http.post("/v1/essays", json={"text": generate_essay(len(essay_ids), 40)})
        ).is_success:
            essay_ids.append(response.json()["id"])
            assert len(essay_ids) < 1000
        assert (response.status_code, "disk" in response.json()["detail"]) == (503, True)
        for process in writers:
            process.rlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        assert_each_scored_once(service, essay_ids)
