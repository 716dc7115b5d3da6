"""The Squadron History: what a team flew in each season, by class of aircraft."""

from dataclasses import dataclass, field
from typing import NamedTuple

from opsroom.kit import Role

from .seasons import Season


class Berth(NamedTuple):
    """A place in the squadron, which a replacement aircraft takes over."""

    half: int
    number: int


class Issue(NamedTuple):
    """The type of a squadron or half-squadron, and how it came to have it."""

    type: str
    why: str


class Oddball(NamedTuple):
    berth: Berth
    type: str


@dataclass
class Entry:
    role: Role
    season: Season
    mission: int
    """The number of the one that made the entry."""
    halves: list[Issue]
    """Two for a mixed squadron, and otherwise one."""
    oddballs: list[Oddball] = field(default_factory=list)

    @property
    def is_mixed(self) -> bool:
        return len(self.halves) > 1

    @property
    def main_types(self) -> list[str]:
        return [half.type for half in self.halves]

    def type_in(self, berth: Berth) -> str:
        oddballs = (each.type for each in self.oddballs if each.berth == berth)
        return next(oddballs, self.halves[berth.half].type)


@dataclass
class History:
    entries: list[Entry] = field(default_factory=list)

    def of(self, role: Role, season: Season) -> Entry | None:
        return next((e for e in self.entries if (e.role, e.season) == (role, season)), None)

    def before(self, role: Role, season: Season) -> Entry | None:
        """The nearest earlier season on record."""
        earlier = (each for each in self.entries if each.role is role and each.season < season)
        return max(earlier, key=lambda each: each.season, default=None)

    def strike_out(self, mission: int) -> None:
        self.entries = [each for each in self.entries if each.mission != mission]
