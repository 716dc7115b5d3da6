"""A medal, and the bars that stand for winning it again."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum

from opsroom.airwar.people.airmen import Airman, Decorations
from opsroom.engine.rules.journal import Tone
from opsroom.engine.rules.umpire import Umpire


class Ranks(StrEnum):
    ANY = "any"
    OFFICERS = "officers"
    OTHER_RANKS = "other ranks"


@dataclass(frozen=True, kw_only=True)
class Medal:
    """A row of a catalogue of medals. A rule set adds what it takes to win one in a subclass."""

    id: str
    name: str
    ranks: Ranks = Ranks.ANY
    after: str = ""
    """The id of a medal that must be held first."""
    bars: bool = False
    bar_name: str = "bar"

    def is_open_to(self, held: Container[str], *, officer: bool) -> bool:
        return (
            self.ranks in (Ranks.ANY, Ranks.OFFICERS if officer else Ranks.OTHER_RANKS)
            and (not self.after or self.after in held)
            and (self.bars or self.id not in held)
        )

    def award(self, man: Airman, umpire: Umpire) -> None:
        held = man.medals
        award = f"a {self.bar_name} to his" if self.id in held else "the"
        held[self.id] = held.get(self.id, 0) + 1
        template = "{man} is awarded {award} {medal}."
        umpire.say(template, tone=Tone.MEDAL, man=man, award=award, medal=self.name)

    def as_worn(self, times: int) -> str:
        if times == 1:
            return self.name
        bars = self.bar_name if times == 2 else f"{times - 1} {self.bar_name}s"
        return f"{self.name} and {bars}"


def as_worn(medals: Iterable[Medal], held: Mapping[str, int]) -> str:
    """A man's medals in words, in the catalogue's order. One with several rows is worn once."""
    worn = {each.id: each.as_worn(held[each.id]) for each in medals if each.id in held}
    return ", ".join(worn.values())


def with_lower_grades(medals: Iterable[Medal], held: Decorations) -> Decorations:
    """The medals held, and those that they are higher grades of.

    One that is won again as a bar is an award in its own right, so the DSO brings no DFC.
    """
    grade_below = {each.id: each.after for each in medals if each.after and not each.bars}
    every = dict(held)
    for medal in held:
        while (medal := grade_below.get(medal, "")) and medal not in every:
            every[medal] = 1
    return every
