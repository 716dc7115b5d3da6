"""The boards on the operations room wall, and those for the combat about to be flown."""

from collections.abc import Iterator
from dataclasses import astuple, dataclass

from opsroom import kit

from .record_sheet import ROSTERS, by_place
from .rules.mission_type import bombers_of, mission_table
from .rules.special_rules import type_flown, types_to_come
from .state import (
    Encounter,
    Force,
    Ground,
    Machine,
    Month,
    Pilot,
    Scenario,
    Section,
    Side,
    Standing,
    Task,
    War,
    date_of,
    months,
    page,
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
        aces = sorted((e for e in war.everyone() if e.is_ace), key=lambda pilot: -pilot.kills)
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
    *_, (_, last_month) = months(war.options.campaign, rulebook)
    facts: dict[str, kit.Cell] = {
        "Mission": f"{war.date.mission} of {last_month[-1]}",
        "Tempo": page(war.date.month, rulebook).tempo,
    }
    return kit.Facts("today", week_name(war.date.week), facts, place=kit.Place.PINNED)


def _tallies(war: War) -> kit.Grid:
    columns = (astuple(section.tally) for section in war.sections.values())
    rows: list[list[kit.Cell]] = [list(row) for row in zip(_TALLIES, *columns, strict=True)]
    headings = ["Tally", *(side.force for side in war.sections)]
    return kit.Grid(
        "tallies",
        "Tallies",
        headings,
        rows,
        place=kit.Place.NEEDED if war.over else kit.Place.BESIDE,
    )


def _roster(section: Section, war: War, rulebook: kit.Rulebook) -> kit.Grid:
    rows: list[list[kit.Cell]] = [
        [f"{p.rank_name(rulebook)} {p.name}", p.missions, p.kills, _status(p, war, rulebook)]
        for p in sorted(section.roster.serving, key=by_place)
    ]
    title = f"{section.unit}, {section.call_sign} section"
    columns = ["Pilot", "Missions", "Kills", "Status"]
    return kit.Grid(f"roster-{section.side}", title, columns, rows, roster_of=(section.side,))


def _status(pilot: Pilot, war: War, rulebook: kit.Rulebook) -> str:
    section = war.sections[pilot.side]
    if pilot.back_for:
        return f"{pilot.status}; back {_when(pilot.back_for, war, rulebook)}"
    if pilot.id == section.leader_id:
        return "leader"
    absentees = [each.name for each in section.roster.away if each.place == pilot.place]
    return f"in for {' and '.join(absentees)}" if absentees else "ready"


def _when(mission: int, war: War, rulebook: kit.Rulebook) -> str:
    date = date_of(mission, war.options.campaign, rulebook)
    return f"for mission {mission} ({week_name(date.week)})" if date else "after the campaign"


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
    return kit.Facts(f"aircraft-{side}", f"{side.force} aircraft", facts, roster_of=(side,))


def _readiness(machine: Machine, war: War, rulebook: kit.Rulebook) -> str:
    if machine.is_ready(war.date):
        return "ready"
    if machine.replaced_in > war.date.week:
        return f"destroyed; replaced {week_name(machine.replaced_in)}"
    return f"in repair; ready {_when(machine.repaired_for, war, rulebook)}"


def _calendar(war: War, rulebook: kit.Rulebook) -> kit.Grid:
    rows: list[list[kit.Cell]] = []
    for month, missions in months(war.options.campaign, rulebook):
        printed = page(month, rulebook)
        today = war.date.mission in missions and not war.over
        numbers = f"{missions[0]}-{missions[-1]}" + (
            f"; today is {war.date.mission}" if today else ""
        )
        tasks = [_tasks(side, month, rulebook) for side in Side]
        rows.append([printed.name, f"{numbers} ({printed.tempo})", *tasks])
    marked = None if war.over else war.date.month - Month.first(war.options.campaign)
    return kit.Grid(
        "calendar", "Calendar", ["Month", "Missions", "RAF", "Luftwaffe"], rows, marked=marked
    )


def _tasks(side: Side, month: Month, rulebook: kit.Rulebook) -> str:
    return ", ".join(map(str, rulebook.tables[mission_table(side, month)].outcomes))


def _hall_of_fame(war: War, rulebook: kit.Rulebook) -> kit.Grid:
    famous = [pilot for pilot in war.everyone() if pilot.status is Standing.HALL_OF_FAME]
    return _names("hall-of-fame", "Hall of Fame", famous, war, rulebook)


def _names(id_: str, title: str, pilots: list[Pilot], war: War, rulebook: kit.Rulebook) -> kit.Grid:
    cards = [ROSTERS.sheet(war, rulebook, pilot.id).card() for pilot in pilots]
    rows: list[list[kit.Cell]] = [
        [card.name, pilot.missions, card.facts["Kills"], f"{pilot.side.force}; {card.note}"]
        for pilot, card in zip(pilots, cards, strict=True)
    ]
    place = kit.Place.NEEDED if war.over else kit.Place.APART
    return kit.Grid(
        id_, title, ["Pilot", "Missions", "Kills", "Record"], rows, place=place, cards=cards
    )


@dataclass(frozen=True)
class Claim:
    claim: str
    when: str


def briefing_boards(encounter: Encounter, war: War, rulebook: kit.Rulebook) -> Iterator[kit.Board]:
    if encounter.scenario is None or encounter.settled:
        return
    # Once the debrief is open it names everyone, and the form should come first on the page.
    place = kit.Place.BESIDE if encounter.revealed and not encounter.is_duel else kit.Place.NEEDED
    yield kit.Facts(
        "briefing", encounter.scenario, _briefing(encounter, war, rulebook), place=place
    )
    for side, force in encounter.forces.items():
        facts = _line_up(force, war.sections[side], rulebook)
        title = f"{side.force} line-up" + ("" if encounter.revealed else " (secret)")
        audience = None if encounter.revealed else (side.value,)
        yield kit.Facts(f"line-up-{side}", title, facts, audience, place)
    claims = rulebook.catalogue("claims", Claim)
    yield kit.Facts(
        "claims", "What counts", {c.claim: c.when for c in claims}, place=kit.Place.BESIDE
    )


def _briefing(encounter: Encounter, war: War, rulebook: kit.Rulebook) -> dict[str, kit.Cell]:
    facts: dict[str, kit.Cell] = {
        side.force: _strength(force, war, rulebook) for side, force in encounter.forces.items()
    }
    if encounter.first_sighter:
        facts["First sighting"] = encounter.first_sighter.force
    owners = [s.force for s, force in encounter.forces.items() if force.ground is Ground.FRIENDLY]
    facts["Ground"] = f"the {owners[0]}'s" if owners else "neutral"
    for side, force in encounter.forces.items():
        if force.task is Task.ESCORT and not force.bombers:
            facts[f"{side.force} bombers"] = "fly on; only the detachment fights"
        if force.bold:
            facts[f"Extra {side.force} VP"] = "1 for each enemy damaged or destroyed"
    facts["Scale"] = "operational" if war.date.month >= Month.JULY else "tactical"
    if encounter.scenario is Scenario.JABOS:
        facts["Leave out"] = "two Bofors, all 94 mm guns and all balloons"
    if encounter.is_duel:
        facts["Breaking off"] = f"not before turn {rulebook.number('duel-turns')}"
    return facts | raf_limits(war.sections[Side.RAF], rulebook, encounter.forces[Side.RAF].number)


def raf_limits(
    raf: Section, rulebook: kit.Rulebook, flying: int | None = None
) -> dict[str, kit.Cell]:
    vic = rulebook.number("vic")
    formations = "flexible" if raf.flexible_formations else f"no smaller than {vic}"
    if not raf.flexible_formations and flying is not None and flying < vic:
        formations = "all together, being too few for a vic"
    guns = "harmonised" if raf.harmonised_guns else "not harmonised"
    return {"RAF formations": formations, "RAF guns": guns}


def _strength(force: Force, war: War, rulebook: kit.Rulebook) -> str:
    flown = type_flown(war.sections[force.side], war.date.month, rulebook)
    text = f"{force.task}, {force.number} x {flown.name}"
    if force.bombers:
        text += f" and {len(force.bombers)} x {bombers_of(force.side, rulebook).type}"
    return text + (f", with {force.ordnance}" if force.ordnance else "")


def _line_up(force: Force, section: Section, rulebook: kit.Rulebook) -> dict[str, kit.Cell]:
    facts: dict[str, kit.Cell] = {}
    for sortie in force.fighting:
        pilot = section.roster[sortie.pilot]
        fault = f"; {sortie.malfunction}" if sortie.malfunction else ""
        facts[f"{pilot.place + 1}. {pilot.name}"] = pilot.form + fault
    for number, crew in enumerate(force.bombers, start=1):
        facts[f"{bombers_of(force.side, rulebook).type} {number}"] = crew.quality
    return facts
