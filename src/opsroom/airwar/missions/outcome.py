"""What came of a fight, as the table reports it."""

from dataclasses import dataclass, field
from typing import Any, TypeVar

from opsroom.airwar.missions.details import Detail
from opsroom.airwar.missions.engagement import Aircraft, Fate, Flight
from opsroom.engine.wording import Named

T = TypeVar("T")

_HOME = Fate.HOME


@dataclass(slots=True)
class Outcome:
    """Holds only what differs from "everyone home, and nothing to report"."""

    fates: dict[str, Fate] = field(default_factory=dict)
    claims: dict[str, list[str]] = field(default_factory=dict)
    """For an aircraft, the ids of the enemy crewmen who claim it."""
    details: dict[tuple[str, str], Any] = field(default_factory=dict)
    """By the ids of the subject and the detail."""
    told_of: set[str] = field(default_factory=set)
    """The ids of the aircraft that have a fate or a detail, or whose crews have a detail."""

    def fate(self, aircraft: Named) -> Fate:
        return self.fates.get(aircraft.id, _HOME)

    def eventful(self, flight: Flight) -> list[Aircraft]:
        """Those of its aircraft that there is anything to report of."""
        return [each for each in flight.aircraft if each.id in self.told_of] if self.told_of else []

    def claimants(self, aircraft: Named) -> list[str]:
        return self.claims.get(aircraft.id, [])

    def victims_of(self, man: Named, enemy: Flight, fate: Fate = Fate.DOWN) -> list[Aircraft]:
        met_that_fate = (each for each in enemy.aircraft if self.fate(each) is fate)
        return [each for each in met_that_fate if man.id in self.claimants(each)]

    def says(self, detail: Detail[T], subject: Named) -> T:
        said: T = self.details.get((subject.id, detail.id), detail.usual)
        return said

    def calls_for(self, detail: Detail[Any]) -> bool:
        """Whether the flag that it comes after, if any, is set."""
        flag = detail.after
        return not flag or any(said for (_, each), said in self.details.items() if each == flag)

    def enter_fate(self, aircraft: Aircraft, fate: Fate, claimants: list[str]) -> None:
        self.fates[aircraft.id] = fate
        self.told_of.add(aircraft.id)
        if claimants:
            self.claims[aircraft.id] = claimants

    def enter(self, detail: Detail[T], subject: Named, aboard: Aircraft | None, value: T) -> None:
        self.details[subject.id, detail.id] = value
        if aboard:
            self.told_of.add(aboard.id)
