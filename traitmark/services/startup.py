"""Preparing the database when a process starts."""

import logging
import threading

from tenacity import RetryCallState, retry, retry_if_exception_type, wait_fixed

from traitmark.checkpoints.manifest import Manifest
from traitmark.checkpoints.store import CheckpointStore, retry_while_unavailable
from traitmark.database.connection import UNAVAILABLE_ERRORS, Database
from traitmark.database.migrations import is_schema_current
from traitmark.database.tenants import list_tenant_names
from traitmark.domain.errors import TraitmarkError
from traitmark.schemas import DEFAULT_TENANT
from traitmark.services.keys import set_initial_admin_key
from traitmark.services.tenants import ensure_tenant
from traitmark.settings import Settings

logger = logging.getLogger(__name__)


def open_database(settings: Settings) -> Database:
    """Wait until the database is available, and verify that its schema is current."""
    database = Database(settings)
    _require_current_schema(database)
    return database


def publish_bundled_checkpoint(checkpoint_store: CheckpointStore) -> None:
    """Copy the bundled checkpoint from the package to the store, so that it remains available after an upgrade."""
    checkpoint = checkpoint_store.fetch(checkpoint_store.bundled_manifest.version)
    if checkpoint_store.is_remote:
        # This release loads it from the package, so an outage of the store need not delay the start.
        threading.Thread(
            target=retry_while_unavailable(checkpoint_store.publish), args=[checkpoint], daemon=True
        ).start()
    else:
        checkpoint_store.publish(checkpoint)


def initialize_tenants(database: Database, bundled: Manifest, admin_key: str) -> None:
    """Create the default tenant and its admin key, and register the bundled model with every tenant."""
    with database.write() as connection:
        for tenant in sorted({DEFAULT_TENANT, *list_tenant_names(connection)}):
            ensure_tenant(connection, tenant, bundled)
        set_initial_admin_key(connection, admin_key)


def _log_retry(retry_state: RetryCallState) -> None:
    error = retry_state.outcome and retry_state.outcome.exception()
    logger.warning("Waiting for the database: %s", str(error).splitlines()[0])


@retry(retry=retry_if_exception_type(UNAVAILABLE_ERRORS), wait=wait_fixed(1), before_sleep=_log_retry)
def _require_current_schema(database: Database) -> None:
    with database.read() as connection:
        if not is_schema_current(connection):
            raise TraitmarkError("The database is empty or from an older release. Run `traitmark migrate`.")
