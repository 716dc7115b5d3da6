"""What the players settle before the first mission."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field

from opsroom.airwar.missions.engagement import Lethality
from opsroom.airwar.missions.options import LethalityOption, SparePilotsOption


class Start(StrEnum):
    OCTOBER_1939 = "I"
    MAY_1940 = "II"


@dataclass(frozen=True, slots=True)
class Options:
    campaign: Annotated[
        Start, Field(description="I is 152 missions from October 1939; II is 88 from May 1940.")
    ] = Start.OCTOBER_1939
    pilots: Annotated[int, Field(ge=1, le=12, description="Pilots in each section.")] = 4
    luftwaffe_type: Annotated[
        Literal["bf109", "bf110"], Field(description="What the Luftwaffe flies.")
    ] = "bf109"
    raf_type: Annotated[
        Literal["hurricane", "blenheim", "battle"],
        Field(description="What the RAF flies until it gets Spitfires."),
    ] = "hurricane"
    lethality: LethalityOption = Lethality.HISTORICAL
    spare_pilots: SparePilotsOption = False
