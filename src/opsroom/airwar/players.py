"""The people at a club's table."""

from collections.abc import Iterable
from dataclasses import dataclass

from opsroom.engine.questions import Form, Sheet, Text

PLAYER_NAME = Text("Name", longest=30)


@dataclass
class Player:
    id: str
    name: str


def player_sheet(title: str, names: Iterable[str], least: int, most: int) -> Sheet:
    rows = [{"name": name} for name in names]
    return Sheet(title, Form("Player", {"name": PLAYER_NAME}), rows, least, most)
