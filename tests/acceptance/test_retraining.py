import re
import shlex
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import count

from tests.harness.essay_factory import generate_essay, generate_labeled_essays, write_labeled_csv
from tests.harness.polling import wait_until
from traitmark.checkpoints.manifest import open_checkpoint
from traitmark.inference.engine import load_engine


def test_retrain_swap_and_rollback_under_load_lose_no_essay(create_production_service, tmp_path):
    texts_by_id, stopping = {}, threading.Event()

    def generate_traffic():
        for index in count():
            text = generate_essay(index)
            texts_by_id[service.client.submit(text).id] = text
            if stopping.wait(0.6):
                return

    def get_latest_version():
        return service.client.wait(list(texts_by_id)[-1]).model_version

    def count_workers_with_model(version):
        return sum(version in worker["models"] for worker in service.get("/v1/admin/status")["workers"])

    with create_production_service(worker_count=2) as service, ThreadPoolExecutor() as executor:
        traffic_future = executor.submit(generate_traffic)
        try:
            old_version = service.client.wait(
                service.client.submit(generate_essay(0), assignment_id="before").id
            ).model_version
            output = service.run_admin(
                "retrain",
                write_labeled_csv(tmp_path / "scores.csv", generate_labeled_essays(104, sentence_count=3)),
                "--wait",
            )
            new_version = re.search(r"Model (\S+) was activated", output)[1]
            assert "MCRMSE on 26 held-out essays" in output
            assert "12 for the ranges" in output
            wait_until(lambda: count_workers_with_model(new_version) == 2 and get_latest_version() == new_version)
            pinned_essay = service.client.submit(generate_essay(1), assignment_id="before")
            assert service.client.wait(pinned_essay.id).model_version == old_version
            assert re.search(rf"{new_version} +active +trained +passed", service.run_admin("models"))

            rescore_command = service.run_admin("rollback").splitlines()[-1]
            wait_until(lambda: get_latest_version() == old_version)
            service.run_cli(*shlex.split(rescore_command)[1:])
        finally:
            stopping.set()
        traffic_future.result()
        wait_until(lambda: not service.get("/v1/admin/status")["backlog"])
        results = [essay for essay in service.read_feed() if essay.id in texts_by_id]

    assert sorted(essay.id for essay in results if essay.revision == 1) == sorted(texts_by_id)
    assert {essay.id for essay in results if essay.revision == 2} == {
        essay.id for essay in results if essay.model_version == new_version
    }
    assert {essay.model_version for essay in {essay.id: essay for essay in results}.values()} == {old_version}
    margins = set()
    for version in (old_version, new_version):
        version_results = [essay for essay in results if essay.model_version == version]
        engine = load_engine(open_checkpoint(tmp_path / "data/models" / version))
        margins.add(tuple(engine.margins))
        assert [list(essay.scores.model_dump().values()) for essay in version_results] == engine.score(
            [texts_by_id[essay.id] for essay in version_results]
        ).tolist()
    assert len(margins) == 2
    assert not list((tmp_path / "data/runs").iterdir())
