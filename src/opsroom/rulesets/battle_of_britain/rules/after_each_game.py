"""After each game: kills, casualties, experience and victory points; and who has won."""

from collections import Counter
from collections.abc import Iterator

from opsroom import kit

from ..state import (
    BOTH,
    LUFTWAFFE,
    RAF,
    TEAMS,
    Award,
    Game,
    Options,
    Pilot,
    Raid,
    Result,
    Standing,
    War,
)
from . import debriefs
from .debriefs import HITS, KILLED, OWN_COUNT, OWN_EP, bombed


def debrief(game: Game, war: War, umpire: kit.Umpire, *, modelled: bool = False) -> Result:
    question = debriefs.question(game, war, umpire.rulebook)
    outcome = question.put(BOTH, umpire, modelled=modelled)
    raf, raid = question.engagement.flights
    turns = outcome.says(debriefs.turns(game, umpire.rulebook), raf)
    # No record is kept of the raiders' kills.
    for each in raf.aircraft + [each for each in raid.aircraft if not outcome.claimants(each)]:
        if outcome.fate(each).lost:
            kit.announce_loss(each, umpire)
    for pilot in war.flight:
        pilot.missions += 1
        kills = _credit_kills(pilot, raid, outcome, umpire)
        if outcome.says(KILLED, pilot) and not outcome.spares(pilot, Standing.KILLED, umpire):
            war.roster.set_status(pilot, Standing.KILLED)
            pilot.killed_in = war.number
            umpire.say("{pilot} is killed.", tone=kit.Tone.BAD, pilot=pilot)
            continue
        if outcome.says(OWN_COUNT, raf):
            earned = {"by the players' count": outcome.says(OWN_EP, pilot)}
        else:
            earned = _stand_in_ep(kills, turns, umpire)
        if not kills and _scored_hits(pilot, raid, outcome):
            earned["for hits without a kill"] = umpire.number("hits-ep")
        wounded = outcome.says(kit.WOUNDED, pilot) or outcome.says(KILLED, pilot)
        _gain_experience(pilot, earned, wounded, umpire)
    awards = victory_points(game, question.engagement, outcome, war.options, umpire.rulebook)
    down = {
        flight.id: sum(outcome.fate(each).lost for each in flight.aircraft)
        for flight in question.engagement.flights
    }
    return Result(game.raid, [award for award in awards if award.points], down=down)


def _credit_kills(pilot: Pilot, raid: kit.Flight, outcome: kit.Outcome, umpire: kit.Umpire) -> int:
    victims = outcome.victims_of(pilot, raid)
    for victim in victims:
        kit.credit_kill(pilot, victim, umpire)
    return len(victims)


def _scored_hits(pilot: Pilot, raid: kit.Flight, outcome: kit.Outcome) -> bool:
    return outcome.says(HITS, pilot) or bool(outcome.victims_of(pilot, raid, kit.Fate.DAMAGED))


def _stand_in_ep(kills: int, turns: int, umpire: kit.Umpire) -> dict[str, int]:
    earned = {f"for {kit.counted(turns, 'turn')}": turns * umpire.number("turn-ep")}
    if kills:
        earned[f"for {kit.counted(kills, 'kill')}"] = kills * umpire.number("kill-ep")
    return earned


def _gain_experience(
    pilot: Pilot, earned: dict[str, int], wounded: bool, umpire: kit.Umpire
) -> None:
    gained = sum(earned.values()) * (1 if wounded else 2)
    pilot.ep += gained
    pilot.wounds += wounded
    if wounded:
        umpire.say("{pilot} is wounded, but will fly next time.", tone=kit.Tone.BAD, pilot=pilot)
    umpire.say(
        "{pilot} gains {gained} EP ({working}; {doubling}), and has {ep}.",
        pilot=pilot,
        gained=gained,
        working=[f"{ep} {reason}" for reason, ep in earned.items()],
        doubling="not doubled" if wounded else "doubled, being unharmed",
        ep=pilot.ep,
    )


def victory_points(
    game: Game,
    engagement: kit.Engagement,
    outcome: kit.Outcome,
    options: Options,
    rulebook: kit.Rulebook,
) -> Iterator[Award]:
    raf, raid = engagement.flights
    yield from _for_losses(RAF, raid, outcome, rulebook)
    if options.takes_bonus_points:
        yield Award(RAF, rulebook.number("hurricane-bonus"), "flying Hurricanes")
    yield from _for_losses(LUFTWAFFE, raf, outcome, rulebook)
    through = outcome.says(bombed(game, rulebook), raid)
    each = rulebook.number("bombing") * Raid.called(game.raid, rulebook).bombing_times
    yield Award(LUFTWAFFE, through * each, f"{kit.counted(through, 'bomber')} through")


def _for_losses(
    team: str, enemy: kit.Flight, outcome: kit.Outcome, rulebook: kit.Rulebook
) -> Iterator[Award]:
    losses = Counter((each.role, outcome.fate(each)) for each in enemy.aircraft)
    for (role, fate), count in losses.items():
        if fate is not kit.Fate.HOME:
            points = count * rulebook.number(f"{role}-{fate}")
            yield Award(team, points, f"{kit.counted(count, role)} {fate}")


def _itemised(result: Result, team: str) -> str:
    own = (award for award in result.awards if award.team == team)
    return ", ".join(f"{award.points} for {award.reason}" for award in own) or "nothing"


def enter(result: Result, war: War, umpire: kit.Umpire) -> None:
    war.results.append(result)
    war.game = None
    if result.void:
        return
    for team, name in TEAMS.items():
        umpire.say(
            "The {team} scores {points} VP ({items}), and has {total}.",
            tone=kit.Tone.NEWS,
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
