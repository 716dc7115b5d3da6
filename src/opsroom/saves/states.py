"""Most states are stored as their differences from an earlier one, since a step changes little.

A state's JSON is cut after each object. The differences have a line for each piece: the piece
after a space, or how far on it is in the base from the last that was found there.
"""

import zlib
from functools import lru_cache

from opsroom.engine.errors import Unreadable
from opsroom.saves.packing import MOST_BYTES, inflate

_CUT = b"},"


def packed(state: bytes, base: bytes | None) -> bytes:
    """`base` is as it is stored, and is itself a whole state."""
    if base is None:
        return zlib.compress(state)
    places, lines, last = _places(base), [], 0
    for piece in state.split(_CUT):
        if (place := places.get(piece)) is None:
            lines.append(b" " + piece)
        else:
            lines.append(b"%d" % (place - last))
            last = place
    return zlib.compress(b"\n".join(lines))


@lru_cache(maxsize=32)
def unpacked(stored: bytes, base: bytes | None) -> bytes:
    if base is None:
        return inflate(stored)
    known, pieces, place = _pieces(base), [], 0
    try:
        for line in inflate(stored).split(b"\n"):
            pieces.append(line[1:] if line[:1] == b" " else known[place := place + int(line)])
    except (IndexError, ValueError) as error:
        raise Unreadable from error
    if sum(map(len, pieces)) > MOST_BYTES:
        raise Unreadable
    return _CUT.join(pieces)


@lru_cache(maxsize=4)
def _pieces(base: bytes) -> list[bytes]:
    return inflate(base).split(_CUT)


@lru_cache(maxsize=4)
def _places(base: bytes) -> dict[bytes, int]:
    return {piece: place for place, piece in enumerate(_pieces(base))}
