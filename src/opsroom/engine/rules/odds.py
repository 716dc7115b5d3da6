"""The exact chances of a table, a check or a roll-off."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, reduce
from operator import add

from opsroom.engine.codec import Json
from opsroom.engine.errors import BadTable
from opsroom.engine.rules.dice import Dice
from opsroom.engine.rules.tables import AGAIN, Check, Origin, Result, Table


@dataclass(frozen=True)
class Odds:
    table: str
    title: str
    dice: str
    origin: Origin
    outcomes: dict[Result, Fraction]

    def to_json(self) -> Json:
        outcomes = [
            {"outcome": outcome, "probability": as_fraction(chance)}
            for outcome, chance in self.outcomes.items()
        ]
        return vars(self) | {"outcomes": outcomes}


def chances(table: Table | Check, modifier: int = 0) -> dict[Result, Fraction]:
    """Each outcome's chance, in row order or success first, past any rows that roll again."""
    if isinstance(table, Check) and table.doubles:
        doubles = Fraction(1, table.thrown.sides)
        return {table.success: doubles, table.failure: 1 - doubles}
    numbered = isinstance(table, Table) and not table.rows
    ways: dict[Result, int] = {} if numbered else dict.fromkeys(table.outcomes, 0)
    for total, count in ways_to_throw(table.thrown).items():
        if (outcome := table.outcome((), total + modifier)) != AGAIN:
            ways[outcome] = ways.get(outcome, 0) + count
    if not (every_way := sum(ways.values())):
        raise BadTable(f"With {modifier:+}, every roll on {table.title} says to roll again.")
    return {outcome: Fraction(count, every_way) for outcome, count in ways.items()}


def chance_to_win(table: Table, ours: int, theirs: int) -> Fraction:
    """The chance that the first of two modifiers wins a roll-off, with ties rolled again."""
    own, other = chances(table, ours), chances(table, theirs)
    margins = [(int(a) - int(b), own[a] * other[b]) for a in own for b in other]
    wins = sum((chance for margin, chance in margins if margin > 0), Fraction(0))
    return wins / sum(chance for margin, chance in margins if margin)


def as_fraction(chance: Fraction) -> str:
    return f"{chance.numerator}/{chance.denominator}"


def as_percentage(chance: Fraction) -> str:
    """Rounding never makes the unlikely look impossible, or the likely certain."""
    percent = round(100 * chance)
    if 0 < chance < 1 and percent in (0, 100):
        return ">99%" if percent else "<1%"
    return f"{percent}%"


@cache
def ways_to_throw(dice: Dice) -> dict[int, int]:
    """The number of ways of throwing each total."""
    # Imported here, because most commands need no odds and it is slow to load.
    from icepool import Die, d

    alike = (count @ d(sides) for sides, count in Counter(dice.each).items())
    return dict(reduce(add, alike, Die([dice.bonus])).items())
