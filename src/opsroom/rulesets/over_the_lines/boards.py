"""The boards for the teams, their histories, and the mission under way."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from opsroom import kit

from .record_sheet import ROSTERS
from .rules.club import can_be_spared
from .state import (
    Attendance,
    Entry,
    Flyer,
    Force,
    Mission,
    Season,
    Team,
    TeamPlayer,
    War,
    character,
)
from .tables.vintage import Chart


def boards(war: War, rulebook: kit.Rulebook) -> Iterator[kit.Board]:
    if not war.number:
        return
    if war.mission:
        yield from mission_boards(war.mission, war, rulebook)
    yield _teams(war)
    if war.over:
        leaders = ROSTERS.leading_scorers(war, rulebook)
        yield replace(leaders, id="final-scorers", place=kit.Place.NEEDED, cards=None)


def wall(war: War, rulebook: kit.Rulebook) -> list[kit.Board]:
    return [_history(team, war) for team in war.teams.values() if war.number]


def _teams(war: War) -> kit.Facts:
    facts: dict[str, kit.Cell] = {}
    for side, team in war.teams.items():
        facts[team.name] = ", ".join(
            _player(each, war) for each in war.members() if each.side is side
        )
        facts[f"{team.name} score"] = f"{team.kills} down, {team.losses} lost"
    of = f" of {war.options.missions}" if war.options.missions else ""
    place = kit.Place.BESIDE if war.mission else kit.Place.NEEDED
    title = (
        f"After {kit.counted(war.flown, 'mission')}" if war.over else f"Mission {war.number}{of}"
    )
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
    return kit.Grid(
        f"history-{team.side}", f"{team.name} squadron history", columns, rows, marked=now
    )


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


def mission_boards(mission: Mission, war: War, rulebook: kit.Rulebook) -> Iterator[kit.Board]:
    place = kit.Place.BESIDE if mission.briefed else kit.Place.NEEDED
    facts: dict[str, kit.Cell] = {"Mission": f"{war.teams[mission.aggressor].name} {mission.task}"}
    facts |= mission.conditions
    for side, force in mission.forces.items():
        classes = Counter(force.classes).items()
        facts[war.teams[side].name] = " and ".join(
            kit.counted(count, role) for role, count in classes
        )
    yield kit.Facts("briefing", mission.season.called, facts, place=place)
    for side, force in mission.forces.items():
        team = war.teams[side]
        if mission.is_equipped:
            yield _flight(force, team, war, rulebook, place)
        else:
            for role in dict.fromkeys(force.classes):
                yield _chart(Chart(team.nation, role, mission.season), rulebook)


def _flight(
    force: Force, team: Team, war: War, rulebook: kit.Rulebook, place: kit.Place
) -> kit.Grid:
    def described(man: Flyer) -> str:
        leads = "; leader" if man.id == force.leader else ""
        return f"{man.titled} ({character(man, rulebook)}{leads})"

    rows: list[list[kit.Cell]] = [
        [
            sortie.type,
            " and ".join(map(described, war.crew(sortie))),
            war.player(war.pilot(sortie).player).name,
        ]
        for sortie in force.sorties
    ]
    columns = ["Aircraft", "Crew", "Player"]
    return kit.Grid(f"flight-{team.side}", f"{team.name} flight", columns, rows, place=place)


def _chart(chart: Chart, rulebook: kit.Rulebook) -> kit.Grid:
    table = rulebook.tables[chart.id]
    rows: list[list[kit.Cell]] = [
        [flown, table.totals_for(flown), kit.as_percentage(chance)]
        for flown, chance in sorted(kit.chances(table).items(), key=lambda each: -each[1])
    ]
    title = f"{table.title} ({table.origin})"
    return kit.Grid(chart.id, title, ["Type", table.dice, "Chance"], rows, place=kit.Place.BESIDE)
