"""The umpire's actions that change the present: amend a sheet, add a member and remove one."""

from dataclasses import dataclass
from typing import Any, Generic

from opsroom.engine.errors import BadAnswer
from opsroom.engine.rules.journal import EVERYONE, Audience, Sees, Tone
from opsroom.engine.rules.questions import Choice, Entries, Form, Option, Text
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.rules.umpire import Umpire
from opsroom.engine.ruleset import Action, RuleSet, State
from opsroom.engine.sheets.entering import (
    enter,
    warn_of_a_namesake,
    warn_of_the_unusual,
    writing_in,
)
from opsroom.engine.sheets.ledger import ENTERED, Listing, Member, Sheet
from opsroom.engine.sheets.pages import Page

AMEND, ADD, REMOVE = "amend", "add", "remove"
WHY = Text("Why", longest=500)


def amendments(rules: RuleSet[State], sees: Sees = lambda _: True) -> list[Action[State]]:
    """The actions amend, add and remove. They offer only the sheets that `sees` allows."""
    amending = _Amendments(rules, sees)
    return [
        Action(AMEND, "Amend a record sheet", amending.amend_form, amending.amend, power=True),
        Action(ADD, "Add to a roster", amending.add_form, amending.add, power=True),
        Action(REMOVE, "Remove from a roster", amending.remove_form, amending.remove, power=True),
    ]


@dataclass(frozen=True)
class _Amendments(Generic[State]):
    rules: RuleSet[State]
    sees: Sees

    def amend_form(self, state: State, rulebook: Rulebook, seat: str | None) -> Form | None:
        sheets = self._sheets(state, rulebook)
        fields: dict[str, Any] = {"of": Choice("Whose", list(sheets)), "set": Entries("Set")}
        return Form("Amend", fields | {"why": WHY}) if sheets else None

    def amend(self, state: State, umpire: Umpire, given: dict[str, Any]) -> None:
        oddities = list(self.rules.oddities(state))
        with writing_in(self.rules, state, umpire):
            sheet, audience = self._sheets(state, umpire.rulebook)[given["of"]]
            before = Page.of(sheet)
            if not (was := enter(sheet, given["set"])):
                raise BadAnswer(f"That changes nothing on the sheet of {sheet.name}.")
            if isinstance(sheet, Member):
                sheet.date_any_loss(was)
                sheet.catch_up(was)
            changes = Page.of(sheet).changes_since(before)
            template = "The umpire amends {who} ({changes}): {why}"
            _tell(umpire, template, audience, who=sheet, changes=changes, why=given["why"])
        warn_of_the_unusual(sheet, was, audience, umpire)
        if isinstance(sheet, Member) and "name" in was:
            self._warn_of_a_namesake(sheet, audience, state, umpire)
        for oddity in self.rules.oddities(state):
            if oddity not in oddities:
                _tell(umpire, "That is unusual. {oddity}", audience, oddity=oddity)

    def add_form(self, state: State, rulebook: Rulebook, seat: str | None) -> Form | None:
        sides = list(self._listings(state, rulebook))
        fields: dict[str, Any] = {"side": Choice("Side", sides), "name": Text("Name")}
        return Form("Add to a roster", fields | {"why": WHY}) if sides else None

    def add(self, state: State, umpire: Umpire, given: dict[str, Any]) -> None:
        with writing_in(self.rules, state, umpire):
            roster = self._listings(state, umpire.rulebook)[given["side"]]
            who = roster.enlist(umpire.new_id(ENTERED, given["name"]), given["name"], None)
            template = "The umpire adds {who} to the {side} roster: {why}"
            _tell(umpire, template, roster.audience, who=who, side=roster.name, why=given["why"])
        self._warn_of_a_namesake(who, roster.audience, state, umpire)

    def remove_form(self, state: State, rulebook: Rulebook, seat: str | None) -> Form | None:
        sheets = self._sheets(state, rulebook)
        members = [option for option, (sheet, _) in sheets.items() if isinstance(sheet, Member)]
        fields: dict[str, Any] = {"who": Choice("Who", members), "why": WHY}
        return Form("Remove from a roster, leaving no record", fields) if members else None

    def remove(self, state: State, umpire: Umpire, given: dict[str, Any]) -> None:
        with writing_in(self.rules, state, umpire):
            who, audience = self._sheets(state, umpire.rulebook)[given["who"]]
            assert isinstance(who, Member)
            if who.is_flying:
                raise BadAnswer(f"{who.name} is in the open mission. Finish it or void it first.")
            _tell(umpire, "The umpire removes {who}: {why}", audience, who=who, why=given["why"])
            who.remove()

    def _warn_of_a_namesake(
        self, who: Member, audience: Audience, state: State, umpire: Umpire
    ) -> None:
        listings = self.rules.listings(state, umpire.rulebook)
        known = (each for each in listings if each.audience in (EVERYONE, audience))
        warn_of_a_namesake(who, (e for each in known for e in each.members()), audience, umpire)

    def _listings(self, state: State, rulebook: Rulebook) -> dict[Option, Listing]:
        return {
            Option(r.side, r.name): r
            for r in self.rules.listings(state, rulebook)
            if self.sees(r.audience)
        }

    def _sheets(self, state: State, rulebook: Rulebook) -> dict[Option, tuple[Sheet, Audience]]:
        sheets: dict[Option, tuple[Sheet, Audience]] = {
            Option(member.id, member.name, roster.name): (member, roster.audience)
            for roster in self._listings(state, rulebook).values()
            for member in roster.members()
        }
        accounts = (
            each for each in self.rules.accounts(state, rulebook) if self.sees(each.audience)
        )
        return sheets | {Option(each.id, each.name): (each, each.audience) for each in accounts}


def _tell(umpire: Umpire, template: str, audience: Audience, **values: Any) -> None:
    umpire.say(template, to=audience, tone=Tone.WARNING, **values)
