"""Any pilot can be renamed at any time."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from opsroom.airwar.people.players import Player
from opsroom.engine.errors import BadAnswer
from opsroom.engine.rules.journal import EVERYONE
from opsroom.engine.rules.questions import Choice, Form, Text
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.rules.umpire import Umpire
from opsroom.engine.ruleset import Action, State
from opsroom.engine.sheets.entering import warn_of_a_namesake


class Person(Protocol):
    id: str
    name: str


def renaming(
    people: Callable[[State, str | None], Sequence[Person]],
    warn: Callable[[Person, State, Umpire], None] | None = None,
) -> Action[State]:
    """The action `rename`. `people` gives those whom a seat may rename.

    `warn` replaces the usual warning that a name is taken, where some names are secret.
    """

    def form(state: State, rulebook: Rulebook, seat: str | None) -> Form | None:
        options = list(people(state, seat))
        fields: dict[str, Any] = {"who": Choice("Who", options), "name": Text("New name")}
        return Form("Rename", fields) if options else None

    def take(state: State, umpire: Umpire, given: dict[str, Any]) -> None:
        person: Person = given["who"]
        if isinstance(person, Player):
            _expect_a_name_for(person, given["name"], people(state, None))
        umpire.say("{old} is now called {new}.", old=person.name, new=given["name"])
        person.name = given["name"]
        if warn:
            warn(person, state, umpire)
        else:
            warn_of_a_namesake(person, people(state, None), EVERYONE, umpire)

    return Action("rename", "Rename someone", form, take, only_renames=True)


def _expect_a_name_for(player: Player, name: str, everyone: Sequence[Person]) -> None:
    """Record sheets know a player by his name alone."""
    if player.is_named and not Player(player.id, name, player.side).is_named:
        raise BadAnswer(f"{name} is what Opsroom calls an empty place. Give his own name.")
    others = (each for each in everyone if isinstance(each, Player) and each.id != player.id)
    if Player.NAME.read(name) in (each.name for each in others):
        raise BadAnswer(f"Another player is called {name}.")
