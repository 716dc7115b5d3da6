"""The boards on the squadron office wall, and the diagram of the table as it is set."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import TypeAlias

from opsroom import kit

from .record_sheet import ROSTERS
from .rules.briefings import LONG_EDGES, OPPOSITE, the_drop
from .state import ENEMY, Contact, Flyer, Machine, Squadron, Task, War

_Sheet: TypeAlias = kit.RecordSheet[War, Flyer]
_Rows: TypeAlias = list[list[kit.Cell]]
_CREW_BOARDS = {
    kit.Role.FIGHTER: ("fighter-pilots", "Fighter pilots"),
    kit.Role.TWO_SEATER: ("two-seater-crews", "Two-seater crews"),
}
_HALF_WIDTH, _HALF_DEPTH = 43, 30
_HEADINGS = {"north": 0, "east": 90, "south": 180, "west": 270}
_THIRDS = {"west third": -1, "east third": 1}


def boards(war: War, rulebook: kit.Rulebook) -> Iterator[kit.Board]:
    if not war.day:
        return
    if war.contact and war.contact.entry:
        yield _table_set_up(war, war.contact, rulebook)
    for squadron in war.squadrons:
        yield _labelled(_summary(squadron, war), squadron)
        yield _labelled(_today(squadron), squadron)


def wall(war: War, rulebook: kit.Rulebook) -> Iterator[kit.Board]:
    """The leader boards. Crews and machines are secret, as they would betray the flights."""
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
    rows: _Rows = []
    cards = []
    for sheet in sheets:
        if (man := sheet.man).model.role is role and not man.status.is_gone:
            machine = squadron.machine_of(man)
            status = sheet.fate() or (_readiness(machine, day) if machine else "spare")
            status += "".join(f"; in for {each.name}" for each in squadron.stood_in_for_by(man))
            rows.append([_name(sheet), sheet.kills(), man.missions, man.type, status])
            rows[-1] += [sheet.player_name()] if squadron.roster.players else []
            cards.append(sheet.card())
    columns = ["Name", "Kills", "Missions", "Machine", "Status"]
    columns += ["Player"] if squadron.roster.players else []
    grid = kit.Grid(*_CREW_BOARDS[role], columns, rows, squadron.confidants, cards=cards)
    return replace(grid, roster_of=(squadron.seat,))


def _name(sheet: _Sheet) -> str:
    is_ace = kit.makes_an_ace(sheet.man.kills, sheet.rulebook)
    return f"{sheet.name} (ace)" if is_ace else sheet.name


def _victims(sheets: list[_Sheet]) -> kit.Grid:
    rows: _Rows = []
    for man in (sheet.man for sheet in sheets if sheet.man.kills):
        claims = [f"{victim.type} (day {victim.day})" for victim in man.victims if victim.day]
        if unrecorded := man.kills - len(claims):
            claims.insert(0, f"{unrecorded} unrecorded")
        rows.append([man.name, man.kills, ", ".join(claims)])
    return kit.Grid("victims", "Scorers and their victims", ["Name", "Kills", "Victims"], rows)


def _enemy_aces(aces: list[_Sheet]) -> kit.Grid:
    title, columns = "Enemy pilots who have scored", ["Name", "Kills", "Machine", "Status"]
    rows: _Rows = []
    for ace in aces:
        rows.append([_name(ace), ace.kills(), ace.man.type, ace.fate() or "at large"])
    cards = [ace.card() for ace in aces]
    return kit.Grid("enemy-aces", title, columns, rows, cards=cards, roster_of=(ENEMY,))


def _labelled(board: kit.Facts | kit.Grid, squadron: Squadron) -> kit.Board:
    if not squadron.has_a_rival:
        return board
    title = f"{squadron.called}: {board.title}"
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
    rows: _Rows = []
    for mission in squadron.today:
        rows.append([mission.name, len(mission.machines) or "", mission.result or "to fly"])
    columns = ["Flight", "Machines", "Result"]
    return kit.Grid("today", "Today", columns, rows, squadron.confidants, kit.Place.BESIDE)


def _missions(squadron: Squadron) -> kit.Grid:
    rows: _Rows = []
    for task, tally in squadron.tallies.items():
        rows.append([task.capitalize(), tally.missions, tally.dry_runs, tally.objectives])
    return kit.Grid("missions", "Missions", ["Type", "Missions", "Dry runs", "Objectives"], rows)


def _readiness(machine: Machine, day: int) -> str:
    if machine.ready_on is None:
        return "machine lost"
    return "ready" if machine.ready_on <= day else f"machine due on day {machine.ready_on}"


def _machines(squadron: Squadron, day: int) -> kit.Grid:
    rows: _Rows = []
    for machine in squadron.machines.values():
        crew = " and ".join(man.name for man in squadron.crew(machine.id))
        rows.append([machine.name, crew, _readiness(machine, day).removeprefix("machine ")])
    columns = ["Machine", "Crew", "Status"]
    return kit.Grid("machines", "Machines", columns, rows, squadron.confidants)


def _table_set_up(war: War, contact: Contact, rulebook: kit.Rulebook) -> kit.Diagram:
    mission, far_edge = war.squadron.mission(contact.mission), OPPOSITE[contact.home_edge]
    enemy = war.enemy.name or "Enemy"
    if war.rival and contact.opposed_by:
        enemy = war.rival.mission(contact.opposed_by).flight
    facts: dict[str, kit.Cell] = {
        f"{mission.flight} starts and flees by": f"{contact.home_edge} edge",
        f"{enemy} enters by": contact.entry,
        f"{enemy} flees by": f"{far_edge} edge",
    }
    marks = [*_table(), *_entries(contact, war)]
    if mission.task is not Task.PATROL:
        is_ours = mission.task.has_target
        whose, edge = ("The", far_edge) if is_ours else ("Enemy's", contact.home_edge)
        inches = kit.counted(rulebook.number("objective-inches"), "inch", "inches")
        facts[f"{whose} objective"] = f"about {inches} from the {edge} edge"
        marks.append(kit.Label(_inside(edge, 18), "✕ Objective"))
    if contact.drop:
        facts["The drop"] = the_drop(contact.drop, war)
    return kit.Diagram("table", "On the table", "", marks, facts, place=kit.Place.NEEDED)


def _table() -> list[kit.Mark]:
    west, east = kit.CENTRE.x - _HALF_WIDTH, kit.CENTRE.x + _HALF_WIDTH
    north, south = kit.CENTRE.y - _HALF_DEPTH, kit.CENTRE.y + _HALF_DEPTH
    corners = [(west, north), (east, north), (east, south), (west, south), (west, north)]
    sides = pairwise(kit.Point(*corner) for corner in corners)
    compass = (kit.Label(_inside(edge, -4), edge[0].upper()) for edge in _HEADINGS)
    return [*(kit.Stroke(*side) for side in sides), *compass]


def _entries(contact: Contact, war: War) -> list[kit.Mark]:
    edge, _, third = contact.entry.partition(" edge")
    aside = _THIRDS.get(third.removeprefix(", "), 0) * _HALF_WIDTH * 2 / 3
    # Two flights on one spot would hide each other, so ours gives way along the edge.
    ours_aside = 20 if edge == contact.home_edge and not aside else 0
    ours, theirs = war.squadron.roster.name or "Squadron", war.enemy.name or "Enemy"
    if war.rival:
        ours, theirs = (
            each.roster.name or each.side.capitalize() for each in (war.squadron, war.rival)
        )
    return [*_flight(ours, contact.home_edge, ours_aside), *_flight(theirs, edge, aside)]


def _flight(name: str, edge: str, aside: float) -> list[kit.Mark]:
    along, inset = (90, 5) if edge in LONG_EDGES else (180, 11)
    start = _inside(edge, inset).towards(along, aside)
    ahead = _inside(edge, inset + 6 + inset).towards(along, aside)
    return [kit.Stroke(start, ahead, arrow=True), kit.Label(start, name, counter=True)]


def _inside(edge: str, depth: float) -> kit.Point:
    reach = _HALF_DEPTH if edge in LONG_EDGES else _HALF_WIDTH
    return kit.CENTRE.towards(_HEADINGS[edge], reach - depth)
