"""How a club's rules are laid out on the Rules page, and what the editor offers for them."""

from collections.abc import Sequence
from fnmatch import fnmatchcase

from opsroom import kit

from .rules import standings
from .rules.book import TABLES, Do, book_of
from .rules.conditions import terms
from .rules.effects import choices_for

CHAPTERS = {
    "The season": ["season", "sides", "periods", "missions", "kinds", "aircraft"],
    "Pilots": ["places", "levels", "ranks", "medals", "statuses", "counters", "new-pilots"],
    "After a game": ["boxes", "after-a-game", "earning", "thresholds", "standings"],
    "The club's tables": ["club-tables", TABLES, "effects", "modifiers", "dice"],
    "Fights that Opsroom resolves": ["dogfight*"],
}
"""The headings of the Rules page, in the order of play."""


def may_add(rulebook: kit.Rulebook) -> list[str]:
    return [f"tables.{table}" for table in book_of(rulebook).tables]


def unused(rulebook: kit.Rulebook) -> list[str]:
    """The starter's tables that the club has taken off its list."""
    listed = book_of(rulebook).tables
    return [name for name in rulebook.tables if fnmatchcase(name, TABLES) and name not in listed]


def suggestions(rulebook: kit.Rulebook) -> dict[str, Sequence[str]]:
    book = book_of(rulebook)
    numbers = [name for name, term in terms(book).items() if term.words is None]
    worded = [f"{e.name} is {word}" for e in terms(book).values() for word in e.words or ()]
    tables = [rulebook.tables[each] for each in book.tables if each in rulebook.tables]
    whats = [name for do in Do for name in choices_for(do, book)] + book.names("club-tables")
    return {
        "*.only_if": [*numbers, *worded],
        "*.for_each": numbers,
        "*.what": list(dict.fromkeys(whats)),
        "*.table": book.names("club-tables"),
        "effects.outcome": list(dict.fromkeys(str(e) for table in tables for e in table.outcomes)),
        "standings.counter": [*book.counters, *standings.BUILT_IN],
        "earning.counter": book.counters,
        "season.won_by": book.counters,
        "season.level_by": [*book.counters, "kills", "games"],
        "thresholds.counter": [*book.counters, "kills", "games"],
        "aircraft.side": book.names("sides"),
        "aircraft.first": book.names("periods"),
        "aircraft.last": book.names("periods"),
    }
