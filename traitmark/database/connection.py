"""Connections and transactions, with one interface for SQLite and PostgreSQL."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import Any

import sqlalchemy as sa
from pydantic_core import from_json
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.functions import FunctionElement

from traitmark.domain.errors import InputError
from traitmark.settings import Settings

# The database is down, full or overloaded: the operation is valid and can be retried.
UNAVAILABLE_ERRORS = (sa.exc.OperationalError, sa.exc.InterfaceError, sa.exc.TimeoutError)

_LARGE_WRITE_BYTES = 4_000_000
_READ_ONLY_SQLSTATE = "25006"
# A process that is suspended inside a transaction must not hold its locks indefinitely.
_SET_IDLE_TIMEOUT = "SET LOCAL idle_in_transaction_session_timeout = '10s'"


class Now(FunctionElement[float]):
    """Unix time in seconds from the database's clock, the only clock that all machines share."""

    type = sa.Double()
    inherit_cache = True


@compiles(Now, "postgresql")
def _compile_now_for_postgresql(*_: Any, **__: Any) -> str:
    return "date_part('epoch', statement_timestamp())"


@compiles(Now, "sqlite")
def _compile_now_for_sqlite(*_: Any, **__: Any) -> str:
    return "((julianday('now') - 2440587.5) * 86400.0)"


_SELECT_NOW = sa.select(Now())


class Database:
    def __init__(self, settings: Settings) -> None:
        url = _resolve_url(settings)
        self.is_sqlite = url.get_backend_name() == "sqlite"
        # No prepared statements or other session state: a pooler may give each transaction another server connection.
        postgresql_options = {"connect_timeout": 3, "tcp_user_timeout": 10_000, "prepare_threshold": None}
        self.engine = sa.create_engine(
            url,
            connect_args={"timeout": 20} if self.is_sqlite else postgresql_options,
            hide_parameters=True,  # exception messages would otherwise contain essay text
            json_deserializer=from_json,  # several times faster than json.loads on small values
            pool_pre_ping=not self.is_sqlite,
            pool_size=10,
            max_overflow=0,
            pool_timeout=10,
        )
        if self.is_sqlite:
            sa.event.listen(self.engine, "connect", _configure_sqlite)
        else:
            sa.event.listen(self.engine, "handle_error", _translate_read_only_error)
        self._read_engine = (
            self.engine if self.is_sqlite else self.engine.execution_options(isolation_level="AUTOCOMMIT")
        )
        # SQLite's busy handler polls with backoff. Writers in one process block on this lock instead.
        self._write_lock = threading.Lock()
        # Large transactions queue on this lock first, so that a small one waits for at most one of them.
        self._large_write_lock = threading.Lock()

    def describe(self) -> str:
        url = self.engine.url
        return f"SQLite at {url.database}" if self.is_sqlite else f"PostgreSQL, database {url.database}"

    def read(self) -> sa.Connection:
        """Return an autocommit connection: each statement sees the data committed before it started."""
        return self._read_engine.connect()

    @contextmanager
    def write(self, byte_count: int = 0) -> Iterator[sa.Connection]:
        """Open a transaction that commits on success and rolls back on an exception. `byte_count` is its size."""
        if self.is_sqlite:
            size_lock = self._large_write_lock if byte_count > _LARGE_WRITE_BYTES else nullcontext()
            with size_lock, self._write_lock, self.engine.begin() as connection:
                # Upgrading a deferred transaction to a write fails with SQLITE_BUSY instead of waiting.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
                yield connection
        else:
            with self.engine.begin() as connection:
                connection.exec_driver_sql(_SET_IDLE_TIMEOUT)
                yield connection


def get_current_time(connection: sa.Connection) -> float:
    """Return `Now` in whole microseconds, so that it is unchanged by a round trip through the API."""
    return round(connection.execute(_SELECT_NOW).scalar_one(), 6)


def build_upsert(connection: sa.Connection, table: sa.Table) -> postgresql.Insert | sqlite.Insert:
    """Return the dialect's INSERT, which supports ON CONFLICT."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def require_writable(connection: sa.Connection) -> None:
    """Raise one of UNAVAILABLE_ERRORS if PostgreSQL is read-only. Locks no row and writes nothing."""
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql("DELETE FROM tenants WHERE false")


def describe_database_error(error: Exception) -> str:
    """Describe one of UNAVAILABLE_ERRORS without exposing data or addresses."""
    cause = getattr(error, "orig", None)
    if getattr(cause, "sqlite_errorname", "") == "SQLITE_FULL" or getattr(cause, "sqlstate", "") == "53100":
        return "The database's disk is full."
    if getattr(cause, "sqlite_errorname", "").startswith("SQLITE_IOERR"):
        return "The database cannot write to its disk, which may be full."
    if getattr(cause, "sqlstate", "") == _READ_ONLY_SQLSTATE:
        return "The database is read-only."
    return "The database is unavailable."


def _resolve_url(settings: Settings) -> sa.URL:
    if not settings.database_url:
        path = settings.ensure_directory() / "traitmark.db"
        if not path.exists():
            path.touch(mode=0o600)
        return sa.URL.create("sqlite", database=str(path))
    error_message = "TRAITMARK_DATABASE_URL must look like postgresql://user:password@host/name or sqlite:///path."
    try:
        url = sa.make_url(settings.database_url)
    except sa.exc.ArgumentError, ValueError:
        raise InputError(error_message) from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise InputError(error_message)
    return url


def _configure_sqlite(connection: Any, _: Any) -> None:
    # synchronous=FULL makes commits durable across a power failure. secure_delete zeroes deleted rows.
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _translate_read_only_error(context: sa.engine.ExceptionContext) -> Exception | None:
    """Treat a read-only server as an outage, and reconnect: after a failover, its address leads to the new primary."""
    if getattr(context.original_exception, "sqlstate", "") != _READ_ONLY_SQLSTATE:
        return None
    context.is_disconnect = True
    return sa.exc.OperationalError(None, None, context.original_exception)
