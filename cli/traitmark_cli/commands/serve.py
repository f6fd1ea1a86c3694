"""`serve`, and the commands that each run one of its processes."""

import os
import shutil
import socket
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer
lazy from filelock import FileLock, Timeout

from traitmark.domain.errors import TraitmarkError
from traitmark_cli.options import DEFAULT_PORT, DataDirOption, DeviceOption
lazy from traitmark.database.connection import UNAVAILABLE_ERRORS, Database, describe_database_error
lazy from traitmark.database.migrations import migrate_database
lazy from traitmark.inference.backends.devices import resolve_device
lazy from traitmark.runtime.supervisor import Supervisor
lazy from traitmark.services.heartbeats import list_live_workers
lazy from traitmark.settings import Settings, load_settings
lazy from traitmark_cli.demo import run_demo

_ENTRYPOINT_MODULE = "traitmark_cli.process_entrypoint"

HostOption = Annotated[str, typer.Option("--host", envvar="TRAITMARK_HOST", help="The address to listen on.")]
PortOption = Annotated[int, typer.Option("--port", min=0, max=65535, help="0 selects a free port.")]


def run_service(
    data_dir: DataDirOption = None,
    port: PortOption = DEFAULT_PORT,
    host: HostOption = "127.0.0.1",
    device: DeviceOption = "auto",
    demo: Annotated[bool, typer.Option("--demo", help="Score three example essays, and print a curl command.")] = False,
) -> None:
    """Run the API, a worker and a trainer on this machine. Ctrl-C stops them all."""
    os.environ.setdefault("TRAITMARK_LOG_LEVEL", "warning")
    settings = _export_settings(data_dir=data_dir, device=device)
    with (
        lock_data_directory(settings),
        _create_listener(host, port) as listener,
        _configure_broker(settings) as (broker_processes, broker_description),
    ):
        database = Database(settings)
        migrate_database(database)
        admin_key = settings.get_or_create_admin_key()
        url = _build_local_url(listener)
        settings.url_file.write_text(url)
        key_source = "TRAITMARK_ADMIN_KEY" if settings.admin_key else settings.admin_key_file
        print(f"Database:  {database.describe()}\nBroker:    {broker_description}")
        print(f"Admin key: in {key_source}", flush=True)
        processes = [*broker_processes, ["api"], ["worker"], ["trainer"]]
        with Supervisor(_ENTRYPOINT_MODULE, processes, listener) as supervisor:
            model, start_time = None, time.monotonic()
            while supervisor.restart_exited_processes():
                if model is None and (model := _describe_loaded_model(database, time.monotonic() - start_time)):
                    print(f"Model:     {model}")
                    print(f"Serving at {url}, with the console. The API reference is at {url}/docs", flush=True)
                    if demo:
                        run_demo(url, admin_key)


def run_migrations(data_dir: DataDirOption = None) -> None:
    """Create the database schema, or upgrade it to this release."""
    database = Database(_export_settings(data_dir=data_dir))
    migrate_database(database)
    print(f"{database.describe()}: up to date.")


def supervise_api(
    data_dir: DataDirOption = None,
    port: PortOption = DEFAULT_PORT,
    host: HostOption = "127.0.0.1",
    process_count: Annotated[
        int, typer.Option("--processes", envvar="TRAITMARK_API_PROCESSES", min=1, help="Processes on this port.")
    ] = 1,
) -> None:
    """Run the HTTP API."""
    _export_settings(data_dir=data_dir).get_or_create_admin_key()  # or else each process would generate its own
    with _create_listener(host, port) as listener:
        _supervise_process("api", listener, process_count)


def supervise_worker(data_dir: DataDirOption = None, device: DeviceOption = "auto") -> None:
    """Run a worker, which scores essays."""
    _export_settings(data_dir=data_dir, device=device)
    _supervise_process("worker")


def supervise_trainer(data_dir: DataDirOption = None, device: DeviceOption = "auto") -> None:
    """Run a trainer, which executes training runs."""
    _export_settings(data_dir=data_dir, device=device)
    _supervise_process("trainer")


def check_heartbeat(data_dir: DataDirOption = None) -> None:
    """Exit with status 0 if a worker or trainer on this host has a recent heartbeat. For container health checks."""
    try:
        workers = list_live_workers(Database(_export_settings(data_dir=data_dir)))
    except UNAVAILABLE_ERRORS as error:
        raise TraitmarkError(describe_database_error(error)) from None
    if socket.gethostname() not in {worker.name.rpartition(":")[0] for worker in workers}:
        raise TraitmarkError("No worker or trainer on this host has a recent heartbeat.")


def _supervise_process(role: str, listener: socket.socket | None = None, process_count: int = 1) -> None:
    with Supervisor(_ENTRYPOINT_MODULE, [[role]] * process_count, listener) as supervisor:
        while supervisor.restart_exited_processes():
            pass


def _describe_loaded_model(database: Database, uptime_seconds: float) -> str | None:
    """Return None until a worker has loaded a model. Heartbeats older than `uptime_seconds` are a killed `serve`'s."""
    try:
        workers = list_live_workers(database)
    except UNAVAILABLE_ERRORS:
        return None
    ready_workers = [worker for worker in workers if worker.models and worker.seconds_ago < uptime_seconds]
    return f"{ready_workers[0].models[-1]}, {ready_workers[0].engine}" if ready_workers else None


def _export_settings(**options: object) -> Settings:
    """Export `options` as environment variables, which child processes inherit, and load the settings."""
    os.environ.update({f"TRAITMARK_{name.upper()}": str(value) for name, value in options.items() if value is not None})
    settings = load_settings()
    if "device" in options and settings.device == "cuda":
        resolve_device("cuda")  # Fail before any child process starts.
    return settings


@contextmanager
def lock_data_directory(settings: Settings) -> Iterator[None]:
    try:
        lock = FileLock(settings.ensure_directory() / "serve.lock").acquire(blocking=False)
    except Timeout:
        raise TraitmarkError(
            f"Another `traitmark serve` or `restore` is using {settings.data_dir}. Stop it, or use --data-dir."
        ) from None
    with lock:
        try:
            yield
        finally:
            settings.url_file.unlink(missing_ok=True)


def _create_listener(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        raise TraitmarkError(
            f"Cannot listen on {host}:{port}. Choose another --port or --host. {error.strerror}."
        ) from None


def _build_local_url(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


@contextmanager
def _configure_broker(settings: Settings) -> Iterator[tuple[list[list[str]], str]]:
    """Yield the broker processes to supervise (zero or one), and a description of the broker."""
    executable = shutil.which("redis-server") or shutil.which("valkey-server")
    if settings.broker_url:
        yield [], "the one at TRAITMARK_BROKER_URL"
    elif executable is None:
        yield [], "files in the data directory (no redis-server or valkey-server is on PATH)"
    else:
        # A path in the data directory could exceed the length limit of a Unix socket path.
        with tempfile.TemporaryDirectory(prefix="traitmark-") as directory:
            socket_path = f"{directory}/redis.sock"
            os.environ["TRAITMARK_BROKER_URL"] = f"redis+socket://{socket_path}"
            yield [["broker", executable, socket_path]], f"a private {Path(executable).name}"
