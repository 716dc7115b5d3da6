"""What can never be true of a campaign, and what only the umpire can make so."""

from collections import Counter
from collections.abc import Iterator

from opsroom.rulesets.wings_of_war.squadron import Squadron
from opsroom.rulesets.wings_of_war.state import War


def faults(war: War) -> Iterator[str]:
    for squadron in war.squadrons:
        yield from _in_two_places(squadron)
        yield from _flying_unfit(squadron, war.day)
    for pilot in (war.enemy_pilots[each] for each in (war.contact.enemies if war.contact else ())):
        if not pilot.can_fly(war.day):
            yield f"{pilot.name} is in the air, but is not fit."


def oddities(war: War) -> Iterator[str]:
    for squadron in war.squadrons:
        if sum(man.kills for man in squadron.everyone) > squadron.kills:
            yield "The squadron's men claim more kills than the enemy has lost machines."
    if sum(man.kills for man in war.known_enemies()) > war.squadron.losses:
        yield "The enemy claims more kills than the squadron has lost machines."
    ours, theirs = war.squadron, war.rival
    if theirs and (ours.kills, ours.losses) != (theirs.losses, theirs.kills):
        yield "One squadron's kills are not the other's losses."


def _in_two_places(squadron: Squadron) -> Iterator[str]:
    places = Counter(
        man for machine in squadron.machines for men in machine.crews.values() for man in men
    )
    for man, count in places.items():
        if count > 1:
            yield f"{squadron.airmen[man].name} has a place in {count} machines."

    assigned = Counter(machine for mission in squadron.today for machine in mission.machines)
    for machine, count in assigned.items():
        if count > 1:
            yield f"{squadron.machine(machine).name} is in {count} flights."


def _flying_unfit(squadron: Squadron, day: int) -> Iterator[str]:
    for machine in (squadron.machine(each) for due in squadron.unflown for each in due.machines):
        if not machine.is_ready(day):
            yield f"{machine.name} is due to fly, but is not ready."
        if len(squadron.crew(machine, day)) < len(machine.model.posts):
            yield f"{machine.name} is due to fly, but has no fit crew."
