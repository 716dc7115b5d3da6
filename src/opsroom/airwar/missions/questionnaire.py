"""What a rule set's debrief asks, whoever is in the fight, and how the dogfight model answers."""

from dataclasses import dataclass
from typing import Any

from opsroom.airwar.dogfight.combatants import Combatant, Formation
from opsroom.airwar.dogfight.model import Dogfight
from opsroom.airwar.missions.details import AircraftDetail, CrewDetail, Detail, FlightDetail
from opsroom.airwar.missions.engagement import Aboard, Aircraft, Fate, Flight
from opsroom.airwar.missions.outcome import Outcome

Subject = Flight | Aircraft | Aboard

_HOME, _DAMAGED, _PROBABLE, _DOWN = Fate.HOME, Fate.DAMAGED, Fate.PROBABLE, Fate.DOWN


@dataclass(frozen=True, slots=True)
class Questionnaire:
    fates: tuple[Fate, ...] = (Fate.HOME, Fate.DOWN)
    of_flights: tuple[FlightDetail[Any], ...] = ()
    of_aircraft: tuple[AircraftDetail[Any], ...] = ()
    of_crews: tuple[CrewDetail[Any], ...] = ()
    only_hits_count: bool = False
    """The model has nothing to say of an aircraft that nobody hit, so need not be asked."""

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
            if detail.side != other.flight.id:
                _read_off_flight(detail, one, other, outcome)
            if detail.side != one.flight.id:
                _read_off_flight(detail, other, one, outcome)
        for formation in fight.formations:
            for each in formation.hit if self.only_hits_count else formation.combatants:
                self._read_off_aircraft(each, formation.flight, outcome)
        return outcome

    def _read_off_aircraft(self, combatant: Combatant, flight: Flight, outcome: Outcome) -> None:
        aircraft, fate = combatant.aircraft, self._read_off_fate(combatant, outcome)
        for detail in self.of_aircraft:
            if fate in detail.fates and detail.modelled:
                value = detail.modelled(combatant)
                if value != detail.usual and _is_wanted(detail, aircraft, flight, outcome):
                    outcome.enter(detail, aircraft, aircraft, value)
        for personal in self.of_crews:
            if fate in personal.fates and personal.modelled:
                for man in aircraft.crew:
                    value = personal.modelled(combatant, man)
                    if value != personal.usual and _is_wanted(personal, aircraft, flight, outcome):
                        outcome.enter(personal, man, aircraft, value)

    def _read_off_fate(self, combatant: Combatant, outcome: Outcome) -> Fate:
        if combatant.down:
            fate, claimants = _DOWN, [combatant.hit_by[-1].id]
        elif combatant.battered and _PROBABLE in self.fates:
            fate, claimants = _PROBABLE, [combatant.hit_by[-1].id]
        elif combatant.hit_by and _DAMAGED in self.fates:
            fate, claimants = _DAMAGED, sorted({man.id for man in combatant.hit_by})
        else:
            return _HOME
        outcome.enter_fate(combatant.aircraft, fate, claimants)
        return fate


def _read_off_flight(
    detail: FlightDetail[Any], ours: Formation, theirs: Formation, outcome: Outcome
) -> None:
    if detail.modelled and (value := detail.modelled(ours, theirs)) != detail.usual:
        outcome.enter(detail, ours.flight, None, value)


def _is_wanted(detail: Detail[Any], aircraft: Aircraft, flight: Flight, outcome: Outcome) -> bool:
    return detail.covers(aircraft, flight) and outcome.calls_for(detail)
