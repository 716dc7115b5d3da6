"""The boards of names that every squadron keeps: its best, and its lost."""

from collections.abc import Iterable
from dataclasses import dataclass

from opsroom.engine.rules.boards import Card, Cell, Grid

LEADERS_SHOWN = 20


@dataclass(frozen=True)
class Career:
    card: Card
    unit: str
    kills: int
    fate: str = ""
    """How he was lost, if he was."""


def leader_board(careers: Iterable[Career]) -> Grid:
    leaders = sorted((each for each in careers if each.kills), key=lambda each: -each.kills)
    del leaders[LEADERS_SHOWN:]
    rows: list[list[Cell]] = [
        [each.card.name, each.kills, each.unit + (f"; {each.fate}" if each.fate else "")]
        for each in leaders
    ]
    cards = [each.card for each in leaders]
    return Grid(
        "leading-scorers",
        "Leading scorers",
        ["Name", "Kills", "Of"],
        rows,
        cards=cards,
        ranked=True,
    )


def roll_of_honour(careers: Iterable[Career]) -> Grid:
    lost = [each for each in careers if each.fate]
    rows: list[list[Cell]] = [
        [each.card.name, each.kills, f"{each.unit}; {each.fate}"] for each in lost
    ]
    cards = [each.card for each in lost]
    return Grid("roll-of-honour", "Roll of honour", ["Name", "Kills", "Fate"], rows, cards=cards)
