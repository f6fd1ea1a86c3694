import pytest
from obstore.store import S3Store

from tests.harness.essay_factory import generate_essay
from tests.harness.ports import allocate_port
from tests.harness.servers import ObjectStore
from tests.harness.service import Service
from traitmark.checkpoints.manifest import WEIGHTS_FILE
from traitmark.checkpoints.store import CheckpointStore
from traitmark.domain.errors import CheckpointError, StoreUnavailableError
from traitmark.settings import Settings


def test_checkpoint_transfer_through_s3_is_atomic(tiny_checkpoint, negative_bias_checkpoint, tmp_path, monkeypatch):
    with ObjectStore() as object_store:
        for name, value in object_store.environment.items():
            monkeypatch.setenv(name, value)
        trainer_store, worker_store = (CheckpointStore(Settings(data_dir=tmp_path / host)) for host in ("a", "b"))
        with pytest.raises(CheckpointError, match=r"object store.*not found"):
            worker_store.fetch(tiny_checkpoint.version)
        trainer_store.publish(tiny_checkpoint)
        assert worker_store.fetch(tiny_checkpoint.version).manifest == tiny_checkpoint.manifest

        trainer_store.publish(negative_bias_checkpoint)
        S3Store("models").put(f"school/{negative_bias_checkpoint.version}/{WEIGHTS_FILE}", b"truncated")
        with pytest.raises(CheckpointError, match="corrupt"):
            worker_store.fetch(negative_bias_checkpoint.version)
        assert not (tmp_path / "b/models" / negative_bias_checkpoint.version).exists()
        trainer_store.delete(negative_bias_checkpoint.version)
        stored_versions = {entry["path"].split("/")[1] for entry in S3Store("models").list().collect()}
        assert stored_versions == {tiny_checkpoint.version}
    with pytest.raises(StoreUnavailableError):
        trainer_store.publish(tiny_checkpoint)
    assert worker_store.fetch(tiny_checkpoint.version).directory == tmp_path / "b/models" / tiny_checkpoint.version


def test_api_starts_while_the_object_store_is_down(tmp_path):
    object_store = ObjectStore()
    object_store.port = allocate_port()  # never started, so the port refuses connections
    with Service(tmp_path, environment=object_store.environment) as service:
        assert service.client.wait(service.client.submit(generate_essay(1)).id, 60).status == "scored"
