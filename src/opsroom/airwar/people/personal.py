"""The actions by which players make a pilot their own: his notes and his portrait."""

from dataclasses import dataclass
from typing import Any, Generic

from opsroom.airwar.people.airmen import Airman
from opsroom.airwar.people.boxes import NOTES
from opsroom.airwar.people.sides import Sides
from opsroom.engine.rules.questions import Choice, Form, Text
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.rules.umpire import Umpire
from opsroom.engine.ruleset import PORTRAIT, Action, State

_DIGEST = Text("Picture", may_be_blank=True)


@dataclass(frozen=True)
class Personal(Generic[State]):
    sides: Sides[State]

    def actions(self) -> list[Action[State]]:
        title = "Change a portrait"
        return [
            Action(
                "notes", "Write a pilot's notes", self._notes_form, self._note, only_renames=True
            ),
            Action(
                PORTRAIT, title, self._portrait_form, self._hang, only_renames=True, is_listed=False
            ),
        ]

    def _notes_form(self, state: State, rulebook: Rulebook, seat: str | None) -> Form | None:
        men = self.sides.men_of(state, seat)
        prompt = "Write a pilot's notes, in place of any that he has. The other side may read them"
        return Form(prompt, {"who": Choice("Who", men), "notes": NOTES}) if men else None

    def _note(self, state: State, umpire: Umpire, given: dict[str, Any]) -> None:
        man: Airman = given["who"]
        man.notes = given["notes"]
        template = "Notes on {man}: {man.notes}" if man.notes else "{man}'s notes are rubbed out."
        self._tell(template, man, state, umpire)

    def _portrait_form(self, state: State, rulebook: Rulebook, seat: str | None) -> Form | None:
        men = self.sides.men_of(state, seat)
        return Form("Portrait", {"who": Choice("Who", men), "picture": _DIGEST}) if men else None

    def _hang(self, state: State, umpire: Umpire, given: dict[str, Any]) -> None:
        man: Airman = given["who"]
        man.portrait = given["picture"]
        template = (
            "{man} has a new portrait." if man.portrait else "{man}'s portrait is taken down."
        )
        self._tell(template, man, state, umpire)

    def _tell(self, template: str, man: Airman, state: State, umpire: Umpire) -> None:
        book = next(each for each in self.sides.books(state) if each.side == man.side)
        umpire.say(template, to=book.audience, man=man)
