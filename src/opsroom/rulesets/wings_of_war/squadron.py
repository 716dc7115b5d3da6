"""A squadron: its machines, the men who fly them, and its books."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from opsroom.airwar.engagement import Role
from opsroom.engine.journal import EVERYONE, Audience
from opsroom.engine.wording import counted
from opsroom.rulesets.wings_of_war.options import Side
from opsroom.rulesets.wings_of_war.tasks import Mission

OWNER = "squadron"
"""The seat of a squadron that has no rival."""


class Post(StrEnum):
    PILOT = "pilot"
    OBSERVER = "observer"


class Standing(StrEnum):
    SERVING = "serving"
    CASUALTY = "casualty"
    """Wounded or brought down today, and owed a survival roll."""
    SPARED = "spared"
    """A casualty who is known to be alive."""
    KILLED = "killed"
    POSTED_AWAY = "posted away"


CASUALTIES = (Standing.CASUALTY, Standing.SPARED)

# Reaching a member through its enum is slow, and these are asked for at every turn.
_SERVING, _GONE = Standing.SERVING, (Standing.KILLED, Standing.POSTED_AWAY)


@dataclass(frozen=True)
class Model:
    """A type of aircraft in the club's collection."""

    side: Side
    name: str
    role: Role
    count: int
    quality: int

    @cached_property
    def posts(self) -> list[Post]:
        return [Post.PILOT] if self.role is Role.FIGHTER else [Post.PILOT, Post.OBSERVER]


@dataclass(frozen=True)
class Victim:
    day: int
    type: str

    @staticmethod
    def unrecorded() -> "Victim":
        """For a kill that the umpire has entered by hand."""
        return Victim(0, "")


@dataclass
class Airman:
    id: str
    name: str
    post: Post
    model: Model
    """What he flies, or last flew."""
    victims: list[Victim] = field(default_factory=list)
    missions: int = 0
    standing: Standing = Standing.SERVING
    fit_on: int = 0
    killed_on: int | None = None

    @property
    def kills(self) -> int:
        return len(self.victims)

    @property
    def note(self) -> str:
        kills = [counted(self.kills, "kill")] if self.kills else []
        return ", ".join([self.type, *kills])

    @property
    def type(self) -> str:
        return self.model.name if self.post is Post.PILOT else f"{self.model.name} observer"

    @property
    def gone(self) -> bool:
        return self.standing in _GONE

    def can_fly(self, day: int) -> bool:
        return self.standing is _SERVING and self.fit_on <= day


def strike_off_the_gone(serving: dict[str, Airman], former: dict[str, Airman]) -> None:
    for man in [each for each in serving.values() if each.gone]:
        former[man.id] = serving.pop(man.id)


@dataclass
class Machine:
    """A place in the squadron. A replacement takes over the lost machine's place and crew."""

    id: str
    model: Model
    crews: dict[Post, list[str]]
    """For each post, the ids of its holder and then of his stand-ins. The first fit man flies."""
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


@dataclass
class Reputation:
    earned: int = 0
    spent: int = 0
    written_off: int = 0
    """The debt that the grant from headquarters cleared."""

    @property
    def left(self) -> int:
        return self.earned - self.spent + self.written_off


@dataclass
class Tally:
    """For one type of mission."""

    missions: int = 0
    dry_runs: int = 0
    objectives: int = 0


@dataclass
class Squadron:
    side: Side
    seat: str
    name: str = ""
    machines: list[Machine] = field(default_factory=list)
    airmen: dict[str, Airman] = field(default_factory=dict)
    former: dict[str, Airman] = field(default_factory=dict)
    """Those who have gone are moved here, so that a day's work does not grow with the war."""
    reputation: Reputation = field(default_factory=Reputation)
    tallies: dict[str, Tally] = field(default_factory=dict)
    kills: int = 0
    losses: int = 0
    had_grant: bool = False
    disbanded: bool = False
    today: list[Mission] = field(default_factory=list)
    flights: dict[str, list[str]] = field(default_factory=dict)
    """The machines in each flight, as last assigned."""

    @property
    def everyone(self) -> list[Airman]:
        return [*self.airmen.values(), *self.former.values()]

    @property
    def has_a_rival(self) -> bool:
        return self.seat != OWNER

    @property
    def confidants(self) -> Audience:
        """Who may know its orders and its flights."""
        return (self.seat,) if self.has_a_rival else EVERYONE

    @property
    def ending(self) -> str:
        return "disbanded" if self.disbanded else "stood down"

    @property
    def unflown(self) -> list[Mission]:
        return [mission for mission in self.today if mission.result is None]

    def its(self, thing: str) -> str:
        """Where there are two squadrons, a name has to say whose it is."""
        return f"{self.side.called} {thing}" if self.has_a_rival else thing[0].upper() + thing[1:]

    def mission(self, mission: str) -> Mission:
        return next(each for each in self.today if each.id == mission)

    def machine(self, machine: str) -> Machine:
        return self.machines[int(machine.rpartition("-")[2]) - 1]

    def machine_of(self, airman: Airman) -> Machine | None:
        held = (each for each in self.machines if airman.id in each.crews.get(airman.post, ()))
        return next(held, None)

    def ready_machines(self, day: int) -> list[Machine]:
        return [machine for machine in self.machines if machine.is_ready(day)]

    def in_post(self, machine: Machine, post: Post, day: int) -> Airman | None:
        for man in machine.crews[post]:
            if (airman := self.airmen[man]).can_fly(day):
                return airman
        return None

    def crew(self, machine: Machine, day: int) -> list[Airman]:
        """The pilot, then any observer. Every machine that is ready has them each morning."""
        return [man for post in machine.model.posts if (man := self.in_post(machine, post, day))]

    def spares(self, post: Post, day: int) -> list[Airman]:
        fit = (man for man in self.airmen.values() if man.post is post and man.can_fly(day))
        return [man for man in fit if self.machine_of(man) is None]

    def tally(self, task: str) -> Tally:
        return self.tallies.get(task) or self.tallies.setdefault(task, Tally())
