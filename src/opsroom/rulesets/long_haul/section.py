"""One side's section: its pilots, its aircraft and its tallies."""

from dataclasses import dataclass, field
from operator import attrgetter

from opsroom.rulesets.long_haul.calendar import Date, Month
from opsroom.rulesets.long_haul.encounter import Sortie
from opsroom.rulesets.long_haul.pilots import Pilot, Side, Standing

_PLACE, _PILOT = attrgetter("place"), attrgetter("pilot")


@dataclass(slots=True)
class Machine:
    number: int
    repaired_for: int = 0
    """The first mission that it can fly."""
    replaced_in: int = 0
    """The week in which a new one arrives, if it was destroyed."""


@dataclass(slots=True)
class Upgrade:
    type: str
    week: int


@dataclass(slots=True)
class Tally:
    kills: int = 0
    probables: int = 0
    damaged: int = 0
    lost: int = 0
    extra_vp: int = 0


@dataclass(slots=True)
class Section:
    side: Side
    unit: str = ""
    call_sign: str = ""
    present: list[Pilot] = field(default_factory=list)
    """In the order of their places."""
    away: list[Pilot] = field(default_factory=list)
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
    def pilots(self) -> list[Pilot]:
        """Present or away."""
        return sorted(self.away + self.present, key=_PLACE)

    @property
    def leader(self) -> Pilot:
        return self.pilot(self.leader_id)

    @property
    def everyone(self) -> list[Pilot]:
        return self.pilots + self.former

    def pilot(self, pilot_id: str) -> Pilot:
        for pilot in self.present:
            if pilot.id == pilot_id:
                return pilot
        for pilot in self.away + self.former[::-1]:
            if pilot.id == pilot_id:
                return pilot
        raise LookupError(pilot_id)

    def flying(self, sorties: list[Sortie]) -> list[Pilot]:
        """Until the debrief, when they are all still present."""
        if len(sorties) == len(self.present):
            return self.present.copy()
        ids = set(map(_PILOT, sorties))
        return [pilot for pilot in self.present if pilot.id in ids]

    def holder(self, place: int) -> Pilot | None:
        return next((pilot for pilot in self.present if pilot.place == place), None)

    def vacancies(self, size: int) -> list[int]:
        return sorted(set(range(size)).difference(map(_PLACE, self.present)))

    def extra_place(self, size: int) -> int:
        """The next beyond the section's own, for a pilot whom the umpire has added."""
        return max([size - 1, *(pilot.place for pilot in self.pilots)]) + 1

    def ready_machines(self, date: Date) -> list[Machine]:
        mission, week = date.mission, date.week
        return [e for e in self.machines if e.repaired_for <= mission and e.replaced_in <= week]

    def can_send(self, date: Date) -> int:
        return min(len(self.present), len(self.ready_machines(date)))

    def fall_in(self, *pilots: Pilot) -> None:
        self.present += pilots
        self.present.sort(key=_PLACE)

    def take_out(self, pilot: Pilot) -> None:
        """From whichever list he is on."""
        if pilot.left_in is not None:
            self.former.remove(pilot)
        else:
            (self.present if pilot.is_present else self.away).remove(pilot)

    def take_back(self, pilot: Pilot) -> None:
        self.take_out(pilot)
        pilot.standing, pilot.back_for, pilot.left_in = Standing.PRESENT, None, None
        self.fall_in(pilot)

    def send_away(self, pilot: Pilot, why: Standing, back_for: int) -> None:
        self.take_out(pilot)
        pilot.standing, pilot.back_for, pilot.left_in = why, back_for, None
        self.away.append(pilot)

    def strike_off(self, pilot: Pilot, why: Standing, date: Date) -> None:
        self.take_out(pilot)
        pilot.standing, pilot.back_for, pilot.left_in = why, None, date.week
        self.former.append(pilot)
