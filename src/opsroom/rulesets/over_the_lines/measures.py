"""What a forecast reports. The rules name no winner, so the one here is on kills."""

from collections.abc import Iterator

from opsroom.kit import Ending, Measure

from .state.crews import rung
from .state.war import War


def measures(ending: Ending[War]) -> Iterator[Measure]:
    war = ending.state
    teams = war.teams.values()
    yield from Measure.contest(
        "kills", {team.side: team.name for team in teams}, [t.kills for t in teams]
    )
    for team in teams:
        top_rank = 1 + max((rung(man, ending.rulebook) for man in team.roster.everyone), default=0)
        yield Measure(f"{team.side}_top_rank", f"{team.name}: highest rank, from 1 up", top_rank)
