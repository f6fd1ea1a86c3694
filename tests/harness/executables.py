"""Lookup of the external executables that tests run."""

import os
import shutil
from pathlib import Path

import pytest

_INSTALL_HINTS = {
    "initdb": "PostgreSQL (apt-get install postgresql)",
    "pgbouncer": "PgBouncer (apt-get install pgbouncer)",
    "openssl": "OpenSSL (apt-get install openssl)",
    "redis-server": "Redis (apt-get install redis-server)",
    "soffice": "LibreOffice (apt-get install libreoffice-writer)",
    "weed": "SeaweedFS, as an S3 store (conda-forge's seaweedfs)",
    "docker-compose": "Docker Compose (conda-forge's docker-compose)",
    "sqlite3": "SQLite's shell (apt-get install sqlite3)",
    "chromium": "Chromium (apt-get install chromium)",
    "python3.11": "Python 3.11 (apt-get install python3.11 python3.11-venv)",
    "curl": "curl (apt-get install curl)",
}


def require_executable(name):
    """Return the path of executable `name`. If it is missing, skip the test, or fail it when `CI` is set."""
    postgres_directories = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    path = shutil.which(name, path=os.pathsep.join([os.environ["PATH"], "/usr/sbin", *map(str, postgres_directories)]))
    if path is None:
        message = f"Executable {name!r} was not found. Install {_INSTALL_HINTS[name]}."
        (pytest.fail if os.environ.get("CI") else pytest.skip)(message)
    return path
