"""Authentication by API key or session, and authorization by role, tenant and course."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, HTTPException, Query, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from traitmark.domain.errors import ForbiddenError
from traitmark.schemas import DEFAULT_TENANT, Key, TenantName
from traitmark.services import course_access, keys, sessions, tenants
from traitmark_api.dependencies import AppStateDependency

SESSION_COOKIE = "traitmark_session"

_BEARER_SCHEME = HTTPBearer(auto_error=False)
_CHALLENGE_HEADERS = {"WWW-Authenticate": "Bearer"}
_ACCESS_CHECKS = {
    "/v1/essays/{id}": course_access.require_essay_access,
    "/v1/batches/{id}": course_access.require_batch_access,
}


def _authenticate_key(state: AppStateDependency, bearer: HTTPAuthorizationCredentials | None) -> Key:
    if bearer is None:
        raise HTTPException(
            401, "The request has no key. Send the header `Authorization: Bearer KEY`.", _CHALLENGE_HEADERS
        )
    if (key := keys.find_key(state.database, bearer.credentials)) is None:
        raise HTTPException(401, "The key is unknown or revoked.", _CHALLENGE_HEADERS)
    return key


def _authenticate_session(request: Request, state: AppStateDependency, token: str) -> Key:
    if (key := sessions.find_session_key(state.database, token)) is None:
        raise HTTPException(401, "The session has ended. Sign in again.", _CHALLENGE_HEADERS)
    # SameSite admits a school's other subdomains. Their pages cannot set this header without a CORS preflight.
    if request.method != "GET" and "x-requested-with" not in request.headers:
        raise ForbiddenError("A write that uses the session cookie requires the header X-Requested-With.")
    return key


def _authenticate_request(
    request: Request,
    state: AppStateDependency,
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_BEARER_SCHEME)],
) -> Key:
    token = None if "authorization" in request.headers else request.cookies.get(SESSION_COOKIE)
    request.state.is_session = token is not None
    key = _authenticate_key(state, bearer) if token is None else _authenticate_session(request, state, token)
    request.state.log_fields["tenant"] = key.tenant
    state.rate_limiter.record_request(key.id)
    return key


# For a route that restricts its own queries to `key.scope`, or that accesses no essay.
ScopedKey = Annotated[Key, Depends(_authenticate_request)]


async def _enforce_course_limit(request: Request, state: AppStateDependency, key: ScopedKey) -> Key:
    """Admit a course-limited key only to an essay or a batch of its courses, so that a new route denies by default."""
    if key.course_ids is None:
        return key
    for path_prefix, require_access in _ACCESS_CHECKS.items():
        if request.scope["route"].path.startswith(path_prefix):
            await run_in_threadpool(require_access, state.database, key.scope, request.path_params["id"])
            return key
    raise ForbiddenError("This route requires a key that is not limited to courses.")


AuthenticatedKey = Annotated[Key, Depends(_enforce_course_limit)]


async def _authorize_teacher(key: ScopedKey) -> Key:
    if key.role == "scoring":
        raise ForbiddenError("This route requires a teacher or admin key, but the key's role is scoring.")
    return key


ScopedTeacherKey = Annotated[Key, Depends(_authorize_teacher)]


async def _authorize_teacher_and_course(key: ScopedTeacherKey, _: AuthenticatedKey) -> Key:
    return key


TeacherKey = Annotated[Key, Depends(_authorize_teacher_and_course)]


@dataclass(frozen=True)
class AdminContext:
    """An admin key, and the tenant that the request targets."""

    key: Key
    tenant: str

    def require_operator(self, action: str) -> None:
        """Raise ForbiddenError, naming `action`, unless the key is an operator's: an admin key of DEFAULT_TENANT."""
        if self.key.tenant != DEFAULT_TENANT:
            raise ForbiddenError(f"Only an admin key of the tenant {DEFAULT_TENANT} may {action}.")


async def _authorize_admin(
    key: AuthenticatedKey,
    tenant: Annotated[TenantName | None, Query(description="Defaults to the key's tenant.")] = None,
) -> AdminContext:
    if key.role != "admin":
        raise ForbiddenError(f"This route requires an admin key, but the key's role is {key.role}.")
    admin = AdminContext(key, tenant or key.tenant)
    if admin.tenant != key.tenant:
        admin.require_operator("act on another tenant")
    return admin


AdminOfNewOrExistingTenant = Annotated[AdminContext, Depends(_authorize_admin)]


def _require_existing_tenant(admin: AdminOfNewOrExistingTenant, state: AppStateDependency) -> AdminContext:
    tenants.get_tenant(state.database, admin.tenant)  # raises NotFoundError
    return admin


Admin = Annotated[AdminContext, Depends(_require_existing_tenant)]
