"""What can never be true of a campaign."""

from collections import Counter
from collections.abc import Iterator

from opsroom.rulesets.long_haul.encounter import Force
from opsroom.rulesets.long_haul.section import Section
from opsroom.rulesets.long_haul.state import War


def faults(war: War) -> Iterator[str]:
    for side, section in war.sections.items():
        yield from _in_the_books(section)
        if war.encounter and not war.encounter.settled:
            yield from _in_the_air(war.encounter.forces[side], section, war)


def _in_the_books(section: Section) -> Iterator[str]:
    for place, holders in Counter(pilot.place for pilot in section.present).items():
        if holders > 1:
            yield f"{section.unit} has {holders} pilots in place {place + 1}."
    for pilot in section.pilots:
        if not (pilot.is_present or (pilot.standing.away and pilot.back_for)):
            yield f"{pilot.name} is {pilot.standing}, but is still on the roster."
    if sum(pilot.kills - pilot.earlier_kills for pilot in section.everyone) != section.tally.kills:
        yield f"The kills of {section.unit} are not those of its pilots."


def _in_the_air(force: Force, section: Section, war: War) -> Iterator[str]:
    pilots = [sortie.pilot for sortie in force.sorties]
    machines = [sortie.machine for sortie in force.sorties]
    for sortie in force.sorties:
        pilot = section.pilot(sortie.pilot)
        if not pilot.is_present:
            yield f"{pilot.name} is flying, but is {pilot.standing}."
        if not section.machines[sortie.machine - 1].is_ready(war.date):
            yield f"{pilot.name} is flying an aircraft that is not ready."
        if pilots.count(sortie.pilot) > 1 or machines.count(sortie.machine) > 1:
            yield f"{pilot.name} or his aircraft is flying twice."
