"""The mission or duel that is under way."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from opsroom.rulesets.long_haul.pilots import Quality, Side


class Task(StrEnum):
    CAP = "CAP"
    SWEEP = "Sweep"
    ESCORT = "Escort"
    STRIKE = "Strike"
    DUEL = "Duel"


class Ground(StrEnum):
    FRIENDLY = "friendly"
    NEUTRAL = "neutral"
    ENEMY = "enemy"

    @cached_property
    def to_the_other_side(self) -> "Ground":
        return {Ground.FRIENDLY: Ground.ENEMY, Ground.ENEMY: Ground.FRIENDLY}.get(self, self)


class Scenario(StrEnum):
    FIGHTERS = "Fighter against fighter"
    BOMBERS = "Fighter against bomber"
    JABOS = "Jabos over England"
    DUEL = "Duel"


_DUEL = Scenario.DUEL


@dataclass(slots=True)
class Sortie:
    pilot: str
    machine: int
    fights: bool = True
    """If not, the mission counts for promotion but not for quality."""
    malfunction: str = ""
    kills: int = 0
    nominated: bool = False


@dataclass(slots=True)
class BomberCrew:
    name: str
    quality: Quality


@dataclass(slots=True)
class Force:
    side: Side
    task: Task
    number: int = 0
    """The fighters that the enemy knows of. Who they are, and who has turned back, is secret."""
    sorties: list[Sortie] = field(default_factory=list)
    bombers: list[BomberCrew] = field(default_factory=list)
    ordnance: str = ""
    ground: Ground = Ground.NEUTRAL
    bold: bool = False
    """It sighted first, and chose the more hostile ground."""

    @property
    def fighting(self) -> list[Sortie]:
        return [sortie for sortie in self.sorties if sortie.fights]

    def sortie_of(self, pilot: str) -> Sortie | None:
        for sortie in self.sorties:
            if sortie.pilot == pilot:
                return sortie
        return None


@dataclass(slots=True)
class Encounter:
    forces: dict[Side, Force]
    first_sighter: Side | None = None
    scenario: Scenario | None = None
    """None until it is known that there will be a combat."""
    revealed: bool = False
    settled: bool = False

    @property
    def is_duel(self) -> bool:
        return self.scenario is _DUEL
