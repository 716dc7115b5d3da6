"""The sequence of play. Each step names the next; those in brackets may not be reached.

set_up
each game:  raid, aircraft, form_up, briefing
each turn:  [while top cover may come: movement, arrivals]
then:       debrief, experience, replacements
verdict
"""

from dataclasses import replace

from opsroom import kit

from .rules import after_each_game, forming_up, pilots, teams, top_cover
from .state import BOTH, Raid, War

Next = kit.Step[War] | None

_FIGHT = kit.HowItWent.FIGHT
_BEGIN = kit.Option("begin", "Begin turn 1", "Opsroom counts the turns, in case there is top cover")
_ON_PAPER = replace(kit.HowItWent.ENTER, note="only after a game that was played from paper")
_MOVED = kit.Option("moved", "Movement is done")
_OVER = kit.Option("over", "The game is over", "it ended in the turn before this")
_STOP = kit.Option("stop", "Stop counting", "play on; no more top cover can come")


def set_up(war: War, umpire: kit.Umpire) -> Next:
    if war.options.games < (advised := umpire.number("advised-games")):
        template = "The author advises at least {advised} games, and this campaign has {games}."
        with umpire.citing("advised-games"):
            umpire.say(template, tone=kit.Tone.WARNING, advised=advised, games=war.options.games)
    _warn_of_repeats(war, umpire)
    teams.name_the_teams(war, umpire)
    pilots.fill_the_flight(war, umpire)
    war.number = 1
    return raid


def raid(war: War, umpire: kit.Umpire) -> Next:
    war.game = forming_up.roll_raid(war, umpire)
    return aircraft


def aircraft(war: War, umpire: kit.Umpire) -> Next:
    forming_up.take_aircraft(war.under_way, war, umpire)
    return form_up


def form_up(war: War, umpire: kit.Umpire) -> Next:
    forming_up.station_escorts(war.under_way, umpire)
    forming_up.roll_positions(war.under_way, umpire)
    return briefing


def briefing(war: War, umpire: kit.Umpire) -> Next:
    game = war.under_way
    if allows_cover := Raid.called(game.raid, umpire.rulebook).top_cover:
        question = kit.Choice("Set the table", [_BEGIN, _ON_PAPER, _FIGHT], automatic=_FIGHT)
        way = umpire.ask("result", BOTH, question)
    else:
        way = kit.HowItWent.ask(BOTH, umpire, kit.HowItWent.ENTER)
    game.briefed = True
    if way == _BEGIN:
        game.counting, game.turn = True, 1
        return movement
    if way == _FIGHT:
        return _fight_it(war, umpire)
    if allows_cover:
        top_cover.take_from_paper(game, umpire)
    return debrief


def movement(war: War, umpire: kit.Umpire) -> Next:
    """Waits while a turn is played. Calling the top cover down is an action."""
    game, last = war.under_way, umpire.number("most-turns")
    ways = [_MOVED, _OVER, _STOP, _FIGHT] if game.turn > 1 else [_MOVED, _STOP, _FIGHT]
    question = kit.Choice(f"Turn {game.turn} of {last}", ways, automatic=_FIGHT)
    way = umpire.ask("turn", BOTH, question)
    if way == _FIGHT:
        return _fight_it(war, umpire)
    game.arrivals = []
    if way == _MOVED:
        game.moved = True
        return arrivals
    game.counting, game.last_turn = False, game.turn - 1 if way == _OVER else None
    return debrief


def arrivals(war: War, umpire: kit.Umpire) -> Next:
    game = war.under_way
    top_cover.bring_on(game, umpire)
    if game.turn < umpire.number("most-turns"):
        game.turn, game.moved = game.turn + 1, False
        return movement
    game.counting, game.last_turn = False, game.turn
    return debrief


def debrief(war: War, umpire: kit.Umpire) -> Next:
    after_each_game.debrief(war, umpire)
    return experience


def experience(war: War, umpire: kit.Umpire) -> Next:
    for pilot in war.flight:
        pilots.advance(pilot, umpire)
    return verdict if war.is_over else replacements


def replacements(war: War, umpire: kit.Umpire) -> Next:
    if war.is_over:
        return verdict  # The number of games has just been lowered.
    pilots.fill_the_flight(war, umpire)
    war.number += 1
    return raid


def verdict(war: War, umpire: kit.Umpire) -> Next:
    umpire.say(
        "{verdict}", tone=kit.Tone.NEWS, verdict=after_each_game.verdict(war, umpire.rulebook)
    )
    return None


def adapt(war: War, umpire: kit.Umpire, earlier: kit.Terms) -> Next:
    """More games reopen a finished campaign. One that has begun must be played or voided."""
    raids = [each.name for each in umpire.rulebook.catalogue("raids", Raid)]
    if war.game and war.game.raid not in raids:
        raise kit.BadAnswer(f"{war.game.raid} is being played, so raids must keep its row.")
    games, were = war.options.games, earlier.options.games
    if games < war.number:
        raise kit.BadAnswer(f"Play has reached game {war.number}, so games cannot be {games}.")
    if games > were:
        _warn_of_repeats(war, umpire)
    return replacements if earlier.was_over and games > were else None


def _warn_of_repeats(war: War, umpire: kit.Umpire) -> None:
    if war.options.games > (raids := len(umpire.rulebook.tables["raid"].outcomes)):
        template = "After game {raids} every raid will have been flown, so some will come again."
        umpire.say(template, tone=kit.Tone.WARNING, raids=raids)


def _fight_it(war: War, umpire: kit.Umpire) -> kit.Step[War]:
    top_cover.join_a_modelled_fight(war, umpire)
    after_each_game.debrief(war, umpire, modelled=True)
    return experience


STEPS: list[kit.Step[War]] = [
    set_up,
    raid,
    aircraft,
    form_up,
    briefing,
    movement,
    arrivals,
    debrief,
    experience,
    replacements,
    verdict,
]
