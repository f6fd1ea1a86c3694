"""Read zip members, with limits on entry count and uncompressed size."""

import io
import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from traitmark.domain.errors import InputError, TooLargeError

MAX_ENTRIES = 10_000
MAX_MEMBER_BYTES = 50_000_000
MAX_UNCOMPRESSED_BYTES = 500_000_000

# The exceptions that zipfile raises on corrupt input.
_ZIP_ERRORS = (BadZipFile, RuntimeError, EOFError, OSError, ValueError, OverflowError, zlib.error)
_ENTRY_SIGNATURE = b"PK\x01\x02"
_MAX_SIGNATURES_PER_ENTRY = 20  # a DOCX stored uncompressed in a zip exposes its own entry signatures
_ENCRYPTED_FLAG = 0x1
_CHUNK_BYTES = 2**20

# A zip's bytes, or a seekable file that stays open while the members are read.
type ZipSource = bytes | IO[bytes]
_UTF8_NAME_FLAG = 0x800
# Moodle starts a path with the student's name, and "." is a common placeholder for a first name.
_HIDDEN_NAME = re.compile(r"~\$|\.(?!(?!~lock)[^_]*_[0-9]+_assignsubmission_)")


@dataclass(frozen=True)
class Member:
    """One file in a zip. If extraction failed, `reason` is the error message and `content` is empty."""

    path: str
    content: bytes
    reason: str | None


def is_system_file(path: str) -> bool:
    """Return whether `path` is operating system metadata or an editor's lock file."""
    return any(
        _HIDDEN_NAME.match(component) or component.lower() in ("__macosx", "thumbs.db", "desktop.ini")
        for component in path.split("/")
        if component not in (".", "..")
    )


def read_zip_members(content: ZipSource, name: str) -> Iterator[Member]:
    """Validate the zip eagerly, then decompress its members lazily."""
    return (_read_member(archive, entry) for archive, entry in _list_file_entries(content, name))


def list_zip_paths(content: ZipSource, name: str) -> list[str]:
    """Return the paths that `read_zip_members` yields, without decompressing."""
    return [_normalize_path(entry) for _, entry in _list_file_entries(content, name)]


def open_zip(content: ZipSource, name: str) -> ZipFile:
    entry_count_error = TooLargeError(f"{name} has more than {MAX_ENTRIES:,} entries. Split it.")
    file = io.BytesIO(content) if isinstance(content, bytes) else content
    file.seek(0)
    signature_count = sum(chunk.count(_ENTRY_SIGNATURE) for chunk in iter(partial(file.read, _CHUNK_BYTES), b""))
    # ZipFile() parses the whole central directory, which is too slow for millions of entries.
    if signature_count > MAX_ENTRIES * _MAX_SIGNATURES_PER_ENTRY:
        raise entry_count_error
    try:
        archive = ZipFile(file)
    except _ZIP_ERRORS as error:
        raise InputError(f"{name} is corrupt or is not a zip. Download it again.") from error
    if len(archive.infolist()) > MAX_ENTRIES:
        raise entry_count_error
    return archive


def decompress_entry(archive: ZipFile, entry: ZipInfo, max_bytes: int) -> bytes:
    if entry.flag_bits & _ENCRYPTED_FLAG:
        raise InputError("The file is locked with a password. Ask for a copy with no password.")
    if entry.file_size > max_bytes:
        raise TooLargeError(
            f"The file decompresses to more than {max_bytes:,} bytes. Ask for the essay alone, in a new file."
        )
    # zipfile does not bound the output of other methods, so a false file_size would bypass max_bytes.
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise InputError("The file is compressed with an unsupported method. Zip it again with Deflate.")
    try:
        with archive.open(entry) as file:
            return file.read(entry.file_size + 1)  # reading to EOF verifies the CRC
    except _ZIP_ERRORS:
        raise InputError("The file is corrupt. Download it again, or ask for a new copy.") from None


def _list_file_entries(content: ZipSource, name: str) -> list[tuple[ZipFile, ZipInfo]]:
    archive = open_zip(content, name)
    entries = [
        entry
        for entry in archive.infolist()
        if not _normalize_path(entry).endswith("/") and not is_system_file(_normalize_path(entry))
    ]
    if sum(entry.file_size for entry in entries if entry.file_size <= MAX_MEMBER_BYTES) > MAX_UNCOMPRESSED_BYTES:
        raise TooLargeError(f"{name} decompresses to more than {MAX_UNCOMPRESSED_BYTES:,} bytes. Split it.")
    return [(archive, entry) for entry in entries]


def _normalize_path(entry: ZipInfo) -> str:
    path = entry.filename
    if not entry.flag_bits & _UTF8_NAME_FLAG:
        # macOS writes UTF-8 names without the flag, and zipfile then decodes them as CP437.
        with suppress(UnicodeError):
            path = path.encode("cp437").decode()
    return path.replace("\\", "/")  # Windows PowerShell writes backslashes


def _read_member(archive: ZipFile, entry: ZipInfo) -> Member:
    try:
        return Member(_normalize_path(entry), decompress_entry(archive, entry, MAX_MEMBER_BYTES), None)
    except InputError as error:
        return Member(_normalize_path(entry), b"", str(error))
