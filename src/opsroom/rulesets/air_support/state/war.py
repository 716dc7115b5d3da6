"""What the players settle at the start, and where the battle or campaign stands."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from .aircraft import Side, Type
from .force import Force, Plane, Purse, Raid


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
        tuple[Side, ...], Field(description="Sides whose least campaign plane is 60, not 70.")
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


BOTH = (Side.ALLIES.value, Side.AXIS.value)


@dataclass
class War:
    options: Options
    forces: dict[Side, Force]
    types: list[Type] = field(default_factory=list)
    extras: dict[str, int] = field(default_factory=dict)
    """The prices of the observer and of each load."""

    game: int = 0
    fighting: bool = False
    """It is false while the sides are buying."""
    round: int = 0
    """It is 0 until the first round, which gives time to order a screen for it."""
    in_the_air: list[str] = field(default_factory=list)
    """The planes whose sorties this round are still to be played. The first is under way."""
    news: dict[str, str] = field(default_factory=dict)
    """What has come of each sortie this round."""
    sorties: int = 0
    """The sorties of raids alone, since a screen's and an escort's are secret."""
    over: bool = False

    @staticmethod
    def begin(options: Options) -> "War":
        return War(options, {side: Force(side, Purse(options.points)) for side in Side})

    @property
    def takes_orders(self) -> bool:
        return self.fighting and not self.in_the_air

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

    def types_of(self, side: Side) -> list[Type]:
        return [each for each in self.types if each.side is side]

    def moment(self) -> str:
        if not self.game:
            return "start"
        parts = [f"game-{self.game}"]
        parts += [f"round-{self.round}"] if self.round else []
        parts += [f"sortie-{self.sorties + 1}"] if self.in_the_air else []
        return "/".join(parts)
