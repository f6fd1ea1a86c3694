"""A sequence of values that overflows to a temporary file, so that an upload's contents are never all in memory."""

import marshal
from collections.abc import Iterator
from tempfile import SpooledTemporaryFile
from typing import Any, Self

_MAX_MEMORY_BYTES = 4_000_000


class Spool:
    """Holds values of built-in types. Append all of them before iterating."""

    def __init__(self) -> None:
        self._file = SpooledTemporaryFile(_MAX_MEMORY_BYTES)  # noqa: SIM115 (closed by __exit__)
        self._sizes: list[int] = []
        self.byte_count = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._file.close()

    def append(self, value: Any) -> None:
        self._sizes.append(size := self._file.write(marshal.dumps(value)))
        self.byte_count += size

    def __iter__(self) -> Iterator[Any]:
        for chunk in self.iterate_chunks():
            yield from chunk

    def iterate_chunks(self) -> Iterator[list[Any]]:
        """Yield the values in order, in lists of about _MAX_MEMORY_BYTES."""
        self._file.seek(0)
        chunk, chunk_bytes = [], 0
        for size in self._sizes:
            chunk.append(marshal.loads(self._file.read(size)))
            if (chunk_bytes := chunk_bytes + size) >= _MAX_MEMORY_BYTES:
                yield chunk
                chunk, chunk_bytes = [], 0
        if chunk:
            yield chunk
