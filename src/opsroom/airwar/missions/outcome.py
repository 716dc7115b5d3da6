"""What came of a fight, as the table reports it."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from opsroom.airwar.missions.details import Detail
from opsroom.airwar.missions.engagement import Aircraft, Engagement, Fate, Flight
from opsroom.engine.rules.umpire import Umpire
from opsroom.engine.wording import Named

T = TypeVar("T")


@dataclass
class Outcome:
    """Holds only what differs from "everyone home, and nothing to report"."""

    fates: dict[str, Fate] = field(default_factory=dict)
    claims: dict[str, list[str]] = field(default_factory=dict)
    """For an aircraft, the ids of the enemy crewmen who claim it."""
    details: dict[tuple[str, str], Any] = field(default_factory=dict)
    """What was reported, by the ids of the subject and the detail."""
    modelled: bool = False
    """The dogfight model fought it, and not the players."""
    spares_pilots: bool = False
    """It was modelled, in a campaign where such a fight costs nobody his life or liberty."""

    def fate(self, aircraft: Named) -> Fate:
        return self.fates.get(aircraft.id, Fate.HOME)

    def claimants(self, aircraft: Named) -> list[str]:
        return self.claims.get(aircraft.id, [])

    def eventful(self, flight: Flight) -> list[Aircraft]:
        """A flight's aircraft that have a fate or a detail, or whose crews have a detail."""
        if not (told_of := {*self.fates, *(subject for subject, _ in self.details)}):
            return []
        return [
            each
            for each in flight.aircraft
            if each.id in told_of or any(man.id in told_of for man in each.crew)
        ]

    def victims_of(self, man: Named, enemy: Flight, fate: Fate = Fate.DOWN) -> list[Aircraft]:
        met_that_fate = (each for each in enemy.aircraft if self.fate(each) is fate)
        return [each for each in met_that_fate if man.id in self.claimants(each)]

    def says(self, detail: Detail[T], subject: Named) -> T:
        said: T = self.details.get((subject.id, detail.id), detail.usual)
        return said

    def spares(self, man: Named, fate: str, umpire: Umpire) -> bool:
        """Whether a man is spared a fate that would end his war. If he is, the journal says so."""
        if self.spares_pilots:
            umpire.say("{man} would be {fate}, but is spared.", man=man, fate=fate)
        return self.spares_pilots

    def calls_for(self, detail: Detail[Any]) -> bool:
        """Whether the flag that a detail comes after, if any, is set."""
        flag = detail.after
        return not flag or any(said for (_, each), said in self.details.items() if each == flag)

    def enter_fate(self, aircraft: Named, fate: Fate, claimants: list[str]) -> None:
        if fate is not Fate.HOME:
            self.fates[aircraft.id] = fate
        if claimants:
            self.claims[aircraft.id] = claimants

    def enter(self, detail: Detail[T], subject: Named, value: T) -> None:
        if value != detail.usual:
            self.details[subject.id, detail.id] = value


class Fought(NamedTuple):
    """A game that has been played."""

    engagement: Engagement
    outcome: Outcome
