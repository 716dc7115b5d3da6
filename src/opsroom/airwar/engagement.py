"""Who meets whom in the air, and what each side is there to do.

None of these is changed once it is made. They are not frozen only because that would make them
three times as slow to make, and a forecast makes millions.
"""

from dataclasses import dataclass
from enum import StrEnum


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


@dataclass
class Crewman:
    id: str
    name: str
    skill: int = 0
    """Steps above or below an ordinary pilot."""
    note: str = ""


@dataclass
class Aircraft:
    id: str
    type: str
    crew: list[Crewman]
    """The pilot comes first."""
    role: Role = Role.FIGHTER
    quality: int = 0
    """Steps above or below an ordinary machine of its day."""

    @property
    def pilot(self) -> Crewman:
        return self.crew[0]

    @property
    def name(self) -> str:
        return f"{self.pilot.name}'s {self.type}"


@dataclass
class Flight:
    id: str
    """The side's id."""
    name: str
    aircraft: list[Aircraft]
    objective: Objective = Objective.HOLD
    presses_on: int = 0
    """The rounds of a modelled fight for which its orders keep it there, whatever the odds."""

    @property
    def crew(self) -> list[Crewman]:
        return [crewman for aircraft in self.aircraft for crewman in aircraft.crew]


@dataclass
class Engagement:
    """No two flights, aircraft or crewmen in it share an id."""

    flights: tuple[Flight, Flight]
    lethality: Lethality
    drop: str | None = None
    """The id of the flight that has surprised the other."""
    to_the_finish: bool = False
    """Nobody may run or break off."""

    @property
    def aircraft(self) -> list[Aircraft]:
        return [aircraft for flight in self.flights for aircraft in flight.aircraft]

    @property
    def crew(self) -> list[Crewman]:
        return [crewman for flight in self.flights for crewman in flight.crew]

    def opposing(self, flight: Flight) -> Flight:
        first, second = self.flights
        return second if flight.id == first.id else first
