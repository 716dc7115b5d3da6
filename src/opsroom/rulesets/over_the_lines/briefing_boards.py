"""The boards for the mission under way."""

from collections import Counter
from collections.abc import Iterator

from opsroom.engine.rules.boards import Board, Cell, Facts, Grid, Place
from opsroom.engine.rules.odds import as_percentage, chances
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.wording import counted
from opsroom.rulesets.over_the_lines.crews import Crewman, character
from opsroom.rulesets.over_the_lines.state import Force, Mission, Team, War
from opsroom.rulesets.over_the_lines.vintage import Chart


def mission_boards(mission: Mission, war: War, rulebook: Rulebook) -> Iterator[Board]:
    place = Place.BESIDE if mission.briefed else Place.NEEDED
    facts: dict[str, Cell] = {"Mission": f"{war.teams[mission.aggressor].name} {mission.task}"}
    facts |= mission.conditions
    for side, force in mission.forces.items():
        classes = Counter(force.classes).items()
        facts[war.teams[side].name] = " and ".join(counted(count, role) for role, count in classes)
    yield Facts("briefing", mission.season.called, facts, place=place)
    for side, force in mission.forces.items():
        team = war.teams[side]
        if mission.is_equipped:
            yield _flight(force, team, war, rulebook, place)
        else:
            for role in dict.fromkeys(force.classes):
                yield _chart(Chart(team.nation, role, mission.season), rulebook)


def _flight(force: Force, team: Team, war: War, rulebook: Rulebook, place: Place) -> Grid:
    def described(man: Crewman) -> str:
        leads = "; leader" if man.id == force.leader else ""
        return f"{man.titled} ({character(man, rulebook)}{leads})"

    rows: list[list[Cell]] = [
        [
            sortie.type,
            " and ".join(map(described, war.crew(sortie))),
            war.player(war.pilot(sortie).player).name,
        ]
        for sortie in force.sorties
    ]
    columns = ["Aircraft", "Crew", "Player"]
    return Grid(f"flight-{team.id}", f"{team.name} flight", columns, rows, place=place)


def _chart(chart: Chart, rulebook: Rulebook) -> Grid:
    table = rulebook.tables[chart.id]
    rows: list[list[Cell]] = [
        [flown, table.totals_for(flown), as_percentage(chance)]
        for flown, chance in sorted(chances(table).items(), key=lambda each: -each[1])
    ]
    title = f"{table.title} ({table.origin})"
    return Grid(chart.id, title, ["Type", table.dice, "Chance"], rows, place=Place.BESIDE)
