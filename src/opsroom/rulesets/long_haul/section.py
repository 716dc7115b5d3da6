"""One side's section: its pilots, its aircraft and its tallies."""

from dataclasses import dataclass, field

from opsroom.rulesets.long_haul.calendar import Date, Month
from opsroom.rulesets.long_haul.pilots import Pilot, Side, Standing


@dataclass
class Machine:
    number: int
    repaired_for: int = 0
    """The first mission that it can fly."""
    replaced_in: int = 0
    """The week in which a new one arrives, if it was destroyed."""

    def is_ready(self, date: Date) -> bool:
        return self.repaired_for <= date.mission and self.replaced_in <= date.week


@dataclass
class Upgrade:
    type: str
    week: int


@dataclass
class Tally:
    kills: int = 0
    probables: int = 0
    damaged: int = 0
    lost: int = 0
    extra_vp: int = 0


@dataclass
class Section:
    side: Side
    unit: str = ""
    call_sign: str = ""
    pilots: list[Pilot] = field(default_factory=list)
    """Present or away."""
    former: list[Pilot] = field(default_factory=list)
    named_leader: str = ""
    """He takes the lead back if he returns."""
    leader_id: str = ""

    machines: list[Machine] = field(default_factory=list)
    """The last is the reserve."""
    type: str = ""
    """What it is equipped with, though in the month of a reassignment it flies something less."""
    upgrades: list[Upgrade] = field(default_factory=list)
    reassigned_in: Month | None = None
    lent_by: str = ""
    """Its own unit, while it is reassigned."""
    malfunctions: int = 0
    """Those that wait for the next combat."""
    flexible_formations: bool = True
    harmonised_guns: bool = True
    tally: Tally = field(default_factory=Tally)

    @property
    def present(self) -> list[Pilot]:
        return [pilot for pilot in self.pilots if pilot.back_for is None]

    @property
    def leader(self) -> Pilot:
        return self.pilot(self.leader_id)

    @property
    def everyone(self) -> list[Pilot]:
        return self.pilots + self.former

    def pilot(self, pilot_id: str) -> Pilot:
        for pilot in self.pilots:
            if pilot.id == pilot_id:
                return pilot
        return next(pilot for pilot in self.former if pilot.id == pilot_id)

    def holder(self, place: int) -> Pilot | None:
        return next((pilot for pilot in self.present if pilot.place == place), None)

    def extra_place(self, size: int) -> int:
        """The next beyond the section's own, for a pilot whom the umpire has added."""
        return max([size - 1, *(pilot.place for pilot in self.pilots)]) + 1

    def ready_machines(self, date: Date) -> list[Machine]:
        return [machine for machine in self.machines if machine.is_ready(date)]

    def can_send(self, date: Date) -> int:
        return min(len(self.present), len(self.ready_machines(date)))

    def strike_off(self, pilot: Pilot, why: Standing, date: Date) -> None:
        pilot.standing, pilot.back_for, pilot.left_in = why, None, date.week
        self.pilots.remove(pilot)
        self.former.append(pilot)
