import pytest

from tests.harness.service import Service


@pytest.fixture(scope="package")
def shared_service(tmp_path_factory):
    """One `traitmark serve` with no Redis on PATH, shared by tests that neither stop nor reconfigure it."""
    with Service(tmp_path_factory.mktemp("shared_service"), environment={"PATH": ""}) as service:
        yield service
