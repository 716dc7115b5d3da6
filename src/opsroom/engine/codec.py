"""Dataclasses to JSON and back."""

import tomllib
from functools import cache
from typing import Any, TypeAlias, TypeVar

from pydantic import ConfigDict, TypeAdapter, ValidationError

from opsroom.engine.errors import Unreadable

T = TypeVar("T")

Json: TypeAlias = Any

NO_EXTRAS = ConfigDict(extra="forbid")
"""For dataclasses that people type, where a misspelt key must not pass in silence."""


@cache
def _adapter(shape: type) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


def adapter(shape: type[T]) -> TypeAdapter[T]:
    """Built on first use, because building them all would slow every command's start."""
    return _adapter(shape)  # type: ignore[arg-type]


def to_json(value: object) -> Json:
    return adapter(type(value)).dump_python(value, mode="json")


def to_bytes(value: object) -> bytes:
    return adapter(type(value)).dump_json(value)


def from_stored(shape: type[T], stored: bytes) -> T:
    try:
        return adapter(shape).validate_json(stored)
    except (ValidationError, LookupError, TypeError) as error:
        raise Unreadable from error


def from_toml(text: str) -> dict[str, Json]:
    """Read TOML that somebody wrote. Raises `ValueError`, with the cause."""
    try:
        # Notepad puts a byte order mark first, and Python's `read_text` keeps it.
        return tomllib.loads(text.encode().decode("utf-8-sig"))
    except UnicodeEncodeError as error:
        raise ValueError(f"{error.object[error.start]!r} is no character") from error
    except RecursionError as error:
        raise ValueError("it is nested too deeply") from error


def first_fault(error: ValidationError) -> str:
    """Pydantic's report, cut down to one place and one cause."""
    fault = error.errors()[0]
    place = ".".join(str(part) for part in fault["loc"])
    cause = fault["msg"].removeprefix("Value error, ")
    if fault["type"] == "unexpected_keyword_argument":
        cause = "there is no such key"
    return f"{place}: {cause}" if place else cause
