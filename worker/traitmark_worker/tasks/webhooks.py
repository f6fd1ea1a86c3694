"""Delivering the outbox as Standard Webhooks, on a thread that never blocks scoring."""

import asyncio
import logging
import threading
import time
from datetime import UTC, datetime
from email.utils import mktime_tz, parsedate_tz
from http.cookiejar import CookieJar, DefaultCookiePolicy

import httpx
from standardwebhooks import Webhook

from traitmark.database.connection import Database
from traitmark.schemas import Tenant
from traitmark.services import webhooks
from traitmark.services.webhooks import Delivery, DeliveryFailure
from traitmark_client.schemas import WebhookEvent

logger = logging.getLogger(__name__)

_TIMEOUT_SECONDS = 15
_LEASE_SECONDS = _TIMEOUT_SECONDS + 5
_MAX_CONCURRENT_DELIVERIES = 16
_POLL_INTERVAL_SECONDS = 0.25


def run_delivery_loop(database: Database, stopping: threading.Event) -> None:
    asyncio.run(_dispatch_tenant_tasks(database, stopping))


async def _dispatch_tenant_tasks(database: Database, stopping: threading.Event) -> None:
    """Run one task per tenant, so that a slow endpoint delays only that tenant's deliveries."""
    tasks: dict[str, asyncio.Task[None]] = {}
    # Tenants share the client, so it must store no cookie.
    cookie_jar = CookieJar(DefaultCookiePolicy(allowed_domains=[]))
    async with httpx.AsyncClient(
        cookies=cookie_jar, follow_redirects=False, timeout=None, limits=httpx.Limits(max_connections=None)
    ) as http_client:
        while not stopping.is_set():
            for tenant_name in [name for name, task in tasks.items() if task.done()]:
                if error := tasks.pop(tenant_name).exception():
                    logger.error("Delivering webhooks failed.", exc_info=error, extra={"tenant": tenant_name})
            for tenant_name in webhooks.list_tenants_with_due_deliveries(database):
                if tenant_name not in tasks:
                    tasks[tenant_name] = asyncio.create_task(_drain_outbox(database, http_client, tenant_name))
            await asyncio.sleep(_POLL_INTERVAL_SECONDS)


async def _drain_outbox(database: Database, http_client: httpx.AsyncClient, tenant_name: str) -> None:
    while True:
        tenant, deliveries = webhooks.claim_deliveries(
            database, tenant_name, _MAX_CONCURRENT_DELIVERIES, _LEASE_SECONDS
        )
        if not deliveries:
            return
        failures = await asyncio.gather(*(_send_webhook(http_client, tenant, delivery) for delivery in deliveries))
        webhooks.record_delivery_attempts(database, tenant, deliveries, failures)


async def _send_webhook(http_client: httpx.AsyncClient, tenant: Tenant, delivery: Delivery) -> DeliveryFailure | None:
    """Return None if the tenant's endpoint responded with a 2xx status."""
    if tenant.webhook_url is None or tenant.webhook_secret is None:
        return DeliveryFailure("no webhook")
    essay, now = delivery.essay, datetime.now(UTC)
    event = WebhookEvent(type=f"essay.{essay.status}", timestamp=essay.finished_at, data=essay)
    body = event.model_dump_json(ensure_ascii=True)
    message_id = f"msg_{essay.id}_{essay.revision}"
    headers = {
        "content-type": "application/json",
        "webhook-id": message_id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": Webhook(tenant.webhook_secret).sign(message_id, now, body),
    }
    try:
        # Streamed, so that the response body, which may be unbounded, is never read.
        async with (
            asyncio.timeout(_TIMEOUT_SECONDS),
            http_client.stream("POST", tenant.webhook_url, content=body, headers=headers) as response,
        ):
            if response.is_success:
                return None
            retry_after_seconds = _parse_retry_after(response.headers.get("retry-after", ""))
            failure = DeliveryFailure(f"HTTP status {response.status_code}", response.status_code, retry_after_seconds)
    except (httpx.HTTPError, TimeoutError) as error:
        failure = DeliveryFailure(type(error).__name__)
    logger.warning(
        "Webhook attempt %d of %d failed: %s.",
        delivery.attempts,
        webhooks.MAX_ATTEMPTS,
        failure.cause,
        extra={"tenant": tenant.name, "essay_ids": [essay.id]},
    )
    return failure


def _parse_retry_after(value: str) -> float:
    """Return the delay of a Retry-After value, which is in seconds or an HTTP date. An invalid value gives 0."""
    try:
        if date := parsedate_tz(value):
            return max(mktime_tz(date) - time.time(), 0)
        return max(int(value), 0)
    except ValueError, OverflowError:
        return 0
