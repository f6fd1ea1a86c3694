"""Signing in with a key, so that a browser keeps an expiring token instead of the key."""

from traitmark.database import audit, sessions
from traitmark.database.connection import Database
from traitmark.schemas import Key, Session
from traitmark.services.keys import hash_secret
from traitmark.settings import generate_secret

# A school day. A session on a shared computer must not last until the next one.
SESSION_LIFETIME_SECONDS = 12 * 3600


def create_session(database: Database, key: Key) -> tuple[str, Session]:
    """Return the session's token, and the session."""
    token = generate_secret()
    with database.write() as connection:
        expires_at = sessions.insert_session(
            connection, key.tenant, key.id, hash_secret(token), SESSION_LIFETIME_SECONDS
        )
        sessions.delete_expired_sessions(connection)
        audit.insert_entry(connection, key.tenant, key.id, "sign in", "")
    return token, Session.model_validate({"key": key, "expires_at": expires_at})


def find_session_key(database: Database, token: str) -> Key | None:
    with database.read() as connection:
        row = sessions.find_session_key(connection, hash_secret(token))
    return Key(**row) if row else None


def delete_session(database: Database, token: str) -> None:
    with database.write() as connection:
        sessions.delete_session(connection, hash_secret(token))
