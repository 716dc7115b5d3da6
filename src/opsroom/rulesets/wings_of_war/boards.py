"""The boards on the squadron office wall, and the diagram of the table as it is set."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import TypeAlias

from opsroom import kit

from .record_sheet import ROSTERS
from .rules.briefings import OPPOSITE, the_drop
from .rules.head_to_head import verdict
from .state import ENEMY, Contact, Flyer, Machine, Squadron, Task, War

_Sheet: TypeAlias = kit.RecordSheet[War, Flyer]
_CREW_BOARDS = {
    kit.Role.FIGHTER: ("fighter-pilots", "Fighter pilots"),
    kit.Role.TWO_SEATER: ("two-seater-crews", "Two-seater crews"),
}


def boards(war: War, rulebook: kit.Rulebook) -> Iterator[kit.Board]:
    if not war.day:
        return
    if war.over and war.rival:
        yield kit.Facts("verdict", "The result", {}, place=kit.Place.NEEDED, text=verdict(war))
    if war.contact and war.contact.entry:
        yield table_set_up(war, war.contact, rulebook)
    for squadron in war.squadrons:
        yield _labelled(_summary(squadron, war), squadron)
        yield _labelled(replace(_today(squadron), audience=squadron.confidants), squadron)


def wall(war: War, rulebook: kit.Rulebook) -> Iterator[kit.Board]:
    """A rival could work out the flights from who has flown how often, and in what."""
    if not war.day:
        return
    sheets = sorted(ROSTERS.sheets(war, rulebook), key=lambda each: -each.man.kills)
    for squadron in war.squadrons:
        own = [each for each in sheets if each.man.side == squadron.seat]
        crews = [_crews(role, own, squadron, war.day) for role in _CREW_BOARDS]
        for board in (_missions(squadron), *crews, _machines(squadron, war.day), _victims(own)):
            yield _labelled(board, squadron)
    if war.options.enemy_aces and not war.rival:
        yield _enemy_aces([each for each in sheets if each.man.side == ENEMY and each.man.kills])


def _crews(role: kit.Role, sheets: list[_Sheet], squadron: Squadron, day: int) -> kit.Grid:
    def row(sheet: _Sheet) -> list[kit.Cell]:
        man, machine = sheet.man, squadron.machine_of(sheet.man)
        status = sheet.fate() or (_readiness(machine, day) if machine else "spare")
        return [_name(sheet), man.kills, man.missions, man.type, status]

    crews = [e for e in sheets if e.man.model.role is role and not e.man.status.is_gone]
    return kit.Grid(
        *_CREW_BOARDS[role],
        ["Name", "Kills", "Missions", "Machine", "Status"],
        [row(each) for each in crews],
        squadron.confidants,
        cards=[each.card() for each in crews],
        roster_of=(squadron.seat,),
    )


def _name(sheet: _Sheet) -> str:
    return (
        f"{sheet.name} (ace)" if kit.makes_an_ace(sheet.man.kills, sheet.rulebook) else sheet.name
    )


def _victims(sheets: list[_Sheet]) -> kit.Grid:
    def claims(man: Flyer) -> str:
        told = [f"{each.type} (day {each.day})" for each in man.victims if each.day]
        unrecorded = man.kills - len(told)
        return ", ".join([f"{unrecorded} unrecorded", *told] if unrecorded else told)

    rows: list[list[kit.Cell]] = [
        [e.name, e.man.kills, claims(e.man)] for e in sheets if e.man.kills
    ]
    return kit.Grid("victims", "Scorers and their victims", ["Name", "Kills", "Victims"], rows)


def _enemy_aces(aces: list[_Sheet]) -> kit.Grid:
    rows: list[list[kit.Cell]] = [
        [_name(e), e.man.kills, e.man.type, e.fate() or "at large"] for e in aces
    ]
    columns, cards = ["Name", "Kills", "Machine", "Status"], [each.card() for each in aces]
    return kit.Grid(
        "enemy-aces", "Known enemy aces", columns, rows, cards=cards, roster_of=(ENEMY,)
    )


def _labelled(board: kit.Facts | kit.Grid, squadron: Squadron) -> kit.Board:
    if not squadron.has_a_rival:
        return board
    title = f"{squadron.side.called}: {board.title}"
    return replace(board, id=f"{board.id}-{squadron.seat}", title=title)


def _summary(squadron: Squadron, war: War) -> kit.Facts:
    reputation = squadron.reputation
    ready = len(squadron.ready_machines(war.day))
    lost = sum(machine.lost for machine in squadron.machines.values())
    facts: dict[str, kit.Cell] = {
        "Day": f"{war.day} of {war.options.days}" if war.options.days else war.day,
        "Kills": squadron.kills,
        "Losses": squadron.losses,
        "Reputation earned": reputation.earned,
        "Reputation spent": reputation.spent,
        **({"Written off": reputation.written_off} if squadron.had_grant else {}),
        "Reputation left": reputation.left,
        "Machines ready": ready,
        "Machines on order": len(squadron.machines) - ready - lost,
        "Machines lost": lost,
        **({"Ended": squadron.ending} if war.over else {}),
    }
    return kit.Facts("squadron", squadron.name, facts, place=kit.Place.BESIDE)


def _today(squadron: Squadron) -> kit.Grid:
    rows: list[list[kit.Cell]] = [
        [each.name, len(each.machines) or "", each.result or "to fly"] for each in squadron.today
    ]
    return kit.Grid(
        "today", "Today", ["Flight", "Machines", "Result"], rows, place=kit.Place.BESIDE
    )


def _missions(squadron: Squadron) -> kit.Grid:
    rows: list[list[kit.Cell]] = [
        [task.capitalize(), tally.missions, tally.dry_runs, tally.objectives]
        for task, tally in squadron.tallies.items()
    ]
    return kit.Grid("missions", "Missions", ["Type", "Missions", "Dry runs", "Objectives"], rows)


def _readiness(machine: Machine, day: int) -> str:
    if machine.ready_on is None:
        return "machine lost"
    return "ready" if machine.ready_on <= day else f"machine due on day {machine.ready_on}"


def _machines(squadron: Squadron, day: int) -> kit.Grid:
    rows: list[list[kit.Cell]] = [
        [
            machine.name,
            " and ".join(man.name for man in squadron.crew(machine.id)),
            _readiness(machine, day).removeprefix("machine "),
        ]
        for machine in squadron.machines.values()
    ]
    return kit.Grid(
        "machines", "Machines", ["Machine", "Crew", "Status"], rows, squadron.confidants
    )


_HALF_WIDTH, _HALF_DEPTH = 43, 30
_HEADINGS = {"north": 0, "east": 90, "south": 180, "west": 270}
_THIRDS = {"west third": -1, "east third": 1}


def table_set_up(war: War, contact: Contact, rulebook: kit.Rulebook) -> kit.Diagram:
    mission, far_edge = war.squadron.mission(contact.mission), OPPOSITE[contact.home_edge]
    enemy = (
        war.rival.mission(contact.opposed_by).flight
        if war.rival and contact.opposed_by
        else "Enemy"
    )
    facts: dict[str, kit.Cell] = {
        f"{mission.flight} starts and flees by": f"{contact.home_edge} edge",
        f"{enemy} enters by": contact.entry,
        f"{enemy} flees by": f"{far_edge} edge",
    }
    marks = [*_table(), *_entries(contact, war)]
    if mission.task.has_target or mission.task is Task.SCRAMBLE:
        ours = mission.task.has_target
        whose, edge = ("The", far_edge) if ours else ("Enemy's", contact.home_edge)
        facts[f"{whose} objective"] = (
            f"about {rulebook.number('objective-inches')} inches from the {edge} edge"
        )
        marks.append(kit.Label(_inside(edge, 18), "✕ Objective"))
    if contact.drop:
        facts["The drop"] = the_drop(contact.drop, war)
    return kit.Diagram("table", "On the table", "", marks, facts, place=kit.Place.NEEDED)


def _table() -> list[kit.Mark]:
    corners = [(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)]
    points = [
        kit.Point(kit.CENTRE.x + x * _HALF_WIDTH, kit.CENTRE.y + y * _HALF_DEPTH)
        for x, y in corners
    ]
    compass = (kit.Label(_inside(edge, -4), edge[0].upper()) for edge in _HEADINGS)
    return [*(kit.Stroke(*side) for side in pairwise(points)), *compass]


def _entries(contact: Contact, war: War) -> list[kit.Mark]:
    edge, _, third = contact.entry.partition(" edge")
    aside = _THIRDS.get(third.removeprefix(", "), 0) * _HALF_WIDTH * 2 / 3
    # Two flights on one spot would hide each other, so ours gives way along the edge.
    ours_aside = 20 if edge == contact.home_edge and not aside else 0
    names = (
        [each.side.capitalize() for each in (war.squadron, war.rival)]
        if war.rival
        else ["Squadron", "Enemy"]
    )
    return [*_flight(names[0], contact.home_edge, ours_aside), *_flight(names[1], edge, aside)]


def _flight(name: str, edge: str, aside: float) -> list[kit.Mark]:
    along = 90 if edge in ("north", "south") else 180
    inset = 5 if along == 90 else 11
    start, ahead = (
        _inside(edge, depth).towards(along, aside) for depth in (inset, inset + 6 + inset)
    )
    return [kit.Stroke(start, ahead, arrow=True), kit.Label(start, name, counter=True)]


def _inside(edge: str, depth: float) -> kit.Point:
    reach = _HALF_DEPTH if edge in ("north", "south") else _HALF_WIDTH
    return kit.CENTRE.towards(_HEADINGS[edge], reach - depth)
