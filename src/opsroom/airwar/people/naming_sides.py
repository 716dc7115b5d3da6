"""The action that gives a side the club's own name for it, and a nation for its men's names."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Generic

from opsroom.airwar.people.names import nations, period_name
from opsroom.airwar.people.sides import Book, Sides
from opsroom.engine.codec import Json
from opsroom.engine.errors import BadAnswer
from opsroom.engine.rules.journal import Tone
from opsroom.engine.rules.questions import Choice, Form, Option, Text
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.rules.umpire import Umpire
from opsroom.engine.ruleset import Action, State
from opsroom.engine.sheets.boxes import folded

_AS_PRINTED = Option("as-printed", "As the rules have it")


@dataclass(frozen=True)
class NamingSides(Generic[State]):
    sides: Sides[State]

    def action(self) -> Action[State]:
        return Action(
            "sides", "Name the sides", self._form, self._take, only_renames=True, power=True
        )

    def _form(self, state: State, rulebook: Rulebook, seat: str | None) -> Form | None:
        fields: dict[str, Any] = {book.side: _of_one_side(book) for book in self.sides.books(state)}
        prompt = "Name the sides. A new nation renames the made-up men who have not yet flown"
        return Form(prompt, fields) if fields else None

    def _take(self, state: State, umpire: Umpire, given: dict[str, Any]) -> None:
        if len({folded(each["name"]) for each in given.values()}) < len(given):
            raise BadAnswer("Each side needs a name of its own.")
        for book in self.sides.books(state):
            name, nation = given[book.side]["name"], given[book.side]["nation"]
            if name != book.name:
                template = "The {old} side is now called {new}."
                umpire.say(template, tone=Tone.NEWS, old=book.name, new=name)
                for place in (each for each in book.roster.team if not each.is_named):
                    place.name = place.name.replace(book.name, name)
                book.roster.name = "" if name == book.usual_name else name
            if nation.id != (book.roster.nation or _AS_PRINTED.id):
                self._change_nation(book, nation, state, umpire)

    def _change_nation(self, book: Book, nation: Option, state: State, umpire: Umpire) -> None:
        roster, is_as_printed = book.roster, nation == _AS_PRINTED
        roster.nation = "" if is_as_printed else nation.id
        whose = "the names that the rules give" if is_as_printed else f"{nation.name} names"
        umpire.say("New {side} men have {whose}.", tone=Tone.NEWS, side=book.name, whose=whose)
        for sheet in self.sides.sheets(book, state, umpire.rulebook, roster.serving):
            if roster.nation and sheet.is_as_made_up:
                name = period_name(roster.nation, umpire, sheet.man, unlike=roster.names())
                sheet.take_a_name(name, nation.name)


def _of_one_side(book: Book) -> Form:
    options = {"": _AS_PRINTED} | {id_: Option(id_, title) for id_, title in nations().items()}
    name = Text(f"The name of the {book.usual_name} side", book.name, longest=30)
    nation = Choice("Its men's names", list(options.values()), options[book.roster.nation])
    return Form(book.usual_name, {"name": name, "nation": nation})


def as_they_are_named(books: Iterable[Book]) -> Json:
    """The answer to the action that would name a new campaign's sides as these are."""
    return {book.side: _of_one_side(book).suggested_answer() for book in books}
