"""What the players settle before the first day."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from pydantic import Field

from opsroom.kit import Lethality, LethalityOption, SparePilotsOption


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
    lethality: LethalityOption = Lethality.TABLETOP
    spare_pilots: SparePilotsOption = False

    def __post_init__(self) -> None:
        if self.head_to_head and not self.days:
            raise ValueError("Head to head needs a last day. Set days to 1 or more.")
