"""The people at the club's table."""

import re
from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass
from typing import Annotated, ClassVar

from opsroom.engine.rules.questions import Form, Register, Text
from opsroom.engine.sheets.fields import OnSheet

_NUMBERED = re.compile(r"(.+ )?player \d+", re.IGNORECASE)


@dataclass
class Player:
    """A person who plays for a side."""

    id: str
    name: str
    side: str
    _: KW_ONLY
    games: Annotated[int, OnSheet()] = 0
    other_kills: Annotated[int, OnSheet()] = 0
    """The kills from his aircraft that are on the record sheet of no pilot of his."""
    losses: Annotated[int, OnSheet()] = 0
    """The aircraft that he has lost."""
    has_left: bool = False

    NAME: ClassVar[Text] = Text("Name", longest=30)

    @property
    def is_named(self) -> bool:
        """False for a place such as "RAF player 2", which waits for somebody to take it."""
        return not _NUMBERED.fullmatch(self.name)

    @staticmethod
    def register(title: str, names: Iterable[str], least: int, most: int) -> Register:
        """The question that asks for the names of some players."""
        rows = [{"name": name} for name in names]
        return Register(title, Form("Player", {"name": Player.NAME}), rows, least, most)
