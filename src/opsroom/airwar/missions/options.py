"""The options that govern auto-resolved fights in every rule set."""

from typing import Annotated, TypeAlias

from pydantic import Field

from opsroom.airwar.missions.engagement import Lethality

LethalityOption: TypeAlias = Annotated[
    Lethality, Field(description="How deadly the fights are that Opsroom resolves for you.")
]
SparePilotsOption: TypeAlias = Annotated[
    bool, Field(description="A fight that Opsroom resolves never kills or captures your pilots.")
]
