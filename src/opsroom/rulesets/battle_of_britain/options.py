"""What the players settle before the first game."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from opsroom.airwar.missions.engagement import Lethality
from opsroom.airwar.missions.options import LethalityOption, SparePilotsOption


@dataclass(frozen=True)
class Options:
    games: Annotated[
        int, Field(ge=1, le=10, description="Games to play. The author advises at least 4.")
    ] = 10
    aircraft: Annotated[
        Literal["spitfire", "hurricane"], Field(description="What the RAF flies.")
    ] = "spitfire"
    hurricane_bonus: Annotated[
        Literal["points", "experienced"],
        Field(description="With Hurricanes: 2 VP a game, or -1 on the rolls for pilots."),
    ] = "points"
    auxiliary: Annotated[
        bool, Field(description="An Auxiliary or Volunteer Reserve squadron: +1 on pilot rolls.")
    ] = False
    lethality: LethalityOption = Lethality.TABLETOP
    spare_pilots: SparePilotsOption = False

    @property
    def raf_type(self) -> str:
        return self.aircraft.capitalize()

    @property
    def is_experienced(self) -> bool:
        return self.aircraft == "hurricane" and self.hurricane_bonus == "experienced"

    @property
    def takes_bonus_points(self) -> bool:
        return self.aircraft == "hurricane" and self.hurricane_bonus == "points"
