"""What a campaign remembers: the options, the men, their squadrons and the contact under way."""

from dataclasses import KW_ONLY, dataclass, field
from enum import StrEnum
from itertools import islice
from typing import Annotated

from pydantic import Field

from opsroom import kit

OWNER, ENEMY = "squadron", "enemy"
"""The seats of a squadron that has no rival, and of the player who flies against it."""
RESERVE = "reserve"
"""The id of the flight that stays at the airfield, and so of the scramble that it flies."""


class Side(StrEnum):
    ENTENTE = "entente"
    CENTRAL = "central"

    @property
    def opposite(self) -> "Side":
        return Side.CENTRAL if self is Side.ENTENTE else Side.ENTENTE

    @property
    def called(self) -> str:
        return "Entente" if self is Side.ENTENTE else "Central Powers"

    @property
    def nation(self) -> str:
        return "british" if self is Side.ENTENTE else "german"


class Scoring(StrEnum):
    ITEMISED = "itemised"
    SIMPLE = "simple"


@dataclass(frozen=True)
class Options:
    side: Annotated[Side, Field(description="The side that your squadron flies for.")] = (
        Side.ENTENTE
    )
    machines: Annotated[int, Field(ge=1, le=60, description="Machines in the squadron.")] = 15
    days: Annotated[
        int, Field(ge=0, le=1000, description="Days to play; 0 plays on until you disband.")
    ] = 30
    flight_limit: Annotated[
        int, Field(ge=1, le=60, description="A flight larger than this gets a warning.")
    ] = 6
    dry_run_rolls: Annotated[
        int,
        Field(ge=1, le=2, description="Contact rolls that a mission must pass to find a fight."),
    ] = 1
    scoring: Annotated[
        Scoring,
        Field(description="Every line of reputation, or only objectives, kills and losses."),
    ] = Scoring.ITEMISED
    spend_reputation: Annotated[
        bool, Field(description="Each machine requested uses up a point of reputation.")
    ] = True
    enemy_aces: Annotated[
        bool, Field(description="Enemy pilots who score are remembered, and come back.")
    ] = True
    head_to_head: Annotated[
        bool, Field(description="Our stand-in for two players, each with a squadron.")
    ] = False
    lethality: kit.LethalityOption = kit.Lethality.TABLETOP
    spare_pilots: kit.SparePilotsOption = False

    def __post_init__(self) -> None:
        if self.head_to_head and not self.days:
            raise ValueError("Head to head needs a last day. Set days to 1 or more.")


class Post(StrEnum):
    PILOT = "pilot"
    OBSERVER = "observer"


class Standing(kit.Status):
    SERVING = "serving", kit.Availability.AVAILABLE
    CASUALTY = "casualty", kit.Availability.AWAY
    """Wounded or brought down today, and owed a survival roll."""
    SPARED = "spared", kit.Availability.AWAY, kit.Casualty.WOUNDED
    """A casualty who is known to be alive."""
    KILLED = "killed", kit.Availability.GONE, kit.Casualty.KILLED
    POSTED_AWAY = "posted away", kit.Availability.GONE
    MISSING = "missing", kit.Availability.GONE, kit.Casualty.MISSING
    RETIRED = "retired", kit.Availability.GONE


@dataclass
class Model:
    """A type of aircraft in the club's collection."""

    name: str
    role: kit.Role
    count: int
    quality: int

    @property
    def posts(self) -> list[Post]:
        return [Post.PILOT] if self.role is kit.Role.FIGHTER else [Post.PILOT, Post.OBSERVER]


NOT_KNOWN = Model("not known", kit.Role.FIGHTER, 0, 0)
"""What a man last flew, if he was gone before he came onto the books."""


@dataclass
class Victim:
    """One of a man's kills. One that the umpire has entered by hand has no day and no type."""

    day: int = 0
    type: str = ""


@dataclass(eq=False)
class Flyer(kit.Airman):
    """A pilot or an observer. His `side` is the id of his seat."""

    post: Post
    model: Model
    """The type that he flies, or last flew."""
    _: KW_ONLY
    status: Standing = Standing.SERVING
    machine: str | None = None
    """The id of the machine that he has, or will return to."""
    aboard: bool = False
    """Whether he is in his machine's crew, and not waiting to return to it."""
    victims: list[Victim] = field(default_factory=list)
    fit_on: int = 0
    killed_on: int | None = None

    @property
    def note(self) -> str:
        return f"{self.type}, {self.form}" if self.kills else self.type

    @property
    def form(self) -> str:
        return kit.counted(self.kills, "kill") if self.kills else ""

    @property
    def type(self) -> str:
        return self.model.name if self.post is Post.PILOT else f"{self.model.name} observer"

    def can_fly(self, day: int) -> bool:
        return self.status.is_available and self.fit_on <= day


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
        return kit.counted(len(self.machines), "machine") if self.machines else "nobody to send"


@dataclass(eq=False)
class Machine:
    """A place in the squadron. A replacement takes over the lost machine's place and crew."""

    id: str
    model: Model
    ready_on: int | None = 0
    """The day from which it can fly, or None while it is lost and not requested."""
    owed_to: dict[Post, str] = field(default_factory=dict)
    """For a post whose man has gone for good, the id of the player who gets the next."""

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
    earned: Annotated[int, kit.OnSheet("Reputation earned", least=-99_999)] = 0
    spent: Annotated[int, kit.OnSheet("Reputation spent")] = 0
    written_off: Annotated[int, kit.OnSheet()] = 0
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
    name: Annotated[str, kit.OnSheet()] = ""
    machines: dict[str, Machine] = field(default_factory=dict)
    roster: kit.Roster[Flyer] = field(default_factory=kit.Roster)
    """The crews by machine, then the grounded. Of two men who claim a place, the first has it."""
    reputation: Reputation = field(default_factory=Reputation)
    tallies: dict[Task, Tally] = field(default_factory=lambda: {task: Tally() for task in Task})
    kills: Annotated[int, kit.OnSheet()] = 0
    losses: Annotated[int, kit.OnSheet()] = 0
    had_grant: Annotated[bool, kit.OnSheet("Had the grant")] = False
    disbanded: bool = False
    today: list[Mission] = field(default_factory=list)
    flights: dict[str, list[str]] = field(default_factory=dict)
    """The machines in each flight, as last assigned."""
    machines_were_listed: bool = False
    """The machines are those of a squadron on paper, and were not dealt out by Opsroom."""

    @property
    def has_a_rival(self) -> bool:
        return self.seat != OWNER

    @property
    def called(self) -> str:
        """The name of the squadron's seat."""
        return self.roster.name or self.usually_called

    @property
    def usually_called(self) -> str:
        return "Squadron" if self.seat == OWNER else self.side.called

    @property
    def nation(self) -> str:
        return self.roster.nation or self.side.nation

    @property
    def whose_reputation(self) -> str:
        return "Reputation" if self.seat == OWNER else self.its("reputation")

    @property
    def confidants(self) -> kit.Audience:
        """The seats that may know the squadron's orders and flights."""
        return kit.EVERYONE if self.seat == OWNER else (self.seat,)

    @property
    def ending(self) -> str:
        return "disbanded" if self.disbanded else "stood down"

    def unflown(self) -> list[Mission]:
        return [mission for mission in self.today if mission.result is None]

    def its(self, thing: str) -> str:
        """The name of a thing of the squadron's, which says whose it is if there is a rival."""
        return thing if self.seat == OWNER else f"{self.called} {thing}"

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
        """A machine's pilot, then any observer. Each morning a ready machine has a fit crew."""
        return [man for man in self.roster.serving if man.aboard and man.machine == machine]

    def stood_in_for_by(self, man: Flyer) -> list[Flyer]:
        """The casualties who will take a man's place back when they are fit."""
        place = man.machine, man.post
        return [each for each in self.grounded if man.aboard and (each.machine, each.post) == place]

    def add_machine(self, model: Model) -> Machine:
        machine = Machine(f"{self.side}-{len(self.machines) + 1}", model)
        self.machines[machine.id] = machine
        return machine

    def re_equip(self, machine: Machine, model: Model) -> None:
        """Change a machine's type. An observer who has no seat in the new one becomes a spare."""
        machine.model = model
        for man in [each for each in self.roster.serving if each.machine == machine.id]:
            if man.post in model.posts:
                man.model = model
            else:
                self.ground(man, claiming=None)

    def take_on(self, man: Flyer, machine: Machine) -> None:
        """Put a man aboard. If he has no player, he gets that of the man whose place he takes."""
        place = machine.id, man.post
        if self.roster.players:
            away = (each.player for each in self.grounded if (each.machine, each.post) == place)
            players = [man.player, *away, machine.owed_to.pop(man.post, "")]
            man.player = next(filter(self.roster.player, players), "")
        man.machine, man.model, man.aboard = machine.id, machine.model, True
        self.fall_in()

    def ground(self, man: Flyer, *, claiming: str | None) -> None:
        """Take a man out of any crew. He will return to the machine that he is `claiming`."""
        self.roster.remove(man)
        man.machine, man.aboard = claiming, False
        self.roster.add(man)

    def fall_in(self) -> None:
        """Put the roster in order: the crews by machine, pilot first, and then the grounded."""
        places = {machine: place for place, machine in enumerate(self.machines)}
        crews = [man for man in self.roster.serving if man.aboard]
        crews.sort(key=lambda man: (places[str(man.machine)], man.post is not Post.PILOT))
        self.roster.serving = crews + self.grounded


@dataclass
class Contact:
    """The mission that has found the enemy. The briefing fills in the rest."""

    mission: str
    enemies: list[str] = field(default_factory=list)
    """The ids of the enemy's pilots, where they belong to no squadron."""
    home_edge: str = ""
    entry: str = ""
    drop: str | None = None
    opposed_by: str | None = None
    """Head to head, the id of the rival squadron's mission."""


@dataclass
class War:
    options: Options
    squadrons: list[Squadron]
    """There is one squadron, or two head to head."""
    turn: int = 0
    """The index of the squadron whose mission is being flown, or is next."""
    collection: dict[Side, list[Model]] = field(default_factory=dict)
    day: int = 0
    assigned_on: int = 0
    contact: Contact | None = None
    enemy: kit.Roster[Flyer] = field(default_factory=kit.Roster)
    """The enemy's scorers who are remembered, and last whichever of his pilots are in the air."""
    missions: int = 0
    contacts: int = 0
    fights: int = 0
    fighting_days: int = 0
    last_fought_on: int = 0
    over: bool = False

    @staticmethod
    def begin(options: Options) -> "War":
        if options.head_to_head:
            return War(options, [Squadron(side, side.value) for side in Side])
        return War(options, [Squadron(options.side, OWNER)])

    @property
    def squadron(self) -> Squadron:
        return self.squadrons[self.turn]

    @property
    def rival(self) -> Squadron | None:
        return self.squadrons[1 - self.turn] if self.options.head_to_head else None

    @property
    def under_way(self) -> Contact:
        assert self.contact
        return self.contact

    @property
    def flights_locked(self) -> bool:
        return self.assigned_on == self.day

    @property
    def is_on_its_last_day(self) -> bool:
        return 0 < self.options.days <= self.day

    def seats(self) -> dict[str, str]:
        seats = {each.seat: each.called for each in self.squadrons}
        return seats if self.rival else seats | {ENEMY: self.enemy.name or "Enemy"}

    def reputations(self) -> dict[str, int]:
        return {each.called: each.reputation.earned for each in self.squadrons}

    def squadrons_of(self, seat: str | None) -> list[Squadron]:
        return [each for each in self.squadrons if seat in (None, each.seat)]

    def moment(self) -> str:
        if not self.day:
            return "start"
        if self.flights_locked and any(each.unflown() for each in self.squadrons):
            flown = sum(len(each.today) - len(each.unflown()) for each in self.squadrons)
            return f"day-{self.day}/mission-{flown + 1}"
        return f"day-{self.day}"

    def enemies_in_the_air(self) -> list[Flyer]:
        return [self.enemy[pilot] for pilot in self.contact.enemies] if self.contact else []

    def roster_of(self, man: Flyer) -> kit.Roster[Flyer]:
        return next((each.roster for each in self.squadrons if each.seat == man.side), self.enemy)

    def set_status(self, man: Flyer, status: Standing) -> None:
        """A replacement goes to the player of the machine, so the roster itself owes none."""
        for squadron in self.squadrons_of(man.side):
            if status.is_gone and man.player and (machine := squadron.machine_of(man)):
                machine.owed_to[man.post] = man.player
        self.roster_of(man).set_status(man, status, owes_a_replacement=False)

    def roster_for(self, side: Side) -> kit.Roster[Flyer]:
        return next((each.roster for each in self.squadrons if each.side is side), self.enemy)

    def called(self, side: Side) -> str:
        return self.roster_for(side).name or side.called
