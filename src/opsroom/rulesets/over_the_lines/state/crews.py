"""A crewman's record, and what follows from it."""

from dataclasses import KW_ONLY, dataclass, field
from enum import StrEnum
from typing import Annotated

from opsroom.kit import (
    Airman,
    Availability,
    Casualty,
    OnSheet,
    Rulebook,
    Status,
    cached,
    counted,
    makes_an_ace,
)

from .seasons import Season


class Nation(StrEnum):
    BRITISH = "british"
    FRENCH = "french"
    GERMAN = "german"


class Post(StrEnum):
    PILOT = "pilot"
    OBSERVER = "observer"
    GUNNER = "gunner"


class Standing(Status):
    SERVING = "serving", Availability.AVAILABLE
    BORROWED = "borrowed", Availability.AVAILABLE
    KILLED = "killed", Availability.GONE, Casualty.KILLED
    CAPTURED = "captured", Availability.GONE, Casualty.CAPTURED
    POSTED_AWAY = "posted away", Availability.GONE
    RETIRED = "retired", Availability.GONE


class Side(StrEnum):
    ENTENTE = "entente"
    GERMAN = "german"

    @property
    def enemy(self) -> "Side":
        return Side.GERMAN if self is Side.ENTENTE else Side.ENTENTE


@dataclass(frozen=True)
class Rank:
    nation: Nation
    name: str
    officer: bool


@dataclass(frozen=True)
class Skill:
    name: str
    missions: int
    steps: int
    """The steps of skill that the dogfight model gives it."""


@dataclass(eq=False)
class Flyer(Airman):
    """A pilot belongs to a player. Observers and gunners have none, and belong to the team."""

    side: Side
    nation: Nation
    post: Post
    _: KW_ONLY
    status: Standing = Standing.SERVING
    heritage: Annotated[str, OnSheet()] = ""
    rank: str = ""
    promotion_rolls: Annotated[int, OnSheet()] = 0
    passed_over: Annotated[int, OnSheet("Times passed over", usual=6)] = 0
    barred: list[Season] = field(default_factory=list)
    lost_in: str = ""
    imported_kills: int = 0
    """Whatever medals these could earn count as tried for, until he scores again."""
    has_flown: bool = False
    """He has flown in this campaign. His first `missions` were rolled."""

    @property
    def kills_with_medals(self) -> int:
        """Each medal counts as a further kill."""
        return self.kills + sum(self.medals.values())

    @property
    def missions_with_medals(self) -> int:
        """Each medal counts as a further mission."""
        return self.missions + sum(self.medals.values())

    @property
    def titled(self) -> str:
        return f"{self.rank} {self.name}"

    @property
    def note(self) -> str:
        missions = counted(self.missions_with_medals, "mission")
        return f"{self.rank}, {missions}, {counted(self.kills_with_medals, 'kill')}"

    @property
    def is_serving(self) -> bool:
        return self.status is Standing.SERVING

    def can_fly(self, season: Season) -> bool:
        return self.status.is_available and season not in self.barred


@cached
def ladder(nation: Nation, rulebook: Rulebook) -> list[Rank]:
    """A nation's ranks, from the lowest up."""
    return [rank for rank in rulebook.catalogue("ranks", Rank) if rank.nation is nation]


def rung(man: Flyer, rulebook: Rulebook) -> int:
    return [rank.name for rank in ladder(man.nation, rulebook)].index(man.rank)


def ranks_above(man: Flyer, rulebook: Rulebook) -> list[Rank]:
    return ladder(man.nation, rulebook)[rung(man, rulebook) + 1 :]


def is_officer(man: Flyer, rulebook: Rulebook) -> bool:
    return ladder(man.nation, rulebook)[rung(man, rulebook)].officer


def skill(man: Flyer, rulebook: Rulebook) -> Skill:
    skills = reversed(rulebook.catalogue("skills", Skill))
    return next(each for each in skills if each.missions <= man.missions_with_medals)


def is_ace(man: Flyer, rulebook: Rulebook) -> bool:
    return makes_an_ace(man.kills, rulebook)


def is_preferred(man: Flyer, rulebook: Rulebook) -> bool:
    near_the_top = len(ranks_above(man, rulebook)) < rulebook.number("preferred-ranks")
    return near_the_top or is_ace(man, rulebook)


def character(man: Flyer, rulebook: Rulebook) -> str:
    marks = {"Ace": is_ace(man, rulebook), "Preferred": is_preferred(man, rulebook)}
    return ", ".join([skill(man, rulebook).name, *(mark for mark in marks if marks[mark])])
