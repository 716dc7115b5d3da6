"""The boards on the operations room wall."""

from collections.abc import Iterator
from dataclasses import astuple

from opsroom.airwar.people.careers import Career, leader_board, roll_of_honour
from opsroom.engine.rules.boards import Board, Card, Cards, Cell, Facts, Grid, Place
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.rulesets.long_haul import medals, promotion, quality
from opsroom.rulesets.long_haul.briefing_boards import briefing_boards, raf_limits
from opsroom.rulesets.long_haul.calendar import Month, date_of, months, page, week_name
from opsroom.rulesets.long_haul.equipment import type_flown, types_to_come
from opsroom.rulesets.long_haul.orders import mission_table
from opsroom.rulesets.long_haul.pilots import Pilot, Side, Standing
from opsroom.rulesets.long_haul.section import Machine, Section
from opsroom.rulesets.long_haul.state import War

_TALLIES = ("Kills", "Probables", "Damaged", "Aircraft lost", "Extra VP")
_FALLEN = (Standing.KILLED, Standing.CAPTURED)


def boards(war: War, rulebook: Rulebook) -> Iterator[Board]:
    if not war.has_begun():
        return
    if war.encounter:
        yield from briefing_boards(war.encounter, war, rulebook)
    if not war.over:
        yield _today(war, rulebook)
    yield _tallies(war)
    for section in war.sections.values():
        yield _roster(section, war, rulebook)


def wall(war: War, rulebook: Rulebook) -> Iterator[Board]:
    if not war.has_begun():
        return
    for side, section in war.sections.items():
        cards = [_card(pilot, section, rulebook) for pilot in section.pilots]
        yield Cards(f"cards-{side}", f"{side.force} pilots", cards, roster_of=(side,))
    for section in war.sections.values():
        yield _equipment(section, war, rulebook)
    yield _calendar(war, rulebook)
    yield from _names_on_the_wall(war, rulebook)


def _today(war: War, rulebook: Rulebook) -> Facts:
    *_, (_, last_month) = months(war.options.campaign, rulebook)
    facts: dict[str, Cell] = {
        "Mission": f"{war.date.mission} of {last_month[-1]}",
        "Tempo": page(war.date.month, rulebook).tempo,
    }
    return Facts("today", week_name(war.date.week), facts, place=Place.PINNED)


def _tallies(war: War) -> Grid:
    columns = (astuple(section.tally) for section in war.sections.values())
    rows: list[list[Cell]] = [list(row) for row in zip(_TALLIES, *columns, strict=True)]
    headings = ["Tally", *(side.force for side in war.sections)]
    return Grid("tallies", "Tallies", headings, rows, place=_place(war, Place.BESIDE))


def _place(war: War, meanwhile: Place) -> Place:
    return Place.NEEDED if war.over else meanwhile


def _roster(section: Section, war: War, rulebook: Rulebook) -> Grid:
    rows: list[list[Cell]] = [
        [
            _titled(pilot, rulebook),
            pilot.missions,
            pilot.kills,
            _status(pilot, section, war, rulebook),
        ]
        for pilot in section.pilots
    ]
    title = f"{section.unit}, {section.call_sign} section"
    return Grid(
        f"roster-{section.side}",
        title,
        ["Pilot", "Missions", "Kills", "Status"],
        rows,
        roster_of=(section.side,),
    )


def _titled(pilot: Pilot, rulebook: Rulebook) -> str:
    return f"{pilot.rank_name(rulebook)} {pilot.name}"


def _status(pilot: Pilot, section: Section, war: War, rulebook: Rulebook) -> str:
    if pilot.back_for:
        return f"{pilot.standing}; back {_when(pilot.back_for, war, rulebook)}"
    if pilot is section.leader:
        return "leader"
    absentees = [
        each.name for each in section.pilots if each.place == pilot.place and each.back_for
    ]
    return f"in for {' and '.join(absentees)}" if absentees else "ready"


def _when(mission: int, war: War, rulebook: Rulebook) -> str:
    date = date_of(mission, war.options.campaign, rulebook)
    return f"for mission {mission} ({week_name(date.week)})" if date else "after the campaign"


def _card(pilot: Pilot, section: Section, rulebook: Rulebook) -> Card:
    facts: dict[str, Cell] = {
        "Call sign": f"{section.call_sign} {pilot.place + 1}",
        "Nationality": pilot.nationality,
        "Missions": f"{pilot.missions} ({pilot.at_rank.missions} at this rank)",
        "Kills": _kills(pilot),
        "Probables": pilot.probables,
        "Damaged": pilot.damaged,
        "Medals": medals.worn(pilot, rulebook) or "none",
    }
    if pilot.left_in is None:
        facts["Next rank"] = promotion.needs(pilot, rulebook)
        facts["Next quality"] = quality.needs(pilot, rulebook)
        facts["Next medal"] = medals.needs(pilot, rulebook)
    note = "; ".join(filter(None, [pilot.form, _departure(pilot)]))
    return Card(pilot.id, _titled(pilot, rulebook), note, facts, medals.ribbons_of(pilot, rulebook))


def _departure(pilot: Pilot) -> str:
    return "" if pilot.left_in is None else f"{pilot.standing} ({week_name(pilot.left_in)})"


def _kills(pilot: Pilot) -> Cell:
    kinds = [(pilot.earlier_kills, "earlier"), (pilot.duel_kills, "in a duel")]
    of_which = ", ".join(f"{count} {kind}" for count, kind in kinds if count)
    return f"{pilot.kills} ({of_which})" if of_which else pilot.kills


def _equipment(section: Section, war: War, rulebook: Rulebook) -> Facts:
    flown = type_flown(section, war.date.month, rulebook).name
    facts: dict[str, Cell] = {"Type": flown}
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
    facts |= {
        f"Aircraft {each.number}": _readiness(each, section, war, rulebook) for each in front_line
    }
    facts["Reserve"] = _readiness(reserve, section, war, rulebook)
    return Facts(
        f"aircraft-{section.side}",
        f"{section.side.force} aircraft",
        facts,
        roster_of=(section.side,),
    )


def _readiness(machine: Machine, section: Section, war: War, rulebook: Rulebook) -> str:
    if machine in section.ready_machines(war.date):
        return "ready"
    if machine.replaced_in > war.date.week:
        return f"destroyed; replaced {week_name(machine.replaced_in)}"
    return f"in repair; ready {_when(machine.repaired_for, war, rulebook)}"


def _calendar(war: War, rulebook: Rulebook) -> Grid:
    rows: list[list[Cell]] = []
    for month, missions in months(war.options.campaign, rulebook):
        printed = page(month, rulebook)
        today = war.date.mission in missions and not war.over
        numbers = f"{missions[0]}-{missions[-1]}" + (
            f"; today is {war.date.mission}" if today else ""
        )
        tasks = [_tasks(side, month, rulebook) for side in Side]
        rows.append([printed.name, f"{numbers} ({printed.tempo})", *tasks])
    marked = None if war.over else war.date.month - Month.first(war.options.campaign)
    return Grid(
        "calendar", "Calendar", ["Month", "Missions", "RAF", "Luftwaffe"], rows, marked=marked
    )


def _tasks(side: Side, month: Month, rulebook: Rulebook) -> str:
    return ", ".join(map(str, rulebook.tables[mission_table(side, month)].outcomes))


def _names_on_the_wall(war: War, rulebook: Rulebook) -> Iterator[Grid]:
    cards = {each.id: _card(each, war.sections[each.side], rulebook) for each in war.everyone()}

    def career(pilot: Pilot) -> Career:
        fate = _departure(pilot) if pilot.standing in _FALLEN else ""
        return Career(cards[pilot.id], pilot.side.force, pilot.kills, fate)

    def grid(name: str, title: str, pilots: list[Pilot], place: Place = Place.APART) -> Grid:
        rows = [_record(pilot, rulebook) for pilot in pilots]
        return Grid(
            name,
            title,
            ["Pilot", "Missions", "Kills", "Record"],
            rows,
            place=place,
            cards=[cards[pilot.id] for pilot in pilots],
        )

    by_kills = sorted(war.everyone(), key=lambda pilot: -pilot.kills)
    former = sorted(
        (each for each in by_kills if each.left_in is not None), key=lambda each: each.left_in or 0
    )
    famous = [pilot for pilot in former if pilot.standing is Standing.HALL_OF_FAME]
    fallen = [pilot for pilot in former if pilot.standing in _FALLEN]
    yield leader_board(map(career, by_kills))
    yield grid("hall-of-fame", "Hall of Fame", famous, _place(war, Place.APART))
    if war.over:
        yield grid("aces", "Aces", [each for each in by_kills if each.is_ace], Place.NEEDED)
    yield roll_of_honour(map(career, fallen))
    yield grid("moved-on", "Moved on", [pilot for pilot in former if pilot not in famous + fallen])


def _record(pilot: Pilot, rulebook: Rulebook) -> list[Cell]:
    left = _departure(pilot)
    record = "; ".join(filter(None, [pilot.side.force, medals.worn(pilot, rulebook), left]))
    return [_titled(pilot, rulebook), pilot.missions, _kills(pilot), record]
