"""What can never be true of a campaign."""

from collections import Counter
from collections.abc import Iterator

from opsroom.rulesets.wings_of_war.state import War


def faults(war: War) -> Iterator[str]:
    yield from _in_two_places(war)
    yield from _flying_unfit(war)
    yield from _overclaimed(war)


def _in_two_places(war: War) -> Iterator[str]:
    squadron = war.squadron
    places = Counter(
        man for machine in squadron.machines for men in machine.crews.values() for man in men
    )
    for man, count in places.items():
        if count > 1:
            yield f"{squadron.airmen[man].name} has a place in {count} machines."

    assigned = Counter(machine for mission in war.today for machine in mission.machines)
    for machine, count in assigned.items():
        if count > 1:
            yield f"{squadron.machine(machine).name} is in {count} flights."


def _flying_unfit(war: War) -> Iterator[str]:
    squadron = war.squadron
    for machine in (squadron.machine(each) for due in war.unflown for each in due.machines):
        if not machine.is_ready(war.day):
            yield f"{machine.name} is due to fly, but is not ready."
        if len(squadron.crew(machine, war.day)) < len(machine.model.posts):
            yield f"{machine.name} is due to fly, but has no fit crew."

    for pilot in (war.enemy_pilots[each] for each in (war.contact.enemies if war.contact else ())):
        if not pilot.can_fly(war.day):
            yield f"{pilot.name} is in the air, but is not fit."


def _overclaimed(war: War) -> Iterator[str]:
    squadron = war.squadron
    if sum(man.kills for man in squadron.airmen.values()) > squadron.kills:
        yield "The squadron's men claim more kills than the enemy has lost machines."
    if sum(man.kills for man in war.enemy_pilots.values()) > squadron.losses:
        yield "The enemy claims more kills than the squadron has lost machines."
