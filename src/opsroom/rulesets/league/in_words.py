"""A club's rules read back in plain sentences, to print and hand round."""

from collections.abc import Iterator
from itertools import groupby

from opsroom import kit

from .rules.amounts import ASK, amount_in
from .rules.book import Book, Do, Effect, Ladder, book_of
from .rules.effects import DOWN, UP, effects_of, listed_table, signed, what_of
from .rules.standings import criteria

_SIDES = {
    "fixed": "Each player flies for one side all season: {0} or {1}.",
    "drawn": "Sides are drawn for each game: {0} against {1}.",
    "opposition": "Everyone flies for {0}, against {1}, which has no roster.",
}
_PERIODS = {
    "in order": "The periods come in order: {}.",
    "rolled": "The period is rolled for each night or game: {}.",
    "chosen": "The period is chosen for each night or game: {}.",
}
_MISSIONS = {
    "free": "Players may fly any mission.",
    "listed": "The mission is chosen from the list.",
    "rolled": "The mission is rolled from the list.",
    "struck off": "The mission is rolled from the list, and struck off until all have been flown.",
}
_KILLS = {
    "last hit": "A kill goes to whoever made the last hit.",
    "fractions": "A shared kill is split evenly among those who share it.",
    "all": "A shared kill counts in full for each of those who share it.",
}
_PLAYED = {
    "either": "at any time or on a club night",
    "any time": "at any time",
    "club night": "on a club night",
}
_WHO = {
    "everyone": "Every new pilot",
    "first pilots": "Each of a player's first pilots",
    "replacements": "A replacement",
}


def in_words(rulebook: kit.Rulebook) -> dict[str, list[str]]:
    book = book_of(rulebook)
    sections = {"The season": _season(book), "Pilots": _pilots(book), "After a game": _after(book)}
    for table in (each for each in book.tables if each in rulebook.tables):
        sections[rulebook.tables[table].title] = _table(table, book)
    sections |= {
        "Points and honours": _points(book),
        "Standings": (_ladder(e, book) for e in book.ladders),
    }
    told = {heading: list(sentences) for heading, sentences in sections.items()}
    return {heading: sentences for heading, sentences in told.items() if sentences}


def _season(book: Book) -> Iterator[str]:
    season = book.season
    yield _SIDES[season.sides].format(*book.names("sides"))
    if book.periods:
        is_timed = season.periods == "in order"
        periods = [
            f"{e.name} ({kit.counted(e.games, 'game')})" if e.games and is_timed else e.name
            for e in book.periods
        ]
        yield _PERIODS[season.periods].format(kit.listed(periods))
    same = " Every table flies the same one on a club night." if season.one_mission_a_night else ""
    yield _MISSIONS[season.missions] + same
    yield from (f"{e.name}: {e.briefing}" if e.briefing else f"{e.name}." for e in book.missions)
    for kind in book.kinds if book.kinds[1:] else ():
        yield f"{kind.name} games are played {_PLAYED[kind.played]}.".replace(
            " game games", " games"
        )
    for side, types in groupby(sorted(book.types, key=lambda e: e.side), key=lambda e: e.side):
        flown = [e.name + _in_service(e.first, e.last) for e in types]
        yield f"{side or 'Either side'} may fly: {kit.listed(flown)}."
    yield _KILLS[season.shared_kills]
    if season.won_by:
        yield f"The side that earns more {season.won_by} wins a game, and likewise a club night."


def _in_service(first: str, last: str) -> str:
    if first and last:
        return f" ({first})" if first == last else f" ({first} to {last})"
    return f" (from {first})" if first else f" (until {last})" if last else ""


def _pilots(book: Book) -> Iterator[str]:
    for place in book.places:
        number = place.most if place.least == place.most else f"from {place.least} to {place.most}"
        aircraft = f"a {place.role}" + ("" if place.aircraft == "one" else " each")
        yield f"{place.name} ({kit.listed(place.posts)}, in {aircraft}): each player has {number}."
    for row in book.new_pilots:
        yield _sentence(row.only_if, f"{_WHO[row.who]} {_does(row, book)}")
    if book.levels and book.season.level_by:
        levels = [book.levels[0].name, *(f"{e.name} from {e.at}" for e in book.levels[1:])]
        kept = "can be lost" if book.season.levels_fall else "is never lost"
        yield f"Levels go by {book.season.level_by}: {kit.listed(levels)}. A level {kept}."
    elif book.levels:
        yield f"The levels are {kit.listed(book.names('levels'))}."
    if book.ranks:
        yield f"The ranks are {kit.listed(book.ranks)}."
    if away := [each.name for each in book.statuses if each.counts_as.is_away]:
        yield f"Away for a time: {kit.listed(away)}. He misses a game when his player plays one."
    if gone := [each.name for each in book.statuses if each.counts_as.is_gone]:
        yield f"Gone for good: {kit.listed(gone)}."
    for status in (each for each in book.statuses if each.can_be_released):
        yield f"A player may release a pilot who is {status.name.lower()}, to free his place."
    yield from (f"The skill {name}: {rule}" for name, rule in book.skills.items())


def _after(book: Book) -> Iterator[str]:
    boxes = [f"{e.name} ({' or '.join(e.choices)})" if e.choices else e.name for e in book.boxes]
    also = f" For each man it also has: {kit.listed(boxes)}." if boxes else ""
    yield f"The report says who was damaged or went down, how, and by whom.{also}"
    yield from (_sentence(e.only_if, f"A pilot {_does(e, book)}") for e in book.after_a_game)


def _table(name: str, book: Book) -> Iterator[str]:
    table = book.rulebook.tables[name]
    others = [
        f"{e.dice} if {e.only_if}" if e.only_if else e.dice
        for e in book.dice
        if listed_table(e.table, book) == name
    ]
    yield (
        f"Roll {', '.join(others)}, and otherwise {table.dice}."
        if others
        else f"Roll {table.dice}."
    )
    for row in (each for each in book.modifiers if listed_table(each.table, book) == name):
        yield f"{row.amount:+}{_for(row.for_each, row.only_if)}."
    is_modified = others or any(listed_table(e.table, book) == name for e in book.modifiers)
    bands = sorted((_ends_of(totals), outcome) for totals, outcome in table.rows.items())
    for place, ((low, high), outcome) in enumerate(bands, start=1):
        totals = f"{low} to {high}" if low != high else str(low)
        if is_modified and bands[1:] and place in (1, len(bands)):
            totals = f"{high} or less" if place == 1 else f"{low} or more"
        effects = effects_of(name, str(outcome), book)
        does = [f"he {_does(e, book)}{_for('', e.only_if)}" for e in effects if e.what != outcome]
        yield f"{totals}: {outcome}" + (f", and {'; '.join(does)}." if does else ".")


def _ends_of(totals: str) -> tuple[int, int]:
    every = kit.totals_of(totals)
    return every[0], every[-1]


def _points(book: Book) -> Iterator[str]:
    for row in book.earning:
        amount = _amount(row.amount, is_signed=True)
        yield f"{row.counter}: {amount}{_for(row.for_each, row.only_if) or ' for every game'}."
    for each in book.thresholds:
        when = f"{'At' if each.when == 'at' else 'For every'} {each.number} {each.counter}"
        yield f"{when}, a pilot {_does(each, book)}{_for('', each.only_if)}."


def _ladder(ladder: Ladder, book: Book) -> str:
    first, *ties = (
        f"{'fewest' if e.fewest else 'most'} {e.counter}" for e in criteria(ladder, book)
    )
    over = f"their first {ladder.first_games} games" if ladder.first_games else "all their games"
    told = f"{ladder.title}: {ladder.of} go by the {first}, over {over}"
    told += f" in which {ladder.only_if}." if ladder.only_if else "."
    return f"{told} Ties go to the {', then the '.join(ties)}." if ties else told


def _does(effect: Effect, book: Book) -> str:
    what = what_of(effect, book)
    match effect.do:
        case Do.ADD:
            return f"gets {_amount(effect.amount, is_signed=True)} {what}"
        case Do.SET_LEVEL | Do.SET_RANK if what in (UP, DOWN, ASK):
            called = effect.do.split()[-1]
            return (
                f"has the {called} that his player says"
                if what == ASK
                else f"goes {what} a {called}"
            )
        case Do.SET_LEVEL | Do.SET_RANK | Do.SET_STATUS:
            return f"is {what}"
        case Do.MISS_GAMES | Do.MISS_PERIODS:
            unit = effect.do.split()[-1]
            unit = unit.removesuffix("s") if str(effect.amount) == "1" else unit
            return f"misses {_amount(effect.amount)} {unit}"
        case Do.GIVE_SKILL:
            return "picks a skill" if what == ASK else f"gains the skill {what}"
        case Do.GIVE_MEDAL:
            return f"is awarded the {what}"
        case Do.ROLL:
            return f"rolls on the {book.rulebook.tables[what].title}"
        case Do.SAY:
            return f"is told “{what}”"


def _amount(cell: str | int, *, is_signed: bool = False) -> str:
    amount = amount_in(cell)
    if amount.is_asked:
        return "a typed number of"
    told = (
        f"{'-' if amount.number < 0 else '+'}{amount.dice}"
        if amount.dice
        else signed(amount.number)
    )
    return told if is_signed else told.removeprefix("+")


def _for(for_each: str, only_if: str) -> str:
    parts = [
        f" for each of his {for_each}" if for_each else "",
        f" if {only_if}" if only_if else "",
    ]
    return ",".join(filter(None, parts))


def _sentence(only_if: str, rest: str) -> str:
    return f"If {only_if}: {rest[0].lower()}{rest[1:]}." if only_if else f"{rest}."
