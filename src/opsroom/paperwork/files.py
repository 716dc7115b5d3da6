"""Files that people hand us."""

from os import PathLike
from pathlib import Path

import chardet

from opsroom.engine.errors import BadFile

MOST_BYTES = 5 * 1024 * 1024


def content_of(path: str | PathLike[str]) -> bytes:
    try:
        with Path(path).open("rb") as file:
            return within_the_limit(file.read(MOST_BYTES + 1))
    except OSError as error:
        raise BadFile(f"Cannot read {path}: {error.strerror}.") from error


def within_the_limit(content: bytes) -> bytes:
    if len(content) > MOST_BYTES:
        raise BadFile("That file is over 5 MB, which is the most that Opsroom reads.")
    return content


def as_text(content: bytes) -> str:
    try:
        return content.decode(chardet.detect(content)["encoding"] or "utf-8")
    except UnicodeError as error:
        raise BadFile("That file is not text. Save it again as UTF-8.") from error
