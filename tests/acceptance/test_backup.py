"""Runs the backup and restore commands in docs/backup.md."""

import stat

from tests.harness.doc_examples import read_code_blocks, run_shell
from tests.harness.essay_factory import generate_essay
from tests.harness.service import Service

BACKUP, RESTORE, COMPOSE_BACKUP, COMPOSE_RESTORE = read_code_blocks("backup.md", "sh")
# Runs a container's command as a plain process, and skips `up` and `stop`.
COMPOSE_STUB = """
docker() {
  case "$*" in
    "compose exec -T api "*) "${@:5}" ;;
    "compose run --rm -T migrate "*) traitmark "${@:6}" ;;
  esac
}
"""


def score_essay(service):
    return service.client.wait(service.client.submit(generate_essay(1)).id, 60)


def populate_service(service, tiny_checkpoint):
    service.run_admin("activate", service.run_admin("import", tiny_checkpoint.directory).strip())
    return service.client.wait(service.client.submit(generate_essay(1), model_version=tiny_checkpoint.version).id, 60)


def assert_restored(service, original):
    assert service.read_feed() == [original]
    duplicate = score_essay(service)
    assert (duplicate.model_version, duplicate.scores) == (original.model_version, original.scores)


def test_data_directory_is_backed_up_while_serving(tmp_path, tiny_checkpoint):
    with Service(tmp_path / "old") as service:
        original = populate_service(service, tiny_checkpoint)
        run_shell(BACKUP, tmp_path, service.environment)
    assert stat.S_IMODE((tmp_path / "backup.zip").stat().st_mode) == 0o600
    restored_service = Service(tmp_path / "new")
    run_shell(RESTORE, tmp_path, restored_service.environment)
    with restored_service as service:
        assert_restored(service, original)


def test_postgresql_is_backed_up_and_restored_through_pipes(create_production_service, tmp_path, tiny_checkpoint):
    with create_production_service(with_trainer=False) as service:
        original = populate_service(service, tiny_checkpoint)
        run_shell(COMPOSE_STUB + COMPOSE_BACKUP, tmp_path, service.environment)
    restored_service = create_production_service(with_trainer=False, data_dir=tmp_path / "new")
    run_shell(COMPOSE_STUB + COMPOSE_RESTORE, tmp_path, restored_service.environment)
    with restored_service as service:
        assert_restored(service, original)
