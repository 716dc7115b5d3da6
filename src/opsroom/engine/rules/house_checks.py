"""Whether the rules can work with some house rules. It is asked once, before they are taken on."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from typing import Any

from opsroom.engine.errors import BadAnswer, BadTable, OpsroomError, unknown
from opsroom.engine.rules.catalogue_checks import check_catalogue
from opsroom.engine.rules.dice import seeded_luck
from opsroom.engine.rules.house import in_force, no_such, replaced_in
from opsroom.engine.rules.rulebook import SECTIONS, Rulebook
from opsroom.engine.rules.silent import SilentUmpire
from opsroom.engine.rules.tables import AllowedValues, Result, Table
from opsroom.engine.rules.umpire import Umpire
from opsroom.engine.ruleset import RuleSet, State, Step
from opsroom.engine.wording import title_of

_USUAL_NUMBERS = range(1000)
_TRIAL_STEPS = 600
_STEPS_BETWEEN_BOARDS = 7


Beginning = Callable[[Umpire], tuple[State, Step[State] | None]]
"""Gives a fresh state for a trial, made ready for that umpire's tables, and its first step."""


def check_house_rules(
    rules: RuleSet[State], printed: Rulebook, text: str, beginning: Beginning[State]
) -> Rulebook:
    """Refuse house rules that the rules cannot use, or give the tables that would be in force."""
    book = in_force(printed, text)
    if not (own := list(replaced_in(book))):
        return book
    for name in (each for each in own if each in rules.rulebook.catalogues):
        check_catalogue(name, rules.rulebook.catalogues[name], book)
    _expect_additions_to_be_wanted(rules, printed, book)
    for name, values in _values_in(book):
        for value in values:
            _expect_allowed(name, value, allowed_values(rules, book, printed, name))
    for name in (e for e in own if e in book.tables and not fnmatchcase(e, rules.modified_tables)):
        _expect_every_row_to_be_rolled(name, book.tables[name], rules.rulebook.tables.get(name))
    for fault in (*rules.people.table_faults(book), *rules.table_faults(book)):
        raise BadTable(fault)
    if breakdown := breakdown_in_a_trial(rules, book, beginning):
        alone = (
            name
            for name in own
            if breakdown_in_a_trial(rules, printed | _only(name, book), beginning)
        )
        culprit = next(alone, None) or "these house rules together"
        raise BadTable(f"The rules cannot use {culprit}. In a trial, {breakdown}")
    return book


def allowed_values(
    rules: RuleSet[Any], book: Rulebook, printed: Rulebook, name: str
) -> AllowedValues:
    """Unless the rule set says otherwise, a table's own words, or a number that is not negative."""
    patterns = {**rules.people.allowed_values(book), **rules.allowed_values(book)}
    declared = (each for pattern, each in patterns.items() if fnmatchcase(name, pattern))
    outcomes = printed.tables[name].outcomes if name in printed.tables else [0]
    return next(declared, _USUAL_NUMBERS if isinstance(outcomes[0], int) else outcomes)


def in_words(values: AllowedValues) -> str:
    if isinstance(values, range):
        return f"a whole number from {values[0]} to {values[-1]}"
    return "any text" if isinstance(values, type) else ", ".join(map(str, values))


def _values_in(book: Rulebook) -> Iterator[tuple[str, Sequence[Result]]]:
    yield from ((name, table.outcomes) for name, table in book.tables.items())
    yield from ((name, [number.value]) for name, number in book.numbers.items())


def _expect_allowed(name: str, value: Result, values: AllowedValues) -> None:
    if isinstance(values, type):
        if not 0 < len(str(value).strip()) <= 60:
            raise BadTable(f"In {name}: an outcome has from 1 to 60 characters, unlike {value!r}.")
    elif value not in values:
        if isinstance(values, range):
            raise BadTable(f"In {name}: the rules need {in_words(values)}, not {value!r}.")
        raise BadTable(f"In {name}: {unknown('usable outcome', value, map(str, values))}")


def _expect_additions_to_be_wanted(rules: RuleSet[Any], printed: Rulebook, book: Rulebook) -> None:
    wanted = rules.may_add(book)
    for section in SECTIONS:
        for name in getattr(book, section):
            if name not in printed.entries and f"{section}.{name}" not in wanted:
                raise no_such(section, name, printed)


def _expect_every_row_to_be_rolled(name: str, table: Table, shipped: Table | None) -> None:
    if table.rows_beyond_the_dice and not (shipped and shipped.takes_modifiers):
        row = table.rows_beyond_the_dice[0]
        raise BadTable(f"In {name}: {table.dice} never comes to {row}. Change the dice as well.")


def _only(name: str, book: Rulebook) -> Rulebook:
    section = str(book.section_of(name))
    return replace(Rulebook(), **{section: {name: getattr(book, section)[name]}})


def breakdown_in_a_trial(
    rules: RuleSet[State], book: Rulebook, beginning: Beginning[State]
) -> str | None:
    """Play on silently with these tables, and say where that fails, if it does."""
    umpire, key = SilentUmpire(book, seeded_luck(0)("trial")), "start"
    try:
        state, step = beginning(umpire)
        for number in range(_TRIAL_STEPS):
            if step is None:
                break
            key = rules.next_key(step, state)
            if number % _STEPS_BETWEEN_BOARDS == 0:
                rules.all_boards(state, book)
            step = rules.play_on(step, state, umpire)
    except BadAnswer as refusal:
        raise BadTable(str(refusal)) from refusal
    # The rules are written for tables that make sense, and may fail in any way on others.
    except Exception as error:
        cause = f" {error}" if isinstance(error, OpsroomError) else ""
        return f"play broke down at {title_of(key)}.{cause}"
    return None
