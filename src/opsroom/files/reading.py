"""Files that people hand us."""

from os import PathLike
from pathlib import Path
from typing import AnyStr

import chardet

from opsroom.engine.errors import BadFile, OpsroomError

MOST_BYTES = 5 * 1024 * 1024
PORTRAIT_PIXELS, PHOTOGRAPH_PIXELS = 480, 1024
"""The length of a stored picture's longer side, at most."""

# A short roster has too few accents to tell these from the rare ones.
_USUAL_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "cp1250", "cp1251"),
)


def content_of(path: str | PathLike[str]) -> bytes:
    try:
        with Path(path).open("rb") as file:
            return within_the_limit(file.read(MOST_BYTES + 1))
    except OSError as error:
        raise BadFile(f"Cannot read {path}: {error.strerror}.") from error


def within_the_limit(content: AnyStr, refusal: type[OpsroomError] = BadFile) -> AnyStr:
    if len(content) > MOST_BYTES:
        raise refusal("That file is over 5 MB, which is the most that Opsroom reads.")
    return content


def as_text(content: bytes) -> str:
    try:
        found = chardet.detect(content, include_encodings=_USUAL_ENCODINGS)
        return content.decode(found["encoding"] or "utf-8")
    except UnicodeError as error:
        raise BadFile("That file is not text. Save it again as UTF-8.") from error
