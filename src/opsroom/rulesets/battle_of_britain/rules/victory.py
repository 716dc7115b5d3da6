"""Victory points, and who has won."""

from collections import Counter
from collections.abc import Iterator

from opsroom.kit import Engagement, Fate, Flight, Outcome, Rulebook, Tone, Umpire, counted

from ..state.raids import Raid
from ..state.war import LUFTWAFFE, RAF, TEAMS, Award, Game, Options, Result, War
from .debriefs import bombed


def awards(
    game: Game, engagement: Engagement, outcome: Outcome, options: Options, rulebook: Rulebook
) -> Iterator[Award]:
    raf, raid = engagement.flights
    yield from _for_losses(RAF, raid, outcome, rulebook)
    if options.takes_bonus_points:
        yield Award(RAF, rulebook.number("hurricane-bonus"), "flying Hurricanes")
    yield from _for_losses(LUFTWAFFE, raf, outcome, rulebook)
    through = outcome.says(bombed(game, rulebook), raid)
    each = rulebook.number("bombing") * Raid.called(game.raid, rulebook).bombing_times
    yield Award(LUFTWAFFE, through * each, f"{counted(through, 'bomber')} through")


def _for_losses(team: str, enemy: Flight, outcome: Outcome, rulebook: Rulebook) -> Iterator[Award]:
    losses = Counter((each.role, outcome.fate(each)) for each in enemy.aircraft)
    for (role, fate), count in losses.items():
        if fate is not Fate.HOME:
            points = count * rulebook.number(f"{role}-{fate}")
            yield Award(team, points, f"{counted(count, role)} {fate}")


def _itemised(result: Result, team: str) -> str:
    own = (award for award in result.awards if award.team == team)
    return ", ".join(f"{award.points} for {award.reason}" for award in own) or "nothing"


def enter(result: Result, war: War, umpire: Umpire) -> None:
    war.results.append(result)
    war.game = None
    if result.void:
        return
    for team, name in TEAMS.items():
        umpire.say(
            "The {team} scores {points} VP ({items}), and has {total}.",
            tone=Tone.NEWS,
            team=name,
            points=result.points(team),
            items=_itemised(result, team),
            total=war.points(team),
        )


def verdict(war: War) -> str:
    behind, ahead = sorted(TEAMS, key=war.points)
    if war.points(ahead) == war.points(behind):
        return f"It is a draw, at {war.points(ahead)} VP each."
    return f"The {TEAMS[ahead]} wins, by {war.points(ahead)} VP to {war.points(behind)}."
