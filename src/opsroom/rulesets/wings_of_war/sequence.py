"""The sequence of play. Each step names the next; those in brackets may not be reached.

set_up
each day:      orders, assign_flights
each mission:  take_off, [on contact: briefing, debrief]
then:          scramble, [one more mission], evening, replacements
stand_down
"""

from opsroom import kit

from .rules import briefings, crews, head_to_head, missions, pilot_assignment, results, supply
from .rules.preparation import raise_squadrons, take_up_a_new_collection
from .rules.verdicts import verdict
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
    return stand_down if war.is_on_its_last_day else replacements


def replacements(war: War, umpire: kit.Umpire) -> Next:
    if war.is_on_its_last_day:
        return stand_down  # The number of days has just been lowered.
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
    with umpire.citing("verdicts"):
        umpire.say("{verdict}", tone=kit.Tone.NEWS, verdict=verdict(war, umpire.rulebook))
    return None


def adapt(war: War, umpire: kit.Umpire, earlier: kit.Terms) -> Next:
    """More days reopen a finished campaign, unless it ended because a squadron disbanded."""
    if war.day:
        take_up_a_new_collection(war, earlier.rulebook, umpire)
    if (days := war.options.days) == earlier.options.days:
        return None
    if 0 < days < war.day:
        raise kit.BadAnswer(f"Play has reached day {war.day}, so days cannot be {days}.")
    for squadron in (each for each in war.squadrons if each.disbanded):
        raise kit.BadAnswer(f"{squadron.name} has disbanded. To play on, undo that first.")
    war.over = False
    return replacements if earlier.was_over else None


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
