"""What the players settle before the first mission."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from opsroom.airwar.missions.engagement import Lethality
from opsroom.airwar.missions.options import LethalityOption, SparePilotsOption

MOST_PLAYERS = 16


@dataclass(frozen=True)
class Options:
    players: Annotated[
        int,
        Field(ge=2, le=MOST_PLAYERS, description="Players at the start, on both teams."),
    ] = 4
    entente: Annotated[
        Literal["british", "french"], Field(description="Whom the Germans fight.")
    ] = "british"
    seasons: Annotated[
        Literal["random", "sequential"],
        Field(description="Each mission's season is rolled, or they come in order."),
    ] = "random"
    missions: Annotated[
        int, Field(ge=0, le=1000, description="Missions to play; 0 plays on until you stop.")
    ] = 28
    clouds: Annotated[bool, Field(description="Roll for cloud cover.")] = True
    sun: Annotated[bool, Field(description="Roll for the time of day.")] = True
    lethality: LethalityOption = Lethality.TABLETOP
    spare_pilots: SparePilotsOption = False
