"""Entering rows on the rosters. A name that is there is brought up to date, and a new one joins.

A newcomer takes the place of a placeholder, whom Opsroom made up, while there is one.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any

from opsroom.engine.codec import Json, adapter
from opsroom.engine.errors import BadAnswer, unknown
from opsroom.engine.play.viewer import Viewer
from opsroom.engine.rules.journal import Tone
from opsroom.engine.rules.questions import Entries, Text
from opsroom.engine.rules.umpire import Umpire
from opsroom.engine.ruleset import Action, RuleSet, State
from opsroom.engine.sheets.boxes import meant, plain
from opsroom.engine.sheets.entering import BadEntry, enter, warn_of_the_unusual, writing_in
from opsroom.engine.sheets.ledger import ENTERED, Listing, Member
from opsroom.engine.sheets.pages import Page
from opsroom.engine.wording import listed

ACTION = "import"
NAME, SIDE = "name", "side"


@dataclass(frozen=True)
class Row:
    where: str
    """What a message calls it: "Row 4"."""
    cells: dict[str, str]
    """The row's cells by their headings, leaving out any that are blank."""


@dataclass(frozen=True)
class Rows:
    meanings: dict[str, str]
    """By heading, the box that it stands for unless a sheet has one of just that name."""
    rows: list[Row]
    side: str | None = None
    seat: str | None = None
    """Only the listings that this seat may see are written on."""
    strict: bool = False
    """A column that fits no box is a mistake, and not an extra."""

    def heading_for(self, meaning: str) -> str | None:
        headings = [heading for heading, each in self.meanings.items() if each == meaning]
        if len(headings) > 1:
            raise _twice(headings, meaning)
        return next(iter(headings), None)


def importing(rules: RuleSet[State]) -> Action[State]:
    def take(state: State, umpire: Umpire, given: Json) -> None:
        rows = adapter(Rows).validate_python(given)
        sees, listings = Viewer(rows.seat).sees, rules.listings(state, umpire.rulebook)
        if not listings:
            raise BadAnswer(f"{rules.title} keeps no roster.")
        with writing_in(rules, state, umpire):
            enter_rows(rows, [each for each in listings if sees(each.audience)], umpire)

    return Action(ACTION, "Import a roster", lambda *_: Entries("Roster"), take, power=True)


def enter_rows(rows: Rows, rosters: Sequence[Listing], umpire: Umpire) -> None:
    by_side: dict[str, list[Row]] = defaultdict(list)
    sides = _Sides(rows, rosters)
    for row in rows.rows:
        by_side[sides.of(row).side].append(row)
    for roster in rosters:
        if roster.side in by_side:
            _Intake(roster, rows, umpire).enter_all(by_side[roster.side])


class _Sides:
    """Which roster a row is for: as it says, as the umpire says, or as its name or rank shows."""

    def __init__(self, rows: Rows, rosters: Sequence[Listing]) -> None:
        self._rows, self._rosters = rows, rosters
        self._name, self._side, self._rank = map(rows.heading_for, (NAME, SIDE, "rank"))
        self._given = self._called(rows.side) if rows.side else None
        self._names = {r.side: {_folded(each.name) for each in r.members()} for r in rosters}

    def of(self, row: Row) -> Listing:
        if not (name := row.cells.get(str(self._name))):
            raise BadAnswer(f"{row.where}, column {self._name}: there is no name.")
        if said := row.cells.get(str(self._side)):
            with _at(row, self._side):
                roster = self._called(said)
                if self._given not in (None, roster):
                    raise BadAnswer(f"That is not the side that was asked for, {self._rows.side}.")
            return roster
        found = [self._given] if self._given else self._likely(name, row)
        if not found and (rank := row.cells.get(str(self._rank))):
            raise BadAnswer(f"{row.where}, column {self._rank}: no side has the rank {rank!r}.")
        if len(found) != 1:
            sides = " or ".join(each.side for each in self._rosters)
            raise BadAnswer(
                f"{row.where}, column {self._name}: which side is {name} on? Give the side"
                f" ({sides}) for the whole roster, or add a Side column."
            )
        return found[0]

    def _likely(self, name: str, row: Row) -> list[Listing]:
        knowing = [each for each in self._rosters if _folded(name) in self._names[each.side]]
        usual = [each for each in self._rosters if each.by_default]
        rank = row.cells.get(str(self._rank), "")
        return knowing or [each for each in usual if len(usual) == 1 or _has_rank(each, rank)]

    def _called(self, text: str) -> Listing:
        by_side = {each.side: each for each in self._rosters}
        names = {each.side: [each.name, *each.also_called] for each in self._rosters}
        return by_side[meant(SIDE, text, by_side, names)]


class _Intake:
    def __init__(self, roster: Listing, rows: Rows, umpire: Umpire) -> None:
        self._roster, self._rows, self._umpire = roster, rows, umpire
        self._name = str(rows.heading_for(NAME))
        self._columns: dict[str, str] = {}
        self._namesakes: dict[str, list[Member]] = defaultdict(list)
        for member in roster.members():
            self._namesakes[_folded(member.name)].append(member)

    def enter_all(self, rows: Sequence[Row]) -> None:
        named = Counter(_folded(row.cells[self._name]) for row in rows)
        unnamed = (each for each in self._roster.members() if _folded(each.name) not in named)
        placeholders = [each for each in unnamed if each.is_a_placeholder]
        for row in rows:
            name = _folded(row.cells[self._name])
            # Namesakes are taken in order, but only if the rows leave none of them out.
            if (named[name], len(self._namesakes[name])) not in [(1, 0), (named[name],) * 2]:
                raise BadAnswer(
                    f"{row.where}, column {self._name}: more than one row or record sheet"
                    f" is called {row.cells[self._name]}. Tell them apart."
                )
            named[name] -= 1
            if self._namesakes[name]:
                self._update(self._namesakes[name].pop(0), row)
            else:
                self._enlist(row, placeholders)
        self._account_for_the_columns()

    def _update(self, member: Member, row: Row) -> None:
        before = Page.of(member)
        self._enter(member, row)
        if changes := Page.of(member).changes_since(before):
            self._say("{who} is brought up to date: {changes}.", who=member, changes=changes)

    def _enlist(self, row: Row, placeholders: list[Member]) -> None:
        with _at(row, self._name):
            name = Text("Name").read(row.cells[self._name])
            new_id = self._umpire.new_id(ENTERED, f"{self._roster.side}/{name}")
            member = self._roster.enlist(new_id, name, next(iter(placeholders), None))
        blank = Page.of(member).values
        self._enter(member, row)
        member.take_as_read()
        details = [f"{t}: {v}" for t, v in Page.of(member).values.items() if v != blank[t]]
        template = "{who} joins the {side} roster" + (" ({details})" if details else "")
        displaced = next((each for each in placeholders if each.place == member.place), None)
        template += ", in place of {displaced}." if displaced else "."
        side = self._roster.name
        self._say(template, who=member, side=side, details="; ".join(details), displaced=displaced)
        if displaced:
            placeholders.remove(displaced)
            displaced.remove()

    def _enter(self, member: Member, row: Row) -> None:
        self._columns = self._columns or self._match(member)
        headings = {self._columns[each]: each for each in row.cells if each in self._columns}
        del headings[member.boxes()[0].title]
        try:
            was = enter(member, {title: row.cells[each] for title, each in headings.items()})
        except BadEntry as error:
            raise BadAnswer(f"{row.where}, column {headings[error.box]}: {error.cause}") from error
        if was:
            member.take_as_read()
        warn_of_the_unusual(member, was, self._roster.audience, self._umpire)

    def _match(self, member: Member) -> dict[str, str]:
        """The title of the box that each heading is read into."""
        titles = {plain(box.title): box.title for box in member.boxes()}
        found = {
            heading: titles.get(plain(heading)) or titles.get(plain(meaning))
            for heading, meaning in self._rows.meanings.items()
        }
        columns = {heading: title for heading, title in found.items() if title}
        for heading in (each for each in found if self._rows.strict and each not in columns):
            raise BadAnswer(unknown("field", heading, (box.key for box in member.boxes())))
        for title, uses in Counter(columns.values()).items():
            if uses > 1:
                raise _twice([each for each in columns if columns[each] == title], title)
        return columns

    def _account_for_the_columns(self) -> None:
        read = [
            heading if plain(heading) == plain(title) else f"{heading} as {title}"
            for heading, title in self._columns.items()
        ]
        meanings = self._rows.meanings
        ignored = [
            each for each in meanings if each not in self._columns and meanings[each] != SIDE
        ]
        template = "For the {side} roster, read {read}" + (
            "; ignored {ignored}." if ignored else "."
        )
        self._say(template, Tone.PLAIN, side=self._roster.name, read=read, ignored=ignored)

    def _say(self, template: str, tone: Tone = Tone.NEWS, **values: Any) -> None:
        self._umpire.say(template, to=self._roster.audience, tone=tone, **values)


def _folded(name: str) -> str:
    return plain(name) or name


def _has_rank(roster: Listing, rank: str) -> bool:
    boxes: list[Any] = [box for each in roster.members()[:1] for box in each.boxes()]
    with suppress(BadAnswer):
        return any(box.key == "rank" and box.choices and box.read(rank) for box in boxes)
    return False


def _twice(headings: Sequence[str], meaning: str) -> BadAnswer:
    return BadAnswer(
        f"The columns {listed(headings)} could each be the {meaning.lower()}. Keep one."
    )


@contextmanager
def _at(row: Row, heading: str | None) -> Iterator[None]:
    try:
        yield
    except BadAnswer as error:
        raise BadAnswer(f"{row.where}, column {heading}: {error}") from error
