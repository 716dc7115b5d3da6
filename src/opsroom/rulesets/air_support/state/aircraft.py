"""The sides, and the types of aircraft that they can field."""

from dataclasses import dataclass
from enum import StrEnum


class Side(StrEnum):
    ALLIES = "allies"
    AXIS = "axis"

    @property
    def called(self) -> str:
        return self.capitalize()

    @property
    def adjective(self) -> str:
        return "Allied" if self is Side.ALLIES else "Axis"

    @property
    def enemy(self) -> "Side":
        return Side.AXIS if self is Side.ALLIES else Side.ALLIES


class Kind(StrEnum):
    FIGHTER = "fighter"
    GROUND_ATTACK = "ground attack"
    DIVE_BOMBER = "dive bomber"
    LOW_BOMBER = "low bomber"
    HIGH_BOMBER = "high bomber"
    OWN = "own class"


class Pilot(StrEnum):
    POOR = "poor"
    """A campaign's raw pilots are these."""
    REGULAR = "regular"
    ELITE = "elite"

    @property
    def steps(self) -> int:
        """Above or below a regular."""
        return list(Pilot).index(self) - 1


class Load(StrEnum):
    NONE = "guns only"
    BOMBS = "bombs"
    TORPEDOES = "torpedoes"
    ROCKETS = "rockets"

    @property
    def is_heavy(self) -> bool:
        return self in (Load.BOMBS, Load.TORPEDOES)


@dataclass(frozen=True)
class Type:
    name: str
    side: Side
    kind: Kind
    price: int
    jet: bool = False

    @property
    def id(self) -> str:
        return self.name

    @property
    def is_fighter(self) -> bool:
        return self.kind is Kind.FIGHTER

    @property
    def is_bomber(self) -> bool:
        return self.kind in (Kind.DIVE_BOMBER, Kind.LOW_BOMBER, Kind.HIGH_BOMBER)

    @property
    def described(self) -> str:
        return f"jet {self.kind}" if self.jet else self.kind

    @property
    def note(self) -> str:
        return f"{self.described}, {self.price}"

    @property
    def as_seen(self) -> str:
        """What the enemy may know it by. A plane's own name would tell him how many there are."""
        return f"{self.side.adjective} {self.name}"
