"""Where a battle or a campaign stands."""

from dataclasses import dataclass, field

from opsroom.rulesets.air_support.account import Account
from opsroom.rulesets.air_support.aircraft import Side, Type
from opsroom.rulesets.air_support.force import Force, Plane, Raid
from opsroom.rulesets.air_support.options import Options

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
    """False while the sides are buying."""
    round: int = 0
    """0 until the first, which gives time to order a screen for it."""
    in_the_air: list[str] = field(default_factory=list)
    """The planes whose sorties this round are still to be played. The first is under way."""
    news: dict[str, str] = field(default_factory=dict)
    """What has come of each sortie this round."""
    sorties: int = 0
    """Those of raids alone, since a screen's and an escort's are secret."""
    over: bool = False

    @staticmethod
    def begin(options: Options) -> "War":
        return War(options, {side: Force(side, Account(options.points)) for side in Side})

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
