"""How a value is stored: as JSON, compressed."""

import zlib
from typing import TypeVar

from opsroom.engine.codec import adapter, to_bytes

T = TypeVar("T")

_MOST_BYTES = 32_000_000


def pack(value: object) -> bytes:
    return zlib.compress(to_bytes(value))


def unpack(shape: type[T], stored: bytes) -> T:
    return adapter(shape).validate_json(inflate(stored))


def inflate(stored: bytes) -> bytes:
    """A file may come from anyone, so nothing in it unpacks without limit."""
    inflater = zlib.decompressobj()
    inflated = inflater.decompress(stored, _MOST_BYTES)
    if not inflater.eof:
        raise zlib.error("a stored value is cut short, or far too large")
    return inflated
