"""What a forecast reports. Only the RAF's pilots are followed from game to game."""

from collections.abc import Iterator

from opsroom.kit import Ending, Measure

from .state.war import TEAMS, War


def measures(ending: Ending[War]) -> Iterator[Measure]:
    war = ending.state
    yield from Measure.contest("VP", TEAMS, [war.points(team) for team in TEAMS])
    yield from (Measure(f"{team}_vp", f"{TEAMS[team]}: VP", war.points(team)) for team in TEAMS)
    veterans = sum(pilot.veteran for pilot in war.flight)
    yield Measure("raf_veterans", "RAF: Veterans at the end", veterans)
