"""The people at a club's table."""

from collections.abc import Iterable
from dataclasses import dataclass

from opsroom.engine.rules.questions import Form, Register, Text

PLAYER_NAME = Text("Name", longest=30)


@dataclass
class Player:
    id: str
    name: str


def player_register(title: str, names: Iterable[str], least: int, most: int) -> Register:
    rows = [{"name": name} for name in names]
    return Register(title, Form("Player", {"name": PLAYER_NAME}), rows, least, most)
