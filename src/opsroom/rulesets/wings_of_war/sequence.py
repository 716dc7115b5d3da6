"""The sequence of play. Each step names the next; those in brackets may not be reached.

set_up
each day:      orders, assign_flights
each mission:  take_off, [on contact: briefing, debrief]
then:          scramble, [one more mission], evening, replacements
stand_down
"""

from opsroom import kit

from .rules import briefings, crews, head_to_head, missions, pilot_assignment, results, supply
from .rules.preparation import raise_squadrons
from .state import Task, War

Next = kit.Step[War] | None


def set_up(war: War, umpire: kit.Umpire) -> Next:
    raise_squadrons(war, umpire)
    war.day = 1
    return orders


def orders(war: War, umpire: kit.Umpire) -> Next:
    for squadron in war.squadrons:
        missions.roll_orders(squadron, umpire)
    return assign_flights


def assign_flights(war: War, umpire: kit.Umpire) -> Next:
    pilot_assignment.assign(war, umpire)
    if war.options.head_to_head:
        head_to_head.settle_who_starts(war, umpire)
    return take_off


def take_off(war: War, umpire: kit.Umpire) -> Next:
    missions.take_off(war, umpire)
    return briefing if war.contact else after_a_mission(war, umpire)


def briefing(war: War, umpire: kit.Umpire) -> Next:
    briefings.brief(war.under_way, war, umpire)
    return debrief if war.contact else after_a_mission(war, umpire)


def debrief(war: War, umpire: kit.Umpire) -> Next:
    results.debrief(war.under_way, war, umpire)
    return after_a_mission(war, umpire)


def after_a_mission(war: War, umpire: kit.Umpire) -> kit.Step[War]:
    if war.options.head_to_head:
        return take_off if head_to_head.pass_the_turn(war, umpire) else evening
    if war.squadron.unflown():
        return take_off
    return evening if war.squadron.today[-1].task is Task.SCRAMBLE else scramble


def scramble(war: War, umpire: kit.Umpire) -> Next:
    return take_off if missions.check_for_scramble(war.squadron, umpire) else evening


def evening(war: War, umpire: kit.Umpire) -> Next:
    results.settle_casualties(war, umpire)
    return stand_down if 0 < war.options.days <= war.day else replacements


def replacements(war: War, umpire: kit.Umpire) -> Next:
    for squadron in war.squadrons:
        supply.request_machines(squadron, war, umpire)
        if supply.is_spent(squadron):
            squadron.disbanded = not supply.take_grant(squadron, war, umpire)
    if any(squadron.disbanded for squadron in war.squadrons):
        return stand_down
    war.day += 1
    for squadron in war.squadrons:
        squadron.today = []
        supply.announce_deliveries(squadron, war.day, umpire)
        crews.man_machines(squadron, war, umpire)
    return orders


def stand_down(war: War, umpire: kit.Umpire) -> Next:
    war.over = True
    for squadron in war.squadrons:
        flown = sum(tally.missions for tally in squadron.tallies.values())
        umpire.say(
            "{squadron.name} is {squadron.ending} after {days} and {missions}, with {kills} for"
            " {losses} and {squadron.reputation.earned:+} reputation earned.",
            tone=kit.Tone.NEWS,
            squadron=squadron,
            days=kit.counted(war.day, "day"),
            missions=kit.counted(flown, "mission"),
            kills=kit.counted(squadron.kills, "kill"),
            losses=kit.counted(squadron.losses, "loss", "losses"),
        )
    if war.rival:
        umpire.say("{verdict}", tone=kit.Tone.NEWS, verdict=head_to_head.verdict(war))
    return None


STEPS: list[kit.Step[War]] = [
    set_up,
    orders,
    assign_flights,
    take_off,
    briefing,
    debrief,
    scramble,
    evening,
    replacements,
    stand_down,
]
