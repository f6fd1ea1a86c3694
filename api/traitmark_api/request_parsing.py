"""Parsing of JSON and multipart bodies. Routes call it after authentication, so no anonymous upload is read."""

import io
import re
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from itertools import islice
from tempfile import SpooledTemporaryFile
from typing import IO, Any, BinaryIO, cast

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, ValidationError
from starlette.datastructures import UploadFile
from starlette.formparsers import MultiPartParser

from traitmark.domain.errors import InputError, TooLargeError
from traitmark.domain.limits import MAX_JSON_BYTES, MAX_JSON_VALUES
from traitmark_client.limits import MAX_NAME_CHARACTERS

# A larger body is spooled to disk, so that waiting requests use little memory.
_MAX_BUFFERED_BYTES = MultiPartParser.spool_max_size = 64_000
_JSON_TOKEN_PATTERN = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|,', re.DOTALL)  # a string, or a comma outside a string


@dataclass(frozen=True)
class Upload[Fields: BaseModel]:
    file_name: str
    file: IO[bytes]
    byte_count: int
    fields: Fields

    def open_reader(self) -> BinaryIO:
        """Return a reader with its own offset. Closing it leaves `file` open."""
        return io.BufferedReader(_OffsetReader(self.file, self.byte_count))


class _OffsetReader(io.RawIOBase):
    def __init__(self, file: IO[bytes], byte_count: int) -> None:
        self._file, self._byte_count, self._offset = file, byte_count, 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self._offset = offset + (0, self._offset, self._byte_count)[whence]
        return self._offset

    def readinto(self, buffer: Any) -> int:
        self._file.seek(self._offset)
        content = self._file.read(len(buffer))
        buffer[: len(content)] = content
        self._offset += len(content)
        return len(content)


@dataclass(frozen=True)
class JsonBody:
    file: IO[bytes]
    byte_count: int

    def parse[Body: BaseModel](self, schema: type[Body]) -> Body:
        self.file.seek(0)
        content = self.file.read()
        max_token_count = content.count(b",") + content.count(b'"')  # much faster than the exact count
        # Parsing millions of small values would use a gigabyte of memory before pydantic applied any length constraint.
        if max_token_count > MAX_JSON_VALUES and any(
            islice(_JSON_TOKEN_PATTERN.finditer(content), MAX_JSON_VALUES, None)
        ):
            raise TooLargeError(f"A JSON body is limited to {MAX_JSON_VALUES:,} values and separators.")
        with _translate_validation_errors():
            return schema.model_validate_json(content)


def is_multipart(request: Request) -> bool:
    return request.headers.get("content-type", "").lower().startswith("multipart/form-data")


@asynccontextmanager
async def open_json_body(request: Request) -> AsyncIterator[JsonBody]:
    request.state.max_body_bytes = MAX_JSON_BYTES
    with SpooledTemporaryFile(_MAX_BUFFERED_BYTES) as file:
        writer = UploadFile(cast(BinaryIO, file))  # writes in a thread once the file is on disk
        async for chunk in request.stream():
            await writer.write(chunk)
        yield JsonBody(file, file.tell())


@asynccontextmanager
async def open_upload[Fields: BaseModel](
    request: Request, schema: type[Fields], max_body_bytes: int
) -> AsyncIterator[Upload[Fields]]:
    """Yield the form's `file` and its other fields, validated by `schema`. Empty fields are treated as absent."""
    request.state.max_body_bytes = max_body_bytes
    async with request.form(max_files=1, max_fields=20) as form:
        file = form.get("file")
        if not isinstance(file, UploadFile):
            raise InputError("file: send one file in this field, as multipart/form-data.")
        with _translate_validation_errors():
            fields = schema.model_validate(
                {name: value for name, value in form.items() if name != "file" and value != ""}
            )
        yield Upload(sanitize_file_name(file.filename or "upload"), file.file, file.size or 0, fields)


def sanitize_file_name(file_name: str) -> str:
    """Replace non-printable characters, and keep the last MAX_NAME_CHARACTERS, which include the extension."""
    return "".join(character if character.isprintable() else " " for character in file_name[-MAX_NAME_CHARACTERS:])


def build_openapi_body(form_schema: type[BaseModel], json_schema: type[BaseModel] | None = None) -> dict[str, Any]:
    """Return `openapi_extra` for a route that calls open_upload with `form_schema`, or parses `json_schema`."""
    form = form_schema.model_json_schema()
    form["properties"] = {"file": {"type": "string", "format": "binary"}, **form["properties"]}
    content: dict[str, Any] = {"multipart/form-data": {"schema": form | {"required": ["file"]}}}
    if json_schema:
        content = {"application/json": {"schema": {"$ref": f"#/components/schemas/{json_schema.__name__}"}}, **content}
    return {"requestBody": {"required": True, "content": content}}


@contextmanager
def _translate_validation_errors() -> Iterator[None]:
    """Convert pydantic's ValidationError to FastAPI's, without the input values."""
    try:
        yield
    except ValidationError as error:
        errors = error.errors(include_input=False, include_url=False, include_context=False)
        raise RequestValidationError([details | {"loc": ("body", *details["loc"])} for details in errors]) from None
