"""A crewman's record sheet."""

from dataclasses import dataclass, field
from enum import StrEnum

from opsroom.airwar.people.kills import makes_an_ace
from opsroom.airwar.people.medals import Decorations
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.wording import counted
from opsroom.rulesets.over_the_lines.seasons import Season


class Nation(StrEnum):
    BRITISH = "british"
    FRENCH = "french"
    GERMAN = "german"


class Post(StrEnum):
    PILOT = "pilot"
    OBSERVER = "observer"
    GUNNER = "gunner"


class Standing(StrEnum):
    SERVING = "serving"
    BORROWED = "borrowed"
    KILLED = "killed"
    CAPTURED = "captured"
    POSTED_AWAY = "posted away"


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
    """For the dogfight model."""


@dataclass
class Crewman:
    id: str
    name: str
    nation: Nation
    post: Post
    player: str
    """His id. Observers and gunners have none, and belong to the team."""
    heritage: str = ""
    rank: str = ""
    sorties: int = 0
    """The missions that he has really flown."""
    victories: int = 0
    """His real kills."""
    medals: Decorations = field(default_factory=dict)
    promotion_rolls: int = 0
    passed_over: int = 0
    barred: list[Season] = field(default_factory=list)
    standing: Standing = Standing.SERVING
    lost_in: str = ""
    imported_kills: int = 0
    """Whatever medals these could earn count as tried for, until he scores again."""
    has_flown: bool = False
    """In this campaign. His first `sorties` were rolled."""

    @property
    def kills(self) -> int:
        """Each medal counts as a further kill."""
        return self.victories + sum(self.medals.values())

    @property
    def missions(self) -> int:
        """Each medal counts as a further mission."""
        return self.sorties + sum(self.medals.values())

    @property
    def titled(self) -> str:
        return f"{self.rank} {self.name}"

    @property
    def note(self) -> str:
        return f"{self.rank}, {counted(self.missions, 'mission')}, {counted(self.kills, 'kill')}"

    @property
    def is_serving(self) -> bool:
        return self.standing is Standing.SERVING

    def can_fly(self, season: Season) -> bool:
        return self.standing in (Standing.SERVING, Standing.BORROWED) and season not in self.barred


def ladder(nation: Nation, rulebook: Rulebook) -> list[Rank]:
    """From the lowest rank up."""
    return [rank for rank in rulebook.catalogue("ranks", Rank) if rank.nation is nation]


def rung(man: Crewman, rulebook: Rulebook) -> int:
    return [rank.name for rank in ladder(man.nation, rulebook)].index(man.rank)


def ranks_above(man: Crewman, rulebook: Rulebook) -> list[Rank]:
    return ladder(man.nation, rulebook)[rung(man, rulebook) + 1 :]


def is_officer(man: Crewman, rulebook: Rulebook) -> bool:
    return ladder(man.nation, rulebook)[rung(man, rulebook)].officer


def skill(man: Crewman, rulebook: Rulebook) -> Skill:
    return [each for each in rulebook.catalogue("skills", Skill) if each.missions <= man.missions][
        -1
    ]


def is_ace(man: Crewman, rulebook: Rulebook) -> bool:
    return makes_an_ace(man.victories, rulebook)


def is_preferred(man: Crewman, rulebook: Rulebook) -> bool:
    near_the_top = len(ranks_above(man, rulebook)) < rulebook.number("preferred-ranks")
    return near_the_top or is_ace(man, rulebook)


def character(man: Crewman, rulebook: Rulebook) -> str:
    marks = ["Ace"] * is_ace(man, rulebook) + ["Preferred"] * is_preferred(man, rulebook)
    return ", ".join([skill(man, rulebook).name, *marks])
