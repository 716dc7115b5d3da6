"""What the players settle before the first game."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from opsroom.rulesets.air_support.aircraft import Side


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
