"""The storage format of uploaded documents. Compressed, a zip's members take about as much space as the zip did."""

from compression import zstd

import sqlalchemy as sa

_SIGNATURE = b"\0traitmark-zstd\0"


def compress_binary(content: bytes) -> bytes:
    return _SIGNATURE + zstd.compress(content, level=1)


class CompressedBinary(sa.TypeDecorator[bytes]):
    """Decompresses on SELECT. Writers call `compress_binary` first. Release 0.1.0 stored raw bytes."""

    impl = sa.LargeBinary
    cache_ok = True

    def process_result_value(self, value: bytes | None, dialect: sa.Dialect) -> bytes | None:
        if value is None or not value.startswith(_SIGNATURE):
            return value
        return zstd.decompress(memoryview(value)[len(_SIGNATURE) :])
