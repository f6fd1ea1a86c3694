import subprocess
import sys

import pytest

MODEL_LIBRARIES = {"torch", "transformers", "openvino", "pandas"}


def list_loaded_modules(statement):
    program = f"import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr)); {statement}"
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    return set(result.stderr.split())


@pytest.mark.parametrize("module", ["traitmark_client", "traitmark_api.main"])
def test_client_and_api_load_no_model_library(module):
    loaded_modules = list_loaded_modules(f"import {module}")
    assert module in loaded_modules
    assert not MODEL_LIBRARIES & loaded_modules


def test_help_loads_no_model_database_or_http_library():
    loaded_modules = list_loaded_modules("from traitmark_cli.main import app; app(['--help'])")
    assert "typer" in loaded_modules
    assert not (MODEL_LIBRARIES | {"numpy", "sqlalchemy", "celery", "pydantic", "httpx"}) & loaded_modules
