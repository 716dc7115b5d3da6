"""Writing on a sheet, and checking the books afterwards."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager

from opsroom.engine.codec import Json
from opsroom.engine.errors import BadAnswer, unknown
from opsroom.engine.rules.boards import Cell
from opsroom.engine.rules.journal import Audience, Tone
from opsroom.engine.rules.umpire import Umpire
from opsroom.engine.ruleset import RuleSet, State
from opsroom.engine.sheets.boxes import NONE, folded, plain
from opsroom.engine.sheets.ledger import Sheet
from opsroom.engine.wording import Named


class BadEntry(BadAnswer):
    """A value that a box refuses. `box` is the name that the caller gave the box."""

    def __init__(self, box: str, cause: str) -> None:
        super().__init__(f"{box}: {cause}")
        self.box, self.cause = box, cause


def as_typed(value: Json) -> str:
    """A value from JSON or TOML, as it would have been typed in a box."""
    if isinstance(value, list):
        return ", ".join(map(as_typed, value)) or NONE
    if isinstance(value, bool):
        return "yes" if value else "no"
    return NONE if value is None else " ".join(str(value).split())


def enter(sheet: Sheet, entries: Mapping[str, Json]) -> dict[str, Cell]:
    """Gives the old value of each box that changed, by its key."""
    boxes = {box.key: box for box in sheet.boxes()}
    keys = {plain(key): key for key in boxes}
    for name in entries:
        if plain(name) not in keys:
            raise BadAnswer(unknown("field", name, keys.values()))
    named = {keys[plain(name)]: name for name in entries}
    was = {}
    for key in (key for key in keys.values() if key in named):
        try:
            if boxes[key].enter(as_typed(entries[named[key]])):
                was[key] = boxes[key].shown
                # One entry may change what a later box holds or offers.
                boxes = {box.key: box for box in sheet.boxes()}
        except BadAnswer as error:
            raise BadEntry(named[key], str(error)) from error
    return was


def warn_of_the_unusual(
    sheet: Sheet, changed: Mapping[str, Cell], audience: Audience, umpire: Umpire
) -> None:
    for box in sheet.boxes():
        if box.key in changed and box.usual and box.shown not in box.usual:
            template = "That is unusual: {who} has {value} for {box}."
            umpire.say(
                template, to=audience, tone=Tone.WARNING, who=sheet, value=box.shown, box=box.title
            )


def warn_of_a_namesake(
    who: Named, others: Iterable[Named], audience: Audience, umpire: Umpire
) -> None:
    if any(each.id != who.id and folded(each.name) == folded(who.name) for each in others):
        template = "There is already another called {name}. Rename one, or they may be mixed up."
        umpire.say(template, to=audience, tone=Tone.WARNING, name=who.name)


@contextmanager
def writing_in(rules: RuleSet[State], state: State, umpire: Umpire) -> Iterator[None]:
    yield
    tidy_up(rules, state, umpire)


def tidy_up(rules: RuleSet[State], state: State, umpire: Umpire) -> None:
    """Tidies up after changes to sheets, and refuses any that leave the state impossible."""
    rules.ledger.tidy(state, umpire)
    if fault := next(iter(rules.faults(state)), None):
        raise BadAnswer(f"That cannot be. {fault}")
