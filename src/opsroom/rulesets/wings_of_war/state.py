"""Where a campaign stands."""

from dataclasses import dataclass, field
from enum import StrEnum

from opsroom.engine.wording import counted
from opsroom.rulesets.wings_of_war.options import Options
from opsroom.rulesets.wings_of_war.squadron import Airman, Model, Squadron

OWNER = "squadron"
ENEMY = "enemy"

RESERVE = "reserve"
"""The id of the flight that stays at the airfield, and so of the scramble that it flies."""


class Task(StrEnum):
    STRAFING = "strafing"
    RECONNAISSANCE = "reconnaissance"
    PATROL = "patrol"
    BALLOON_BUSTING = "balloon busting"
    SCRAMBLE = "scramble"

    @property
    def has_target(self) -> bool:
        return self not in (Task.PATROL, Task.SCRAMBLE)


@dataclass
class Mission:
    id: str
    flight: str
    task: Task
    orders: str
    """The task in the words of its table, which for a scramble say more."""
    machines: list[str] = field(default_factory=list)
    result: str | None = None

    @property
    def name(self) -> str:
        return f"{self.flight} ({self.orders})"

    @property
    def note(self) -> str:
        return counted(len(self.machines), "machine") if self.machines else "nobody to send"


@dataclass
class Contact:
    """The mission that has found the enemy. The briefing fills in the rest."""

    mission: str
    enemies: list[str] = field(default_factory=list)
    """The ids of the enemy pilots."""
    home_edge: str = ""
    entry: str = ""
    drop: str | None = None


@dataclass
class War:
    options: Options
    squadron: Squadron
    collection: list[Model] = field(default_factory=list)
    day: int = 0
    today: list[Mission] = field(default_factory=list)
    flights: dict[str, list[str]] = field(default_factory=dict)
    """The machines in each flight, as last assigned."""
    assigned_on: int = 0
    contact: Contact | None = None
    enemy_pilots: dict[str, Airman] = field(default_factory=dict)
    """Those now in the air, and the scorers who are remembered."""
    missions: int = 0
    contacts: int = 0
    ending: str | None = None

    @staticmethod
    def begin(options: Options) -> "War":
        return War(options, Squadron(options.side))

    @property
    def flights_locked(self) -> bool:
        return self.assigned_on == self.day

    @property
    def unflown(self) -> list[Mission]:
        return [mission for mission in self.today if mission.result is None]

    def mission(self, mission: str) -> Mission:
        return next(each for each in self.today if each.id == mission)

    def moment(self) -> str:
        if not self.day:
            return "start"
        if self.flights_locked and self.unflown:
            return f"day-{self.day}/mission-{len(self.today) - len(self.unflown) + 1}"
        return f"day-{self.day}"

    def everyone(self) -> list[Airman]:
        return [*self.squadron.airmen.values(), *self.enemy_pilots.values()]
