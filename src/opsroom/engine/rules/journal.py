"""What the umpire writes down: lines, and the working of each roll."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TypeAlias

from opsroom.engine.rules.tables import Check, Origin, Result, Table
from opsroom.engine.wording import Mention, Words

Audience: TypeAlias = tuple[str, ...] | None
"""The seats that may see something besides the umpire, or None for everyone."""

EVERYONE: Audience = None
UMPIRE_ONLY: Audience = ()

Sees: TypeAlias = Callable[[Audience], bool]
"""Whether some viewer is among an audience."""


class Tone(StrEnum):
    """How a line is set on the page."""

    PLAIN = "plain"
    NEWS = "news"
    GOOD = "good"
    BAD = "bad"
    WARNING = "warning"
    KILL = "kill"
    """The first person that it mentions, if any, is the victor, and the second his victim."""
    LOSS = "loss"
    """A kill, as the victim's side reads it."""
    MEDAL = "medal"
    PROMOTION = "promotion"

    @property
    def is_a_kill(self) -> bool:
        return self in (Tone.KILL, Tone.LOSS)


@dataclass(frozen=True)
class Roll:
    rule: str
    dice: str
    faces: list[int]
    """There are no faces if the players rolled on a table of their own and typed the outcome."""
    modifiers: dict[str, int]
    total: int | None
    outcome: Result
    origin: Origin
    typed: bool = False
    id: str = ""
    overruled: bool = False
    """The outcome is the umpire's, and not that of the dice."""


@dataclass(frozen=True)
class Line:
    words: Words
    audience: Audience = EVERYONE
    tone: Tone = Tone.PLAIN
    roll: Roll | None = None
    question: str | None = None
    """The id of the question that this line answers."""
    auto: bool = False
    loss_to: Audience = ()
    """The seats that read it as a loss of their own, whatever its tone is for the others."""
    step: str = field(default="", compare=False)
    """The key of a table's unfinished step, where the line is in a record with another key."""

    @property
    def table(self) -> str:
        return self.step.rpartition("/")[0]

    @property
    def mentions(self) -> list[Mention]:
        return list(dict.fromkeys(word for word in self.words if isinstance(word, Mention)))


def working(roll: Roll, table: Table | Check) -> str:
    """A roll in words: "rolled 5, +4 months since January = 9, needed 8 or more: gained"."""
    if not roll.faces:
        return f"{roll.outcome}, from the players' own table"
    terms = ["rolled " + " and ".join(map(str, roll.faces))]
    if table.thrown.bonus:
        terms.append(f"{table.thrown.bonus:+}")
    terms += [f"{value:+} {name}" for name, value in roll.modifiers.items()]
    text = ", ".join(terms)
    if isinstance(table, Check) and table.doubles:
        return f"{text}, needed doubles: {roll.outcome}"
    if len(terms) > 1 or len(roll.faces) > 1:
        text += f" = {roll.total}"
    if isinstance(table, Check):
        return f"{text}, needed {table.needs}: {roll.outcome}"
    return f"{text}: {roll.outcome}" if table.rows else text
