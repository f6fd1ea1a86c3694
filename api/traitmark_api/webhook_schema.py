"""The OpenAPI description of the requests that workers send to a tenant's webhook."""

from typing import Annotated

from fastapi import APIRouter, Header, Response

from traitmark_client.schemas import WebhookEvent

router = APIRouter()


@router.post(
    "result",
    status_code=204,
    response_class=Response,
    response_description="Any 2xx within 15 seconds acknowledges the delivery.",
    responses={
        410: {"description": "Removes the webhook."},
        "4XX": {"description": "The delivery is retried. `Retry-After` pauses all of the tenant's deliveries."},
        "5XX": {"description": "As for 4XX."},
    },
)
def receive_result(
    event: WebhookEvent,
    webhook_id: Annotated[str, Header(description="The same for each attempt of a delivery.")],
    webhook_timestamp: Annotated[int, Header(description="The attempt's Unix time.")],
    webhook_signature: Annotated[str, Header(description="As Standard Webhooks specifies.")],
) -> None:
    """Sent for each result. Deliveries can be duplicated, and can arrive out of order."""
