"""The mission or duel that is under way."""

from dataclasses import dataclass, field
from enum import StrEnum

from .pilots import Quality, Side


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

    @property
    def to_the_other_side(self) -> "Ground":
        return {Ground.FRIENDLY: Ground.ENEMY, Ground.ENEMY: Ground.FRIENDLY}.get(self, self)


class Scenario(StrEnum):
    FIGHTERS = "Fighter against fighter"
    BOMBERS = "Fighter against bomber"
    JABOS = "Jabos over England"
    DUEL = "Duel"


@dataclass
class Sortie:
    pilot: str
    machine: int
    fights: bool = True
    """If not, the mission counts for promotion but not for quality."""
    malfunction: str = ""
    kills: int = 0
    nominated: bool = False


@dataclass
class BomberCrew:
    name: str
    quality: Quality


@dataclass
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
        return next((sortie for sortie in self.sorties if sortie.pilot == pilot), None)


@dataclass
class Encounter:
    forces: dict[Side, Force]
    first_sighter: Side | None = None
    scenario: Scenario | None = None
    """None until it is known that there will be a combat."""
    revealed: bool = False
    settled: bool = False

    @property
    def is_duel(self) -> bool:
        return self.scenario is Scenario.DUEL
