"""The service configurations that the benchmarks run against."""

import tempfile
from contextlib import ExitStack, contextmanager

from tests.harness.servers import Postgres, Redis
from tests.harness.service import Service

SETUPS = ("serve", "serve-without-redis", "postgresql")


@contextmanager
def start_service(setup, **options):
    """Yield a running Service in a temporary directory. `setup` is one of SETUPS."""
    with ExitStack() as stack:
        directory = stack.enter_context(tempfile.TemporaryDirectory())
        if setup == "postgresql":
            postgres, redis = stack.enter_context(Postgres()), stack.enter_context(Redis())
            options = {"worker_count": 1, "database_url": postgres.create_database(), "broker_url": redis.url} | options
        elif setup == "serve-without-redis":
            options["environment"] = {"PATH": ""}
        yield stack.enter_context(Service(directory, **options))
