"""Taking up a campaign that was begun on paper.

The start gives the date's boxes, and under the id of any score or aircraft that sheet's. A side
may have a list of `pilots` (or `planes`) as well, or the `roster` that was read from a table.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace

from opsroom.engine.codec import Json, adapter
from opsroom.engine.errors import BadAnswer, BadRoster
from opsroom.engine.rules.dice import seeded_luck
from opsroom.engine.rules.journal import Tone
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.rules.silent import SilentUmpire
from opsroom.engine.rules.umpire import Umpire
from opsroom.engine.ruleset import RuleSet, State, Step
from opsroom.engine.sheets.boxes import meant, plain
from opsroom.engine.sheets.entering import as_typed, enter, warn_of_the_unusual, writing_in
from opsroom.engine.sheets.importing import NAME, Row, Rows, enter_rows
from opsroom.engine.sheets.ledger import Account, Ledger
from opsroom.engine.sheets.pages import Page
from opsroom.engine.wording import listed

PILOTS, ROSTER = "pilots", "roster"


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


def blank_start(rules: RuleSet[State], options: object) -> Blank:
    state = rules.begin(options)
    rules.steps[0](state, SilentUmpire(rules.rulebook, seeded_luck(0), ""))
    ledger = _ledger(rules)(state, rules.rulebook)
    rosters = [each for each in ledger.rosters() if each.by_default]
    sides = {*rules.seats(state), *(each.side for each in rosters)}
    return Blank(
        rules.title,
        Page.of(_date_sheet(ledger)),
        [Page.of(each) for each in ledger.accounts() if each.id in sides],
        {each.side: Page.of(member) for each in rosters for member in each.members()[:1]},
        {each.side: each.name for each in rosters},
    )


def _ledger(rules: RuleSet[State]) -> Callable[[State, Rulebook], Ledger]:
    if not rules.ledger:
        raise BadRoster(f"{rules.title} cannot be taken up part-way.")
    return rules.ledger


def _date_sheet(ledger: Ledger) -> Account:
    return Account("", "Where it stands", ledger.date)


def take_up(
    rules: RuleSet[State], state: State, umpire: Umpire, start: Mapping[str, Json]
) -> Step[State] | None:
    """Enters it all on the state that set-up has made. None is the step that follows set-up."""
    _ledger(rules)
    tables = {name: each for name, each in start.items() if isinstance(each, dict)}
    with _in("the start"), writing_in(rules, state, umpire) as ledger:
        _enter_the_date({name: start[name] for name in start if name not in tables}, ledger)
        umpire.say("The campaign is taken up from paper.", tone=Tone.NEWS)
        for name, entries in tables.items():
            with _in(f"[{name}]"):
                _enter_table(name, dict(entries), ledger, umpire)
    following = ledger.next_step()
    return rules.step(following) if following else None


def _enter_the_date(entries: Mapping[str, Json], ledger: Ledger) -> None:
    """Its boxes may be two ways of saying one thing, so each must still hold when all are in."""
    enter(_date_sheet(ledger), entries)
    if enter(_date_sheet(ledger), entries):
        raise BadAnswer(f"{listed(list(entries))} do not agree.")


def _enter_table(name: str, entries: dict[str, Json], ledger: Ledger, umpire: Umpire) -> None:
    accounts = {each.id: each for each in ledger.accounts()}
    rosters = {each.side: each for each in ledger.rosters()}
    name = meant("side or sheet", name, {**rosters, **accounts})
    pilots = entries.pop(PILOTS, []) if name in rosters else []
    roster = entries.pop(ROSTER, None) if name in rosters else None
    if entries:
        account = accounts.get(name) or Account(name, name, list)
        before = Page.of(account)
        was = enter(account, entries)
        if stands := [f"{f.title}: {f.value}" for f in Page.of(account).fields if f.key in was]:
            template = "{name} starts with {stands}."
            umpire.say(template, to=account.audience, name=before.name, stands="; ".join(stands))
        warn_of_the_unusual(account, was, account.audience, umpire)
    if pilots:
        enter_rows(_rows(pilots, name), [rosters[name]], umpire)
    if roster:
        enter_rows(
            replace(adapter(Rows).validate_python(roster), side=name), [rosters[name]], umpire
        )


def _rows(pilots: Json, side: str) -> Rows:
    if not isinstance(pilots, list):
        raise BadAnswer(f"Give each pilot under a line of his own, [[{side}.{PILOTS}]].")
    given = (each if isinstance(each, dict) else {NAME: each} for each in pilots)
    rows = [
        Row(f"Pilot {number}", {key.lower(): as_typed(value) for key, value in each.items()})
        for number, each in enumerate(given, start=1)
    ]
    meanings = {NAME: NAME} | {key: plain(key) for row in rows for key in row.cells}
    return Rows(meanings, rows, side, strict=True)


@contextmanager
def _in(place: str) -> Iterator[None]:
    try:
        yield
    except BadAnswer as error:
        raise BadRoster(f"In {place}: {error}") from error
