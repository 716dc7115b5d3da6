"""What comes of a game for each man: the club's tables, his points, his level and thresholds."""

from collections.abc import Iterable, Sequence

from opsroom import kit

from ..state import Game, League, Pilot, Score, Side, Standing, add_to, as_written
from . import standings
from .book import Book, Earning, Threshold, book_of
from .conditions import RESULTS, TOTAL_GAMES, TOTAL_KILLS, comparisons, counted_by
from .effects import MOST_EFFECTS, Career, as_he_stands, give_status, signed


def settle(game: Game, league: League, umpire: kit.Umpire) -> None:
    book, strangers = book_of(umpire.rulebook), [man.id for man in game.strangers]
    for player in dict.fromkeys(each.player for each in game.sorties if each.player):
        men = (man for man in league.pilots_of(player) if man.away_after < game.number)
        count_a_game_missed(men, league, umpire)
    careers = {
        man.id: Career(man, league, umpire, game.facts[man.id], game.spares_pilots)
        for sortie, man in league.flyers(game)
        if sortie.player
    }
    followed = [career for man, career in careers.items() if man not in strangers]
    for career in followed:
        career.man.missions, career.man.has_flown = career.man.missions + 1, True
        career.undergo(book.after_a_game, "after-a-game")
    _earn(game, careers, league, umpire)
    for career in followed:
        if not career.man.status.is_gone:
            find_his_level(career)
        pass_thresholds(career)
        set_a_term(career.man)
    standings.enter(game, careers, league, book)


def _earn(game: Game, careers: dict[str, Career], league: League, umpire: kit.Umpire) -> None:
    """Where points decide the game, those that depend on its result are earned afterwards."""
    book = book_of(umpire.rulebook)
    later = [e for e in book.earning if goes_by_the_result(e.only_if, e.for_each, book)]
    later = later if book.season.won_by else []
    for career in careers.values():
        earn(career, [each for each in book.earning if each not in later])
    if book.season.won_by:
        _win_on_points(game, careers, league, umpire)
    for career in careers.values():
        earn(career, later)


def goes_by_the_result(only_if: str, for_each: str, book: Book) -> bool:
    asked = [each.term for each in comparisons(only_if, book)]
    asked += [counted_by(for_each, book)] if for_each else []
    return any(term.name in RESULTS for term in asked)


def earn(career: Career, rows: Sequence[Earning]) -> None:
    for counter in career.book.counters:
        working: list[tuple[Score, str]] = []
        for row in (each for each in rows if counter_called(each.counter, career.book) == counter):
            if times := career.times(row.for_each, row.only_if):
                why = f"{row.for_each} ({as_written(times)})" if times != 1 else row.for_each
                amount = times * career.amount(row.amount, "earning", counter)
                working.append((amount, " and ".join(filter(None, [why, row.only_if])) or "game"))
        if working:
            career.gain(counter, sum(amount for amount, _ in working))
            career.umpire.say(
                "{man}: {counter} {working}, making {now}.",
                tone=kit.Tone.NEWS,
                man=career.man,
                counter=counter,
                working=", ".join(f"{signed(amount)} {why}" for amount, why in working),
                now=as_written(career.man.tally[counter]),
            )


@kit.cached
def counter_called(name: str, book: Book) -> str:
    return kit.meant("counter", name, book.counters)


def _win_on_points(
    game: Game, careers: dict[str, Career], league: League, umpire: kit.Umpire
) -> None:
    book = book_of(umpire.rulebook)
    counter = counter_called(book.season.won_by, book)
    points: dict[Side, Score] = dict.fromkeys(Side, 0)
    for sortie in (each for each in game.sorties if each.player):
        points[sortie.side] += sum(careers[man].gains.get(counter, 0) for man in sortie.crew)
    game.winners = [side for side in Side if points[side] > points[side.enemy]]
    for sortie in game.sorties:
        for man in sortie.crew:
            game.facts[man].numbers |= result_for(sortie.side, game.winners)
    if league.night and game.night:
        for side in Side:
            add_to(league.night.points, side, points[side])
    tell_who_won("the game", {e.value: points[e] for e in Side}, counter, league, umpire)


def result_for(side: Side, winners: Sequence[Side]) -> dict[str, Score]:
    """Both sides can have succeeded. It is a draw if both or neither have."""
    won, enemy_won = side in winners, side.enemy in winners
    return {"won": int(won), "lost": int(enemy_won and not won), "drew": int(won == enemy_won)}


def tell_who_won(
    what: str, points: dict[str, Score], unit: str, league: League, umpire: kit.Umpire
) -> None:
    ahead, behind = sorted(Side, key=lambda side: -points.get(side, 0))
    most, least = (as_written(points.get(side, 0)) for side in (ahead, behind))
    template = "{side} wins {what}" if most != least else "Neither side wins {what}"
    umpire.say(
        template + ", on {unit}: {most} to {least}.",
        tone=kit.Tone.NEWS,
        side=league.teams[ahead].name,
        what=what,
        unit=unit,
        most=most,
        least=least,
    )


def find_his_level(career: Career) -> None:
    book, man = career.book, career.man
    if not book.season.level_by:
        return
    levels, figure = book.names("levels"), figure_of(man, book.season.level_by, book)
    reached = max((n for n, each in enumerate(book.levels) if each.at <= figure), default=0)
    if book.season.levels_fall or man.level not in levels[reached:]:
        career.take_level(levels[reached])


@kit.cached
def total_called(name: str, book: Book) -> str:
    """One of the club's counters, or a man's kills or games in all."""
    short = {TOTAL_KILLS: ["kills"], TOTAL_GAMES: ["games"]}
    return kit.meant("counter", name, [*book.counters, *short], short)


def figure_of(man: Pilot, name: str, book: Book) -> Score:
    return as_he_stands(man, book).numbers[total_called(name, book)]


def pass_thresholds(career: Career) -> None:
    """Whatever these add to a counter can pass a threshold only after his next game."""
    man, book = career.man, career.book
    earlier, now = dict(man.peaks), as_he_stands(man, book).numbers
    mark_his_peaks(man, book)
    for row in book.thresholds:
        counter = total_called(row.counter, book)
        times = _times_passed(row, earlier.get(counter, 0), now[counter])
        career.undergo([row] * min(times, MOST_EFFECTS), "thresholds")


def _times_passed(row: Threshold, was: Score, now: Score) -> int:
    if row.when == "at":
        return int(was < row.number <= now)
    return now // row.number - was // row.number


def mark_his_peaks(man: Pilot, book: Book) -> None:
    for name, figure in as_he_stands(man, book).numbers.items():
        if figure > man.peaks.get(name, 0):
            man.peaks[name] = figure


def set_a_term(man: Pilot) -> None:
    """A man whom the tables send away, and for no stated time, misses one game."""
    if man.status.is_away and not (man.games_away or man.periods_away):
        man.games_away = 1


def count_a_game_missed(men: Iterable[Pilot], league: League, umpire: kit.Umpire) -> None:
    for man in (each for each in men if each.status.is_away and each.games_away):
        man.games_away -= 1
        _welcome_back_if_due(man, league, umpire)


def count_a_period_missed(league: League, umpire: kit.Umpire) -> None:
    for man in (each for each in league.roster.away if each.periods_away):
        man.periods_away -= 1
        _welcome_back_if_due(man, league, umpire)


def _welcome_back_if_due(man: Pilot, league: League, umpire: kit.Umpire) -> None:
    if not (man.games_away or man.periods_away):
        give_status(man, book_of(umpire.rulebook).word_for(Standing.AVAILABLE), league)
        umpire.say("{man} can fly again.", tone=kit.Tone.GOOD, man=man)
