"""One side's air force and its points. All of it but the tally is secret."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import ceil
from typing import Annotated

from opsroom.kit import OnSheet

from .aircraft import Load, Pilot, Side, Type

FIFTHS = 5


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

    def shortfall(self, costs: Sequence[int]) -> str | None:
        """The sum that shows why these fifths cannot be paid, or None if they can."""
        total = ceil((self.fifths_spent + sum(costs)) / FIFTHS)
        if total <= self.points:
            return None
        terms = " + ".join(map(in_points, costs))
        return (
            f"{in_points(self.fifths_spent)} already spent + {terms} comes to {total},"
            f" which is {total - self.points} more than the {self.points} set aside."
        )


def in_points(fifths: int) -> str:
    return f"{fifths / FIFTHS:.1f}".removesuffix(".0")


@dataclass(frozen=True)
class Plan:
    """What a plane does when it is called."""

    load: Load
    rounds: int = 1
    escorts: tuple[str, ...] = ()
    airfield: str = ""
    """The enemy airfield that it raids, if it is not bound for the table."""
    ordinary: bool = False
    """It is the ground game's own five-round plane."""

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
    """The round in which it arrives, or first rolls to if it is not `observed`."""
    observed: bool
    flown: int = 0
    slipped_past: str = ""
    """The plane that was the screen, if it failed to make contact."""


@dataclass
class Screen:
    plane: str
    rockets: bool = False
    by_the_staff: bool = False
    up: bool = False
    """It has been paid for this round, and has not been beaten."""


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
    attacks: Annotated[int, OnSheet("Attacks made")] = 0
    driven_off: Annotated[int, OnSheet()] = 0
    lost: Annotated[int, OnSheet()] = 0


@dataclass
class Force:
    side: Side
    account: Purse
    planes: list[Plane] = field(default_factory=list)
    numbered: int = 0
    """The last number given to a plane."""
    to_replace: list[Plane] = field(default_factory=list)
    observer: Annotated[bool, OnSheet()] = False
    loads: dict[Load, int] = field(default_factory=dict)

    screen: Screen | None = None
    raids: list[Raid] = field(default_factory=list)
    expects: Interceptor | None = None
    """The enemy screen that its chances are worked out against."""
    tally: Tally = field(default_factory=Tally)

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
        return [p for p in self.planes if not self.raid_with(p) and not self.is_screening(p)]

    def has(self, load: Load) -> bool:
        return self.loads.get(load, 0) > 0

    def stock(self, load: Load, more: int) -> None:
        if load is not Load.NONE:
            self.loads[load] = self.loads.get(load, 0) + more
