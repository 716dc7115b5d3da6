"""Conditions, such as "down and level is Green": a few comparisons joined by "and".

A condition is read once into plain values, and is never run as code.
"""

import operator
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from opsroom import kit

from ..state import Facts, Score
from .amounts import number_in
from .book import Book

TOTAL_KILLS, TOTAL_GAMES = "total kills", "total games"
RESULTS = ("won", "lost", "drew")
OF_A_GAME = (
    "game",
    "kills",
    "crew kills",
    "enemies damaged",
    "friends downed",
    "damaged",
    "down",
    "shot down",
    "collision",
    "accident",
    "friendly fire",
    "survived",
    *RESULTS,
)
"""The numbers that every report gives. One that is a yes or a no is 1 or 0."""
MOST_COMPARISONS = 8
_NO_OR = 'comparisons are joined only by "and". For "or", add another row.'
_SIGNS: dict[str, Callable[[Any, Any], bool]] = {
    "is not |isn't |!=|<>|≠": operator.ne,
    "is |==?": operator.eq,
    "(?:is )?at least |>=|≥": operator.ge,
    "(?:is )?at most |<=|≤": operator.le,
    "(?:is )?(?:over|above|more than) |>": operator.gt,
    "(?:is )?(?:under|below|less than) |<": operator.lt,
}
"""In the order in which they are tried, so that "is Above average" can name a level."""


@dataclass(frozen=True)
class Term:
    """Something that a condition can ask about."""

    name: str
    words: Sequence[str] | None = None
    """What it can be, in order; nothing, if it can be any text; or None, if it is a number."""
    is_of_a_game: bool = False


@dataclass(frozen=True)
class Comparison:
    term: Term
    sign: Callable[[Any, Any], bool]
    values: tuple[Score | str, ...]

    def holds(self, facts: Facts) -> bool:
        if self.term.words is None:
            return self._of(facts.numbers.get(self.term.name, 0), self.values)
        word = facts.words.get(self.term.name, "")
        if not self.term.words:
            return self._of(word.casefold(), self.values)
        return self._of(self.term.words.index(word) if word in self.term.words else -1, self.values)

    def _of(self, fact: object, values: Sequence[object]) -> bool:
        return (all if self.sign is operator.ne else any)(self.sign(fact, e) for e in values)


def built_in_terms(book: Book) -> list[Term]:
    posts = list(dict.fromkeys(post for place in book.places for post in place.posts))
    missions = () if book.season.missions == "free" else book.names("missions")
    return [
        *(Term(name, is_of_a_game=True) for name in OF_A_GAME),
        Term("side", book.names("sides"), is_of_a_game=True),
        Term("period", book.names("periods"), is_of_a_game=True),
        Term("mission", missions, is_of_a_game=True),
        Term("kind", book.names("kinds"), is_of_a_game=True),
        Term("aircraft", book.names("aircraft"), is_of_a_game=True),
        Term("level", book.names("levels")),
        Term("rank", book.ranks),
        Term("status", book.names("statuses")),
        Term("place", book.names("places")),
        Term("post", posts),
        Term(TOTAL_KILLS),
        Term(TOTAL_GAMES),
    ]


@kit.cached
def terms(book: Book) -> dict[str, Term]:
    boxes = (Term(e.name, e.choices if e.takes == "choice" else None, True) for e in book.boxes)
    return {e.name: e for e in (*built_in_terms(book), *boxes, *map(Term, book.counters))}


@kit.cached
def counted_by(text: str, book: Book) -> Term:
    """The number that "for each" names. Raises `BadAnswer` if it names none."""
    numbers = {name: term for name, term in terms(book).items() if term.words is None}
    return numbers[kit.meant("number", text, numbers)]


def holds(condition: str, facts: Facts, book: Book) -> bool:
    return all(each.holds(facts) for each in comparisons(condition, book))


@kit.cached
def comparisons(condition: str, book: Book) -> list[Comparison]:
    """Raises `BadAnswer`, naming the part that cannot be read."""
    text = re.sub(r"^if ", "", " ".join(condition.split()), flags=re.IGNORECASE)
    parts = re.split(r" and ", text, flags=re.IGNORECASE) if text else []
    if len(parts) > MOST_COMPARISONS:
        raise kit.BadAnswer(f"a condition has at most {MOST_COMPARISONS} comparisons.")
    read = []
    while parts:
        # A name may itself have "and" in it, as "Search and destroy" has.
        for length in range(1, len(parts) + 1):
            with suppress(kit.BadAnswer):
                read.append(_comparison(" and ".join(parts[:length]), book))
                del parts[:length]
                break
        else:
            _comparison(parts[0], book)
    return read


def _comparison(text: str, book: Book) -> Comparison:
    known, faults = terms(book), []
    for term in sorted(known.values(), key=lambda each: -len(each.name)):
        for pattern, sign in _SIGNS.items():
            if said := re.fullmatch(rf"{re.escape(term.name)} ?(?:{pattern}) ?(.+)", text, re.I):
                try:
                    return _compared(term, sign, said[1], book)
                except kit.BadAnswer as fault:
                    faults.append(fault)
    with suppress(kit.BadAnswer):
        return _so_or_not(known[kit.meant("", text, known)], operator.ne)
    if faults:
        raise faults[0]
    if re.search(r" or ", text, re.IGNORECASE):
        raise kit.BadAnswer(_NO_OR)
    rest = re.sub(r"^(?:not|no) ", "", text, flags=re.IGNORECASE)
    name = re.split(rf" (?:{'|'.join(_SIGNS)})", rest, flags=re.IGNORECASE)[0]
    term = known[kit.meant("box, counter or fact", name, known)]
    if name != rest:
        raise kit.BadAnswer(f'{text!r} is no comparison. Write one like "{term.name} is not 2".')
    return _so_or_not(term, operator.eq)


def _compared(term: Term, sign: Callable[[Any, Any], bool], text: str, book: Book) -> Comparison:
    values = _values(text, term)
    if term.words is not None and not term.words:
        if sign not in (operator.eq, operator.ne):
            raise kit.BadAnswer(f'a {term.name} that may be anything has no order. Use "is".')
        if values[1:] and any(name.casefold() in values for name in terms(book)):
            raise kit.BadAnswer(_NO_OR)
    return Comparison(term, sign, values)


def _so_or_not(term: Term, sign: Callable[[Any, Any], bool]) -> Comparison:
    if term.words is not None:
        raise kit.BadAnswer(f'say which, as in "{term.name} is {[*term.words, "something"][0]}".')
    return Comparison(term, sign, (0,))


def _values(text: str, term: Term) -> tuple[Score | str, ...]:
    """One value, or several joined by "or"."""
    if term.words:
        with suppress(kit.BadAnswer):
            return (_value(text, term),)
    return tuple(_value(each, term) for each in re.split(r" or |, ", text, flags=re.IGNORECASE))


def _value(text: str, term: Term) -> Score | str:
    if term.words is None:
        return number_in({"yes": "1", "no": "0"}.get(text.casefold(), text))
    return (
        term.words.index(kit.meant(term.name, text, term.words)) if term.words else text.casefold()
    )
