"""Creating, authenticating and revoking API keys."""

import hashlib
import secrets

import sqlalchemy as sa

from traitmark.checkpoints.manifest import Manifest
from traitmark.database import audit, keys
from traitmark.database.connection import Database
from traitmark.domain.errors import ConflictError, InputError, NotFoundError
from traitmark.schemas import DEFAULT_TENANT, CreatedKey, Key, NewKey
from traitmark.services.tenants import ensure_tenant
from traitmark.settings import generate_secret

_INITIAL_ADMIN_KEY_ID = "first-admin"


def find_key(database: Database, secret: str) -> Key | None:
    """Return the key for `secret`, or None if it is unknown or revoked."""
    with database.read() as connection:
        row = keys.find_active_key(connection, hash_secret(secret))
    return Key(**row) if row else None


def create_key(database: Database, tenant: str, actor: str, new_key: NewKey, bundled: Manifest) -> CreatedKey:
    """Create a key, and its tenant if that does not exist."""
    _validate_course_limit(new_key.role, new_key.course_ids)
    key_id, secret = secrets.token_hex(6), generate_secret()
    with database.write() as connection:
        is_new_tenant = ensure_tenant(connection, tenant, bundled)
        row = keys.insert_key(connection, tenant, key_id, hash_secret(secret), new_key.model_dump())
        audit.insert_entry(connection, tenant, actor, "create key", f"{key_id} ({new_key.role})")
    return CreatedKey(key=secret, tenant_created=is_new_tenant, **row)


def list_keys(database: Database, tenant: str) -> list[Key]:
    with database.read() as connection:
        return [Key(**row) for row in keys.list_keys(connection, tenant)]


def revoke_key(database: Database, tenant: str, actor: str, key_id: str) -> Key:
    if key_id == actor:
        raise ConflictError("A key cannot revoke itself, which could lock you out. Use another admin key.")
    with database.write() as connection:
        if (row := keys.revoke_key(connection, tenant, key_id)) is None:
            raise NotFoundError(f"Tenant {tenant} has no key with this id.")
        audit.insert_entry(connection, tenant, actor, "revoke key", key_id)
    return Key(**row)


def set_key_courses(database: Database, tenant: str, actor: str, key_id: str, course_ids: list[str] | None) -> Key:
    with database.write() as connection:
        if (row := keys.set_course_ids(connection, tenant, key_id, course_ids)) is None:
            raise NotFoundError(f"Tenant {tenant} has no key with this id.")
        _validate_course_limit(row["role"], course_ids)
        audit.insert_entry(connection, tenant, actor, "change key", f"{key_id}: course_ids={course_ids}")
    return Key(**row)


def _validate_course_limit(role: str, course_ids: list[str] | None) -> None:
    if role == "admin" and course_ids is not None:
        raise InputError("course_ids: an admin key can create other keys, so it cannot be limited. Use a teacher key.")


def set_initial_admin_key(connection: sa.Connection, secret: str) -> None:
    """Create the default tenant's initial admin key, or rotate it to `secret`."""
    digest = hash_secret(secret)
    if keys.find_key_id(connection, digest) not in (None, _INITIAL_ADMIN_KEY_ID):
        raise ConflictError("TRAITMARK_ADMIN_KEY is a key that the server issued. Set it to a new secret.")
    keys.upsert_key(connection, DEFAULT_TENANT, _INITIAL_ADMIN_KEY_ID, digest, "admin")


def hash_secret(secret: str) -> str:
    # Secrets are long and random, so a slow password hash is unnecessary.
    return hashlib.sha256(secret.encode()).hexdigest()
