"""What the umpire can amend besides pilots, and what follows from new options or rules."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from opsroom import kit

from . import sequence
from .record_sheet import score_box
from .rules import rosters, standings
from .rules.book import Book, book_of, slug
from .state import League, Member, Side, Tally, Team

_MOST_GAMES = 9999


def _accounts(league: League, rulebook: kit.Rulebook) -> Iterator[kit.Account]:
    book = book_of(rulebook)
    for player in league.players:
        yield kit.Account(player.id, f"{player.name}'s standing", partial(_boxes, player, book))
    for side, team in league.teams.items() if league.players else ():
        yield kit.Account(side, f"{team.name} standing", partial(_boxes, team, book))


def _boxes(owner: Member | Team, book: Book) -> list[kit.Box[Any]]:
    of = "sides" if isinstance(owner, Team) else "players"
    keys = [
        *book.counters,
        *(e for e in standings.BUILT_IN if of == "sides" or e != standings.NIGHTS),
    ]
    for ladder in (each for each in book.ladders if each.of == of):
        counters = (standings.GAMES, *(each.counter for each in standings.criteria(ladder, book)))
        keys += [standings.key_in(ladder, counter) for counter in counters]
    boxes = [
        score_box(
            key[0].upper() + key[1:], owner.tally.get(key, 0), partial(owner.tally.__setitem__, key)
        )
        for key in dict.fromkeys(keys)
    ]
    if isinstance(owner, Member) and book.season.sides == "fixed":
        sides = {book.sides[side].name: side for side in Side}
        boxes.insert(0, kit.Box.one_of("Side", kit.Slot.of(owner, "team"), sides))
    return boxes


def _date(league: League, rulebook: kit.Rulebook) -> list[kit.Box[Any]]:
    def go_to(game: int) -> None:
        league.begun = league.played = game - 1

    book, last = book_of(rulebook), league.options.games or _MOST_GAMES
    boxes = [kit.Box.count("Game", kit.Slot(league.begun + 1, go_to), least=1, most=last)]
    if book.periods and book.season.periods == "in order":
        periods = {each.name: place for place, each in enumerate(book.periods)}
        boxes.append(kit.Box.one_of("Period", kit.Slot.of(league, "period"), periods))
    return boxes


def _tidy(league: League, umpire: kit.Umpire) -> None:
    book = book_of(umpire.rulebook)
    standings.remember_the_best(list(league.roster.gone), league, book)
    busy = [each for table in league.tables() for each in table.seats]
    for player in (each for each in league.members() if each.id not in busy and not league.over):
        if rosters.is_short(player, league, book):
            rosters.call_for_pilots(player, league)


LEDGER: kit.Ledger[League] = kit.Ledger(accounts=_accounts, date=_date, tidy=_tidy)


def faults(league: League) -> Iterator[str]:
    aboard = league.aboard
    for game in (each for each in league.games if not each.facts):
        for sortie, man in league.flyers(game):
            if not man.status.is_available or aboard.count(man.id) > 1:
                yield f"{man.name} is flying, but is unfit or in two aircraft."
            if man.player != sortie.player:
                yield f"{man.name} is flying for another player."


def adapt(league: League, umpire: kit.Umpire, earlier: kit.Terms) -> sequence.Next:
    if not league.players:
        return None
    if earlier.rulebook is not umpire.rulebook:
        _follow_the_new_names(league, book_of(earlier.rulebook), book_of(umpire.rulebook))
        _tidy(league, umpire)
    if league.options.games == earlier.options.games:
        return None
    if league.games_left < 0:
        reached = kit.counted(league.played + len(league.games), "game")
        raise kit.BadAnswer(f"The league has had {reached}, so it cannot have fewer.")
    if league.over and league.games_left:
        league.over, league.begun = False, league.begun + 1
        return sequence.between_games
    return None


def _renamed(was: Sequence[str], now: Sequence[str]) -> dict[str, str]:
    """A row that has gone is taken to be renamed, if a new one stands in its place."""
    return {
        old: new for old, new in zip(was, now, strict=False) if old not in now and new not in was
    }


def _follow_the_new_names(league: League, was: Book, now: Book) -> None:
    def follow(name: str, catalogue: str) -> str:
        """A man whose level, rank or place has gone takes the nearest that is left."""
        old, new = was.names(catalogue), now.names(catalogue)
        if name in new or not new:
            return name if new else ""
        return new[min(old.index(name) if name in old else 0, len(new) - 1)]

    counters, words = (
        _renamed(was.counters, now.counters),
        _renamed(was.names("statuses"), now.names("statuses")),
    )
    medals = _renamed(*([slug(name) for name in book.names("medals")] for book in (was, now)))
    for side, team in league.teams.items():
        team.name = now.sides[side].name
    tallies = [each.tally for each in league.players] + [e.tally for e in league.teams.values()]
    for man in league.roster.everyone:
        man.level, man.rank = follow(man.level, "levels"), follow(man.rank, "ranks")
        man.place, man.word = follow(man.place, "places"), words.get(man.word, man.word)
        if man.post not in (posts := now.place(man.place).posts):
            man.post = _renamed(was.place(man.place).posts, posts).get(man.post, posts[0])
        man.medals = {medals.get(medal, medal): times for medal, times in man.medals.items()}
        tallies += [man.tally, man.peaks, man.passed_on]
    for tally in tallies:
        _rename_in(tally, counters)


def _rename_in(tally: Tally, counters: dict[str, str]) -> None:
    for key in list(tally):
        ladder, colon, counter = key.rpartition(": ")
        if counter in counters:
            tally[f"{ladder}{colon}{counters[counter]}"] = tally.pop(key)
