"""Record sheets as plain values, for whoever may see them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from opsroom.engine.codec import Json, to_json
from opsroom.engine.rules.boards import Cell
from opsroom.engine.rules.journal import Audience
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.ruleset import RuleSet, State
from opsroom.engine.sheets.ledger import Sheet

Sees: TypeAlias = Callable[[Audience], bool]


@dataclass(frozen=True)
class Field:
    key: str
    title: str
    value: Cell
    choices: list[str]
    hint: str


@dataclass(frozen=True)
class Page:
    """The record sheet of a pilot, an aircraft or a score."""

    id: str
    name: str
    side: str | None
    """The name of the roster that he is on."""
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
        return "; ".join(f"{title} from {was[title]} to {now}" for title, now in changed.items())

    def to_json(self) -> Json:
        return to_json(self)


def pages_for(rules: RuleSet[State], state: State, rulebook: Rulebook, sees: Sees) -> list[Page]:
    if not rules.ledger:
        return []
    ledger = rules.ledger(state, rulebook)
    rosters = (roster for roster in ledger.rosters() if sees(roster.audience))
    return [
        *(Page.of(member, roster.name) for roster in rosters for member in roster.members()),
        *(Page.of(account) for account in ledger.accounts() if sees(account.audience)),
    ]


def differences(before: Sequence[Page], after: Sequence[Page]) -> Iterator[str]:
    was, now = ({page.id: page for page in each} for each in (before, after))
    for page in after:
        if page.id not in was:
            yield f"{page.name} is now on the books."
        elif changes := page.changes_since(was[page.id]):
            yield f"{page.name}: {changes}."
    yield from (f"{page.name} is no longer on the books." for page in before if page.id not in now)
