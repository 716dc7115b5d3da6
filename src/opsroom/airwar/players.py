"""Taking the names of the people at a club's table."""

from collections.abc import Iterable

from opsroom.engine.questions import Form, Sheet, Text

PLAYER_NAME = Text("Name", longest=30)


def player_sheet(title: str, names: Iterable[str], least: int, most: int) -> Sheet:
    rows = [{"name": name} for name in names]
    return Sheet(title, Form("Player", {"name": PLAYER_NAME}), rows, least, most)
