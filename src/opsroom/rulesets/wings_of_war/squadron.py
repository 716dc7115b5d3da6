"""A squadron: its machines, where each of its men is, and its books."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from opsroom.engine.rules.journal import EVERYONE, Audience
from opsroom.rulesets.wings_of_war.airmen import PILOT, Airman, Model, Post
from opsroom.rulesets.wings_of_war.options import Side
from opsroom.rulesets.wings_of_war.tasks import Mission, Task

OWNER = "squadron"
"""The seat of a squadron that has no rival."""


@dataclass(slots=True, eq=False)
class Machine:
    """A place in the squadron. A replacement takes over the lost machine's place and crew."""

    id: str
    model: Model
    crew: list[Airman] = field(default_factory=list)
    """The pilot, then any observer. They are fit, and a ready machine has them each morning."""
    ready_on: int | None = 0
    """None while it is lost and not requested."""

    @property
    def name(self) -> str:
        return f"{self.model.name} no. {self.id.rpartition('-')[2]}"

    @property
    def lost(self) -> bool:
        return self.ready_on is None

    def is_ready(self, day: int) -> bool:
        return self.ready_on is not None and self.ready_on <= day

    def in_post(self, post: Post) -> Airman | None:
        for airman in self.crew:
            if airman.post is post:
                return airman
        return None

    def take_on(self, airman: Airman) -> None:
        airman.machine, airman.model = self.id, self.model
        self.crew.insert(0 if airman.post is PILOT else 1, airman)


@dataclass(slots=True)
class Reputation:
    earned: int = 0
    spent: int = 0
    written_off: int = 0
    """The debt that the grant from headquarters cleared."""

    @property
    def left(self) -> int:
        return self.earned - self.spent + self.written_off


@dataclass(slots=True)
class Tally:
    """For one type of mission."""

    missions: int = 0
    dry_runs: int = 0
    objectives: int = 0


@dataclass(slots=True)
class Squadron:
    """Each of its men is in a machine's crew, on the ground, or among the former."""

    side: Side
    seat: str
    name: str = ""
    machines: dict[str, Machine] = field(default_factory=dict)
    grounded: list[Airman] = field(default_factory=list)
    """Spares and casualties. Of two who would return to one place, the first has the claim."""
    former: list[Airman] = field(default_factory=list)
    reputation: Reputation = field(default_factory=Reputation)
    tallies: dict[Task, Tally] = field(default_factory=lambda: {task: Tally() for task in Task})
    kills: int = 0
    losses: int = 0
    had_grant: bool = False
    disbanded: bool = False
    today: list[Mission] = field(default_factory=list)
    flights: dict[str, list[str]] = field(default_factory=dict)
    """The machines in each flight, as last assigned."""

    @property
    def airmen(self) -> Iterator[Airman]:
        for machine in self.machines.values():
            yield from machine.crew
        yield from self.grounded

    @property
    def everyone(self) -> list[Airman]:
        return [*self.airmen, *self.former]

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
        for each in self.today:
            if each.id == mission:
                return each
        raise LookupError(mission)

    def machine_of(self, airman: Airman) -> Machine | None:
        return self.machines[airman.machine] if airman.machine else None

    def ready_machines(self, day: int) -> list[Machine]:
        return [machine for machine in self.machines.values() if machine.is_ready(day)]

    def ready_pilots(self, day: int) -> list[Airman]:
        # `is_ready` is spelt out, since a forecast would spend a fiftieth of its time on the calls.
        machines = self.machines.values()
        return [e.crew[0] for e in machines if e.ready_on is not None and e.ready_on <= day]

    def take_out(self, airman: Airman) -> None:
        """From wherever he is, so that he can be put somewhere else."""
        if airman in self.grounded:
            self.grounded.remove(airman)
        elif airman.machine:
            self.machines[airman.machine].crew.remove(airman)
        else:
            self.former.remove(airman)

    def ground(self, airman: Airman) -> None:
        """He keeps his claim to his machine."""
        self.take_out(airman)
        self.grounded.append(airman)

    def make_a_spare(self, airman: Airman) -> None:
        self.ground(airman)
        airman.machine = None

    def strike_off(self, airman: Airman) -> None:
        self.take_out(airman)
        airman.machine = None
        self.former.append(airman)
