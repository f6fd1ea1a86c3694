"""The entry point of each supervised process."""

import os
import socket
import sys
from pathlib import Path

from traitmark.domain.errors import TraitmarkError
from traitmark.runtime.processes import exit_with_parent
from traitmark.runtime.supervisor import MISCONFIGURED_EXIT_CODE
lazy from traitmark.runtime.logging_config import configure_logging
lazy from traitmark.services.startup import open_database
lazy from traitmark.settings import load_settings
lazy from traitmark_api.main import run_api
lazy from traitmark_training.service.main import run_trainer
lazy from traitmark_worker.main import run_worker


def run_process(role: str, *arguments: str) -> None:
    if role == "broker":
        _exec_broker(*arguments)

    settings = load_settings()
    configure_logging(settings.log_level)
    database = open_database(settings)
    if role == "api":
        run_api(settings, database, socket.socket(fileno=int(arguments[0])))
    elif role == "worker":
        run_worker(settings, database)
    else:
        run_trainer(settings, database)


def _exec_broker(executable: str, socket_path: str) -> None:
    # No TCP port, so only this user can connect. No persistence, because the database is the source of truth.
    options = {"port": "0", "unixsocket": socket_path, "unixsocketperm": "600", "save": "", "logfile": os.devnull}
    arguments = [argument for name, value in options.items() for argument in (f"--{name}", value)]
    os.chdir(Path(socket_path).parent)
    os.execv(executable, [executable, *arguments])


if __name__ == "__main__":
    exit_with_parent()
    try:
        run_process(*sys.argv[1:])
    except TraitmarkError as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(MISCONFIGURED_EXIT_CODE)
