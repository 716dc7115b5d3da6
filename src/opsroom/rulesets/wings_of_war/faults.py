"""What can never be true of a campaign, and what only the umpire can make so."""

from collections import Counter
from collections.abc import Iterator

from opsroom.rulesets.wings_of_war.squadron import Squadron
from opsroom.rulesets.wings_of_war.state import War


def faults(war: War) -> Iterator[str]:
    for squadron in war.squadrons:
        yield from _out_of_place(squadron, war.day)
        yield from _flying_unfit(squadron, war.day)
    for pilot in war.contact.enemies if war.contact else ():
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


def _out_of_place(squadron: Squadron, day: int) -> Iterator[str]:
    for machine in squadron.machines.values():
        for man in machine.crew:
            if man.machine != machine.id or not man.can_fly(day):
                yield f"{man.name} is in {machine.name}, but cannot fly it."
    for airman, places in Counter(each.id for each in squadron.everyone).items():
        if places > 1:
            yield f"The airman {airman} is in {places} places."
    assigned = Counter(machine for mission in squadron.today for machine in mission.machines)
    for name, flights in assigned.items():
        if flights > 1:
            yield f"{squadron.machines[name].name} is in {flights} flights."


def _flying_unfit(squadron: Squadron, day: int) -> Iterator[str]:
    for machine in (squadron.machines[each] for due in squadron.unflown() for each in due.machines):
        if machine not in squadron.ready_machines(day):
            yield f"{machine.name} is due to fly, but is not ready."
        if [man.post for man in machine.crew] != machine.model.posts:
            yield f"{machine.name} is due to fly, but has no fit crew."
