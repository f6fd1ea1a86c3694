import os
from contextlib import ExitStack

import pytest
from hypothesis import settings as hypothesis_settings

from tests.harness.essay_factory import generate_labeled_essays
from tests.harness.servers import Postgres, Redis
from tests.harness.service import Service
from traitmark.domain.recipes import Recipe
from traitmark.settings import Settings

hypothesis_settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=100)
hypothesis_settings.load_profile("seeded")

# Fixtures import torch, the worker and the API lazily: after this is set, and only for the tests that need them.
os.environ["OMP_NUM_THREADS"] = "1"  # tests run in parallel, and OpenMP threads busy-wait on a shared core
for name in [name for name in os.environ if name.startswith("TRAITMARK_")]:
    del os.environ[name]  # so that no test connects to the developer's own service


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture
def redis():
    with Redis() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/traitmark.db"
    return request.getfixturevalue("postgres").create_database()


@pytest.fixture(scope="session")
def encoder_directory(tmp_path_factory):
    from tests.harness.encoders import save_encoder

    return save_encoder(tmp_path_factory.mktemp("encoder"))


@pytest.fixture(scope="session")
def roberta_directory(tmp_path_factory):
    from tests.harness.encoders import save_roberta

    return save_roberta(tmp_path_factory.mktemp("roberta"))


@pytest.fixture(scope="session")
def tiny_checkpoint(encoder_directory, tmp_path_factory):
    """A checkpoint fine-tuned on the synthetic essays."""
    from traitmark_training.finetuning.finetune import train_checkpoint

    recipe = Recipe(base=str(encoder_directory), learning_rate=2e-3)
    return train_checkpoint(generate_labeled_essays(120), [], recipe, tmp_path_factory.mktemp("tiny") / "model")


@pytest.fixture(scope="session")
def negative_bias_checkpoint(tiny_checkpoint, tmp_path_factory):
    """A copy of `tiny_checkpoint` that scores every trait 0.4 lower."""
    from tests.harness.encoders import copy_with_bias_offset

    return copy_with_bias_offset(tiny_checkpoint, tmp_path_factory.mktemp("negative_bias") / "model", -0.4)


@pytest.fixture(scope="session")
def checkpoint_url(tmp_path_factory):
    return str(tmp_path_factory.mktemp("checkpoints"))


@pytest.fixture(scope="session")
def model_cache(checkpoint_url):
    from traitmark_worker.model_cache import ModelCache

    return ModelCache(Settings(checkpoint_url=checkpoint_url, loaded_models=10))


@pytest.fixture
def create_in_process_service(database_url, checkpoint_url, model_cache, tmp_path):
    """A factory of started `InProcessService` instances that share this test's database."""
    from tests.harness.in_process_service import InProcessService

    defaults = {"database_url": database_url, "checkpoint_url": checkpoint_url, "data_dir": tmp_path / "data"}
    with ExitStack() as stack:

        def create_service(model_cache=model_cache, **settings):
            service = InProcessService(model_cache, **defaults | settings)
            stack.callback(service.database.engine.dispose)
            stack.enter_context(service.http)
            return service

        yield create_service


@pytest.fixture
def service(create_in_process_service):
    return create_in_process_service()


@pytest.fixture
def create_production_service(tmp_path, postgres, redis):
    """A factory of `Service` instances that run separate processes on PostgreSQL and Redis."""

    def create_service(**options):
        defaults = {"worker_count": 1, "database_url": postgres.create_database(), "broker_url": redis.url}
        return Service(tmp_path, **defaults | options)

    return create_service


@pytest.fixture
def stub_service(service):
    """A service whose worker has only the bundled version, as an engine with constant scores."""
    from tests.harness.stub_models import StubModelCache

    service.model_cache = StubModelCache(service.bundled_version)
    return service
