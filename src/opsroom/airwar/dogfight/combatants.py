"""The aircraft and flights in a modelled fight, and what has happened to them."""

from collections.abc import Callable
from dataclasses import dataclass
from math import inf

from opsroom.airwar.missions.engagement import Aircraft, Flight, Objective
from opsroom.engine.wording import Named


@dataclass(frozen=True)
class Rating:
    """What an aircraft is worth with its pilot in it."""

    prowess: float
    firepower: float
    toughness: float
    weight: int
    """In a flight's strength. It is whole, so that equal flights tie whatever each has lost."""
    is_bomber: bool


@dataclass(eq=False)
class Combatant:
    """One aircraft in a modelled fight."""

    aircraft: Aircraft
    rating: Rating
    hit_by: tuple[Named, ...] = ()
    """A crewman for each hit. If the aircraft is down, the last of them did it."""
    severities: tuple[float, ...] = ()
    """How near each hit that it survived came to bringing it down, evenly from 0 to 1."""
    scorers: tuple[Named, ...] = ()
    """The members of its crew who have hit an enemy."""
    wounded: tuple[Named, ...] = ()
    killed: tuple[Named, ...] = ()
    """The members of its crew who did not get out when it went down."""
    down: bool = False
    battered: bool = False
    caught_running: bool = False
    engaged: bool = False
    """The aircraft has fired, or been fired on."""
    struck: bool = False


class Formation:
    """One flight in a modelled fight."""

    def __init__(self, flight: Flight, rate: Callable[[Aircraft], Rating]) -> None:
        self.flight = flight
        # By id, so that the order of a roster cannot matter.
        in_order = sorted(flight.aircraft, key=lambda aircraft: aircraft.id)
        self.combatants = [Combatant(aircraft, rate(aircraft)) for aircraft in in_order]
        self.flying = self.combatants.copy()
        self.strength = sum(each.rating.weight for each in self.combatants)
        self.least_prowess = min((each.rating.prowess for each in self.combatants), default=inf)
        self.struck = self.fled = False

    def strikers(self) -> list[Combatant]:
        """Fighters attack the target themselves only if they set out with no bombers."""
        bombers = [each for each in self.combatants if each.rating.is_bomber]
        return [each for each in self.flying if each in bombers] if bombers else self.flying

    def lose(self, combatant: Combatant) -> None:
        """Take out an aircraft that has gone down or gone home."""
        self.flying.remove(combatant)
        self.strength -= combatant.rating.weight

    def succeeded_against(self, theirs: "Formation") -> bool:
        objective = self.flight.objective
        if objective is Objective.STRIKE and self.struck:
            return True
        if self.fled or not self.flying:
            return False
        unopposed = theirs.fled or not theirs.flying
        if objective is Objective.STRIKE:
            return unopposed and bool(self.strikers())
        holds = unopposed or self.strength > theirs.strength
        return holds and (objective is Objective.HOLD or not theirs.struck)
