"""A pilot's record."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from operator import attrgetter

from opsroom.airwar.people.medals import Decorations
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.wording import counted

LOWEST_OFFICER = 3
SENIOR_LEADER = 6
"""A leader of this rank draws better replacements, and is likelier to get Spitfires."""
TOP_RANK = 8

SENIORITY, WORTH = attrgetter("seniority"), attrgetter("worth")


class Side(StrEnum):
    RAF = "raf"
    LUFTWAFFE = "luftwaffe"

    @cached_property
    def force(self) -> str:
        return "RAF" if self is Side.RAF else "Luftwaffe"

    @cached_property
    def enemy(self) -> "Side":
        return Side.LUFTWAFFE if self is Side.RAF else Side.RAF


RAF, LUFTWAFFE = Side.RAF, Side.LUFTWAFFE


class Quality(StrEnum):
    RECRUIT = "Recruit"
    GREEN = "Green"
    REGULAR = "Regular"
    VETERAN = "Veteran"

    @cached_property
    def grade(self) -> int:
        """From 1, which is also the rank that a new pilot of this quality starts at."""
        return _QUALITIES.index(self) + 1

    @cached_property
    def better(self) -> "Quality":
        return _QUALITIES[self.grade]


_QUALITIES = list(Quality)


class Trait(StrEnum):
    ACE = "Ace"
    CRACK_SHOT = "Crack Shot"
    HERO = "Hero"
    KEEN_EYES = "Keen Eyes"
    GIFTED = "Gifted"


class Standing(StrEnum):
    PRESENT = "present"
    ON_LEAVE = "on leave"
    IN_HOSPITAL = "in hospital"
    EVADING = "evading"
    KILLED = "killed"
    CAPTURED = "captured"
    DISCHARGED = "discharged"
    POSTED = "given a squadron"
    TRANSFERRED = "transferred"
    DESK = "sent to a desk"
    HALL_OF_FAME = "in the Hall of Fame"

    @cached_property
    def away(self) -> bool:
        return self in (Standing.ON_LEAVE, Standing.IN_HOSPITAL, Standing.EVADING)


# Reaching a member through its enum is slow, and these are asked for at every turn.
_PRESENT, _VETERAN, _ACE = Standing.PRESENT, Quality.VETERAN, Trait.ACE


@dataclass(frozen=True)
class Rank:
    rank: int
    raf: str
    luftwaffe: str


@dataclass(slots=True)
class Stint:
    """What a pilot has done since his rank last changed, or his quality."""

    missions: int = 0
    kills: int = 0

    def copy(self) -> "Stint":
        return Stint(self.missions, self.kills)


@dataclass(slots=True, eq=False)
class Pilot:
    id: str
    name: str
    side: Side
    nationality: str
    quality: Quality
    rank: int
    place: int = 0
    """His number in the section, from 0. An absentee shares it with whoever stands in."""
    traits: list[Trait] = field(default_factory=list)
    standing: Standing = Standing.PRESENT
    back_for: int | None = None
    """The mission that an absentee returns in time for."""
    left_in: int | None = None
    """The week in which he left for good."""

    missions: int = 0
    kills: int = 0
    """All of them, including the two kinds below."""
    earlier_kills: int = 0
    duel_kills: int = 0
    probables: int = 0
    damaged: int = 0
    medals: Decorations = field(default_factory=dict)
    at_rank: Stint = field(default_factory=Stint)
    last_passed_over: Stint | None = None
    """What `at_rank` was at his last failed promotion roll."""
    at_quality: Stint = field(default_factory=Stint)
    """Here only missions with a combat count, and so do duels."""
    imported_kills: int = 0
    """Whatever medals these could earn count as tried for, until he scores again."""
    spared: bool = False
    """A modelled fight would have cost him his life or liberty, but for `spare_pilots`."""

    @property
    def official_kills(self) -> int:
        """Those that count for promotion and medals."""
        return self.kills - self.duel_kills

    @property
    def is_present(self) -> bool:
        return self.standing is _PRESENT

    @property
    def is_veteran(self) -> bool:
        return self.quality is _VETERAN

    @property
    def is_ace(self) -> bool:
        return _ACE in self.traits

    @property
    def seniority(self) -> tuple[int, int, int]:
        return self.rank, self.missions, self.kills

    @property
    def worth(self) -> tuple[int, int, int, int]:
        """How suggestions tell a better pilot from a worse."""
        return self.quality.grade, len(self.traits), self.kills, self.missions

    @property
    def claim_to_stay(self) -> tuple[bool, tuple[int, int, int, int]]:
        """How suggestions choose who leaves the section: the worst, unless he was spared."""
        return self.spared, self.worth

    @property
    def form(self) -> str:
        return ", ".join([self.quality, *self.traits])

    @property
    def note(self) -> str:
        return self.form + (f", {counted(self.kills, 'kill')}" if self.kills else "")

    def rank_name(self, rulebook: Rulebook, rank: int | None = None) -> str:
        """What his service calls that rank, by default his own."""
        names = rulebook.catalogue("ranks", Rank)[(rank or self.rank) - 1]
        return names.raf if self.side is RAF else names.luftwaffe
