"""What the umpire can amend besides pilots, and what follows from new options or rules."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from opsroom import kit

from . import sequence
from .record_sheet import score_box
from .renaming import carry_over
from .rules import rosters, standings
from .rules.book import Book, book_of
from .state import League, Member, Side, Team

_MOST_GAMES = 9999


def _accounts(league: League, rulebook: kit.Rulebook) -> Iterator[kit.Account]:
    book = book_of(rulebook)
    for player in league.players:
        yield kit.Account(player.id, f"{player.name}'s standing", partial(_boxes, player, book))
    for side, team in league.teams.items() if league.players else ():
        yield kit.Account(side, f"{team.name} standing", partial(_boxes, team, book))


def _boxes(owner: Member | Team, book: Book) -> list[kit.Box[Any]]:
    of = standings.kind_of(owner)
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
    for player in [] if league.over else league.members():
        rosters.make_good_any_losses(player, league, book)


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
        carry_over(league, book_of(earlier.rulebook), book_of(umpire.rulebook))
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
