"""The standings: entering each game in them, and putting pilots, players and sides in order."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypeAlias, TypeVar

from opsroom import kit

from ..state import Game, League, Member, Pilot, Score, Side, Sortie, Tally, Team, add_to
from .book import Book, Ladder
from .conditions import holds
from .effects import Career

KILLS, GAMES, WINS, LOSSES, NIGHTS = "kills", "games", "wins", "losses", "nights won"
BUILT_IN = (KILLS, GAMES, WINS, LOSSES, NIGHTS)
PILOTS_SHOWN = 10

Entrant: TypeAlias = Pilot | Member | Team
_Entrant = TypeVar("_Entrant", bound=Entrant)


class Criterion(NamedTuple):
    counter: str
    fewest: bool = False
    """The lowest figure comes first."""


@kit.cached
def criterion(text: str, book: Book) -> Criterion:
    """Reads "Points", "most kills" or "fewest losses"."""
    known = [*book.counters, *BUILT_IN]
    said = re.fullmatch(r"(most|fewest|least) (.+)", text, re.IGNORECASE)
    if text in known or not said:
        return Criterion(kit.meant("counter", text, known))
    return Criterion(kit.meant("counter", said[2], known), said[1].casefold() != "most")


def criteria(ladder: Ladder, book: Book) -> list[Criterion]:
    return list(dict.fromkeys(criterion(each, book) for each in (ladder.counter, *ladder.ties)))


def key_in(ladder: Ladder, counter: str) -> str:
    """A ladder that counts only some games keeps totals of its own."""
    return f"{ladder.title}: {counter}" if ladder.counts_only_some else counter


def kind_of(entrant: Entrant) -> str:
    return {Pilot: "pilots", Member: "players", Team: "sides"}[type(entrant)]


def figure(entrant: Entrant, ladder: Ladder, counter: str) -> Score:
    key = key_in(ladder, counter)
    if isinstance(entrant, Pilot) and key == KILLS:
        return entrant.all_kills - entrant.all_earlier_kills
    if isinstance(entrant, Pilot) and key == GAMES:
        return entrant.missions
    return entrant.tally.get(key, 0)


def standing(entrant: Entrant, ladder: Ladder, book: Book) -> list[Score]:
    """What puts it in its place. The lowest comes first."""
    return [
        figure(entrant, ladder, each.counter) * (1 if each.fewest else -1)
        for each in criteria(ladder, book)
    ]


def in_order(entrants: Iterable[_Entrant], ladder: Ladder, book: Book) -> list[_Entrant]:
    return sorted(entrants, key=lambda each: standing(each, ladder, book))


def entrants(ladder: Ladder, league: League, book: Book) -> Sequence[Entrant]:
    """In order. Of pilots it gives the best few, among those who have flown or been entered."""
    if ladder.of == "sides":
        return in_order(league.teams.values(), ladder, book)
    if ladder.of == "players":
        return in_order((e for e in league.players if e.tally or not e.has_left), ladder, book)
    men = (each for each in (*league.roster.serving, *_remembered(league)) if _is_entered(each))
    return in_order(men, ladder, book)[:PILOTS_SHOWN]


def _is_entered(man: Pilot) -> bool:
    return bool(man.missions or man.passed_on)


def _remembered(league: League) -> list[Pilot]:
    men = map(league.roster.gone.get, dict.fromkeys(league.remembered))
    return [man for man in men if man]


def remember_the_best(gone: Sequence[Pilot], league: League, book: Book) -> None:
    """So the standings never have to read everyone who has ever been lost."""
    flown, ladders = (
        [man for man in gone if _is_entered(man)],
        [e for e in book.ladders if e.of == "pilots"],
    )
    best = (man for each in ladders for man in in_order(flown, each, book)[:PILOTS_SHOWN])
    league.remembered = list(dict.fromkeys(man.id for man in best))


def enter(game: Game, careers: Mapping[str, Career], league: League, book: Book) -> None:
    """Each side and player has one game, however many aircraft were his."""
    for side in Side:
        sorties = [each for each in game.sorties if each.side is side]
        whole = _haul(sorties, game, careers) | {KILLS: _victims_of(side, game)}
        _enter(league.teams[side], whole, sorties, game, careers, book)
        for player in dict.fromkeys(each.player for each in sorties if each.player):
            his = [each for each in sorties if each.player == player]
            _enter(league.player(player), _haul(his, game, careers), his, game, careers, book)
        for sortie in (each for each in sorties if each.player):
            for man in sortie.crew:
                alone = [Sortie(side, sortie.type, sortie.role, [man], sortie.player)]
                _enter(careers[man].man, _haul(alone, game, careers), alone, game, careers, book)
    if league.night and game.night and not book.season.won_by:
        for side in game.winners:
            add_to(league.night.points, side, 1)
    if any(career.man.status.is_gone for career in careers.values()):
        remember_the_best(_remembered(league), league, book)


def _haul(sorties: Sequence[Sortie], game: Game, careers: Mapping[str, Career]) -> Tally:
    haul: Tally = {GAMES: 1, WINS: int(sorties[0].side in game.winners)}
    for sortie in sorties:
        add_to(haul, LOSSES, game.facts[sortie.crew[0]].numbers["down"])
        for man in sortie.crew:
            add_to(haul, KILLS, game.facts[man].numbers["kills"])
            for counter, amount in careers[man].gains.items() if man in careers else ():
                add_to(haul, counter, amount)
    return haul


def _victims_of(side: Side, game: Game) -> Score:
    enemies = (each for each in game.sorties if each.side is not side)
    return sum(game.facts[each.crew[0]].numbers["shot down"] for each in enemies)


def _enter(
    entrant: Entrant,
    haul: Tally,
    sorties: Sequence[Sortie],
    game: Game,
    careers: Mapping[str, Career],
    book: Book,
) -> None:
    # A pilot has been given his kills, games and counters already.
    for name in (WINS, LOSSES) if isinstance(entrant, Pilot) else haul:
        add_to(entrant.tally, name, haul[name])
    facts = [
        careers[man].facts if man in careers else game.facts[man] for e in sorties for man in e.crew
    ]
    for ladder in (e for e in book.ladders if e.of == kind_of(entrant) and e.counts_only_some):
        has_room = not ladder.first_games or figure(entrant, ladder, GAMES) < ladder.first_games
        if has_room and any(holds(ladder.only_if, each, book) for each in facts):
            for name, amount in haul.items():
                add_to(entrant.tally, key_in(ladder, name), amount)


def deciding_figures(league: League, book: Book) -> tuple[str, dict[Side, Score]]:
    """What the sides' standings go by, and each side's figure. With no such table it is kills."""
    for ladder in (each for each in book.ladders if each.of == "sides"):
        counter = criteria(ladder, book)[0].counter
        return counter, {side: figure(team, ladder, counter) for side, team in league.teams.items()}
    return KILLS, {side: team.tally.get(KILLS, 0) for side, team in league.teams.items()}
