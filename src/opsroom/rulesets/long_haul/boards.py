"""The boards on the operations room wall. Those for a combat are in `rules.combat`."""

from collections.abc import Iterator
from dataclasses import astuple

from opsroom import kit

from .record_sheet import ROSTERS, by_place
from .rules.combat import briefing_boards
from .rules.mission_type import mission_table
from .rules.special_rules import raf_limits, type_flown, types_to_come
from .state import (
    Machine,
    Month,
    Pilot,
    Section,
    Side,
    Standing,
    War,
    months,
    page_for,
    week_name,
)

_TALLIES = ("Kills", "Probables", "Damaged", "Aircraft lost", "Extra VP")


def boards(war: War, rulebook: kit.Rulebook) -> Iterator[kit.Board]:
    if not war.has_begun():
        return
    if war.encounter:
        yield from briefing_boards(war.encounter, war, rulebook)
    if not war.over:
        yield _today(war, rulebook)
    yield _tallies(war)
    for section in war.sections.values():
        yield _roster(section, war, rulebook)
    if war.over:
        yield _hall_of_fame(war, rulebook)
        aces = [pilot for pilot in war.everyone() if pilot.is_ace]
        aces.sort(key=lambda pilot: -pilot.kills)
        yield _names("aces", "Aces", aces, war, rulebook)


def wall(war: War, rulebook: kit.Rulebook) -> Iterator[kit.Board]:
    if not war.has_begun():
        return
    for section in war.sections.values():
        yield _equipment(section, war, rulebook)
    yield _calendar(war, rulebook)
    if not war.over:
        yield _hall_of_fame(war, rulebook)


def _today(war: War, rulebook: kit.Rulebook) -> kit.Facts:
    last = max(missions[-1] for _, missions in months(war.options.campaign, rulebook))
    tempo = page_for(war.date.month, rulebook).tempo
    facts: dict[str, kit.Cell] = {"Mission": f"{war.date.mission} of {last}", "Tempo": tempo}
    return kit.Facts("today", week_name(war.date.week), facts, place=kit.Place.PINNED)


def _tallies(war: War) -> kit.Grid:
    columns = (astuple(section.tally) for section in war.sections.values())
    rows = [list(row) for row in zip(_TALLIES, *columns, strict=True)]
    place = kit.Place.NEEDED if war.over else kit.Place.BESIDE
    return kit.Grid("tallies", "Tallies", ["Tally", *map(war.force, Side)], rows, place=place)


def _roster(section: Section, war: War, rulebook: kit.Rulebook) -> kit.Grid:
    rows: list[list[kit.Cell]] = []
    for pilot in sorted(section.roster.serving, key=by_place):
        sheet = ROSTERS.sheet(war, rulebook, pilot.id)
        status = sheet.fate() or "; ".join(section.duties_of(pilot)) or "ready"
        rows.append([sheet.title(), pilot.missions, sheet.kills(), status])
        rows[-1] += [sheet.player_name()] if section.roster.players else []
    title = f"{section.unit}, {section.call_sign} section"
    columns = ["Pilot", "Missions", "Kills", "Status"]
    columns += ["Player"] if section.roster.players else []
    return kit.Grid(f"roster-{section.side}", title, columns, rows, roster_of=(section.side,))


def _equipment(section: Section, war: War, rulebook: kit.Rulebook) -> kit.Facts:
    flown = type_flown(section, war.date.month, rulebook).name
    facts: dict[str, kit.Cell] = {"Type": flown}
    if flown != section.type:
        facts["Type"] = f"{flown} this month, then {section.type} again"
    for each in types_to_come(section, rulebook):
        facts[each.name] = f"due in {each.enters}"
    facts |= {each.type: f"arrives {week_name(each.week)}" for each in section.upgrades}
    if section.side is Side.RAF:
        facts |= raf_limits(section, rulebook)
    if section.malfunctions:
        facts["Malfunctions to come"] = section.malfunctions
    *front_line, reserve = section.machines
    facts |= {f"Aircraft {each.number}": _readiness(each, war, rulebook) for each in front_line}
    facts["Reserve"] = _readiness(reserve, war, rulebook)
    side = section.side
    return kit.Facts(f"aircraft-{side}", f"{section.force} aircraft", facts, roster_of=(side,))


def _readiness(machine: Machine, war: War, rulebook: kit.Rulebook) -> str:
    if machine.is_ready(war.date):
        return "ready"
    if machine.replaced_in > war.date.week:
        return f"destroyed; replaced {week_name(machine.replaced_in)}"
    return f"in repair; ready {war.when(machine.repaired_for, rulebook)}"


def _calendar(war: War, rulebook: kit.Rulebook) -> kit.Grid:
    rows: list[list[kit.Cell]] = []
    for month, missions in months(war.options.campaign, rulebook):
        page, numbers = page_for(month, rulebook), f"{missions[0]}-{missions[-1]}"
        if war.date.mission in missions and not war.over:
            numbers += f"; today is {war.date.mission}"
        tables = [rulebook.tables[mission_table(side, month, rulebook)] for side in Side]
        tasks = [", ".join(map(str, table.outcomes)) for table in tables]
        rows.append([page.name, f"{numbers} ({page.tempo})", *tasks])
    marked = None if war.over else war.date.month - Month.first(war.options.campaign)
    columns = ["Month", "Missions", *map(war.force, Side)]
    return kit.Grid("calendar", "Calendar", columns, rows, marked=marked)


def _hall_of_fame(war: War, rulebook: kit.Rulebook) -> kit.Grid:
    famous = [pilot for pilot in war.everyone() if pilot.status is Standing.HALL_OF_FAME]
    return _names("hall-of-fame", "Hall of Fame", famous, war, rulebook)


def _names(id_: str, title: str, pilots: list[Pilot], war: War, rulebook: kit.Rulebook) -> kit.Grid:
    cards = [ROSTERS.sheet(war, rulebook, pilot.id).card() for pilot in pilots]
    rows: list[list[kit.Cell]] = [
        [card.name, pilot.missions, card.facts["Kills"], f"{war.force(pilot.side)}; {card.note}"]
        for pilot, card in zip(pilots, cards, strict=True)
    ]
    place = kit.Place.NEEDED if war.over else kit.Place.APART
    columns = ["Pilot", "Missions", "Kills", "Record"]
    return kit.Grid(id_, title, columns, rows, place=place, cards=cards)
