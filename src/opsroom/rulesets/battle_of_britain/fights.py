"""Taking the result of a game: kills, victory points, casualties and experience."""

from opsroom.airwar.missions.briefing import take_result
from opsroom.airwar.missions.details import WOUNDED
from opsroom.airwar.missions.engagement import Fate, Flight
from opsroom.airwar.missions.outcome import Outcome
from opsroom.airwar.people.kills import announce_kill, announce_loss
from opsroom.engine.rules.journal import Tone
from opsroom.engine.rules.umpire import Umpire
from opsroom.engine.wording import counted
from opsroom.rulesets.battle_of_britain import debriefs, victory
from opsroom.rulesets.battle_of_britain.debriefs import HITS, KILLED, OWN_COUNT, OWN_EP
from opsroom.rulesets.battle_of_britain.state import BOTH, Game, Pilot, Result, War


def debrief(game: Game, war: War, umpire: Umpire, *, modelled: bool = False) -> Result:
    question = debriefs.question(game, war, umpire.rulebook)
    outcome = take_result(question, BOTH, umpire, modelled=modelled)
    raf, raid = question.engagement.flights
    turns = outcome.says(debriefs.turns(game, umpire.rulebook), raf)
    # No record is kept of the raiders' kills.
    for each in raf.aircraft + [each for each in raid.aircraft if not outcome.claimants(each)]:
        if outcome.fate(each).lost:
            announce_loss(each, umpire)
    for pilot in war.flight:
        pilot.games += 1
        kills = _credit_kills(pilot, raid, outcome, umpire)
        if outcome.says(KILLED, pilot):
            pilot.killed_in = war.number
            umpire.say("{pilot} is killed.", tone=Tone.BAD, pilot=pilot)
            continue
        if outcome.says(OWN_COUNT, raf):
            earned = {"by the players' count": outcome.says(OWN_EP, pilot)}
        else:
            earned = _stand_in_ep(kills, turns, umpire)
        if not kills and _scored_hits(pilot, raid, outcome):
            earned["for hits without a kill"] = umpire.number("hits-ep")
        _gain_experience(pilot, earned, outcome.says(WOUNDED, pilot), umpire)
    awards = victory.awards(game, question.engagement, outcome, war.options, umpire.rulebook)
    down = {
        flight.id: sum(outcome.fate(each).lost for each in flight.aircraft)
        for flight in question.engagement.flights
    }
    return Result(game.raid, [award for award in awards if award.points], down=down)


def _credit_kills(pilot: Pilot, raid: Flight, outcome: Outcome, umpire: Umpire) -> int:
    victims = outcome.victims_of(pilot, raid)
    for victim in victims:
        pilot.kills += 1
        announce_kill(pilot, pilot.kills, victim, umpire)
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
