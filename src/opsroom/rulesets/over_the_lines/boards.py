"""The boards for the teams, their histories, and the mission under way."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from opsroom import kit

from .record_sheet import ROSTERS
from .rules.club import can_be_spared
from .state import (
    Attendance,
    ClubTable,
    Entry,
    Force,
    Mission,
    Season,
    Sortie,
    Team,
    TeamPlayer,
    War,
)
from .tables.vintage import Chart


def boards(war: War, rulebook: kit.Rulebook) -> Iterator[kit.Board]:
    if not war.number:
        return
    if war.mission:
        yield from _briefing(war.mission, war, rulebook)
    yield _teams(war)
    if war.over:
        leaders = ROSTERS.leading_scorers(war, rulebook)
        yield replace(leaders, id="final-scorers", place=kit.Place.NEEDED, cards=None)


def table_boards(war: War, table: ClubTable, rulebook: kit.Rulebook) -> list[kit.Board]:
    return list(_briefing(table.mission, war, rulebook)) if table.mission else []


def wall(war: War, rulebook: kit.Rulebook) -> list[kit.Board]:
    return [_history(team, war) for team in war.teams.values() if war.number]


def _teams(war: War) -> kit.Facts:
    facts: dict[str, kit.Cell] = {}
    for side, team in war.teams.items():
        players = (_player(each, war) for each in war.members() if each.side is side)
        facts[team.name] = ", ".join(players)
        facts[f"{team.name} score"] = f"{team.kills} down, {team.losses} lost"
    of = f" of {war.options.missions}" if war.options.missions else ""
    flown = kit.counted(war.flown, "mission")
    title = f"After {flown}" if war.over else f"Mission {war.number}{of}"
    title = f"After {flown}" if war.tables else title
    place = kit.Place.BESIDE if war.mission or war.tables else kit.Place.NEEDED
    return kit.Facts("teams", title, facts, place=place)


def _player(player: TeamPlayer, war: War) -> str:
    if player.attendance is not Attendance.PRESENT:
        return f"{player.name} ({player.attendance})"
    may_change = player.may_change_sides and can_be_spared(player, war)
    return f"{player.name} (may change sides)" if may_change else player.name


def _history(team: Team, war: War) -> kit.Grid:
    flown = [kit.Role.FIGHTER, *(entry.role for entry in team.history.entries)]
    classes = [role for role in kit.Role if role in flown]
    rows: list[list[kit.Cell]] = [
        [season.called, *(_entry(team.history.of(role, season)) for role in classes)]
        for season in Season
    ]
    columns = ["Season", *(f"{role.capitalize()}s" for role in classes)]
    now = int(war.mission.season) if war.mission else None
    title = f"{team.name} squadron history"
    return kit.Grid(f"history-{team.side}", title, columns, rows, marked=now)


def _entry(entry: Entry | None) -> str:
    if entry is None:
        return ""
    halves = " + ".join(f"{half.type} ({half.why})" for half in dict.fromkeys(entry.halves))
    if entry.is_mixed and len(set(entry.halves)) == 1:
        halves = f"both halves {halves}"
    oddballs = (
        f" Oddball: one {each.type}, in place of one {entry.main_types[each.berth.half]}."
        for each in entry.oddballs
    )
    return f"Mission {entry.mission}: {halves}.{''.join(oddballs)}"


def _briefing(mission: Mission, war: War, rulebook: kit.Rulebook) -> Iterator[kit.Board]:
    place = kit.Place.BESIDE if mission.briefed else kit.Place.NEEDED
    facts: dict[str, kit.Cell] = {"Mission": f"{war.teams[mission.aggressor].name} {mission.task}"}
    facts |= mission.conditions
    for side, force in mission.forces.items():
        classes = (kit.counted(count, role) for role, count in Counter(force.classes).items())
        facts[war.teams[side].name] = " and ".join(classes)
    yield kit.Facts("briefing", mission.season.called, facts, place=place)
    for side, force in mission.forces.items():
        team = war.teams[side]
        if mission.is_equipped:
            rows = [_aircraft(sortie, force, war, rulebook) for sortie in force.sorties]
            columns = ["Aircraft", "Crew", "Player"]
            yield kit.Grid(f"flight-{side}", f"{team.name} flight", columns, rows, place=place)
        else:
            for role in dict.fromkeys(force.classes):
                yield _chart(Chart(team.nation, role, mission.season), rulebook)


def _aircraft(sortie: Sortie, force: Force, war: War, rulebook: kit.Rulebook) -> list[kit.Cell]:
    crew = []
    for man in war.crew(sortie):
        leads = "; leader" if man.id == force.leader else ""
        crew.append(f"{man.titled} ({man.character(rulebook)}{leads})")
    return [sortie.type, " and ".join(crew), war.player(war.pilot(sortie).player).name]


def _chart(chart: Chart, rulebook: kit.Rulebook) -> kit.Grid:
    table = rulebook.tables[chart.id]
    rows: list[list[kit.Cell]] = [
        [flown, table.totals_for(flown), kit.as_percentage(chance)]
        for flown, chance in sorted(kit.chances(table).items(), key=lambda each: -each[1])
    ]
    title = f"{table.title} ({table.origin})"
    return kit.Grid(chart.id, title, ["Type", table.dice, "Chance"], rows, place=kit.Place.BESIDE)
