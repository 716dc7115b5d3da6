"""Taking up a campaign that was begun on paper.

The start gives the date's boxes, and under the id of any score or aircraft that sheet's. A side
may list its members as well, or have the `roster` that was read from a table.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace

from opsroom.engine.codec import Json, adapter
from opsroom.engine.errors import BadAnswer, BadRoster, unknown
from opsroom.engine.rules.dice import seeded_luck
from opsroom.engine.rules.journal import Tone
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.rules.silent import SilentUmpire
from opsroom.engine.rules.umpire import Umpire
from opsroom.engine.ruleset import RuleSet, State, Step
from opsroom.engine.sheets.boxes import meant, plain
from opsroom.engine.sheets.entering import as_typed, enter, tidy_up, warn_of_the_unusual
from opsroom.engine.sheets.importing import NAME, Row, Rows, enter_rows
from opsroom.engine.sheets.ledger import Account, Listing
from opsroom.engine.sheets.pages import Page
from opsroom.engine.wording import listed

MEMBERS, ROSTER = "pilots", "roster"
"""The keys under which a start file has a side's members, whatever kind they are."""


@dataclass(frozen=True)
class Blank:
    """The sheets that a start can fill in, as a new campaign might have them."""

    title: str
    date: Page
    accounts: list[Page]
    """The sides' own."""
    members: dict[str, Page]
    """An example from each side's roster."""
    sides: dict[str, str]
    """The name of each that has a roster, by its id."""


def blank_start(rules: RuleSet[State], options: object, rulebook: Rulebook) -> Blank:
    state = rules.begin(options)
    rules.steps[0](state, SilentUmpire(rulebook, seeded_luck(0)("blank")))
    _expect_sheets(rules, state, rulebook)
    listings = [each for each in rules.listings(state, rulebook) if each.by_default]
    sides = {*rules.seats(state), *(each.side for each in listings)}
    return Blank(
        rules.title,
        Page.of(_date_sheet(rules, state, rulebook)),
        [Page.of(_on_paper(e)) for e in rules.accounts(state, rulebook) if e.id in sides],
        {each.side: Page.of(member) for each in listings for member in each.members()[:1]},
        {each.side: each.name for each in listings},
    )


def lists_at_the_start(
    rules: RuleSet[State], options: object, rulebook: Rulebook, start: Mapping[str, Json]
) -> dict[str, list[Listing]]:
    """What a roster could be entered on, in a trial of the rest of the start."""
    state, umpire = rules.begin(options), SilentUmpire(rulebook, seeded_luck(0)("blank"))
    rules.steps[0](state, umpire)
    take_up(rules, state, umpire, start)
    return rules.importable(state, rulebook, lambda _: True)


def _expect_sheets(rules: RuleSet[State], state: State, rulebook: Rulebook) -> None:
    if not (rules.listings(state, rulebook) or any(rules.accounts(state, rulebook))):
        raise BadRoster(f"{rules.title} cannot be taken up part-way.")


def _on_paper(account: Account) -> Account:
    return replace(account, boxes=lambda: [*account.boxes(), *account.from_paper()])


def _date_sheet(rules: RuleSet[State], state: State, rulebook: Rulebook) -> Account:
    return Account("", "Where it stands", lambda: rules.ledger.date(state, rulebook))


def take_up(
    rules: RuleSet[State], state: State, umpire: Umpire, start: Mapping[str, Json]
) -> Step[State] | None:
    """Enters a start on the state that set-up has made. Gives the next step, if not the usual."""
    _expect_sheets(rules, state, umpire.rulebook)
    tables = {name: each for name, each in start.items() if isinstance(each, dict)}
    with in_the_start("the start"):
        date = {name: start[name] for name in start if name not in tables}
        _enter_the_date(date, _date_sheet(rules, state, umpire.rulebook))
    umpire.say("The campaign is taken up from paper.", tone=Tone.NEWS)
    for name, entries in tables.items():
        with in_the_start(f"[{name}]"):
            _enter_table(name, dict(entries), rules, state, umpire)
    with in_the_start("the start"):
        tidy_up(rules, state, umpire)
    for listing in rules.listings(state, umpire.rulebook):
        if made_up := [each for each in listing.members() if each.is_a_placeholder]:
            template = "To fill the {side} roster, Opsroom has made up {made_up}."
            umpire.say(
                template, to=listing.audience, tone=Tone.NEWS, side=listing.name, made_up=made_up
            )
    return rules.ledger.next_step(state)


def _enter_the_date(entries: Mapping[str, Json], sheet: Account) -> None:
    """Enter the date. Two boxes may say one thing, so each must still hold when all are in."""
    enter(sheet, entries)
    if enter(sheet, entries):
        raise BadAnswer(f"{listed(list(entries))} do not agree.")


def _enter_table(
    name: str, entries: dict[str, Json], rules: RuleSet[State], state: State, umpire: Umpire
) -> None:
    accounts = {each.id: each for each in rules.accounts(state, umpire.rulebook)}
    rosters = {each.side: each for each in rules.listings(state, umpire.rulebook)}
    name = meant("side or sheet", name, {**rosters, **accounts})
    members = entries.pop(MEMBERS, []) if name in rosters else []
    roster = entries.pop(ROSTER, None) if name in rosters else None
    if entries:
        account = _on_paper(accounts.get(name) or Account(name, name, list))
        before = Page.of(account)
        was = enter(account, entries)
        if stands := [f"{f.title}: {f.value}" for f in Page.of(account).fields if f.key in was]:
            template = "{name} starts with {stands}."
            umpire.say(template, to=account.audience, name=before.name, stands="; ".join(stands))
        warn_of_the_unusual(account, was, account.audience, umpire)
    if members:
        enter_rows(_rows(members, name), [rosters[name]], umpire)
        _expect_a_box_for_each_key(members, rosters[name])
    if roster:
        enter_rows(adapter(Rows).validate_python(roster), [rosters[name]], umpire)


def _rows(members: Json, side: str) -> Rows:
    if not isinstance(members, list):
        raise BadAnswer(f"Give each one under a line of its own, [[{side}.{MEMBERS}]].")
    given = (each if isinstance(each, dict) else {NAME: each} for each in members)
    rows = [
        Row(f"Entry {number}", {key.lower(): as_typed(value) for key, value in each.items()}, side)
        for number, each in enumerate(given, start=1)
    ]
    for row in (each for each in rows if not each.cells.get(NAME)):
        raise BadAnswer(f"{row.where} has no name.")
    return Rows(rows)


def _expect_a_box_for_each_key(members: list[Json], listing: Listing) -> None:
    keys = {plain(box.key): box.key for box in listing.members()[0].boxes()}
    for key in (key for each in members if isinstance(each, dict) for key in each):
        if plain(key) not in keys:
            raise BadAnswer(unknown("field", key, keys.values()))


@contextmanager
def in_the_start(place: str) -> Iterator[None]:
    try:
        yield
    except (BadAnswer, BadRoster) as error:
        raise BadRoster(f"In {place}: {error}") from error
