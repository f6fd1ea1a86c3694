"""The cursors of the result feed and of lists.

A cursor has an index and a timestamp. A restored database reuses indexes, but only for rows that are newer than the
timestamp, so a cursor that would skip such rows is detected. Release 0.1.0's cursors are a bare index, and are valid up
to the index that the tenant had reached at the upgrade.
"""

import hmac
import re

import sqlalchemy as sa

from traitmark.database import cursors
from traitmark.database.results import get_last_position
from traitmark.domain.errors import ConflictError, InputError

_LEGACY_CURSOR = re.compile(r"[0-9]{1,18}")
_FEED_CURSOR = re.compile(r"([0-9]{1,18})-([0-9]{1,18})")
_LIST_CURSOR = re.compile(r"[0-9a-f]{64}")
_BATCH_CURSOR = re.compile(r"([0-9]{1,12}\.[0-9]{9})-([0-9a-f]{32})")
_TAG_BYTES, _INTEGER_BYTES = 16, 8

_INVALID_MESSAGE = "after: this is not a cursor of this route and tenant. Pass a page's `cursor` unchanged, or nothing."
_RESTORED_MESSAGE = (
    "after: this cursor is from a later state of the database, which was probably restored from a backup. "
    "Read again from an empty cursor, and post again the essays that are missing."
)


def encode_feed_cursor(position: int, stored_at: float) -> str:
    return f"{position}-{_convert_to_microseconds(stored_at)}"


def resolve_feed_cursor(connection: sa.Connection, tenant: str, cursor: str) -> int:
    """Return the cursor's feed position. Raises ConflictError if reading after it could skip a result."""
    if not cursor:
        return 0
    if _LEGACY_CURSOR.fullmatch(cursor):
        return _require_legacy_index(int(cursor), cursors.get_cursor_state(connection, tenant).legacy_feed_position)
    if not (match := _FEED_CURSOR.fullmatch(cursor)):
        raise InputError(_INVALID_MESSAGE)
    position, timestamp = int(match[1]), int(match[2])
    result = cursors.find_last_result_up_to(connection, tenant, position)
    if result and result.position == position:
        is_valid = _convert_to_microseconds(result.created_at) == timestamp
    else:  # the cursor's own result was erased, or has not been stored
        is_valid = position <= get_last_position(connection, tenant) and (
            result is None or _convert_to_microseconds(result.created_at) <= timestamp
        )
    if not is_valid:
        raise ConflictError(_RESTORED_MESSAGE)
    return position


def encode_list_cursor(connection: sa.Connection, tenant: str, essay_number: int) -> str:
    """Encrypt `essay_number`, because all tenants share its sequence. The construction is SIV, with HMAC as the PRF."""
    state = cursors.get_cursor_state(connection, tenant)
    plaintext = essay_number.to_bytes(_INTEGER_BYTES) + _convert_to_microseconds(state.now).to_bytes(_INTEGER_BYTES)
    tag = _compute_tag(state.cursor_key, plaintext)
    return (tag + _apply_keystream(state.cursor_key, tag, plaintext)).hex()


def resolve_list_cursor(connection: sa.Connection, tenant: str, cursor: str) -> int:
    """Return the cursor's essay number. Raises ConflictError if reading after it could skip an essay."""
    if not cursor:
        return 0
    state = cursors.get_cursor_state(connection, tenant)
    if _LEGACY_CURSOR.fullmatch(cursor):
        return _require_legacy_index(int(cursor), state.legacy_essay_number)
    essay_number, timestamp = _decrypt_list_cursor(state.cursor_key, cursor)
    created_at = cursors.find_last_essay_time_up_to(connection, tenant, essay_number)
    if created_at is not None and _convert_to_microseconds(created_at) > timestamp:
        raise ConflictError(_RESTORED_MESSAGE)
    return essay_number


def decode_descending_cursor(connection: sa.Connection, tenant: str, cursor: str) -> int | None:
    """Return the row number in a newest-first list's cursor. A restore cannot make such a list skip an older row."""
    if not cursor:
        return None
    return _decrypt_list_cursor(cursors.get_cursor_state(connection, tenant).cursor_key, cursor)[0]


def encode_batch_cursor(created_at: float, batch_id: str) -> str:
    return f"{created_at:.9f}-{batch_id}"


def decode_batch_cursor(cursor: str) -> tuple[float, str] | None:
    if not cursor:
        return None
    if not (match := _BATCH_CURSOR.fullmatch(cursor)):
        raise InputError(_INVALID_MESSAGE)
    return float(match[1]), match[2]


def _decrypt_list_cursor(key: str, cursor: str) -> tuple[int, int]:
    """Return the row number and the timestamp."""
    if not _LIST_CURSOR.fullmatch(cursor):
        raise InputError(_INVALID_MESSAGE)
    content = bytes.fromhex(cursor)
    tag = content[:_TAG_BYTES]
    plaintext = _apply_keystream(key, tag, content[_TAG_BYTES:])
    if not hmac.compare_digest(tag, _compute_tag(key, plaintext)):
        raise InputError(_INVALID_MESSAGE)
    return int.from_bytes(plaintext[:_INTEGER_BYTES]), int.from_bytes(plaintext[_INTEGER_BYTES:])


def _require_legacy_index(index: int, max_index: int) -> int:
    if index > max_index:
        raise ConflictError(_RESTORED_MESSAGE)
    return index


def _compute_tag(key: str, plaintext: bytes) -> bytes:
    return hmac.digest(key.encode(), b"tag" + plaintext, "sha256")[:_TAG_BYTES]


def _apply_keystream(key: str, tag: bytes, content: bytes) -> bytes:
    keystream = hmac.digest(key.encode(), b"keystream" + tag, "sha256")
    return bytes(byte ^ key_byte for byte, key_byte in zip(content, keystream, strict=False))


def _convert_to_microseconds(seconds: float) -> int:
    return round(seconds * 1_000_000)
