import re

from tests.harness.essay_factory import generate_labeled_essays, write_labeled_csv
from tests.harness.polling import wait_until


def test_run_resumes_after_sigkill_can_be_cancelled_and_reports_failure(
    create_production_service, tiny_checkpoint, tmp_path
):
    table = write_labeled_csv(tmp_path / "scores.csv", generate_labeled_essays(900, seed=2))
    (long_recipe := tmp_path / "long.toml").write_text("epochs = 50\nbatch_size = 1")  # outlasts the test

    def get_run():
        return service.get("/v1/admin/runs")[0]

    def find_training_processes():
        return service.find_child_processes("traitmark_training.service.run_entrypoint")

    with create_production_service(worker_count=0, lease_seconds=2) as service:
        service.run_admin("activate", service.run_admin("import", tiny_checkpoint.directory).strip())
        service.run_admin("retrain", table, "--recipe", long_recipe)
        wait_until(lambda: list(tmp_path.glob("data/runs/*/.*.snapshot")), 180, interval_seconds=0.2)
        service.kill("trainer")
        step_at_kill = get_run()["step"]
        service.start("trainer")
        wait_until(lambda: "resumes from step" in service.log_path.read_text(), 180, interval_seconds=0.2)
        assert int(re.search(r"resumes from step (\d+)", service.log_path.read_text())[1]) > step_at_kill / 2
        wait_until(lambda: get_run()["step"] > step_at_kill, interval_seconds=0.2)
        assert len(find_training_processes()) == 1
        wait_until(lambda: get_run()["seconds_left"])
        assert re.search(r"running +900 +\d+ of \d+ +\d\.\d+ +\d+:\d\d", service.run_admin("runs"))

        service.run_admin("cancel")
        wait_until(lambda: not find_training_processes() and not list(tmp_path.glob("data/runs/*")), 10)
        assert get_run()["state"] == "cancelled"

        (tmp_path / "empty").mkdir()
        stderr = service.run_cli(
            "admin", "retrain", table, "--base", tmp_path / "empty", "--wait", expect_success=False
        ).stderr
        assert "no model was activated. Cannot load the encoder" in stderr
