"""What the umpire can amend besides pilots, and what no amendment may leave true."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import Any

from opsroom import kit

from . import sequence
from .record_sheet import by_place
from .rules.replacements import close_ranks
from .rules.special_rules import latest_of_its_line, types_of, types_to_come
from .state import (
    TOP_RANK,
    Date,
    Force,
    Machine,
    Pilot,
    Section,
    War,
    date_of,
    months,
    page_for,
    week_name,
)


def _accounts(war: War, rulebook: kit.Rulebook) -> Iterator[kit.Account]:
    if not war.has_begun():
        return
    for side, section in war.sections.items():
        yield kit.Account(
            side, f"{section.force} section", partial(_section_boxes, section, rulebook)
        )
        for machine in section.machines:
            number, boxes = machine.number, partial(_machine_boxes, machine, war.date)
            yield kit.Account(
                f"{side}-aircraft-{number}", f"{section.force} aircraft {number}", boxes
            )


def _section_boxes(section: Section, rulebook: kit.Rulebook) -> list[kit.Box[Any]]:
    def equip(flown: str) -> None:
        section.type = flown
        to_come = [each.name for each in types_to_come(section, rulebook)]
        section.upgrades = [each for each in section.upgrades if each.type in to_come]

    types = [each.name for each in types_of(section.side, rulebook)]
    flown = kit.Box.one_of("Type", kit.Slot(section.type, equip), types)
    return [*kit.OnSheet.boxes(section), flown, *kit.OnSheet.boxes(section.tally)]


def _machine_boxes(machine: Machine, date: Date) -> list[kit.Box[Any]]:
    weeks = {week_name(week): week for week in range(date.week + 4, date.week, -1)}
    due_in = machine.replaced_in if machine.replaced_in > date.week else 0
    replaced_in = kit.Slot(due_in, kit.Slot.of(machine, "replaced_in").put)
    repaired_for = kit.Slot.of(machine, "repaired_for")
    return [
        kit.Box.count("Repaired for mission", repaired_for, usual=date.mission + 20),
        kit.Box.one_of("Replaced in", replaced_in, {"not lost": 0} | weeks),
    ]


def _date(war: War, rulebook: kit.Rulebook) -> list[kit.Box[Any]]:
    """The boxes for how far a paper campaign had got. A month stands for its first mission."""
    calendar, go_to = dict(months(war.options.campaign, rulebook)), partial(_go_to, war, rulebook)
    firsts = {page_for(month, rulebook).name: each[0] for month, each in calendar.items()}
    shorter = {name: [name[:-5], name[:3], name[:3] + name[-5:]] for name in firsts}
    last = max(missions[-1] for missions in calendar.values())
    return [
        kit.Box.one_of("Month", kit.Slot(calendar[war.date.month][0], go_to), firsts, shorter),
        kit.Box.count("Mission", kit.Slot(war.date.mission, go_to), least=1, most=last),
    ]


def _go_to(war: War, rulebook: kit.Rulebook, mission: int) -> None:
    """Sets the date. A month that is past its first mission has had its events on paper."""
    date, eve = (date_of(mission - back, war.options.campaign, rulebook) for back in (0, 1))
    assert date
    war.date, war.month_opened = date, eve.month if eve else None
    for section in war.sections.values():
        section.type = latest_of_its_line(section, date.month, rulebook).name


def _telltale_boxes(war: War, under_seal: bool) -> dict[str, list[str]]:
    """The boxes that could betray a secret line-up, since nothing flying can be grounded."""
    if not (encounter := war.encounter) or encounter.revealed:
        return {}
    boxes: dict[str, list[str]] = {}
    for side, section in war.sections.items():
        if under_seal or encounter.forces[side].number:
            boxes |= {pilot.id: ["status"] for pilot in section.present}
            machines = (f"{side}-aircraft-{each.number}" for each in section.machines)
            boxes |= {each: ["repaired_for_mission", "replaced_in"] for each in machines}
    return boxes


def _tidy(war: War, umpire: kit.Umpire) -> None:
    for section in war.sections.values() if war.has_begun() else ():
        section.fall_in()
        close_ranks(section, war.options.pilots)
        if not section.roster.get(section.leader_id):
            pilots = section.present or sorted(section.roster.everyone, key=by_place)
            section.leader_id = max(pilots, key=Pilot.seniority).id
        if not section.roster.get(section.named_leader):
            section.named_leader = section.leader_id


LEDGER: kit.Ledger[War] = kit.Ledger(
    accounts=_accounts,
    date=_date,
    next_step=lambda war: sequence.missions if war.month_opened == war.date.month else None,
    telltale_boxes=_telltale_boxes,
    tidy=_tidy,
)


def faults(war: War) -> Iterator[str]:
    for side, section in war.sections.items():
        yield from _in_the_books(section)
        if war.encounter and not war.encounter.settled:
            yield from _in_the_air(war.encounter.forces[side], section, war)


def oddities(war: War) -> Iterator[str]:
    for section in war.sections.values():
        claimed = sum(pilot.kills - pilot.earlier_kills for pilot in section.roster.everyone)
        if claimed != section.tally.kills:
            kills = kit.counted(section.tally.kills, "kill")
            yield f"{section.unit} has {kills}, and its pilots {claimed}."


def _in_the_books(section: Section) -> Iterator[str]:
    for place, holders in Counter(pilot.place for pilot in section.present).items():
        if holders > 1:
            yield f"{section.unit} has {holders} pilots in place {place + 1}."
    for pilot in section.roster.serving:
        if pilot.status.is_away and not pilot.back_for:
            yield f"{pilot.name} is {pilot.status}, but is not due back."
        if pilot.rank == TOP_RANK:
            yield f"{pilot.name} has the top rank, so belongs in the Hall of Fame."
    for pilot in section.roster.everyone:
        if pilot.back_for and not pilot.status.is_away:
            yield f"{pilot.name} is due back, but is not away."
        if pilot.earlier_kills + pilot.duel_kills > pilot.kills:
            yield f"{pilot.name} has more earlier kills and duel kills than kills."


def _in_the_air(force: Force, section: Section, war: War) -> Iterator[str]:
    pilots = [sortie.pilot for sortie in force.sorties]
    machines = [sortie.machine for sortie in force.sorties]
    for sortie in force.sorties:
        pilot = section.roster[sortie.pilot]
        if not pilot.status.is_available:
            yield f"{pilot.name} is flying, but is {pilot.status}."
        if not section.machines[sortie.machine - 1].is_ready(war.date):
            yield f"{pilot.name} is flying an aircraft that is not ready."
        if pilots.count(sortie.pilot) > 1 or machines.count(sortie.machine) > 1:
            yield f"{pilot.name} or his aircraft is flying twice."
