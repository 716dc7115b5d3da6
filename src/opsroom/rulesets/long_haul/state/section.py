"""One side's section: its pilots, its aircraft and its tallies."""

from dataclasses import dataclass, field
from typing import Annotated

from opsroom.kit import OnSheet, Roster

from .calendar import Date, Month
from .encounter import Sortie
from .pilots import Pilot, Side, Standing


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
    kills: Annotated[int, OnSheet()] = 0
    probables: Annotated[int, OnSheet()] = 0
    damaged: Annotated[int, OnSheet()] = 0
    lost: Annotated[int, OnSheet()] = 0
    extra_vp: Annotated[int, OnSheet("Extra VP")] = 0


@dataclass
class Section:
    side: Side
    unit: Annotated[str, OnSheet()] = ""
    call_sign: Annotated[str, OnSheet()] = ""
    roster: Roster[Pilot] = field(default_factory=Roster)
    """Those present are in the order of their places, and those away in the order of leaving."""
    named_leader: str = ""
    """The id of the pilot who takes the lead back if he returns."""
    leader_id: str = ""

    machines: list[Machine] = field(default_factory=list)
    """The last machine is the reserve."""
    type: str = ""
    """What it is equipped with, though in the month of a reassignment it flies something less."""
    upgrades: list[Upgrade] = field(default_factory=list)
    reassigned_in: Month | None = None
    lent_by: str = ""
    """The section's own unit, while it is reassigned to another."""
    malfunctions: int = 0
    """The malfunctions that wait for the next combat."""
    flexible_formations: Annotated[bool, OnSheet()] = True
    harmonised_guns: Annotated[bool, OnSheet()] = True
    tally: Tally = field(default_factory=Tally)

    @property
    def present(self) -> list[Pilot]:
        return self.roster.available

    @property
    def leader(self) -> Pilot:
        return self.roster[self.leader_id]

    def flying(self, sorties: list[Sortie]) -> list[Pilot]:
        ids = [sortie.pilot for sortie in sorties]
        return [pilot for pilot in self.present if pilot.id in ids]

    def holder(self, place: int) -> Pilot | None:
        return next((pilot for pilot in self.present if pilot.place == place), None)

    def extra_place(self, size: int) -> int:
        """The next place beyond the section's own, for a pilot whom the umpire has added."""
        return max([size - 1, *(pilot.place for pilot in self.roster.serving)]) + 1

    def ready_machines(self, date: Date) -> list[Machine]:
        return [machine for machine in self.machines if machine.is_ready(date)]

    def can_send(self, date: Date) -> int:
        return min(len(self.present), len(self.ready_machines(date)))

    def fall_in(self, *newcomers: Pilot) -> None:
        self.roster.serving += newcomers
        self.roster.serving = sorted(self.present, key=lambda each: each.place) + self.roster.away

    def take_back(self, pilot: Pilot) -> None:
        self._move(pilot, Standing.PRESENT, back_for=None, left_in=None)

    def send_away(self, pilot: Pilot, why: Standing, back_for: int) -> None:
        self._move(pilot, why, back_for, left_in=None)

    def strike_off(self, pilot: Pilot, why: Standing, date: Date) -> None:
        self._move(pilot, why, back_for=None, left_in=date.week)

    def _move(self, pilot: Pilot, why: Standing, back_for: int | None, left_in: int | None) -> None:
        self.roster.remove(pilot)
        pilot.status, pilot.back_for, pilot.left_in = why, back_for, left_in
        self.roster.add(pilot)
        self.fall_in()
