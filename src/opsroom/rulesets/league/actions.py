"""What a seat may do unasked. A player acts for himself, and the organiser for anyone."""

from typing import Any

from opsroom import kit

from . import sequence
from .rules import club_night, rosters, season
from .rules.book import Status, book_of
from .rules.effects import give_status
from .state import MOST_PLAYERS, ORGANISER, Game, League, Member, Pilot, Side, Standing

Offer = kit.Question[Any] | None
"""What an action asks of a seat, or None if that seat cannot take it now."""

_MOST_OPEN_GAMES = 40
_RELEASED = Status("Released", Standing.GONE, can_be_released=False)


def _is_on(league: League) -> bool:
    return bool(league.players) and not league.over


def _spoken_for(league: League, seat: str | None) -> list[Member]:
    members = league.members() if _is_on(league) else []
    return [each for each in members if seat in (None, ORGANISER, each.id)]


def _record_form(league: League, rulebook: kit.Rulebook, seat: str | None) -> Offer:
    seat = seat or ORGANISER
    has_begun_one = any(seat in game.seats and not game.sorties for game in league.games)
    is_full = league.games_left < 1 or len(league.games) >= _MOST_OPEN_GAMES
    if not _is_on(league) or has_begun_one or is_full:
        return None
    return kit.Choice("Played a game?", [kit.Option(seat, "Record a game")])


def _record(league: League, umpire: kit.Umpire, seat: kit.Option) -> None:
    club_night.open_a_game([seat.id], "who_played", league)


def _cancel_form(league: League, rulebook: kit.Rulebook, seat: str | None) -> Offer:
    """It is for whoever began the game, and not once its report may be awaiting approval."""
    begun = (e for e in _voidable(league) if e.seats[0] == (seat or ORGANISER) and not e.night)
    own = [each for each in begun if not (league.options.approval and each.sorties)]
    options = [kit.Option(each.id, f"Cancel {each.name.lower()}") for each in own]
    return kit.Choice("Begun by mistake?", options) if options else None


def _cancel(league: League, umpire: kit.Umpire, chosen: kit.Option) -> None:
    game = next(each for each in league.games if each.id == chosen.id)
    umpire.say("{game.name} is cancelled, and nothing scores.", tone=kit.Tone.WARNING, game=game)
    _void(league, umpire, game)


def _voidable(league: League) -> list[Game]:
    return [each for each in league.games if not each.facts]


def _void(league: League, umpire: kit.Umpire, game: Game) -> None:
    league.games.remove(game)
    if game.mission in league.struck_off and all(e.mission != game.mission for e in league.games):
        league.struck_off.remove(game.mission)


def _join_form(league: League, rulebook: kit.Rulebook, seat: str | None) -> Offer:
    if not _is_on(league):
        return None
    book, fields = book_of(rulebook), dict[str, Any](name=kit.Player.NAME)
    if book.season.sides == "fixed":
        teams = {side: kit.Option(side, book.sides[side].name) for side in Side}
        fields["team"] = kit.Choice("Side", list(teams.values()), teams[league.smaller_team])
    return kit.Form("Add a player", fields)


def _join(league: League, umpire: kit.Umpire, given: dict[str, Any]) -> None:
    """One who has left comes back to his own pilots and standing."""
    name, team = given["name"], Side(given["team"].id) if "team" in given else league.smaller_team
    player = next((e for e in league.players if e.name.casefold() == name.casefold()), None)
    if player and not player.has_left:
        raise kit.BadAnswer(f"{player.name} is playing already.")
    if len(league.members()) >= MOST_PLAYERS:
        raise kit.BadAnswer(f"A league has room for {MOST_PLAYERS} players at a time.")
    is_new, player = player is None, player or league.seat(name, team)
    player.has_left, player.team = False, team
    umpire.say("{player} joins the league.", tone=kit.Tone.NEWS, player=player)
    if rosters.is_short(player, league, book_of(umpire.rulebook)):
        rosters.call_for_pilots(player, league, are_his_first=is_new)


def _leave_form(league: League, rulebook: kit.Rulebook, seat: str | None) -> Offer:
    seated = [each for table in league.tables() for each in table.seats]
    free = [each for each in _spoken_for(league, seat) if each.id not in seated]
    prompt = "Who leaves? His pilots and his standing wait, in case he joins again"
    return kit.Choice(prompt, free) if free and league.members()[1:] else None


def _leave(league: League, umpire: kit.Umpire, player: Member) -> None:
    player.has_left = True
    umpire.say("{player} leaves the league.", tone=kit.Tone.NEWS, player=player)


def _recruit_form(league: League, rulebook: kit.Rulebook, seat: str | None) -> Offer:
    book, waiting, options = book_of(rulebook), [each.player for each in league.intakes], []
    for player in (each for each in _spoken_for(league, seat) if each.id not in waiting):
        crews = rosters.crews_of(player, league, book)
        for place in (each for each in book.places if rosters.room_in(each, crews) > 0):
            options.append(kit.Option(f"{player.id}/{place.name}", f"{player.name}: {place.name}"))
    return kit.Choice("Take on another pilot or crew", options) if options else None


def _recruit(league: League, umpire: kit.Umpire, chosen: kit.Option) -> None:
    player, _, place = chosen.id.partition("/")
    rosters.call_for_pilots(league.player(player), league, extra=place)


def _release_form(league: League, rulebook: kit.Rulebook, seat: str | None) -> Offer:
    words = [each.name for each in book_of(rulebook).statuses if each.can_be_released]
    players, aboard = [each.id for each in _spoken_for(league, seat)], league.aboard
    men = (man for man in league.roster.serving if man.player in players and man.id not in aboard)
    released = [man for man in men if man.word in words]
    return kit.Choice("Release a pilot, to free his place", released) if released else None


def _release(league: League, umpire: kit.Umpire, man: Pilot) -> None:
    book, player = book_of(umpire.rulebook), league.player(man.player)
    give_status(man, book.status(book.word_for(Standing.GONE).name) or _RELEASED, league)
    umpire.say("{player} releases {man}.", tone=kit.Tone.NEWS, player=player, man=man)
    rosters.make_good_any_losses(player, league, book)


def _period_form(league: League, rulebook: kit.Rulebook, seat: str | None) -> Offer:
    if not _is_on(league) or seat not in (None, ORGANISER):
        return None
    return kit.Choice("Has a period passed?", [kit.Option("next", "Go on to the next period")])


def _next_period(league: League, umpire: kit.Umpire, _: kit.Option) -> None:
    umpire.say("A period passes.", tone=kit.Tone.NEWS)
    season.begin_the_next_period(league, umpire)


def _end_form(league: League, rulebook: kit.Rulebook, seat: str | None) -> Offer:
    if not _is_on(league) or league.options.games or league.night or league.tables():
        return None
    return kit.Choice("End the league?", [kit.Option("end", "End it")])


ACTIONS: list[kit.Action[League]] = [
    kit.Action(
        "record", "Record a game", _record_form, _record, at_hand=True, is_open_to_the_room=True
    ),
    kit.Action(
        "cancel", "Cancel a game", _cancel_form, _cancel, at_hand=True, is_open_to_the_room=True
    ),
    kit.Action("join", "Add a player", _join_form, _join, is_open_to_the_room=True),
    kit.Action("leave", "Leave the league", _leave_form, _leave, is_open_to_the_room=True),
    kit.Action("recruit", "Take on a pilot", _recruit_form, _recruit, is_open_to_the_room=True),
    kit.Action("release", "Release a pilot", _release_form, _release, is_open_to_the_room=True),
    kit.Action("next-period", "Next period", _period_form, _next_period, is_open_to_the_room=True),
    kit.voiding(_voidable, _void),
    kit.Action("end", "End the league", _end_form, lambda *_: sequence.the_end, power=True),
]
