"""What a forecast reports. Only the RAF's pilots are followed from game to game."""

from collections.abc import Iterator

from opsroom.airwar.people.measures import Life, of_a_side
from opsroom.engine.rules.measures import Ending, Measure, contest
from opsroom.rulesets.battle_of_britain.state import LUFTWAFFE, RAF, TEAMS, War


def measures(ending: Ending[War]) -> Iterator[Measure]:
    war = ending.state
    yield from contest("VP", TEAMS, [war.points(team) for team in TEAMS])
    yield from (Measure(f"{team}_vp", f"{TEAMS[team]}: VP", war.points(team)) for team in TEAMS)
    kills, losses = (
        sum(each.down.get(team, 0) for each in war.results) for team in (LUFTWAFFE, RAF)
    )
    lives = [Life(pilot.id, pilot.kills, bool(pilot.killed_in)) for pilot in war.pilots]
    yield from of_a_side(RAF, TEAMS[RAF], kills, losses, lives, ending)
    veterans = sum(pilot.veteran for pilot in war.flight)
    yield Measure("raf_veterans", "RAF: Veterans at the end", veterans)


def serving(war: War) -> list[str]:
    return [pilot.id for pilot in war.living]
