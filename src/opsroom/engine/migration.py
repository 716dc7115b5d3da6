"""How a rule set brings its older saves up to date.

A migration edits stored JSON in place. It uses none of the rule set's classes, because those go on
changing after it is written.
"""

from collections.abc import Callable
from dataclasses import dataclass

from opsroom.engine.codec import Json


@dataclass
class StoredPosition:
    """Where play stood after one step or action, as the file holds it."""

    state: Json
    step: str | None
    """The id of the step that comes next."""
    key: str | None
    """The key of the step that comes next."""
    score: dict[str, int]
    house: str
    """The text of the house rules in force."""
    joined: dict[str, Json]
    """For each seat that an action made, the answer that made it."""
    record: Json
    """The record of the step or action that led here: its lines, answers and deeds."""
    before: "StoredPosition | None" = None
    """The position before that record, already migrated. It is for reading only."""


@dataclass(frozen=True, kw_only=True)
class Migration:
    """Takes a saved campaign from one version of its rule set to the next."""

    charter: Callable[[Json], None] | None = None
    """Edits what the campaign began with: its options, its tables and any start from paper."""
    record: Callable[[Json], None] | None = None
    """Edits each finished or open step and each action, on every line of play."""
    position: Callable[[StoredPosition], None] | None = None
    """Edits the position after each step and action, from the first to the last."""


def as_it_began(charter: Json, name: str, title: str, held: int | list[Json]) -> None:
    """Gives an older campaign a new number or catalogue, such that it plays on as it always has."""
    entry = {"title": title, "origin": "ruling", "note": "As it was when this campaign began."}
    section, key = ("numbers", "value") if isinstance(held, int) else ("catalogues", "rows")
    charter["rulebook"][section][name] = entry | {key: held}
