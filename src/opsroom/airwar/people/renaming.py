"""Any pilot can be renamed at any time."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from opsroom.engine.rules.questions import Choice, Form, Text
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.rules.umpire import Umpire
from opsroom.engine.ruleset import Action, State


class Person(Protocol):
    id: str
    name: str


def renaming(people: Callable[[State, str | None], Sequence[Person]]) -> Action[State]:
    """The action `rename`. `people` gives those whom a seat may rename."""

    def form(state: State, rulebook: Rulebook, seat: str | None) -> Form | None:
        options = list(people(state, seat))
        fields: dict[str, Any] = {"who": Choice("Who", options), "name": Text("New name")}
        return Form("Rename", fields) if options else None

    def take(state: State, umpire: Umpire, given: dict[str, Any]) -> None:
        person: Person = given["who"]
        umpire.say("{old} is now called {new}.", old=person.name, new=given["name"])
        person.name = given["name"]

    return Action("rename", "Rename someone", form, take, only_renames=True)
