"""Extraction and execution of the code blocks in docs/."""

import os
import re
import subprocess
import sys
from pathlib import Path

from tests.harness.executables import require_executable

REPOSITORY_ROOT = Path(__file__).parents[2]


def read_code_blocks(page, language):
    markdown = (REPOSITORY_ROOT / "docs" / page).read_text()
    return re.findall(rf"^```{language}\n(.*?)^```", markdown, re.DOTALL | re.MULTILINE)


def run_shell(script, directory, environment, *executables):
    """Run `script` in `directory`, with `traitmark` and `executables` on PATH, and return its stdout."""
    search_path = [
        Path(sys.executable).parent,
        *(Path(require_executable(name)).resolve().parent for name in executables),
    ]
    environment = environment | {"PATH": os.pathsep.join([*map(str, search_path), os.environ["PATH"]])}
    command = ["bash", "-euo", "pipefail", "-c", script]
    return subprocess.run(command, cwd=directory, env=environment, stdout=subprocess.PIPE, text=True, check=True).stdout
