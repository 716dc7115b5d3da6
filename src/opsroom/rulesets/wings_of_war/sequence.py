"""The sequence of play. Each step applies rules from the modules beside it and names the next."""

from typing import TypeAlias

from opsroom.engine.journal import Tone
from opsroom.engine.ruleset import Step
from opsroom.engine.umpire import Umpire
from opsroom.engine.wording import counted
from opsroom.rulesets.wings_of_war import briefings, crews, fights, flights, missions, supply
from opsroom.rulesets.wings_of_war.raising import raise_squadron
from opsroom.rulesets.wings_of_war.state import ENEMY, OWNER, Task, War

Next: TypeAlias = Step[War] | None


def set_up(war: War, umpire: Umpire) -> Next:
    raise_squadron(war, umpire)
    war.day = 1
    return orders


def orders(war: War, umpire: Umpire) -> Next:
    war.today = missions.roll_orders(umpire)
    return assign_flights


def assign_flights(war: War, umpire: Umpire) -> Next:
    flights.assign(war, umpire)
    return take_off


def take_off(war: War, umpire: Umpire) -> Next:
    missions.take_off(war, umpire)
    return briefing if war.contact else after_a_mission(war)


def briefing(war: War, umpire: Umpire) -> Next:
    briefings.brief(war, umpire)
    return debrief if war.contact else after_a_mission(war)


def debrief(war: War, umpire: Umpire) -> Next:
    fights.debrief(war, umpire)
    return after_a_mission(war)


def after_a_mission(war: War) -> Step[War]:
    if war.unflown:
        return take_off
    return evening if war.today[-1].task is Task.SCRAMBLE else scramble


def scramble(war: War, umpire: Umpire) -> Next:
    missions.check_for_scramble(war, umpire)
    return take_off if war.unflown else evening


def evening(war: War, umpire: Umpire) -> Next:
    for seat, men in [(OWNER, war.squadron.airmen), (ENEMY, war.enemy_pilots)]:
        for airman in men.values():
            crews.settle_casualty(airman, war.day, umpire, seat)
    return stand_down if war.day == war.options.days else replacements


def replacements(war: War, umpire: Umpire) -> Next:
    squadron = war.squadron
    supply.request_machines(squadron, war.day, war.options, umpire)
    if supply.is_spent(squadron) and not supply.take_grant(squadron, war, umpire):
        return disband
    war.day += 1
    war.today = []
    supply.announce_deliveries(squadron, war.day, umpire)
    crews.man_machines(squadron, war.day, umpire)
    return orders


def stand_down(war: War, umpire: Umpire) -> Next:
    _close_the_books(war, "stood down", umpire)
    return None


def disband(war: War, umpire: Umpire) -> Next:
    _close_the_books(war, "disbanded", umpire)
    return None


def _close_the_books(war: War, ending: str, umpire: Umpire) -> None:
    war.ending = ending
    squadron = war.squadron
    umpire.say(
        "{squadron} is {ending} after {days} and {missions}, with {kills} for {losses} and"
        " {earned:+} reputation earned.",
        tone=Tone.NEWS,
        squadron=squadron.name,
        ending=ending,
        days=counted(war.day, "day"),
        missions=counted(war.missions, "mission"),
        kills=counted(squadron.kills, "kill"),
        losses=counted(squadron.losses, "loss", "losses"),
        earned=squadron.reputation.earned,
    )


STEPS: list[Step[War]] = [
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
    disband,
]
