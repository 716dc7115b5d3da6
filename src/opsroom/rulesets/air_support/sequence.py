"""The sequence of play. Each step names the next; those in brackets may not be reached.

set_up
each game:    buying
each round:   orders, arrivals
each sortie:  interception, [attack], [leaving]
then:         end_of_game
"""

from opsroom import kit

from .rules import attacks, calls, screens, staff
from .rules.attacks import Fate
from .rules.buying import buy_for_a_campaign, buy_for_one_battle, copy_the_price_list
from .rules.interception import on_the_way_in, on_the_way_out
from .rules.prepaid import stand_down
from .state import BOTH, War

Next = kit.Step[War] | None

_NEXT = kit.Option("next", "Next round")
_END = kit.Option("end", "End the game")
_STAFF = kit.Option("staff", "Let the staff give orders", "for each side that agrees")


def set_up(war: War, umpire: kit.Umpire) -> Next:
    copy_the_price_list(war, umpire.rulebook)
    war.game = 1
    return buying


def buying(war: War, umpire: kit.Umpire) -> Next:
    (buy_for_a_campaign if war.options.is_campaign else buy_for_one_battle)(war, umpire)
    for force in war.forces.values():
        for plane in force.planes:
            plane.rounds_left = umpire.number("rounds-a-plane")
    war.fighting = True
    return orders


def orders(war: War, umpire: kit.Umpire) -> Next:
    """Waits while the ground game plays its round. Calls and screens are actions."""
    last = war.options.rounds
    prompt = f"Round {war.round} of {last}" if war.round else "Before round 1"
    if war.round >= last:
        question = kit.Choice(prompt, [_END, _NEXT])
    else:
        question = kit.Choice(prompt, [_NEXT, _STAFF], automatic=_STAFF)
    word = umpire.ask("round", BOTH, question)
    if word == _END:
        return end_of_game
    if word == _STAFF:
        staff.stand_in(war, umpire)
    war.round, war.news = war.round + 1, {}
    return arrivals


def arrivals(war: War, umpire: kit.Umpire) -> Next:
    for force in war.forces.values():
        screens.put_up(force, war, umpire)
    for force in war.forces.values():
        calls.bring_in(force, war, umpire)
    return _next_sortie(war)


def interception(war: War, umpire: kit.Umpire) -> Next:
    return attack if on_the_way_in(war, umpire) else end_the_raid(war, umpire)


def attack(war: War, umpire: kit.Umpire) -> Next:
    raid = war.raid
    fate = (attacks.on_an_airfield if raid.plan.airfield else attacks.over_the_table)(war, umpire)
    if fate is Fate.THROUGH and raid.flown < raid.plan.rounds:
        return _end_the_sortie(war)
    if fate is not Fate.SHOT_DOWN and raid.slipped_past and war.options.is_campaign:
        return leaving
    return end_the_raid(war, umpire)


def leaving(war: War, umpire: kit.Umpire) -> Next:
    on_the_way_out(war, umpire)
    return end_the_raid(war, umpire)


def end_of_game(war: War, umpire: kit.Umpire) -> Next:
    umpire.say("Game {game} ends.", tone=kit.Tone.NEWS, game=war.game)
    for force in war.forces.values():
        stand_down(force, war, umpire)
    war.fighting, war.round, war.news = False, 0, {}
    if war.has_a_game_to_come:
        return next_game(war, umpire)
    war.over = True
    umpire.say("{verdict}", tone=kit.Tone.NEWS, verdict=attacks.verdict(war, umpire.rulebook))
    return None


def next_game(war: War, umpire: kit.Umpire) -> kit.Step[War]:
    war.game, war.over = war.game + 1, False
    for force in war.forces.values():
        force.account.points += war.options.income
    points = kit.counted(war.options.income, "point")
    umpire.say("Each side gains {points}.", tone=kit.Tone.NEWS, points=points)
    return buying


def end_the_raid(war: War, umpire: kit.Umpire) -> kit.Step[War]:
    """Ends the raid under way, unless it was shot down and so has ended already."""
    for force in war.forces.values():
        for raid in [each for each in force.raids if each.plane == war.in_the_air[0]]:
            calls.end(raid, force, war, umpire.rulebook)
    return _end_the_sortie(war)


def _end_the_sortie(war: War) -> kit.Step[War]:
    del war.in_the_air[0]
    war.sorties += 1
    return _next_sortie(war)


def _next_sortie(war: War) -> kit.Step[War]:
    if not war.in_the_air:
        return orders
    return interception if war.raid.flown == 1 else attack


STEPS = [set_up, buying, orders, arrivals, interception, attack, leaving, end_of_game]
