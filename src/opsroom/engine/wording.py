"""Sentences that mention people by id, so that a new name reaches every line at once."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, reduce
from string import Formatter
from typing import Protocol, TypeAlias


class Named(Protocol):
    """Whatever a roll, a question or a line can be about."""

    @property
    def id(self) -> str: ...

    @property
    def name(self) -> str: ...


@dataclass(frozen=True)
class Mention:
    id: str
    name: str = field(compare=False)
    """The name when the line was written. Lines that differ only in this are the same line."""


Words: TypeAlias = list[str | Mention]


@dataclass(frozen=True)
class Joined:
    """Words that are composed already, to go in another sentence's placeholder."""

    words: Words


def compose(template: str, **values: object) -> Words:
    """Fill in `{placeholders}`. A named thing becomes a mention, and a list "A, B and C".

    A placeholder may reach an attribute, as `{victor.note}` does.
    """
    words: Words = []
    for literal, name, spec, _ in _parts_of(template):
        words.append(literal)
        if name is not None:
            value, *attributes = name.split(".")
            words += _words_for(reduce(getattr, attributes, values[value]), spec or "")
    return [word for word in words if word != ""]


@lru_cache(maxsize=1024)
def _parts_of(template: str) -> list[tuple[str, str | None, str | None, str | None]]:
    return list(Formatter().parse(template))


def _words_for(value: object, spec: str) -> Words:
    if isinstance(value, Joined):
        return value.words
    if isinstance(value, list | tuple):
        return join([_words_for(item, spec) for item in value], ", ", last=" and ")
    if hasattr(value, "id") and hasattr(value, "name"):
        return [Mention(value.id, value.name)]
    return [format(value, spec)]


def join(phrases: Sequence[Words], between: str, last: str | None = None) -> Words:
    words: Words = []
    for place, phrase in enumerate(phrases):
        if place:
            words.append(last if last and place == len(phrases) - 1 else between)
        words += phrase
    return words


def spell(words: Words, names: Mapping[str, str]) -> str:
    text = ""
    for word in words:
        # "Lt." needs no second full stop to end a sentence.
        if word != "." or not text.endswith("."):
            text += word if isinstance(word, str) else names.get(word.id, word.name)
    return text


def listed(names: Sequence[str]) -> str:
    return spell(compose("{names}", names=names), {})


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {noun_for(number, one, many)}"


def noun_for(number: int, one: str, many: str = "") -> str:
    return one if number == 1 else many or f"{one}s"


@lru_cache(maxsize=4096)
def title_of(key: str) -> str:
    """`day-3/take-off` is shown as "Day 3 · Take off"."""
    parts = (part.replace("-", " ") for part in key.split("/"))
    return " · ".join(part[:1].upper() + part[1:] for part in parts)
