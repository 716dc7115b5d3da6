"""The plain boxes of a record sheet, made from the annotated fields of a dataclass."""

from dataclasses import dataclass
from enum import Enum
from functools import cache
from typing import Any, get_args, get_origin, get_type_hints

from opsroom.engine.sheets.boxes import MOST, USUAL, Box, Slot


@dataclass(frozen=True)
class OnSheet:
    """Gives a field a box on its owner's record sheet: `wounds: Annotated[int, OnSheet()]`.

    The field may be a whole number, text, a bool, an enum, or a list of texts or of an enum.
    """

    title: str = ""
    """By default it is the field's name, with a capital and with spaces."""
    usual: int = USUAL
    least: int = 0
    most: int = MOST

    @staticmethod
    def boxes(*owners: object) -> list[Box[Any]]:
        """A box for each marked field of these dataclasses, in the order of the fields."""
        return [
            mark._box(mark.title or name.replace("_", " ").capitalize(), kind, Slot.of(owner, name))
            for owner in owners
            for name, kind, mark in _marked_fields(type(owner))  # type: ignore[arg-type]
        ]

    def _box(self, title: str, kind: Any, kept: Slot[Any]) -> Box[Any]:
        if kind is bool:
            return Box.yes_or_no(title, kept)
        if kind is int:
            return Box.count(title, kept, self.usual, least=self.least, most=self.most)
        if kind is str:
            return Box.words(title, kept)
        if get_origin(kind) is list:
            (item,) = get_args(kind)
            return Box.some_words(title, kept) if item is str else Box.some_of(title, kept, item)
        if isinstance(kind, type) and issubclass(kind, Enum):
            return Box.one_of(title, kept, list(kind))
        raise TypeError(f"A record sheet has no plain box for {title}, which is a {kind}.")


@cache
def _marked_fields(shape: type) -> list[tuple[str, Any, OnSheet]]:
    return [
        (name, get_args(hint)[0], mark)
        for name, hint in get_type_hints(shape, include_extras=True).items()
        for mark in getattr(hint, "__metadata__", ())
        if isinstance(mark, OnSheet)
    ]
