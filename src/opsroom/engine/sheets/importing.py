"""Entering rows on listings. Whoever a row matches is brought up to date, and anyone else joins.

A newcomer takes the place of a placeholder, whom Opsroom made up, while there is one. The rows
have been read already: `opsroom.files.imports` makes them from a spreadsheet.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from opsroom.engine.codec import Json, adapter
from opsroom.engine.errors import BadAnswer
from opsroom.engine.play.viewer import Viewer
from opsroom.engine.rules.journal import Tone
from opsroom.engine.rules.questions import Entries, Text
from opsroom.engine.rules.umpire import Umpire
from opsroom.engine.ruleset import Action, RuleSet, State
from opsroom.engine.sheets.boxes import folded, meant, plain
from opsroom.engine.sheets.entering import (
    BadEntry,
    enter,
    warn_of_a_namesake,
    warn_of_the_unusual,
    writing_in,
)
from opsroom.engine.sheets.ledger import ENTERED, ROSTER, Listing, Member
from opsroom.engine.sheets.pages import Page
from opsroom.engine.wording import counted, listed

ACTION = "import"
NAME, NEW = "name", "new"
_MOST_NAMED, _MOST_FAULTS = 12, 30


@dataclass(frozen=True)
class Row:
    where: str
    """What a message calls it: "Row 4"."""
    cells: dict[str, str]
    """The text for each box, by the box's key. A key that the sheet has no box for is ignored."""
    side: str = ""
    who: str = ""
    """A member's id, or `NEW`. By default it is whoever has the row's name, if anyone has."""


@dataclass(frozen=True)
class Rows:
    rows: list[Row]
    seat: str | None = None
    """Only the listings that this seat may see are written on."""
    into: str = ROSTER
    remarks: list[str] = field(default_factory=list)
    """Sentences on how the rows were read, for the journal."""
    are_news: bool = False
    """Whoever a row says is gone has only just gone. Imports stored in format 1 took it so."""


def importing(rules: RuleSet[State]) -> Action[State]:
    def take(state: State, umpire: Umpire, given: Json) -> None:
        rows = adapter(Rows).validate_python(given)
        listings = rules.importable(state, umpire.rulebook, Viewer.of(rules, state, rows.seat).sees)
        if rows.into not in listings:
            raise BadAnswer(f"{rules.title} keeps no {rows.into}.")
        with writing_in(rules, state, umpire):
            enter_rows(rows, listings[rows.into], umpire)

    return Action(ACTION, "Import a roster", lambda *_: Entries("Roster"), take, power=True)


def enter_rows(rows: Rows, listings: Sequence[Listing], umpire: Umpire) -> None:
    """Raises `BadAnswer` with a line for every row that does not fit."""
    intakes = [_Intake(listing, rows, umpire) for listing in listings]
    by_side: dict[_Intake, list[Row]] = defaultdict(list)
    for row in rows.rows:
        by_side[_intake_for(row, intakes)].append(row)
    for intake in (each for each in intakes if each in by_side):
        for remark in rows.remarks:
            intake.say("{remark}", remark=remark)
        intake.enter_all(by_side[intake])
    if faults := [fault for intake in intakes for fault in intake.faults]:
        more = [f"And {len(faults) - _MOST_FAULTS} more."] if faults[_MOST_FAULTS:] else []
        raise BadAnswer("\n".join([*faults[:_MOST_FAULTS], *more]))


def _intake_for(row: Row, intakes: Sequence["_Intake"]) -> "_Intake":
    if row.side:
        by_side = {each.listing.side: each for each in intakes}
        names = {side: each.listing.names for side, each in by_side.items()}
        return by_side[meant("side", row.side, by_side, names)]
    # An import that was stored in format 1 left the side to the name or the rank.
    knowing = [each for each in intakes if each.knows(row.cells[NAME])]
    usual = [each for each in intakes if each.listing.by_default]
    return (knowing or [each for each in usual if each.has_the_rank_in(row)] or usual)[0]


class _Intake:
    """The entering of one side's rows."""

    def __init__(self, listing: Listing, rows: Rows, umpire: Umpire) -> None:
        self.listing, self._umpire = listing, umpire
        self._into, self._is_news = rows.into, rows.are_news
        self.faults: list[str] = []
        self._members = {member.id: member for member in listing.members()}
        self._named: dict[str, list[Member]] = defaultdict(list)
        for member in self._members.values():
            self._named[folded(member.name)].append(member)

    def knows(self, name: str) -> bool:
        return bool(self._named.get(folded(name)))

    def has_the_rank_in(self, row: Row) -> bool:
        boxes = (box for member in self.listing.members()[:1] for box in member.boxes())
        return any(box.key == "rank" and box.takes(row.cells.get("rank", "")) for box in boxes)

    def enter_all(self, rows: Sequence[Row]) -> None:
        unmatched = dict(self._members)
        matches = [(row, self._take_the_match(row, unmatched)) for row in rows]
        placeholders = [each for each in unmatched.values() if each.is_a_placeholder]
        newcomers = []
        for row, member in matches:
            try:
                if member:
                    self._update(member, row)
                else:
                    newcomers.append(self._enlist(row, placeholders))
            except BadEntry as error:
                self.faults.append(f"{row.where}, column {error.box}: {error.cause}")
            except BadAnswer as error:
                self.faults.append(f"{row.where}: {error}")
        if newcomers:
            who = counted(len(newcomers), "name") if newcomers[_MOST_NAMED:] else newcomers
            self.say("New on the {side} {into}: {who}.", Tone.NEWS, who=who)

    def _take_the_match(self, row: Row, unmatched: dict[str, Member]) -> Member | None:
        if row.who == NEW:
            return None
        if row.who and row.who not in unmatched:
            raise BadAnswer(f"{row.where}: {row.cells[NAME]} is not on the {self._into}.")
        namesakes = (each.id for each in self._named.get(folded(row.cells[NAME]), ()))
        return unmatched.pop(row.who or next((e for e in namesakes if e in unmatched), ""), None)

    def _update(self, member: Member, row: Row) -> None:
        before = Page.of(member)
        self._enter(member, row, renames=bool(row.who))
        if changes := Page.of(member).changes_since(before):
            self.say(
                "{who} is brought up to date: {changes}.", Tone.NEWS, who=member, changes=changes
            )
        if folded(member.name) != folded(before.name):
            self._named[folded(before.name)].remove(member)
            self._note_the_name_of(member)

    def _enlist(self, row: Row, placeholders: list[Member]) -> Member:
        name = Text("Name").read(row.cells[NAME])
        new_id = self._umpire.new_id(ENTERED, f"{self.listing.side}/{name}")
        if lacking := [key for key in self.listing.needs if key not in row.cells]:
            raise BadAnswer(f"{name} is new, and so needs a {listed(lacking)}.")
        member = self.listing.enlist(new_id, name, next(iter(placeholders), None))
        details = self._fill_in(member, row)
        if member.is_gone and not self._is_news:
            # One who is gone takes nobody's place, so he must not keep what went with it.
            member.remove()
            member = self.listing.enlist(new_id, name, None)
            member.come_as_a_record()
            details = self._fill_in(member, row)
        template = "{who} joins the {side} {into}" + (" ({details})" if details else "")
        displaced = next((each for each in placeholders if each.place == member.place), None)
        template += ", in place of {displaced}." if displaced else "."
        self.say(template, who=member, details="; ".join(details), displaced=displaced)
        if displaced:
            placeholders.remove(displaced)
            self._named[folded(displaced.name)].remove(displaced)
            displaced.remove()
        self._note_the_name_of(member)
        return member

    def _fill_in(self, newcomer: Member, row: Row) -> list[str]:
        """Gives a phrase for each box that changed."""
        blank = Page.of(newcomer).values
        self._enter(newcomer, row, renames=False)
        newcomer.take_as_read()
        changed = (
            each
            for each in Page.of(newcomer).fields
            if each.value != blank[each.title] or each.key in self.listing.needs
        )
        return [f"{each.title}: {each.value}" for each in changed]

    def _enter(self, member: Member, row: Row, *, renames: bool) -> None:
        keys = {plain(box.key) for box in member.boxes()} - (set() if renames else {NAME})
        if was := enter(
            member, {key: text for key, text in row.cells.items() if plain(key) in keys}
        ):
            if self._is_news:
                member.date_any_loss(was)
            member.take_as_read()
            warn_of_the_unusual(member, was, self.listing.audience, self._umpire)

    def _note_the_name_of(self, member: Member) -> None:
        namesakes = self._named[folded(member.name)]
        warn_of_a_namesake(member, namesakes, self.listing.audience, self._umpire)
        namesakes.append(member)

    def say(self, template: str, tone: Tone = Tone.PLAIN, **values: Any) -> None:
        side, audience = self.listing.name, self.listing.audience
        self._umpire.say(template, to=audience, tone=tone, side=side, into=self._into, **values)
