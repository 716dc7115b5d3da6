"""What a briefing says of the people at the table: who flies what, their skills and the models."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

from opsroom.airwar.missions.debrief import Debrief
from opsroom.airwar.missions.engagement import Flight, player_of
from opsroom.airwar.missions.shelf import SIDES, Owned, Wanted, left_after, models_board
from opsroom.airwar.people.sides import Sides
from opsroom.airwar.people.skills import club_skills
from opsroom.engine.open_tables import NO_TABLE
from opsroom.engine.rules.boards import Cell, Facts, Place
from opsroom.engine.rules.journal import EVERYONE, Audience
from opsroom.engine.rules.questions import Question
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.ruleset import State
from opsroom.engine.wording import listed


@dataclass(frozen=True)
class LineUp:
    """One side's aircraft in the game that has been briefed."""

    flight: Flight
    shelf_side: str
    """The side of the shelf that its models are on, such as "allied"."""
    audience: Audience = EVERYONE
    known_as: Sequence[Wanted] | None = None
    """The aircraft that everyone knows of, if the flight itself is secret."""
    table: str = NO_TABLE
    """The id of the open table that the game is at, if it is one of several."""

    @property
    def wanted(self) -> Sequence[Wanted]:
        flown = [Wanted(each.type, each.role) for each in self.flight.aircraft]
        return flown if self.known_as is None else self.known_as


def of_a_debrief(asked: Sequence[Question[Any]], table: str) -> list[LineUp]:
    """The flights of any open debrief. The first takes its models from the shelf's first side."""
    debriefs = (each for each in asked if isinstance(each, Debrief))
    flights = next((each.engagement.flights for each in debriefs), ())
    return [LineUp(each, side, table=table) for each, side in zip(flights, SIDES, strict=False)]


def who_flies_what(line_up: LineUp, sides: Sides[State], state: State) -> Iterator[Facts]:
    """Nothing, unless the side has a named player."""
    flight = line_up.flight
    names = {each.id: each.name for each in sides.players(state)}
    if not any(e.side == flight.id and e.is_named and not e.has_left for e in sides.players(state)):
        return
    shares: dict[str, list[str]] = {}
    for aircraft in flight.aircraft:
        shares.setdefault(names.get(player_of(aircraft.pilot), "Anyone"), []).append(aircraft.name)
    facts: dict[str, Cell] = {name: listed(flown) for name, flown in shares.items()}
    title = f"{flight.name}: who flies what"
    yield Facts(f"flown-by-{flight.id}", title, facts, line_up.audience, Place.NEEDED)


def skills_in_play(
    line_up: LineUp, sides: Sides[State], state: State, rulebook: Rulebook
) -> Iterator[Facts]:
    flight, rules = line_up.flight, club_skills(rulebook)
    men = [found[0] for each in flight.crew if (found := sides.find(each.id, state))]
    facts: dict[str, Cell] = {
        f"{man.name}: {skill}": rules.get(skill, "") for man in men for skill in man.skills
    }
    if facts:
        title = f"{flight.name}: skills"
        yield Facts(f"skills-{flight.id}", title, facts, line_up.audience, Place.NEEDED)


def models_to_use(line_ups: Sequence[LineUp], table: str, shelf: Sequence[Owned]) -> Facts | None:
    """The tables share one shelf, and take their models from it in the order of their opening."""
    forces: dict[str, dict[str, Sequence[Wanted]]] = {}
    for each in line_ups:
        forces.setdefault(each.table, {})[each.shelf_side] = each.wanted
    for earlier in takewhile(lambda each: each != table, forces):
        shelf = left_after(forces[earlier], shelf)
    return models_board(forces[table], shelf) if table in forces else None
