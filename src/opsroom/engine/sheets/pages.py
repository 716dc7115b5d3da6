"""Record sheets as plain values, for whoever may see them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from opsroom.engine.codec import Json, to_json
from opsroom.engine.rules.boards import Cell
from opsroom.engine.rules.journal import Sees
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.ruleset import RuleSet, State
from opsroom.engine.sheets.ledger import Sheet


@dataclass(frozen=True)
class Field:
    key: str
    title: str
    value: Cell
    choices: list[str]
    hint: str


@dataclass(frozen=True)
class Page:
    """One record sheet, with what each of its boxes holds."""

    id: str
    name: str
    side: str | None
    """The name of the listing that it is on, if any."""
    fields: list[Field]

    @staticmethod
    def of(sheet: Sheet, side: str | None = None) -> "Page":
        fields = [Field(b.key, b.title, b.shown, list(b.choices), b.hint) for b in sheet.boxes()]
        return Page(sheet.id, sheet.name, side, fields)

    @property
    def values(self) -> dict[str, Cell]:
        return {field.title: field.value for field in self.fields}

    def changes_since(self, earlier: "Page") -> str:
        was = earlier.values
        changed = {title: now for title, now in self.values.items() if was.get(title, now) != now}
        told = (f"{each} from {_said(was[each])} to {_said(now)}" for each, now in changed.items())
        return "; ".join(told)

    def to_json(self) -> Json:
        return to_json(self)


def _said(value: Cell) -> Cell:
    return "nothing" if value == "" else value


def pages_for(rules: RuleSet[State], state: State, rulebook: Rulebook, sees: Sees) -> list[Page]:
    listings = (each for each in rules.listings(state, rulebook) if sees(each.audience))
    accounts = (each for each in rules.accounts(state, rulebook) if sees(each.audience))
    members = (Page.of(member, each.name) for each in listings for member in each.members())
    return [*members, *map(Page.of, accounts)]


def differences(before: Sequence[Page], after: Sequence[Page]) -> Iterator[str]:
    was, now = ({page.id: page for page in each} for each in (before, after))
    for page in after:
        if page.id not in was:
            yield f"{page.name} is now on the books."
        elif changes := page.changes_since(was[page.id]):
            yield f"{page.name}: {changes}."
    yield from (f"{page.name} is no longer on the books." for page in before if page.id not in now)
