"""A campaign's name is that of its file, so it must be one that every system can hold."""

import re
import unicodedata
from collections.abc import Collection
from itertools import count
from pathlib import Path

from opsroom.engine.errors import BadFile

_LONGEST = 60
_ROOM_FOR_A_NUMBER = 5
# What Windows refuses is refused everywhere, so that a campaign can move between laptops.
_UNFIT = re.compile(
    r'[<>:"/\\|?*\x00-\x1f\ud800-\udfff]|^\.+|\.+$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)',
    re.IGNORECASE,
)


def name_of(path: Path) -> str:
    """macOS spells an accent in a file's name as two characters, and Linux allows any bytes."""
    return unicodedata.normalize("NFC", path.stem.encode(errors="replace").decode())


def checked(name: str, taken: Collection[str], what: str = "campaign") -> str:
    """A name that somebody has typed, tidied. Raises `BadFile` if no new file can have it."""
    name = _tidied(name)
    if not 0 < len(name) <= _LONGEST:
        raise BadFile(f"Give the {what} a name of 1 to {_LONGEST} characters.")
    if unfit := _UNFIT.search(name):
        raise BadFile(f"The name is also the file's, which cannot have {unfit[0]!r} there.")
    if is_among(name, taken):
        raise BadFile(f"There is already a campaign called {name}. Choose another name.")
    return name


def nearest_free(wanted: str, taken: Collection[str]) -> str:
    """A name like `wanted` that a new file can have."""
    stem = _UNFIT.sub("", _tidied(_UNFIT.sub("", wanted))).strip() or "Campaign"
    if len(stem) <= _LONGEST and not is_among(stem, taken):
        return stem
    numbered = (f"{stem[: _LONGEST - _ROOM_FOR_A_NUMBER].strip()} {n}" for n in count(2))
    return next(name for name in numbered if not is_among(name, taken))


def is_among(name: str, names: Collection[str]) -> bool:
    """Windows and macOS take two names that differ only in case for the same file."""
    return name.casefold() in map(str.casefold, names)


def _tidied(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(name.split()))
