"""A club's rules: the rows of each catalogue in `tables/league.toml`."""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from opsroom import kit

from ..state import Side, Standing

TABLES = "*-table"
"""The pattern for the ids of the club's tables."""


def slug(name: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", name.casefold()))


def table_id(name: str) -> str:
    """Both "Wound" and "Wound table" are `wound-table`."""
    return f"{slug(name).removesuffix('-table')}-table"


@dataclass(frozen=True)
class Season:
    sides: Literal["fixed", "drawn", "opposition"]
    periods: Literal["in order", "rolled", "chosen"]
    missions: Literal["free", "listed", "rolled", "struck off"]
    one_mission_a_night: bool
    shared_kills: Literal["last hit", "fractions", "all"]
    level_by: str
    levels_fall: bool
    won_by: str


@dataclass(frozen=True)
class Named:
    name: str


@dataclass(frozen=True)
class Force(Named):
    nation: str


@dataclass(frozen=True)
class Period(Named):
    games: int


@dataclass(frozen=True)
class Mission(Named):
    briefing: str


@dataclass(frozen=True)
class Kind(Named):
    played: Literal["either", "any time", "club night"]


@dataclass(frozen=True)
class Type(Named):
    side: str
    role: kit.Role
    first: str
    last: str
    quality: int


@dataclass(frozen=True)
class Place(Named):
    role: kit.Role
    posts: list[str]
    aircraft: Literal["one", "one each"]
    least: int
    most: int


@dataclass(frozen=True)
class Level(Named):
    at: int
    steps: int


@dataclass(frozen=True)
class Status(Named):
    counts_as: Standing
    can_be_released: bool


@dataclass(frozen=True)
class ReportBox(Named):
    takes: Literal["tick", "number", "choice"]
    choices: list[str]
    most: int
    asked: Literal["always", "if down", "if not down"]
    if_modelled: str


class Do(StrEnum):
    """All that an effect can do."""

    ADD = "add to"
    SET_LEVEL = "set level"
    SET_STATUS = "set status"
    SET_RANK = "set rank"
    MISS_GAMES = "miss games"
    MISS_PERIODS = "miss periods"
    GIVE_SKILL = "give skill"
    GIVE_MEDAL = "give medal"
    ROLL = "roll"
    SAY = "say"


@dataclass(frozen=True)
class Effect:
    do: Do
    what: str = ""
    amount: str | int = ""
    only_if: str = ""


@dataclass(frozen=True, kw_only=True)
class ForNewPilots(Effect):
    who: Literal["everyone", "first pilots", "replacements"]


@dataclass(frozen=True, kw_only=True)
class OfAnOutcome(Effect):
    table: str
    outcome: str


@dataclass(frozen=True, kw_only=True)
class Threshold(Effect):
    counter: str
    when: Literal["at", "every"]
    number: int


@dataclass(frozen=True)
class Earning:
    counter: str
    amount: str | int
    for_each: str
    only_if: str


@dataclass(frozen=True)
class Modifier:
    table: str
    amount: int
    for_each: str
    only_if: str


@dataclass(frozen=True)
class OtherDice:
    table: str
    dice: str
    only_if: str


@dataclass(frozen=True)
class Ladder:
    """One table of standings."""

    title: str
    of: Literal["pilots", "players", "sides"]
    counter: str
    first_games: int
    only_if: str
    ties: list[str]

    @property
    def counts_only_some(self) -> bool:
        return bool(self.first_games or self.only_if)


@dataclass(frozen=True)
class Skill(Named):
    rule: str


class Book:
    """Get it from `book_of`, which reads each rulebook once."""

    def __init__(self, rulebook: kit.Rulebook) -> None:
        rows = rulebook.catalogue
        self.rulebook = rulebook
        self.season = rows("season", Season)[0]
        self.sides = dict(zip(Side, rows("sides", Force), strict=False))
        self.periods, self.missions = rows("periods", Period), rows("missions", Mission)
        self.kinds, self.types = rows("kinds", Kind), rows("aircraft", Type)
        self.places, self.levels = rows("places", Place), rows("levels", Level)
        self.statuses, self.boxes = rows("statuses", Status), rows("boxes", ReportBox)
        self.new_pilots = rows("new-pilots", ForNewPilots)
        self.after_a_game = rows("after-a-game", Effect)
        self.effects = rows("effects", OfAnOutcome)
        self.modifiers, self.dice = rows("modifiers", Modifier), rows("dice", OtherDice)
        self.earning, self.thresholds = rows("earning", Earning), rows("thresholds", Threshold)
        self.ladders = rows("standings", Ladder)
        self.counters, self.ranks = self.names("counters"), self.names("ranks")
        self.skills = {each.name: each.rule for each in rows("club-skills", Skill)}
        self.medals = [kit.Medal(id=slug(e), name=e, bars=True) for e in self.names("medals")]
        self.tables = [table_id(name) for name in self.names("club-tables")]

    def names(self, catalogue: str) -> list[str]:
        return [each.name for each in self.rulebook.catalogue(catalogue, Named)]

    def place(self, name: str) -> Place:
        return next((each for each in self.places if each.name == name), self.places[0])

    def word_for(self, *standings: Standing) -> Status:
        """The club's first status that counts as one of those, or else a plain one."""
        found = (each for each in self.statuses if each.counts_as in standings)
        return next(found, Status(standings[0].capitalize(), standings[0], False))

    def status(self, word: str) -> Status | None:
        return next((each for each in self.statuses if each.name == word), None)


@kit.cached
def book_of(rulebook: kit.Rulebook) -> Book:
    return Book(rulebook)
