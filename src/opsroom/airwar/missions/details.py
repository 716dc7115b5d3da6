"""What a rule set wants to know of a fight, besides fates and claims."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Annotated, Generic, Self, TypeAlias, TypeVar

from pydantic import Field

from opsroom.airwar.dogfight.combatants import Combatant, Formation
from opsroom.airwar.missions.engagement import Aircraft, Fate, Flight, Role
from opsroom.engine.rules.questions import AnyQuestion, Flag, Pick
from opsroom.engine.wording import Named

T = TypeVar("T")

NotStored: TypeAlias = Annotated[T, Field(exclude=True)]


@dataclass
class Detail(Generic[T]):
    """Each kind's `modelled` reads the value off a fight that was left to the dogfight model."""

    id: str
    question: AnyQuestion
    """A flag, number or choice; or a pick, which is among the other side's crewmen."""
    _: KW_ONLY
    side: str | None = None
    """The detail is asked only of the flight with this id, its aircraft or its crews."""
    roles: tuple[Role, ...] = tuple(Role)
    fates: tuple[Fate, ...] = tuple(Fate)
    """Of an aircraft or its crew, it is asked only if that has one of these roles and fates."""
    after: str | None = None
    """The detail is asked only if the flag of this id is set for some flight."""
    unless: str | None = None
    """The detail cannot be reported together with its subject's flag of this id."""
    rare: bool = False
    """Forms keep it one tap out of the way."""
    is_among_friends: bool = False
    """Its pick is among the crews of the other aircraft on its own side."""
    is_unclaimed: bool = False
    """It cannot be reported of an aircraft that an enemy claims."""
    usual: NotStored[T] = field(init=False, compare=False)
    """What holds when nobody says otherwise."""

    def __post_init__(self) -> None:
        self.usual = self.question.suggestion()

    def only_for(self, side: str) -> Self:
        return replace(self, side=side)

    def covers(self, aircraft: Aircraft, flight: Flight) -> bool:
        return aircraft.role in self.roles and self.side in (None, flight.id)

    def among(self, enemies: list[Named], friends: list[Named]) -> Self | None:
        """The detail with those crewmen to pick from, or None if it is a pick among nobody."""
        if not isinstance(self.question, Pick):
            return self
        crew = friends if self.is_among_friends else enemies
        return (
            replace(self, question=Pick(self.question.prompt, crew, [], 0, len(crew)))
            if crew
            else None
        )


@dataclass
class FlightDetail(Detail[T]):
    modelled: NotStored[Callable[[Formation, Formation], T] | None] = None
    """Takes the flight, and its enemy."""


@dataclass
class AircraftDetail(Detail[T]):
    modelled: NotStored[Callable[[Combatant], T] | None] = None


@dataclass
class CrewDetail(Detail[T]):
    modelled: NotStored[Callable[[Combatant, Named], T] | None] = None


def enemy_crewmen(prompt: str) -> Pick[Named]:
    return Pick(prompt, [], [], 0, 0)


WOUNDED: CrewDetail[bool] = CrewDetail(
    "wounded", Flag("Wounded"), lambda aircraft, man: man in aircraft.wounded
)
