"""Whether a club's rules can work. Each fault names the list and the row that it is in."""

from collections.abc import Callable, Iterator, Sequence
from graphlib import CycleError, TopologicalSorter
from typing import TypeVar

from opsroom import kit

from .rules import standings
from .rules.amounts import amount_in
from .rules.book import (
    Book,
    Do,
    Earning,
    Effect,
    Ladder,
    Modifier,
    OfAnOutcome,
    OtherDice,
    Place,
    ReportBox,
    Season,
    Threshold,
    Type,
    book_of,
    slug,
)
from .rules.careers import counter_called, goes_by_the_result, total_called
from .rules.conditions import built_in_terms, comparisons, counted_by
from .rules.effects import effects_of, listed_table, what_of
from .rules.line_up import is_in_service
from .state import Side, Standing
from .tables import CATALOGUES

_Row = TypeVar("_Row")

MOST_ROWS, LONGEST_NAME, LONGEST_TEXT = 100, 40, 600
MOST_OF_A_PLACE, MOST_POSTS, MOST_BOXES = 30, 12, 30
_ON_EVERY_SHEET = ("name", "player", "missions", "medals", "skills", "notes", "crew", "id")
_TAKE_AN_AMOUNT = (Do.ADD, Do.MISS_GAMES, Do.MISS_PERIODS)


def table_faults(rulebook: kit.Rulebook) -> Iterator[str]:
    """Each part is checked only if those that it refers to are sound."""
    for check in (_in_any_list, _in_the_lists, _in_the_rows, _in_the_tables):
        if faults := list(check(book_of(rulebook))):
            yield from faults
            return


def _in_any_list(book: Book) -> Iterator[str]:
    for name in CATALOGUES:
        rows, seen = book.rulebook.catalogues[name].rows, set[str]()
        if len(rows) > MOST_ROWS:
            yield f"In {name}: there can be {MOST_ROWS} rows, not {len(rows)}."
        for number, row in enumerate(rows, start=1):
            where, called = f"In {name}, row {number}:", row.get("name", row.get("title"))
            if any(len(str(cell)) > LONGEST_TEXT for cell in row.values()):
                yield f"{where} a cell holds at most {LONGEST_TEXT} characters."
            if called is not None and not (slug(called) and len(called) <= LONGEST_NAME):
                yield f"{where} a name has from 1 to {LONGEST_NAME} letters or figures."
            elif called is not None and slug(called) in seen:
                yield f"{where} an earlier row is called {called} too."
            seen.add(slug(called or ""))


def _in_the_lists(book: Book) -> Iterator[str]:
    if len(book.names("sides")) != len(Side):
        yield "In sides: a league has two, though the second may be flown by nobody."
    if not any(each.most for each in book.places):
        yield "In places: a player needs a place for at least one pilot."
    if all(each.counts_as is not Standing.AVAILABLE for each in book.statuses):
        yield "In statuses: one of them must count as available."
    if len(book.boxes) > MOST_BOXES:
        yield f"In boxes: a report has room for {MOST_BOXES}."
    ats = [each.at for each in book.levels]
    if book.season.level_by and not (ats and ats == sorted(set(ats))):
        yield f"In levels: each must be at more {book.season.level_by} than the one before it."
    yield from _in_each("places", book.places, _check_a_place, book)
    yield from _in_each("boxes", book.boxes, _check_a_box, book)
    yield from _in_the_names(book)


def _in_the_names(book: Book) -> Iterator[str]:
    """Conditions know boxes and counters by name, and so do record sheets and standings."""
    taken = [slug(each.name) for each in built_in_terms(book)]
    for catalogue, names in (("boxes", book.names("boxes")), ("counters", book.counters)):
        for name in names:
            if slug(name) in taken or ": " in name:
                yield f"In {catalogue}: {name} means something else already. Give it another name."
            taken.append(slug(name))
        taken += [*_ON_EVERY_SHEET, *map(slug, standings.BUILT_IN)]


def _check_a_place(place: Place, book: Book) -> None:
    if not 0 <= place.least <= place.most <= MOST_OF_A_PLACE:
        raise kit.BadAnswer(f"least is no more than most, and most is at most {MOST_OF_A_PLACE}")
    if not 0 < len(set(place.posts)) == len(place.posts) <= MOST_POSTS:
        raise kit.BadAnswer(f'give up to {MOST_POSTS} unlike posts, such as "pilot, observer"')


def _check_a_box(box: ReportBox, book: Book) -> None:
    if box.takes == "choice" and not 1 < len(set(box.choices)) == len(box.choices):
        raise kit.BadAnswer("a choice needs two or more answers, with the usual one first")
    if box.takes != "choice" and box.choices:
        raise kit.BadAnswer(f"a {box.takes} has no choices")
    if box.most < 1:
        raise kit.BadAnswer("most is 1 or more")


def _in_each(
    name: str, rows: Sequence[_Row], check: Callable[[_Row, Book], None], book: Book
) -> Iterator[str]:
    for number, row in enumerate(rows, start=1):
        try:
            check(row, book)
        except (kit.BadAnswer, ValueError) as error:
            stop = "" if str(error).endswith((".", "?")) else "."
            yield f"In {name}, row {number}: {error}{stop}"


def _in_the_rows(book: Book) -> Iterator[str]:
    yield from _in_each("season", [book.season], _check_the_season, book)
    yield from _in_each("aircraft", book.types, _check_a_type, book)
    yield from _in_each("new-pilots", book.new_pilots, _check_for_a_new_pilot, book)
    yield from _in_each("after-a-game", book.after_a_game, _check_after_a_game, book)
    yield from _in_each("effects", book.effects, _check_for_an_outcome, book)
    yield from _in_each("modifiers", book.modifiers, _check_a_modifier, book)
    yield from _in_each("dice", book.dice, _check_other_dice, book)
    yield from _in_each("earning", book.earning, _check_an_earning, book)
    yield from _in_each("thresholds", book.thresholds, _check_a_threshold, book)
    yield from _in_each("standings", book.ladders, _check_a_ladder, book)


def _check_the_season(season: Season, book: Book) -> None:
    if season.level_by:
        total_called(season.level_by, book)
    if season.won_by and counter_called(season.won_by, book) and season.sides == "opposition":
        raise kit.BadAnswer("the opposition earns nothing, so points cannot decide a game")


def _check_a_type(type_: Type, book: Book) -> None:
    periods = book.names("periods") or [""]
    if not any(is_in_service(type_, side, each, book) for side in Side for each in periods):
        raise kit.BadAnswer("its last period comes before its first")


def _check_a_modifier(row: Modifier, book: Book) -> None:
    _expect_a_table(row.table, book)
    _check_the_condition(row.only_if, book, row.for_each)
    _expect_no_result(row.only_if, book, row.for_each)


def _check_other_dice(row: OtherDice, book: Book) -> None:
    _expect_a_table(row.table, book)
    _check_the_condition(row.only_if, book)
    _expect_no_result(row.only_if, book)
    kit.Dice.parse(row.dice)


def _check_an_earning(row: Earning, book: Book) -> None:
    counter_called(row.counter, book)
    amount_in(row.amount)
    _check_the_condition(row.only_if, book, row.for_each)


def _check_a_threshold(row: Threshold, book: Book) -> None:
    total_called(row.counter, book)
    _check_an_effect(row, book)
    if row.number < 1:
        raise kit.BadAnswer("the number is 1 or more")


def _check_a_ladder(ladder: Ladder, book: Book) -> None:
    _check_the_condition(ladder.only_if, book)
    has_nights = any(e.counter == standings.NIGHTS for e in standings.criteria(ladder, book))
    if has_nights and (ladder.of != "sides" or ladder.counts_only_some):
        raise kit.BadAnswer("nights won are counted only for sides, over every game")
    if ladder.first_games < 0:
        raise kit.BadAnswer("first games is 0 for all of them, or else more")


def _check_the_condition(only_if: str, book: Book, for_each: str = "") -> None:
    comparisons(only_if, book)
    if for_each:
        counted_by(for_each, book)


def _check_an_effect(effect: Effect, book: Book) -> None:
    _check_the_condition(effect.only_if, book)
    what = what_of(effect, book)
    if effect.do is Do.ROLL:
        _expect_a_table(effect.what, book)
    lists = {Do.SET_LEVEL: book.levels, Do.SET_RANK: book.ranks, Do.GIVE_SKILL: book.skills}
    if not lists.get(effect.do, True):
        raise kit.BadAnswer(f"the club has listed no {effect.do.split()[-1]}")
    if effect.do is Do.SET_LEVEL and book.season.level_by:
        raise kit.BadAnswer(f"levels go by {book.season.level_by}, so add to that instead")
    if effect.do is Do.SAY and not what:
        raise kit.BadAnswer("give the line to say, under What")
    if effect.do in _TAKE_AN_AMOUNT:
        amount_in(effect.amount)
    elif effect.amount != "":
        raise kit.BadAnswer(f'"{effect.do}" takes no amount')


def _check_for_a_new_pilot(effect: Effect, book: Book) -> None:
    _check_an_effect(effect, book)
    for term in (each.term for each in comparisons(effect.only_if, book) if each.term.is_of_a_game):
        raise kit.BadAnswer(f"a new pilot has flown no game, so there is no {term.name} to go by")


def _check_after_a_game(effect: Effect, book: Book) -> None:
    _check_an_effect(effect, book)
    _expect_no_result(effect.only_if, book)


def _expect_no_result(only_if: str, book: Book, for_each: str = "") -> None:
    if book.season.won_by and goes_by_the_result(only_if, for_each, book):
        raise kit.BadAnswer(
            "points decide who won, and they are earned after the tables are rolled"
        )


def _check_for_an_outcome(effect: OfAnOutcome, book: Book) -> None:
    table = book.rulebook.tables[_expect_a_table(effect.table, book)]
    if slug(effect.outcome) not in (slug(str(each)) for each in table.outcomes):
        kit.meant(f"outcome on the {table.title}", effect.outcome, map(str, table.outcomes))
        raise kit.BadAnswer(f"write {effect.outcome} as the {table.title} has it")
    _check_after_a_game(effect, book)


def _expect_a_table(name: str, book: Book) -> str:
    if (table := listed_table(name, book)) not in book.rulebook.tables:
        raise kit.BadAnswer(f"{name} has no dice or rows yet. Add [tables.{table}]")
    return table


def _in_the_tables(book: Book) -> Iterator[str]:
    tables = {
        name: book.rulebook.tables[name] for name in book.tables if name in book.rulebook.tables
    }
    leads_to = {
        name: [
            what_of(effect, book)
            for outcome in table.outcomes
            for effect in effects_of(name, str(outcome), book)
            if effect.do is Do.ROLL
        ]
        for name, table in tables.items()
    }
    try:
        TopologicalSorter(leads_to).prepare()
    except CycleError as cycle:
        first, *rest = (tables[name].title for name in reversed(cycle.args[1]))
        yield (
            f"In effects: the {first} leads to the {', then the '.join(rest)}, and so back to"
            ' itself. To roll one table again, give it the outcome "roll again".'
        )
