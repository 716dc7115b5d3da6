"""Taking the result of a game: kills, victory points, casualties and experience."""

from opsroom.kit import (
    WOUNDED,
    Fate,
    Flight,
    Outcome,
    Tone,
    Umpire,
    announce_loss,
    counted,
    credit_kill,
)

from ..state.war import BOTH, Game, Pilot, Result, Standing, War
from . import debriefs, victory
from .debriefs import HITS, KILLED, OWN_COUNT, OWN_EP


def debrief(game: Game, war: War, umpire: Umpire, *, modelled: bool = False) -> Result:
    question = debriefs.question(game, war, umpire.rulebook)
    outcome = question.put(BOTH, umpire, modelled=modelled)
    raf, raid = question.engagement.flights
    turns = outcome.says(debriefs.turns(game, umpire.rulebook), raf)
    # No record is kept of the raiders' kills.
    for each in raf.aircraft + [each for each in raid.aircraft if not outcome.claimants(each)]:
        if outcome.fate(each).lost:
            announce_loss(each, umpire)
    for pilot in war.flight:
        pilot.missions += 1
        kills = _credit_kills(pilot, raid, outcome, umpire)
        if outcome.says(KILLED, pilot) and not outcome.spares(pilot, Standing.KILLED, umpire):
            war.roster.set_status(pilot, Standing.KILLED)
            pilot.killed_in = war.number
            umpire.say("{pilot} is killed.", tone=Tone.BAD, pilot=pilot)
            continue
        if outcome.says(OWN_COUNT, raf):
            earned = {"by the players' count": outcome.says(OWN_EP, pilot)}
        else:
            earned = _stand_in_ep(kills, turns, umpire)
        if not kills and _scored_hits(pilot, raid, outcome):
            earned["for hits without a kill"] = umpire.number("hits-ep")
        wounded = outcome.says(WOUNDED, pilot) or outcome.says(KILLED, pilot)
        _gain_experience(pilot, earned, wounded, umpire)
    awards = victory.awards(game, question.engagement, outcome, war.options, umpire.rulebook)
    down = {
        flight.id: sum(outcome.fate(each).lost for each in flight.aircraft)
        for flight in question.engagement.flights
    }
    return Result(game.raid, [award for award in awards if award.points], down=down)


def _credit_kills(pilot: Pilot, raid: Flight, outcome: Outcome, umpire: Umpire) -> int:
    victims = outcome.victims_of(pilot, raid)
    for victim in victims:
        credit_kill(pilot, victim, umpire)
    return len(victims)


def _scored_hits(pilot: Pilot, raid: Flight, outcome: Outcome) -> bool:
    return outcome.says(HITS, pilot) or bool(outcome.victims_of(pilot, raid, Fate.DAMAGED))


def _stand_in_ep(kills: int, turns: int, umpire: Umpire) -> dict[str, int]:
    earned = {f"for {counted(turns, 'turn')}": turns * umpire.number("turn-ep")}
    if kills:
        earned[f"for {counted(kills, 'kill')}"] = kills * umpire.number("kill-ep")
    return earned


def _gain_experience(pilot: Pilot, earned: dict[str, int], wounded: bool, umpire: Umpire) -> None:
    gained = sum(earned.values()) * (1 if wounded else 2)
    pilot.ep += gained
    pilot.wounds += wounded
    if wounded:
        umpire.say("{pilot} is wounded, but will fly next time.", tone=Tone.BAD, pilot=pilot)
    umpire.say(
        "{pilot} gains {gained} EP ({working}; {doubling}), and has {ep}.",
        pilot=pilot,
        gained=gained,
        working=[f"{ep} {reason}" for reason, ep in earned.items()],
        doubling="not doubled" if wounded else "doubled, being unharmed",
        ep=pilot.ep,
    )
