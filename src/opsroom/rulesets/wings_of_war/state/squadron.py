"""A squadron: its missions, its machines, where each of its men is, and its books."""

from dataclasses import dataclass, field
from enum import StrEnum
from itertools import islice
from typing import Annotated

from opsroom.kit import EVERYONE, Audience, OnSheet, Roster, counted

from .airmen import Flyer, Model, Post
from .options import Side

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


OWNER = "squadron"
"""The seat of a squadron that has no rival."""


@dataclass(eq=False)
class Machine:
    """A place in the squadron. A replacement takes over the lost machine's place and crew."""

    id: str
    model: Model
    ready_on: int | None = 0
    """The day from which it can fly, or None while it is lost and not requested."""

    @property
    def name(self) -> str:
        return f"{self.model.name} no. {self.id.rpartition('-')[2]}"

    @property
    def lost(self) -> bool:
        return self.ready_on is None

    def is_ready(self, day: int) -> bool:
        return self.ready_on is not None and self.ready_on <= day


@dataclass
class Reputation:
    earned: Annotated[int, OnSheet("Reputation earned", least=-99_999)] = 0
    spent: Annotated[int, OnSheet("Reputation spent")] = 0
    written_off: Annotated[int, OnSheet()] = 0
    """The debt that the grant from headquarters cleared."""

    @property
    def left(self) -> int:
        return self.earned - self.spent + self.written_off


@dataclass
class Tally:
    """A squadron's record in one type of mission."""

    missions: int = 0
    dry_runs: int = 0
    objectives: int = 0


@dataclass
class Squadron:
    side: Side
    seat: str
    name: Annotated[str, OnSheet()] = ""
    machines: dict[str, Machine] = field(default_factory=dict)
    roster: Roster[Flyer] = field(default_factory=Roster)
    """Crews by machine, then the grounded. Of two with one place, the first has the claim."""
    reputation: Reputation = field(default_factory=Reputation)
    tallies: dict[Task, Tally] = field(default_factory=lambda: {task: Tally() for task in Task})
    kills: Annotated[int, OnSheet()] = 0
    losses: Annotated[int, OnSheet()] = 0
    had_grant: Annotated[bool, OnSheet("Had the grant")] = False
    disbanded: bool = False
    today: list[Mission] = field(default_factory=list)
    flights: dict[str, list[str]] = field(default_factory=dict)
    """The machines in each flight, as last assigned."""

    @property
    def has_a_rival(self) -> bool:
        return self.seat != OWNER

    @property
    def called(self) -> str:
        """The name of its seat."""
        return "Squadron" if self.seat == OWNER else self.side.called

    @property
    def whose_reputation(self) -> str:
        return "Reputation" if self.seat == OWNER else self.its("reputation")

    @property
    def confidants(self) -> Audience:
        """Who may know its orders and its flights."""
        return EVERYONE if self.seat == OWNER else (self.seat,)

    @property
    def ending(self) -> str:
        return "disbanded" if self.disbanded else "stood down"

    def unflown(self) -> list[Mission]:
        return [mission for mission in self.today if mission.result is None]

    def its(self, thing: str) -> str:
        """Where there are two squadrons, a name has to say whose it is."""
        return thing if self.seat == OWNER else f"{self.side.called} {thing}"

    def mission(self, mission: str) -> Mission:
        return next(each for each in self.today if each.id == mission)

    def machine_of(self, airman: Flyer) -> Machine | None:
        return self.machines[airman.machine] if airman.machine else None

    def ready_machines(self, day: int) -> list[Machine]:
        return [machine for machine in self.machines.values() if machine.is_ready(day)]

    @property
    def grounded(self) -> list[Flyer]:
        """The spares and the casualties."""
        return [man for man in self.roster.serving if not man.aboard]

    def lately_gone(self) -> list[Flyer]:
        """The last men to have left: as many as the squadron could lose in a day."""
        return list(islice(reversed(self.roster.gone), len(Post) * len(self.machines)))

    def crew(self, machine: str) -> list[Flyer]:
        """The pilot, then any observer. They are fit, and a ready machine has them each morning."""
        return [man for man in self.roster.serving if man.aboard and man.machine == machine]

    def in_post(self, machine: Machine, post: Post) -> Flyer | None:
        return next((man for man in self.crew(machine.id) if man.post is post), None)

    def take_on(self, man: Flyer, machine: Machine) -> None:
        man.machine, man.model, man.aboard = machine.id, machine.model, True
        self.fall_in()

    def ground(self, man: Flyer, *, claiming: str | None) -> None:
        """Take a man out of any crew. He will return to the machine that he is `claiming`."""
        self.roster.remove(man)
        man.machine, man.aboard = claiming, False
        self.roster.add(man)

    def fall_in(self) -> None:
        places = {machine: place for place, machine in enumerate(self.machines)}
        crews = [man for man in self.roster.serving if man.aboard]
        crews.sort(key=lambda man: (places[str(man.machine)], man.post is not Post.PILOT))
        self.roster.serving = crews + self.grounded
