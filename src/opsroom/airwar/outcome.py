"""What came of a fight, as the table reports it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Any, Generic, Self, TypeVar

from pydantic import Field

from opsroom.airwar.dogfight import Dogfight
from opsroom.airwar.engagement import Aircraft, Flight
from opsroom.engine.questions import AnyQuestion, Flag, Pick
from opsroom.engine.wording import Named

T = TypeVar("T")


class Fate(StrEnum):
    HOME = "home"
    DAMAGED = "damaged"
    PROBABLE = "probable"
    """It got home, so badly hurt that the enemy may count it as probably destroyed."""
    DOWN = "down"
    WRONG_EDGE = "wrong edge"

    @cached_property
    def lost(self) -> bool:
        return self in (Fate.DOWN, Fate.WRONG_EDGE)

    @cached_property
    def claimable(self) -> bool:
        return self in (Fate.DAMAGED, Fate.PROBABLE, Fate.DOWN)


_HOME = Fate.HOME


@dataclass
class Detail(Generic[T]):
    """Something that a rule set wants to know of a flight, an aircraft or a crewman."""

    id: str
    question: AnyQuestion
    """A flag, number, choice or pick. Its suggestion is what holds when nobody says otherwise."""
    modelled: Annotated[Callable[[Dogfight, str], T] | None, Field(exclude=True)] = None
    """Reads the value for a subject's id off the dogfight model. It is not stored."""
    fates: tuple[Fate, ...] = tuple(Fate)
    """It is asked only where the aircraft, or the crewman's aircraft, came to one of these."""
    after: str | None = None
    """It is asked only if the flag of this id is set for some flight."""
    rare: bool = False
    """Forms keep it one tap out of the way."""
    subjects: tuple[str, ...] = ()

    def of(self, subjects: Iterable[Named]) -> Self:
        return self._with(self.question, tuple([subject.id for subject in subjects]))

    def among(self, enemy: Flight) -> Self:
        """Its question becomes a pick of any of that flight's crewmen."""
        crew = enemy.crew
        return self._with(Pick(self.question.prompt, crew, [], 0, len(crew)), self.subjects)

    def _with(self, question: AnyQuestion, subjects: tuple[str, ...]) -> Self:
        return type(self)(
            self.id, question, self.modelled, self.fates, self.after, self.rare, subjects
        )


WOUNDED: Detail[bool] = Detail(
    "wounded", Flag("Wounded"), lambda fight, man: man in fight.combatant(man).wounded
)
SPARED: Detail[bool] = Detail("spared", Flag("All survive"), lambda fight, flight: True, rare=True)
"""Asked of a flight under `spare_pilots`, so that its rules can tell a modelled fight."""


@dataclass
class Outcome:
    """Holds only what differs from "everyone home, and nothing to report"."""

    fates: dict[str, Fate] = field(default_factory=dict)
    claims: dict[str, list[str]] = field(default_factory=dict)
    """For an aircraft, the ids of the enemy crewmen who claim it."""
    details: dict[str, dict[str, Any]] = field(default_factory=dict)
    """By subject, then by detail."""

    def fate(self, aircraft: Named) -> Fate:
        return self.fates.get(aircraft.id, _HOME)

    def tells_of(self, aircraft: Aircraft) -> bool:
        """Whether anything befell it or its crew."""
        if aircraft.id in self.fates or aircraft.id in self.details:
            return True
        return bool(self.details) and any(man.id in self.details for man in aircraft.crew)

    def claimants(self, aircraft: Named) -> list[str]:
        return self.claims.get(aircraft.id, [])

    def victims_of(self, man: Named, enemy: Flight, fate: Fate = Fate.DOWN) -> list[Aircraft]:
        met_that_fate = (each for each in enemy.aircraft if self.fate(each) is fate)
        return [each for each in met_that_fate if man.id in self.claimants(each)]

    def says(self, detail: Detail[T], subject: Named) -> T:
        reported = self.details.get(subject.id)
        said: T = (
            reported[detail.id]
            if reported and detail.id in reported
            else detail.question.suggestion()
        )
        return said
