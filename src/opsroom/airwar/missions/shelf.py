"""The club's models, and which of them to put on the table for each aircraft."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from opsroom.airwar.missions.engagement import Role
from opsroom.engine.rules.boards import Cell, Facts, Place
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.sheets.boxes import plain
from opsroom.engine.wording import listed

COLLECTION = "collection"
"""The id of the catalogue that holds a campaign's own copy of the shelf."""
SIDES = ("allied", "axis")
MOST_OF_A_TYPE, LONGEST_TYPE = 60, 30


@dataclass(frozen=True)
class Owned:
    """The models of one type that the club owns."""

    side: str
    name: str
    role: Role
    count: int


class Wanted(NamedTuple):
    """An aircraft that needs a model."""

    type: str
    role: Role = Role.FIGHTER


def shelf_in(rulebook: Rulebook) -> list[Owned]:
    return rulebook.catalogue(COLLECTION, Owned)


def faults_in(rulebook: Rulebook) -> Iterator[str]:
    for number, each in enumerate(shelf_in(rulebook), start=1):
        if not 0 < each.count <= MOST_OF_A_TYPE:
            yield f"In {COLLECTION}, row {number}: count is from 1 to {MOST_OF_A_TYPE}."
        if not 0 < len(each.name.strip()) <= LONGEST_TYPE:
            yield f"In {COLLECTION}, row {number}: a name has from 1 to {LONGEST_TYPE} characters."


def models_for(
    forces: Mapping[str, Sequence[Wanted]], shelf: Iterable[Owned]
) -> dict[str, list[Owned | None]]:
    """By side, the model for each aircraft, or None if the shelf has run out.

    Every aircraft that has a model of its own gets it before any is lent as a stand-in.
    """
    left = Counter({each: each.count for each in shelf})
    given: dict[str, list[Owned | None]] = {side: [None] * len(forces[side]) for side in forces}
    pairings = [
        (_unlikeness(wanted, side, model), side, place, model)
        for side, force in forces.items()
        for place, wanted in enumerate(force)
        for model in left
    ]
    for _, side, place, model in sorted(pairings, key=lambda pairing: pairing[0]):
        if left[model] and not given[side][place]:
            given[side][place] = model
            left[model] -= 1
    return given


def left_after(forces: Mapping[str, Sequence[Wanted]], shelf: Sequence[Owned]) -> list[Owned]:
    """The shelf once those forces are on a table."""
    taken = Counter(model for models in models_for(forces, shelf).values() for model in models)
    return [replace(each, count=each.count - taken[each]) for each in shelf]


def _unlikeness(wanted: Wanted, side: str, model: Owned) -> tuple[bool, ...]:
    """A "Spitfire" is near enough to a "Spitfire Mk I" to come next after the very type."""
    ours, theirs = plain(wanted.type), plain(model.name)
    return (
        ours != theirs,
        ours not in theirs and theirs not in ours,
        model.side != side,
        (model.role is Role.FIGHTER) != (wanted.role is Role.FIGHTER),
        model.role is not wanted.role,
    )


def models_board(forces: Mapping[str, Sequence[Wanted]], shelf: Sequence[Owned]) -> Facts | None:
    """Which model to use for each type, unless there is no shelf or each has its own."""
    given = models_for(forces, shelf)
    uses: dict[str, Counter[str]] = {}
    for side, force in forces.items():
        for wanted, model in zip(force, given[side], strict=True):
            uses.setdefault(wanted.type, Counter())[model.name if model else ""] += 1
    if not shelf or all([*map(plain, used)] == [plain(type_)] for type_, used in uses.items()):
        return None
    facts: dict[str, Cell] = {
        f"{used.total()} x {type_}": listed(
            [
                f"{count} x {name}" if name else f"{count} with no model"
                for name, count in used.items()
            ]
        )
        for type_, used in uses.items()
    }
    short = sum(used[""] for used in uses.values())
    text = f"The shelf is {short} short for this game." if short else ""
    return Facts("models", "Models to use", facts, place=Place.NEEDED, text=text)
