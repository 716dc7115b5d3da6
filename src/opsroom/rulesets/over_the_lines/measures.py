"""What a forecast reports. The rules name no winner, so the one here is on kills."""

from collections.abc import Iterator

from opsroom.airwar.people.measures import Life, of_a_side
from opsroom.engine.rules.measures import Ending, Measure, contest
from opsroom.rulesets.over_the_lines.crews import Standing, rung
from opsroom.rulesets.over_the_lines.state import War


def measures(ending: Ending[War]) -> Iterator[Measure]:
    war = ending.state
    teams = war.teams.values()
    yield from contest("kills", {team.id: team.name for team in teams}, [t.kills for t in teams])
    for team in teams:
        men = [man for man in war.crewmen.values() if man.nation is team.nation]
        lives = [Life(man.id, man.victories, man.standing is Standing.KILLED) for man in men]
        yield from of_a_side(team.id, team.name, team.kills, team.losses, lives, ending)
        top_rank = 1 + max((rung(man, ending.rulebook) for man in men), default=0)
        yield Measure(f"{team.id}_top_rank", f"{team.name}: highest rank, from 1 up", top_rank)
        medals = sum(sum(man.medals.values()) for man in men)
        yield Measure(f"{team.id}_medals", f"{team.name}: medals", medals)


def serving(war: War) -> list[str]:
    return [man.id for man in war.crewmen.values() if man.is_serving]
