"""The period and the mission of a game, and the passing of time."""

from collections.abc import Sequence
from typing import Any

from opsroom import kit

from ..state import League
from .book import Book, book_of
from .careers import count_a_period_missed

ROLL = kit.Option("roll it", "Roll it")
_NO_MISSION = "Patrol"


def kinds_of_game(book: Book, played: str) -> list[str]:
    """`played` is "any time" or "club night". With none for that, any kind will do."""
    return [e.name for e in book.kinds if e.played in ("either", played)] or book.names("kinds")


def present_period(league: League, book: Book) -> str:
    return book.periods[min(league.period, len(book.periods) - 1)].name if book.periods else ""


def period_question(book: Book) -> kit.Question[Any] | None:
    if book.season.periods == "in order" or len(book.periods) < 2:
        return None
    return kit.Choice("Period", _or_rolled(book.names("periods"), book.season.periods == "rolled"))


def mission_question(prompt: str, league: League, book: Book) -> kit.Question[Any] | None:
    names = book.names("missions")
    if book.season.missions == "free":
        return kit.Text(prompt, next(iter(names), _NO_MISSION), usual=names)
    if len(names) < 2:
        return None
    is_rolled = book.season.missions != "listed"
    return kit.Choice(prompt, _or_rolled(_missions_left(league, book), is_rolled))


def _or_rolled(names: Sequence[str], is_rolled: bool) -> list[kit.Option]:
    return [ROLL] * is_rolled + [kit.Option(name, name) for name in names]


def period_for(said: kit.Option | None, by: str | None, league: League, umpire: kit.Umpire) -> str:
    """`said` is the answer to `period_question`, if that was asked."""
    book = book_of(umpire.rulebook)
    if said and said != ROLL:
        return said.name
    if book.season.periods == "rolled" and book.periods:
        return _roll_among(book.names("periods"), "periods", "Period", by, umpire)
    return present_period(league, book)


def mission_for(
    said: kit.Option | str | None, by: str | None, league: League, umpire: kit.Umpire
) -> str:
    """`said` is the answer to `mission_question`, if that was asked."""
    book = book_of(umpire.rulebook)
    if isinstance(said, str):
        return said
    left = _missions_left(league, book)
    mission = (
        said.name if said and said != ROLL else _roll_among(left, "missions", "Mission", by, umpire)
    )
    if book.season.missions == "struck off":
        league.struck_off = [each for each in book.names("missions") if each not in left] + [
            mission
        ]
    return mission


def _missions_left(league: League, book: Book) -> list[str]:
    """When all have been struck off, the list begins again."""
    names = book.names("missions") or [_NO_MISSION]
    struck_off = league.struck_off if book.season.missions == "struck off" else []
    return [name for name in names if name not in struck_off] or names


def _roll_among(
    names: Sequence[str], entry: str, title: str, by: str | None, umpire: kit.Umpire
) -> str:
    if len(names) == 1:
        return names[0]
    return names[umpire.throw(entry, f"D{len(names)}", title, by=by) - 1]


def count_a_game(league: League, umpire: kit.Umpire) -> None:
    league.played += 1
    league.games_this_period += 1
    if not league.night:
        see_to_the_calendar(league, umpire)


def see_to_the_calendar(league: League, umpire: kit.Umpire) -> None:
    """A period never ends during a club night, or the order of the results would matter."""
    book = book_of(umpire.rulebook)
    has_a_next = book.season.periods == "in order" and league.period + 1 < len(book.periods)
    if has_a_next and 0 < book.periods[league.period].games <= league.games_this_period:
        begin_the_next_period(league, umpire)


def begin_the_next_period(league: League, umpire: kit.Umpire) -> None:
    book = book_of(umpire.rulebook)
    if book.season.periods == "in order" and league.period + 1 < len(book.periods):
        league.period, league.games_this_period = league.period + 1, 0
        umpire.say("It is now {period}.", tone=kit.Tone.NEWS, period=present_period(league, book))
    count_a_period_missed(league, umpire)
