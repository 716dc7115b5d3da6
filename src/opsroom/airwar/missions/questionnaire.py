"""What a rule set's debrief asks, whoever is in the fight, and how the dogfight model answers."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any

from opsroom.airwar.dogfight.combatants import Combatant
from opsroom.airwar.dogfight.model import Dogfight
from opsroom.airwar.missions.details import (
    AircraftDetail,
    CrewDetail,
    Detail,
    FlightDetail,
    NotStored,
)
from opsroom.airwar.missions.engagement import Aircraft, Fate, Flight
from opsroom.airwar.missions.outcome import Outcome
from opsroom.engine.wording import Named

Subject = Flight | Aircraft | Named


@dataclass(frozen=True)
class Questionnaire:
    fates: tuple[Fate, ...] = (Fate.HOME, Fate.DOWN)
    of_flights: tuple[FlightDetail[Any], ...] = ()
    of_aircraft: tuple[AircraftDetail[Any], ...] = ()
    of_crews: tuple[CrewDetail[Any], ...] = ()
    damaged_by: NotStored[Callable[[Combatant], Iterable[Named]]] = field(
        default=attrgetter("hit_by"), compare=False
    )
    """Whose hits leave a modelled aircraft damaged. If nobody's do, it is reported as home."""
    shares_kills: bool = False
    """Several crewmen may claim one aircraft that went down."""

    def details_of(
        self, subject: Subject, flight: Flight, aircraft: Aircraft | None
    ) -> list[Detail[Any]]:
        """`aircraft` is the subject's, or None if the subject is a flight."""
        if aircraft is None:
            return [each for each in self.of_flights if each.side in (None, flight.id)]
        details = self.of_aircraft if subject is aircraft else self.of_crews
        return [each for each in details if each.covers(aircraft, flight)]

    def read_off(self, fight: Dogfight) -> Outcome:
        """What a person would have typed in, had that been fought on the table."""
        outcome, (one, other) = Outcome(), fight.formations
        for detail in self.of_flights:
            for ours, theirs in ((one, other), (other, one)):
                if detail.modelled and detail.side in (None, ours.flight.id):
                    outcome.enter(detail, ours.flight, detail.modelled(ours, theirs))
        for formation in fight.formations:
            for combatant in formation.combatants:
                self._read_off_aircraft(combatant, formation.flight, outcome)
        return outcome

    def _read_off_aircraft(self, combatant: Combatant, flight: Flight, outcome: Outcome) -> None:
        aircraft, fate = combatant.aircraft, Fate.HOME
        if combatant.hit_by:
            fate, claimants = self._fate_of(combatant)
            outcome.enter_fate(aircraft, fate, claimants)
        for detail in self.of_aircraft:
            if (
                fate in detail.fates
                and detail.modelled
                and _is_asked(detail, aircraft, flight, outcome)
            ):
                outcome.enter(detail, aircraft, detail.modelled(combatant))
        for personal in self.of_crews:
            if (
                fate in personal.fates
                and personal.modelled
                and _is_asked(personal, aircraft, flight, outcome)
            ):
                for man in aircraft.crew:
                    outcome.enter(personal, man, personal.modelled(combatant, man))

    def _fate_of(self, combatant: Combatant) -> tuple[Fate, list[str]]:
        """The fate of an aircraft that was hit, and the ids of those who claim it."""
        if combatant.down:
            victors = combatant.hit_by if self.shares_kills else combatant.hit_by[-1:]
            return Fate.DOWN, sorted({man.id for man in victors})
        if combatant.battered and Fate.PROBABLE in self.fates:
            return Fate.PROBABLE, [combatant.hit_by[-1].id]
        if Fate.DAMAGED in self.fates and (by := {man.id for man in self.damaged_by(combatant)}):
            return Fate.DAMAGED, sorted(by)
        return Fate.HOME, []


def _is_asked(detail: Detail[Any], aircraft: Aircraft, flight: Flight, outcome: Outcome) -> bool:
    return detail.covers(aircraft, flight) and outcome.calls_for(detail)
