"""The aircraft and flights in a modelled fight, and what has happened to them."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import inf
from operator import attrgetter

from opsroom.airwar.missions.engagement import Aboard, Aircraft, Flight, Objective, Role

_ID = attrgetter("id")
_HOLD, _STRIKE = Objective.HOLD, Objective.STRIKE


@dataclass(frozen=True, slots=True)
class Rating:
    """What an aircraft is worth with its pilot in it."""

    prowess: float
    firepower: float
    toughness: float
    weight: int
    """In a flight's strength. It is whole, so that equal flights tie whatever each has lost."""
    is_bomber: bool


class Combatant:
    """One aircraft. Most come through untouched, so the class holds what is true until then."""

    hit_by: tuple[Aboard, ...] = ()
    """A crewman for each hit. If the aircraft is down, the last of them did it."""
    scorers: tuple[Aboard, ...] = ()
    """Those of its crew who have hit an enemy."""
    wounded: tuple[Aboard, ...] = ()
    killed: tuple[Aboard, ...] = ()
    """Those who did not get out when it went down."""
    down = False
    battered = False
    caught_running = False
    engaged = False
    """It has fired, or been fired on."""
    struck = False

    def __init__(self, aircraft: Aircraft, rating: Rating) -> None:
        self.aircraft = aircraft
        self.rating = rating


class Formation:
    """One flight."""

    struck = False
    fled = False

    def __init__(self, flight: Flight, ratings: Mapping[tuple[Role, int], Rating]) -> None:
        combatants, strength, least = [], 0, inf
        # By id, so that the order of a roster cannot matter.
        for aircraft in sorted(flight.aircraft, key=_ID):
            rating = ratings[aircraft.role, aircraft.quality + aircraft.skill]
            combatants.append(Combatant(aircraft, rating))
            strength += rating.weight
            if rating.prowess < least:
                least = rating.prowess
        self.flight = flight
        self.combatants, self.flying = combatants, combatants.copy()
        self.hit: list[Combatant] = []
        self.strength = strength
        self.least_prowess = least

    def strikers(self) -> list[Combatant]:
        """Fighters attack the target themselves only if they set out with no bombers."""
        bombers = [each for each in self.combatants if each.rating.is_bomber]
        return [each for each in self.flying if each in bombers] if bombers else self.flying

    def lose(self, combatant: Combatant) -> None:
        """It has gone down or gone home."""
        self.flying.remove(combatant)
        self.strength -= combatant.rating.weight

    def succeeded_against(self, theirs: "Formation") -> bool:
        objective = self.flight.objective
        if objective is _STRIKE and self.struck:
            return True
        if self.fled or not self.flying:
            return False
        unopposed = theirs.fled or not theirs.flying
        if objective is _STRIKE:
            return unopposed and bool(self.strikers())
        holds = unopposed or self.strength > theirs.strength
        return holds and (objective is _HOLD or not theirs.struck)
