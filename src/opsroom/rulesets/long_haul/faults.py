"""What can never be true of a campaign, and what only the umpire can make so."""

from collections import Counter
from collections.abc import Iterator

from opsroom.engine.wording import counted
from opsroom.rulesets.long_haul.encounter import Force
from opsroom.rulesets.long_haul.pilots import TOP_RANK
from opsroom.rulesets.long_haul.section import Section
from opsroom.rulesets.long_haul.state import War


def faults(war: War) -> Iterator[str]:
    for side, section in war.sections.items():
        yield from _in_the_books(section)
        if war.encounter and not war.encounter.settled:
            yield from _in_the_air(war.encounter.forces[side], section, war)


def oddities(war: War) -> Iterator[str]:
    for section in war.sections.values():
        claimed = sum(pilot.kills - pilot.earlier_kills for pilot in section.everyone)
        if claimed != section.tally.kills:
            kills = counted(section.tally.kills, "kill")
            yield f"{section.unit} has {kills}, and its pilots {claimed}."


def _in_the_books(section: Section) -> Iterator[str]:
    for place, holders in Counter(pilot.place for pilot in section.present).items():
        if holders > 1:
            yield f"{section.unit} has {holders} pilots in place {place + 1}."
    for pilot in section.pilots:
        if not (pilot.is_present or (pilot.standing.away and pilot.back_for)):
            yield f"{pilot.name} is {pilot.standing}, but is still on the roster."
        if pilot.rank == TOP_RANK:
            yield f"{pilot.name} has the top rank, so belongs in the Hall of Fame."
    for pilot in section.everyone:
        if pilot.back_for and not pilot.standing.away:
            yield f"{pilot.name} is due back, but is not away."
        if pilot.earlier_kills + pilot.duel_kills > pilot.kills:
            yield f"{pilot.name} has more earlier kills and duel kills than kills."


def _in_the_air(force: Force, section: Section, war: War) -> Iterator[str]:
    pilots = [sortie.pilot for sortie in force.sorties]
    machines = [sortie.machine for sortie in force.sorties]
    for sortie in force.sorties:
        pilot = section.pilot(sortie.pilot)
        if not pilot.is_present:
            yield f"{pilot.name} is flying, but is {pilot.standing}."
        if section.machines[sortie.machine - 1] not in section.ready_machines(war.date):
            yield f"{pilot.name} is flying an aircraft that is not ready."
        if pilots.count(sortie.pilot) > 1 or machines.count(sortie.machine) > 1:
            yield f"{pilot.name} or his aircraft is flying twice."
