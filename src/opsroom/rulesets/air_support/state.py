"""What a battle or a campaign remembers. Of a side's force, all but the tally is secret."""

from dataclasses import dataclass, field
from enum import StrEnum
from math import ceil
from typing import Annotated

from pydantic import Field

from opsroom import kit

FIFTHS = 5


class Side(StrEnum):
    ALLIES = "allies"
    AXIS = "axis"

    @property
    def called(self) -> str:
        return self.capitalize()

    @property
    def adjective(self) -> str:
        return "Allied" if self is Side.ALLIES else "Axis"

    @property
    def enemy(self) -> "Side":
        return Side.AXIS if self is Side.ALLIES else Side.ALLIES


BOTH = (Side.ALLIES.value, Side.AXIS.value)


class Kind(StrEnum):
    FIGHTER = "fighter"
    GROUND_ATTACK = "ground attack"
    DIVE_BOMBER = "dive bomber"
    LOW_BOMBER = "low bomber"
    HIGH_BOMBER = "high bomber"
    OWN = "own class"


class Pilot(StrEnum):
    POOR = "poor"
    """Poor pilots are the ones that a campaign calls raw."""
    REGULAR = "regular"
    ELITE = "elite"

    @property
    def steps(self) -> int:
        """How many steps of quality these pilots are above or below regulars."""
        return list(Pilot).index(self) - 1


class Load(StrEnum):
    NONE = "guns only"
    BOMBS = "bombs"
    TORPEDOES = "torpedoes"
    ROCKETS = "rockets"

    @property
    def is_heavy(self) -> bool:
        return self in (Load.BOMBS, Load.TORPEDOES)


@dataclass(frozen=True)
class Type:
    name: str
    side: Side
    kind: Kind
    price: int
    jet: bool = False

    @property
    def id(self) -> str:
        return self.name

    @property
    def is_fighter(self) -> bool:
        return self.kind is Kind.FIGHTER

    @property
    def is_bomber(self) -> bool:
        return self.kind in (Kind.DIVE_BOMBER, Kind.LOW_BOMBER, Kind.HIGH_BOMBER)

    @property
    def described(self) -> str:
        return f"jet {self.kind}" if self.jet else self.kind

    @property
    def note(self) -> str:
        return f"{self.described}, {self.price}"

    @property
    def as_seen(self) -> str:
        """The type as the enemy knows it. A plane's own name would tell him how many there are."""
        return f"{self.side.adjective} {self.name}"


@dataclass
class Purse:
    points: int
    fifths_spent: int = 0

    @property
    def spent(self) -> int:
        return ceil(self.fifths_spent / FIFTHS)

    @property
    def in_hand(self) -> int:
        return self.points - self.spent


def in_points(fifths: int) -> str:
    return f"{fifths / FIFTHS:.1f}".removesuffix(".0")


@dataclass(frozen=True)
class Plan:
    """What a plane does when it is called."""

    load: Load
    rounds: int = 1
    escorts: tuple[str, ...] = ()
    airfield: str = ""
    """The enemy airfield that the plane raids, if it is not bound for the table."""
    ordinary: bool = False
    """Whether the plane is the ground game's own five-round one, and not on call."""

    @staticmethod
    def usual(flown: Type) -> "Plan":
        return Plan(Load.NONE if flown.is_fighter else Load.BOMBS)


@dataclass
class Plane:
    """One model on the table, which stands for a formation."""

    side: Side
    number: int
    type: Type
    pilot: Pilot
    plan: Plan

    # These are for a campaign alone.
    bought_as: Type | None = None
    prepaid: int = 0
    airfield: str = ""
    rounds_left: int = 0
    sorties: int = 0

    @property
    def id(self) -> str:
        return f"{self.side}-{self.number}"

    @property
    def name(self) -> str:
        return f"No. {self.number} {self.type.name}"


@dataclass
class Raid:
    plane: str
    plan: Plan
    due: int
    """The round in which the raid arrives, or first rolls to if it is not `observed`."""
    observed: bool
    flown: int = 0
    slipped_past: str = ""
    """The plane that was the screen, if it failed to make contact."""

    @property
    def awaited(self) -> str:
        return f"{'is due in' if self.observed else 'rolls to arrive from'} round {self.due}"


@dataclass
class Screen:
    plane: str
    rockets: bool = False
    by_the_staff: bool = False
    up: bool = False
    """Whether the screen has been paid for this round, and has not been beaten."""


@dataclass(frozen=True)
class Interceptor:
    """A screen, as far as a roll-off is concerned."""

    type: Type
    pilot: Pilot = Pilot.REGULAR
    rockets: bool = False

    @property
    def described(self) -> str:
        return armed(f"{self.pilot} {self.type.name}", self.rockets)


def armed(fighter: str, rockets: bool) -> str:
    return f"{fighter} with rockets" if rockets else fighter


@dataclass
class Tally:
    attacks: Annotated[int, kit.OnSheet("Attacks made")] = 0
    driven_off: Annotated[int, kit.OnSheet()] = 0
    lost: Annotated[int, kit.OnSheet()] = 0


@dataclass
class Force:
    side: Side
    account: Purse
    planes: list[Plane] = field(default_factory=list)
    numbered: int = 0
    """The last number given to a plane."""
    to_replace: list[Plane] = field(default_factory=list)
    observer: Annotated[bool, kit.OnSheet()] = False
    loads: dict[Load, int] = field(default_factory=dict)

    screen: Screen | None = None
    raids: list[Raid] = field(default_factory=list)
    expects: Interceptor | None = None
    """The enemy screen that this side's chances are worked out against."""
    tally: Tally = field(default_factory=Tally)
    left_to_the_staff: str = ""
    """The last moment at which the side had its staff give orders by the action for that."""

    def enlist(self, flown: Type, pilot: Pilot) -> Plane:
        self.numbered += 1
        self.planes.append(Plane(self.side, self.numbered, flown, pilot, Plan.usual(flown)))
        return self.planes[-1]

    def plane(self, plane_id: str) -> Plane:
        return next(plane for plane in self.planes if plane.id == plane_id)

    def escorts(self, plan: Plan) -> list[Plane]:
        """The escorts in a plan that have not been lost."""
        return [plane for plane in self.planes if plane.id in plan.escorts]

    def raid_with(self, plane: Plane) -> Raid | None:
        joined = (raid for raid in self.raids if plane.id in (raid.plane, *raid.plan.escorts))
        return next(joined, None)

    def is_screening(self, plane: Plane) -> bool:
        return self.screen is not None and self.screen.plane == plane.id

    @property
    def idle(self) -> list[Plane]:
        free = (plane for plane in self.planes if not self.raid_with(plane))
        return [plane for plane in free if not self.is_screening(plane)]

    @property
    def screen_that_is_up(self) -> Plane | None:
        return self.plane(self.screen.plane) if self.screen and self.screen.up else None

    def has(self, load: Load) -> bool:
        return self.loads.get(load, 0) > 0

    def stock(self, load: Load, more: int) -> None:
        if load is not Load.NONE:
            self.loads[load] = self.loads.get(load, 0) + more


@dataclass(frozen=True)
class Options:
    games: Annotated[
        int, Field(ge=1, le=50, description="1 is a one-off battle, with no campaign rules.")
    ] = 3
    rounds: Annotated[int, Field(ge=1, le=100, description="Rounds in a game.")] = 12
    points: Annotated[int, Field(ge=0, le=100_000, description="Each side's air points.")] = 300
    income: Annotated[
        int, Field(ge=0, le=100_000, description="More points before each later game.")
    ] = 70
    lightly_armed: Annotated[
        tuple[Side, ...], Field(description="Sides whose cheapest campaign plane costs 60, not 70.")
    ] = ()
    separate_roles: Annotated[
        bool, Field(description="Fighters and bombers need campaign planes of their own.")
    ] = False
    separate_jets: Annotated[bool, Field(description="Jets need campaign planes of their own.")] = (
        False
    )

    @property
    def is_campaign(self) -> bool:
        return self.games > 1


@dataclass
class War:
    options: Options
    forces: dict[Side, Force]
    types: list[Type] = field(default_factory=list)
    extras: dict[str, int] = field(default_factory=dict)
    """The prices of the observer and of each load."""

    game: int = 0
    fighting: bool = False
    """Whether a game is under way, which it is not while the sides are buying."""
    round: int = 0
    """The round under way. It is 0 before the first, which gives time to order a screen."""
    in_the_air: list[str] = field(default_factory=list)
    """The planes whose sorties this round are still to be played. The first is under way."""
    news: dict[str, str] = field(default_factory=dict)
    """What has come of each sortie this round."""
    sorties: int = 0
    """The number of sorties flown by raids alone, since a screen's and an escort's are secret."""
    over: bool = False

    @staticmethod
    def begin(options: Options) -> "War":
        return War(options, {side: Force(side, Purse(options.points)) for side in Side})

    @property
    def takes_orders(self) -> bool:
        return self.fighting and not self.in_the_air

    @property
    def has_a_game_to_come(self) -> bool:
        return self.game < self.options.games

    @property
    def raider(self) -> Plane:
        return self.plane(self.in_the_air[0])

    @property
    def raid(self) -> Raid:
        raid = self.forces[self.raider.side].raid_with(self.raider)
        assert raid
        return raid

    def plane(self, plane_id: str) -> Plane:
        planes = (plane for force in self.forces.values() for plane in force.planes)
        return next(plane for plane in planes if plane.id == plane_id)

    def forces_of(self, seat: str | None) -> list[Force]:
        return [force for side, force in self.forces.items() if seat in (None, side)]

    def types_of(self, seat: str | None) -> list[Type]:
        return [each for each in self.types if seat in (None, each.side)]

    def attacks_made(self) -> dict[str, int]:
        return {side.called: force.tally.attacks for side, force in self.forces.items()}

    def moment(self) -> str:
        if not self.game:
            return "start"
        parts = [f"game-{self.game}"]
        parts += [f"round-{self.round}"] if self.round else []
        parts += [f"sortie-{self.sorties + 1}"] if self.in_the_air else []
        return "/".join(parts)
