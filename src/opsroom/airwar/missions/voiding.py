"""The umpire can void a mission that will not be played. Its slot is used, and nothing scores."""

from collections.abc import Callable, Sequence
from typing import Any

from opsroom.engine.rules.journal import Tone
from opsroom.engine.rules.questions import Choice, Form, Text
from opsroom.engine.rules.questions.base import Item
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.rules.umpire import Umpire
from opsroom.engine.ruleset import Action, State, Step
from opsroom.engine.sheets.amending import WHY

VOID = "void"


def voiding(
    voidable: Callable[[State], Sequence[Item]],
    close: Callable[[State, Umpire, Item], Step[State] | None],
) -> Action[State]:
    """`close` uses up the mission's slot, and names the next step or else closes its table."""

    def form(state: State, rulebook: Rulebook, seat: str | None) -> Form | None:
        if not (missions := list(voidable(state))):
            return None
        fields: dict[str, Any] = {
            "mission": Choice("Mission", missions),
            "why": Text("Why", "not played", longest=WHY.longest),
        }
        return Form("Void a mission", fields)

    def take(state: State, umpire: Umpire, given: dict[str, Any]) -> Step[State] | None:
        template = "The umpire voids {mission}, and nothing scores: {why}"
        umpire.say(template, tone=Tone.WARNING, **given)
        return close(state, umpire, given["mission"])

    return Action(VOID, "Void a mission", form, take, power=True)
