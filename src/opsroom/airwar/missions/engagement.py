"""Who meets whom in the air, what each side is there to do, and what may become of them."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Any, Generic, TypeAlias

from pydantic import PlainSerializer, PlainValidator
from typing_extensions import TypeVar

from opsroom.engine.wording import Named


class Role(StrEnum):
    FIGHTER = "fighter"
    TWO_SEATER = "two-seater"
    BOMBER = "bomber"


class Objective(StrEnum):
    HOLD = "hold"
    """Be the side that is left on the table."""
    STRIKE = "strike"
    """Reach a target."""
    DEFEND = "defend"
    """Stop the other side's strike, and hold the table."""


class Lethality(StrEnum):
    HISTORICAL = "historical"
    TABLETOP = "tabletop"


class Fate(StrEnum):
    HOME = "home"
    DAMAGED = "damaged"
    PROBABLE = "probable"
    """It got home, so badly hurt that the enemy may count it as probably destroyed."""
    DOWN = "down"
    WRONG_EDGE = "wrong edge"

    @property
    def lost(self) -> bool:
        return self in (Fate.DOWN, Fate.WRONG_EDGE)

    @property
    def claimable(self) -> bool:
        return self in (Fate.DAMAGED, Fate.PROBABLE, Fate.DOWN)


@dataclass
class Crewman:
    """Somebody aboard. A rule may put its own airmen aboard instead, who are stored as these."""

    id: str
    name: str
    form: str = ""
    """What the debrief shows beside his name."""
    player: str = ""
    """The id of the player who flies him, if he has one."""


def player_of(man: Named) -> str:
    return getattr(man, "player", "")


def _as_a_crewman(man: Named) -> Crewman:
    return Crewman(man.id, man.name, getattr(man, "form", ""), player_of(man))


Man = TypeVar("Man", bound=Named, default=Any)

_Stored: TypeAlias = Annotated[
    Man,
    PlainValidator(lambda stored: Crewman(**stored)),
    PlainSerializer(lambda man: vars(_as_a_crewman(man))),
]


@dataclass
class Aircraft(Generic[Man]):
    id: str
    type: str
    crew: list[_Stored[Man]]
    """The pilot comes first."""
    role: Role = Role.FIGHTER
    quality: float = 0
    """Steps above or below an ordinary machine of its day."""
    skill: int = 0
    """Its pilot's steps above or below an ordinary one."""
    note: str = ""
    guns: int = 0
    """Steps that make it hit more or less often, and no harder or easier to hit."""

    @property
    def pilot(self) -> Man:
        return self.crew[0]

    @property
    def name(self) -> str:
        return f"{self.pilot.name}'s {self.type}"


@dataclass
class Flight(Generic[Man]):
    id: str
    """The side's id."""
    name: str
    aircraft: list[Aircraft[Man]]
    objective: Objective = Objective.HOLD
    presses_on: int = 0
    """The rounds of a modelled fight for which its orders keep it there, whatever the odds."""

    @property
    def crew(self) -> list[Man]:
        return [crewman for aircraft in self.aircraft for crewman in aircraft.crew]


@dataclass
class Engagement:
    """A meeting of two flights. No two flights, aircraft or crewmen in it share an id."""

    flights: tuple[Flight, Flight]
    lethality: Lethality
    drop: str | None = None
    """The id of the flight that has surprised the other."""
    to_the_finish: bool = False
    """Nobody may run or break off."""
    spare_pilots: bool = False
    """If the dogfight model fights it, the rules are to kill and capture nobody."""

    @property
    def aircraft(self) -> list[Aircraft]:
        return [aircraft for flight in self.flights for aircraft in flight.aircraft]

    @property
    def crew(self) -> list[Named]:
        return [crewman for flight in self.flights for crewman in flight.crew]

    def opposing(self, flight: Flight) -> Flight:
        first, second = self.flights
        return second if flight.id == first.id else first
