import psutil

from tests.faults.invariants import RECOVERY_TIMEOUT_SECONDS, assert_each_scored_once, submit_slow_essays
from tests.harness.essay_factory import generate_essay
from tests.harness.polling import wait_until


def has_exited(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_killing_child_processes_and_then_supervisors_loses_no_essay(create_service, fault_injection_environment):
    with create_service(environment=fault_injection_environment) as service:
        essay_ids = submit_slow_essays(service)
        children = [
            process
            for role in ("worker", "api", "trainer", "--unixsocket")
            for process in service.find_child_processes(role)
        ]
        for process in children:
            process.kill()
        essay_ids.append(service.client.submit(generate_essay(1)).id)
        wait_until(lambda: all(service.find_child_processes(role) for role in ("worker", "api", "trainer")))
        service.client.wait(essay_ids[-1], RECOVERY_TIMEOUT_SECONDS)

        # The process that parses the document must exit with its worker, like every other descendant.
        essay_ids.append(service.client.submit(html=f"<p>{generate_essay(2)}</p>").id)
        service.client.wait(essay_ids[-1], RECOVERY_TIMEOUT_SECONDS)
        essay_ids += submit_slow_essays(service, seed=1)
        descendants = service.find_child_processes()
        service.kill(*service.process_names)
        wait_until(lambda: all(map(has_exited, descendants)), 5)
        service.start(*service.process_names)
        assert_each_scored_once(service, essay_ids)


def test_essays_in_flight_during_repeated_crashes_are_not_failed(
    create_production_service, fault_injection_environment
):
    with create_production_service(
        environment=fault_injection_environment, lease_seconds=2, with_trainer=False
    ) as service:
        essay_ids = submit_slow_essays(service, 60)
        for _ in range(5):
            service.find_child_processes("worker")[0].kill()
            result_count = len(service.read_feed())
            wait_until(
                lambda result_count=result_count: len(service.read_feed()) > result_count + 1, interval_seconds=0.01
            )
        assert_each_scored_once(service, essay_ids)


def test_worker_suspended_past_its_lease_changes_no_result(create_production_service, fault_injection_environment):
    with create_production_service(
        environment=fault_injection_environment, lease_seconds=2, with_trainer=False
    ) as service:
        essay_ids = submit_slow_essays(service, 30)
        (suspended_worker,) = service.find_child_processes("worker")
        suspended_worker.suspend()
        service.start("worker 1")
        assert_each_scored_once(service, essay_ids)
        results = service.read_feed()
        suspended_worker.resume()
        service.stop("worker 1")
        service.client.wait(service.client.submit(generate_essay(1)).id, RECOVERY_TIMEOUT_SECONDS)
        assert service.read_feed()[:-1] == results


def test_sigterm_finishes_the_in_flight_batch(create_production_service, fault_injection_environment):
    with create_production_service(environment=fault_injection_environment, with_trainer=False) as service:
        submit_slow_essays(service, 120)
        service.stop("worker 0")
        assert service.processes["worker 0"].returncode == 0
        assert service.get("/v1/essays", status="scoring")["essays"] == []
        assert 0 < len(service.read_feed()) < 120
