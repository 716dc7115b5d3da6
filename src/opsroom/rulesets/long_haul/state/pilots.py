"""A pilot's record."""

from dataclasses import KW_ONLY, dataclass, field
from enum import StrEnum
from typing import Annotated

from opsroom.kit import Airman, Availability, Casualty, OnSheet, Rulebook, Status, counted

LOWEST_OFFICER = 3
SENIOR_LEADER = 6
"""A leader of this rank draws better replacements, and is likelier to get Spitfires."""
TOP_RANK = 8


class Side(StrEnum):
    RAF = "raf"
    LUFTWAFFE = "luftwaffe"

    @property
    def force(self) -> str:
        return "RAF" if self is Side.RAF else "Luftwaffe"

    @property
    def enemy(self) -> "Side":
        return Side.LUFTWAFFE if self is Side.RAF else Side.RAF


class Quality(StrEnum):
    RECRUIT = "Recruit"
    GREEN = "Green"
    REGULAR = "Regular"
    VETERAN = "Veteran"

    @property
    def grade(self) -> int:
        """From 1, which is also the rank that a new pilot of this quality starts at."""
        return _QUALITIES.index(self) + 1

    @property
    def better(self) -> "Quality":
        return _QUALITIES[self.grade]


_QUALITIES = list(Quality)


class Trait(StrEnum):
    ACE = "Ace"
    CRACK_SHOT = "Crack Shot"
    HERO = "Hero"
    KEEN_EYES = "Keen Eyes"
    GIFTED = "Gifted"


class Standing(Status):
    PRESENT = "present", Availability.AVAILABLE
    ON_LEAVE = "on leave", Availability.AWAY
    IN_HOSPITAL = "in hospital", Availability.AWAY, Casualty.WOUNDED
    EVADING = "evading", Availability.AWAY
    KILLED = "killed", Availability.GONE, Casualty.KILLED
    CAPTURED = "captured", Availability.GONE, Casualty.CAPTURED
    DISCHARGED = "discharged", Availability.GONE
    POSTED = "given a squadron", Availability.GONE
    TRANSFERRED = "transferred", Availability.GONE
    DESK = "sent to a desk", Availability.GONE
    HALL_OF_FAME = "in the Hall of Fame", Availability.GONE
    RETIRED = "retired", Availability.GONE


@dataclass(frozen=True)
class Rank:
    rank: int
    raf: str
    luftwaffe: str


@dataclass
class Stint:
    """What a pilot has done since his rank last changed, or his quality."""

    missions: int = 0
    kills: int = 0


@dataclass(eq=False)
class Pilot(Airman):
    side: Side
    nationality: Annotated[str, OnSheet()]
    quality: Annotated[Quality, OnSheet()]
    rank: int
    _: KW_ONLY
    place: int = 0
    """His number in the section, from 0. An absentee shares it with whoever stands in."""
    skills: Annotated[list[Trait], OnSheet("Traits")] = field(default_factory=list)
    status: Standing = Standing.PRESENT
    back_for: int | None = None
    """The mission that an absentee returns in time for."""
    left_in: int | None = None
    """The week in which he left for good."""
    earlier_kills: Annotated[int, OnSheet()] = 0
    duel_kills: Annotated[int, OnSheet()] = 0
    """Both these kinds are also among his `kills`."""
    probables: Annotated[int, OnSheet(usual=80)] = 0
    damaged: Annotated[int, OnSheet(usual=150)] = 0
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
        """The kills that count for promotion and medals."""
        return self.kills - self.duel_kills

    @property
    def is_veteran(self) -> bool:
        return self.quality is Quality.VETERAN

    @property
    def is_ace(self) -> bool:
        return Trait.ACE in self.skills

    @property
    def form(self) -> str:
        return ", ".join([self.quality, *self.skills])

    @property
    def note(self) -> str:
        return self.form + (f", {counted(self.kills, 'kill')}" if self.kills else "")

    def seniority(self) -> tuple[int, ...]:
        return self.rank, self.missions, self.kills

    def worth(self) -> tuple[int, ...]:
        """How suggestions tell a better pilot from a worse."""
        return self.quality.grade, len(self.skills), self.kills, self.missions

    def claim_to_stay(self) -> tuple[int, ...]:
        """How suggestions choose who leaves the section: the worst, unless he was spared."""
        return self.spared, *self.worth()

    def rank_name(self, rulebook: Rulebook, rank: int | None = None) -> str:
        """What his service calls that rank, by default his own."""
        names = rulebook.catalogue("ranks", Rank)[(rank or self.rank) - 1]
        return names.raf if self.side is Side.RAF else names.luftwaffe
