"""Signing in and out of a browser."""

from fastapi import APIRouter, Request, Response

from traitmark.domain.errors import ForbiddenError
from traitmark.schemas import Session
from traitmark.services import sessions
from traitmark_api.auth import SESSION_COOKIE, ScopedKey
from traitmark_api.dependencies import AppStateDependency

router = APIRouter(tags=["Sessions"])


@router.post("/v1/session", status_code=201)
def create_session(request: Request, response: Response, state: AppStateDependency, key: ScopedKey) -> Session:
    """Set a cookie that authenticates as this key until it expires. Writes also need the header `X-Requested-With`."""
    if request.state.is_session:
        raise ForbiddenError("A session cannot renew itself. Send the header `Authorization: Bearer KEY`.")
    _delete_current_session(request, state)
    token, session = sessions.create_session(state.database, key)
    # Behind a proxy that terminates TLS, only the browser's Origin has the public scheme.
    is_https = request.url.scheme == "https" or request.headers.get("origin", "").startswith("https:")
    response.set_cookie(
        SESSION_COOKIE, token, sessions.SESSION_LIFETIME_SECONDS, secure=is_https, httponly=True, samesite="strict"
    )
    return session


@router.delete("/v1/session", status_code=204)
def delete_session(request: Request, response: Response, state: AppStateDependency, key: ScopedKey) -> None:
    """End the cookie's session."""
    _delete_current_session(request, state)
    response.delete_cookie(SESSION_COOKIE, httponly=True, samesite="strict")


def _delete_current_session(request: Request, state: AppStateDependency) -> None:
    if token := request.cookies.get(SESSION_COOKIE):
        sessions.delete_session(state.database, token)
