"""The sequence of play. Each step names the next; those in brackets may not be reached.

set_up
between_games
each club night:  muster, deal, orders, games
the_end

Any number of games are open at once, each at its own table, and so may players' intakes be.

each game:    [who_played], line_up, report, careers
each intake:  new_pilots
"""

from typing import Any

from opsroom import kit

from .rules import careers as career_rules
from .rules import club_night, rosters, season
from .rules.book import book_of
from .rules.line_up import ask_who_played, pick_pilots
from .rules.report import take
from .rules.verdict import verdict
from .state import MOST_PLAYERS, ORGANISER, Game, Intake, League, Night, Side

Next = kit.Step[League] | None
NextInTheGame = kit.TableStep[League, Game] | None

_NIGHT = kit.Option("night", "Start a club night", "who is here, and at how many tables")


def set_up(league: League, umpire: kit.Umpire) -> Next:
    book, sides = book_of(umpire.rulebook), list(Side)
    for side, team in league.teams.items():
        team.name = book.sides[side].name
    fields: dict[str, Any] = {"name": kit.Player.NAME}
    rows = [{"name": f"Player {n + 1}"} for n in range(league.options.players)]
    if book.season.sides == "fixed":
        fields["team"] = kit.Choice("Side", [kit.Option(e, book.sides[e].name) for e in Side])
        rows = [row | {"team": sides[n % 2].value} for n, row in enumerate(rows)]
    register = kit.Register("Who is playing?", kit.Form("Player", fields), rows, 1, MOST_PLAYERS)
    for row in umpire.ask("players", ORGANISER, register):
        league.seat(row["name"], Side(row["team"].id) if "team" in row else league.smaller_team)
    for player in league.players:
        rosters.fill_the_roster(player, league, umpire, are_his_first=True)
    return between_games


def between_games(league: League, umpire: kit.Umpire) -> Next:
    """Stands open while games are recorded, which is an action."""
    if league.games_left < 1:
        return umpire.wait() if league.tables() else the_end
    umpire.offer("next", (ORGANISER,), kit.Choice("Is the club meeting?", [_NIGHT]))
    league.night, league.nights = Night(), league.nights + 1
    return muster


def muster(league: League, umpire: kit.Umpire) -> Next:
    club_night.muster(_tonight(league), league, umpire)
    return deal


def deal(league: League, umpire: kit.Umpire) -> Next:
    club_night.deal(_tonight(league), league, umpire)
    return orders


def orders(league: League, umpire: kit.Umpire) -> Next:
    club_night.give_orders(_tonight(league), league, umpire)
    return games


def games(league: League, umpire: kit.Umpire) -> Next:
    if any(game.night for game in league.games):
        umpire.wait()
    club_night.close(_tonight(league), league, umpire)
    league.night = None
    season.see_to_the_calendar(league, umpire)
    return between_games


def the_end(league: League, umpire: kit.Umpire) -> Next:
    league.over = True
    umpire.say("{verdict}", tone=kit.Tone.NEWS, verdict=verdict(league, umpire.rulebook))
    return None


def _tonight(league: League) -> Night:
    assert league.night
    return league.night


def who_played(league: League, game: Game, umpire: kit.Umpire) -> NextInTheGame:
    ask_who_played(game, league, umpire)
    return line_up


def line_up(league: League, game: Game, umpire: kit.Umpire) -> NextInTheGame:
    pick_pilots(game, league, umpire)
    return report


def report(league: League, game: Game, umpire: kit.Umpire) -> NextInTheGame:
    take(game, league, umpire)
    return careers


def careers(league: League, game: Game, umpire: kit.Umpire) -> NextInTheGame:
    career_rules.settle(game, league, umpire)
    league.games.remove(game)
    for player in (league.player(each) for side in Side for each in game.players[side]):
        rosters.make_good_any_losses(player, league, book_of(umpire.rulebook))
    season.count_a_game(league, umpire)
    return None


def new_pilots(league: League, intake: Intake, umpire: kit.Umpire) -> None:
    league.intakes.remove(intake)
    player, first = league.player(intake.player), intake.are_his_first
    rosters.fill_the_roster(player, league, umpire, are_his_first=first, extra=intake.extra)


STEPS: list[kit.Step[League]] = [set_up, between_games, muster, deal, orders, games, the_end]
TABLE_STEPS: list[kit.TableStep[League, Any]] = [
    who_played,
    line_up,
    report,
    careers,
    new_pilots,
]
