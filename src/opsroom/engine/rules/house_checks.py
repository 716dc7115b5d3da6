"""Whether the rules can work with some house rules. It is asked once, before they are taken on."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from typing import Any

from pydantic import ValidationError

from opsroom.engine.codec import first_fault
from opsroom.engine.errors import BadTable, OpsroomError, unknown
from opsroom.engine.rules.dice import seeded_luck
from opsroom.engine.rules.house import SECTIONS, in_force, replaced_in
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.rules.silent import SilentUmpire
from opsroom.engine.rules.tables import AllowedValues, Result
from opsroom.engine.ruleset import RuleSet, State, Step, id_of_step
from opsroom.engine.wording import title_of

_USUAL_NUMBERS = range(1000)
_TRIAL_STEPS = 600
_STEPS_BETWEEN_BOARDS = 7
_LARGEST_IN_A_CATALOGUE = 10_000

Beginning = Callable[[], tuple[State, Step[State] | None]]
"""Gives a fresh copy of the state that a trial starts from, and its first step."""


def check_house_rules(
    rules: RuleSet[State], printed: Rulebook, text: str, beginning: Beginning[State]
) -> Rulebook:
    """Refuse house rules that the rules cannot use, or give the tables that would be in force."""
    book = in_force(printed, text)
    own = list(replaced_in(book))
    _expect_like_rows(book, printed, own)
    for name, values in _values_in(book):
        for value in values:
            _expect_allowed(name, value, allowed_values(rules, book, printed, name))
    if own and (breakdown := _breakdown(rules, book, beginning)):
        alone = (name for name in own if _breakdown(rules, printed | _only(name, book), beginning))
        culprit = next(alone, None) or "these house rules together"
        raise BadTable(f"The rules cannot use {culprit}. In a trial, {breakdown}")
    return book


def allowed_values(
    rules: RuleSet[Any], book: Rulebook, printed: Rulebook, name: str
) -> AllowedValues:
    """Unless the rule set says otherwise, a table's own words, or a number that is not negative."""
    declared = (
        each for pattern, each in rules.allowed_values(book).items() if fnmatchcase(name, pattern)
    )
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


def _expect_like_rows(book: Rulebook, printed: Rulebook, own: list[str]) -> None:
    for name in (each for each in own if each in book.catalogues):
        rows = printed.catalogues[name].rows
        kinds = {column: type(value) for row in rows for column, value in row.items()}
        needed = [column for column in kinds if all(column in row for row in rows)]
        for number, row in enumerate(book.catalogues[name].rows, start=1):
            if cause := _unlike(row, kinds, needed):
                raise BadTable(f"In {name}, row {number}: {cause}")


def _unlike(row: dict[str, Any], kinds: dict[str, type], needed: list[str]) -> str | None:
    for column, value in row.items():
        if column not in kinds:
            return unknown("column", column, kinds)
        too_large = isinstance(value, int | float) and not abs(value) <= _LARGEST_IN_A_CATALOGUE
        if too_large or not isinstance(
            value, int | float if kinds[column] is float else kinds[column]
        ):
            return f"{column} cannot be {value!r}."
    return next((f"it needs a {column}." for column in needed if column not in row), None)


def _only(name: str, book: Rulebook) -> Rulebook:
    section = next(each for each in SECTIONS if name in getattr(book, each))
    return replace(Rulebook(), **{section: {name: getattr(book, section)[name]}})


def _breakdown(rules: RuleSet[State], book: Rulebook, beginning: Beginning[State]) -> str | None:
    state, step = beginning()
    umpire, key = SilentUmpire(book, seeded_luck(0)("trial")), "start"
    try:
        for number in range(_TRIAL_STEPS):
            if step is None:
                break
            key = rules.key(state, id_of_step(step))
            if number % _STEPS_BETWEEN_BOARDS == 0:
                rules.all_boards(state, book)
            step = step(state, umpire)
    # The rules are written for tables that make sense, and may fail in any way on others.
    except Exception as error:
        cause = f" {first_fault(error)}." if isinstance(error, ValidationError) else ""
        cause = f" {error}" if isinstance(error, OpsroomError) else cause
        return f"play broke down at {title_of(key)}.{cause}"
    return None
