"""How a value is stored: as JSON, compressed."""

import zlib
from typing import TypeVar

from opsroom.engine.codec import from_stored, to_bytes
from opsroom.engine.errors import Unreadable

T = TypeVar("T")

MOST_BYTES = 32_000_000


def pack(value: object) -> bytes:
    return zlib.compress(to_bytes(value))


def unpack(shape: type[T], stored: bytes) -> T:
    return from_stored(shape, inflate(stored))


def inflate(stored: bytes) -> bytes:
    """A file may come from anyone, so nothing in it unpacks without limit."""
    if not isinstance(stored, bytes):
        raise Unreadable
    inflater = zlib.decompressobj()
    inflated = inflater.decompress(stored, MOST_BYTES)
    if not inflater.eof:
        raise Unreadable
    return inflated
