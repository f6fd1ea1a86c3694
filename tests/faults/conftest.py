from functools import partial
from pathlib import Path

import pytest

from tests.harness.service import Service


@pytest.fixture
def fault_injection_environment(tmp_path):
    """Environment variables that inject faults into a worker while the file at `FAULT_FLAG_PATH` exists."""
    (flag_path := tmp_path / "inject_faults").touch()
    return {"PYTHONPATH": str(Path(__file__).with_name("fault_injection")), "FAULT_FLAG_PATH": str(flag_path)}


@pytest.fixture(params=["serve", "production"])
def create_service(request, tmp_path):
    """A `Service` factory for each deployment mode."""
    if request.param == "serve":
        return partial(Service, tmp_path)
    return request.getfixturevalue("create_production_service")
