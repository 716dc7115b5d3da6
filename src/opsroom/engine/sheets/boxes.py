"""The boxes of a record sheet. Each shows a value, and reads one as a person would type it."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from difflib import get_close_matches
from functools import lru_cache, partial
from typing import Any, Generic, TypeAlias, TypeVar

from opsroom.engine.errors import BadAnswer, unknown
from opsroom.engine.rules.boards import Cell
from opsroom.engine.rules.questions import Text

T = TypeVar("T")
V = TypeVar("V")

ShortForms: TypeAlias = Mapping[Any, Sequence[str]]
"""The other ways of writing each label."""

NONE = "none"
USUAL, MOST = 999, 99_999
"""The bounds of a count that has none of its own."""
# "1.000" and "1,000" might be a thousand, so only one or two zeros may follow the point.
_WHOLE_NUMBER = re.compile(r"([+-]?\d{1,9})(?:[.,]00?)?|\d(?:\.\d{1,9})?E\+?0?\d", re.IGNORECASE)
_BETWEEN_THOUSANDS = re.compile(r"(?<=\d)[,. '](?=\d{3}\b)")
_A_NUMBER_IN_TEXT = re.compile(r"(?<![\w:])\d{1,9}", re.ASCII)
_LEAST_LIKENESS = 0.6
_YES_OR_NO = {"yes": True, "no": False}
_OTHER_YESES_AND_NOS = {"yes": ["y", "true", "1", "x"], "no": ["n", "false", "0"]}


@dataclass(frozen=True)
class Slot(Generic[T]):
    """Where a value is kept: what it is now, and how to put another there."""

    value: T
    put: Callable[[T], object]

    @staticmethod
    def of(owner: object, attribute: str) -> "Slot[Any]":
        return Slot(getattr(owner, attribute), lambda value: setattr(owner, attribute, value))


@dataclass(frozen=True)
class Box(Generic[T]):
    title: str
    shown: Cell
    kept: Slot[T]
    read: Callable[[str], T]
    """Gives the value that some text stands for, or raises `BadAnswer`. It changes nothing."""
    choices: Sequence[str] = ()
    """All that the box can hold, where that is one of a few things."""
    hint: str = ""
    usual: range | None = None
    nearest: Callable[[str], str] = lambda _: ""
    """The text that the box takes which is most like some other, or nothing if none is close."""
    is_a_list: bool = False

    @property
    def key(self) -> str:
        return self.title.lower().replace(" ", "_")

    def takes(self, text: str) -> bool:
        with suppress(BadAnswer):
            self.read(text)
            return True
        return False

    def enter(self, text: str) -> bool:
        """Puts in what the text stands for. False if the box holds that already."""
        if text == str(self.shown) or (value := self.read(text)) == self.kept.value:
            return False
        self.kept.put(value)
        return True

    @staticmethod
    def count(
        title: str, kept: Slot[int], usual: int = USUAL, *, least: int = 0, most: int = MOST
    ) -> "Box[int]":
        """A whole number. More than `usual` is taken, with a warning."""

        def read(text: str) -> int:
            match = _WHOLE_NUMBER.fullmatch(text.replace("\N{MINUS SIGN}", "-"))
            number = Decimal(match[1] or match[0]) if match else None
            if number is None or number % 1 or not least <= number <= most:
                raise BadAnswer(f"Expected a whole number from {least} to {most}, not {text!r}.")
            return int(number)

        def nearest(text: str) -> str:
            found = _A_NUMBER_IN_TEXT.search(_BETWEEN_THOUSANDS.sub("", text))
            return str(min(max(least, int(found[0])), most)) if found else ""

        return Box(title, kept.value, kept, read, usual=range(-usual, usual + 1), nearest=nearest)

    @staticmethod
    def count_or_none(title: str, kept: Slot[int | None], usual: int = USUAL) -> "Box[int]":
        """A whole number, where 0 stands for None."""
        return Box.count(title, Slot(kept.value or 0, lambda typed: kept.put(typed or None)), usual)

    @staticmethod
    def words(title: str, kept: Slot[str]) -> "Box[str]":
        return Box(title, kept.value, kept, Text(title).read)

    @staticmethod
    def one_of(
        title: str,
        kept: Slot[V],
        values: Mapping[str, V] | Iterable[V],
        short: ShortForms | None = None,
    ) -> "Box[V]":
        """One of some values, which are given under their labels unless they are their own."""
        labelled = _labelled(values)
        shown = label_of(kept.value, labelled)

        def read(text: str) -> V:
            return labelled[meant(title.lower(), text, labelled, short)]

        choices = list(dict.fromkeys([*labelled, shown]))
        return Box(title, shown, kept, read, choices, nearest=partial(closest, labelled, short))

    @staticmethod
    def yes_or_no(title: str, kept: Slot[bool]) -> "Box[bool]":
        return Box.one_of(title, kept, _YES_OR_NO, _OTHER_YESES_AND_NOS)

    @staticmethod
    def some_of(
        title: str, kept: Slot[list[V]], values: Mapping[str, V] | Iterable[V]
    ) -> "Box[list[V]]":
        labelled = _labelled(values)
        labels = {each: label for label, each in labelled.items()}

        def read(text: str) -> list[V]:
            chosen = dict.fromkeys(meant("choice", part, labelled) for part in parts_of(text))
            return [labelled[label] for label in chosen]

        shown = ", ".join(labels[each] for each in kept.value) or NONE
        hint, nearest = f"Any of {', '.join(labelled)}", partial(closest, labelled, None)
        return Box(title, shown, kept, read, hint=hint, nearest=nearest, is_a_list=True)

    @staticmethod
    def some_words(title: str, kept: Slot[list[str]]) -> "Box[list[str]]":
        def read(text: str) -> list[str]:
            return [Text(title).read(part) for part in parts_of(text)]

        return Box(title, ", ".join(kept.value) or NONE, kept, read, hint="Separated by commas")


@lru_cache(maxsize=1024)
def plain(text: str) -> str:
    """Text without its case, accents, spaces and marks, so that "P/O" equals "p.o."."""
    letters = unicodedata.normalize("NFKD", text.replace("&", "and")).casefold()
    return "".join(filter(str.isalnum, letters))


def folded(name: str) -> str:
    """A name in the form in which two spellings of it are equal."""
    return plain(name) or name


def meant(what: str, text: str, labels: Iterable[str], short: ShortForms | None = None) -> str:
    """The label that some text stands for: as written, loosely, or in a short form."""
    labels = list(labels)
    loosely = [label for label in labels if plain(label) == plain(text)]
    shortly = [each for each in labels if plain(text) in map(plain, (short or {}).get(each, ()))]
    match [text] if text in labels else loosely or shortly:
        case [label]:
            return label
        case []:
            raise BadAnswer(unknown(what, text, labels))
        case several:
            raise BadAnswer(f"{text!r} could be {' or '.join(several)}.")


def closest(labels: Iterable[str], short: ShortForms | None, text: str) -> str:
    """The label that some text stands for, or else has among its words, or else looks like."""
    with suppress(BadAnswer):
        return meant("", text, labels, short)
    forms = {plain(form): each for each in labels for form in (*(short or {}).get(each, ()), each)}
    among_its_words = [form for form in map(plain, text.split()) if form in forms]
    alike = among_its_words or get_close_matches(plain(text), forms, 1, _LEAST_LIKENESS)
    return forms[alike[0]] if alike else ""


def parts_of(text: str) -> list[str]:
    parts = (part.strip() for part in re.split(r"[,;]", text))
    return [part for part in parts if plain(part) not in ("", NONE)]


def label_of(value: V, values: Mapping[str, V] | Iterable[V]) -> str:
    """What one of some values is called. A value that is none of them stands for itself."""
    return str(next((label for label, each in _labelled(values).items() if each == value), value))


def _labelled(values: Mapping[str, T] | Iterable[T]) -> dict[str, T]:
    return dict(values) if isinstance(values, Mapping) else {str(each): each for each in values}
