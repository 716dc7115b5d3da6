"""After each game: kills, casualties, experience and victory points; and who has won."""

from collections import Counter
from collections.abc import Iterator

from opsroom import kit

from ..state import BOTH, LUFTWAFFE, RAF, TEAMS, Award, Pilot, Raid, Result, Standing, War
from . import debriefs
from .debriefs import HITS, KILLED, OWN_COUNT, OWN_EP


def debrief(war: War, umpire: kit.Umpire, *, modelled: bool = False) -> None:
    game = war.under_way
    question = debriefs.question(game, war, umpire.rulebook)
    rests_on = "types", "rounds-pressed", "damaging-hits"
    outcome = question.put(BOTH, umpire, modelled=modelled, citing=rests_on)
    raf, raid = question.engagement.flights
    turns = outcome.says(debriefs.turns(game, umpire.rulebook), raf)
    # No record is kept of the raiders' kills.
    for each in raf.aircraft + [each for each in raid.aircraft if not outcome.claimants(each)]:
        if outcome.fate(each).lost:
            kit.announce_loss(each, umpire)
    for pilot in war.flight:
        pilot.missions += 1
        victims = outcome.victims_of(pilot, raid)
        for victim in victims:
            kit.credit_kill(pilot, victim, umpire, loss_to=(LUFTWAFFE,))
        if outcome.says(KILLED, pilot) and not outcome.spares(pilot, Standing.KILLED, umpire):
            war.roster.set_status(pilot, Standing.KILLED, owes_a_replacement=False)
            pilot.killed_in = war.number
            umpire.say("{pilot} is killed.", tone=kit.Tone.BAD, pilot=pilot)
            continue
        if outcome.says(OWN_COUNT, raf):
            earned, cited = {"by the players' count": outcome.says(OWN_EP, pilot)}, []
        else:
            earned = _stand_in_ep(len(victims), turns, umpire)
            cited = ["turn-ep", "usual-turns", "kill-ep"] if victims else ["turn-ep", "usual-turns"]
        scored_hits = outcome.says(HITS, pilot) or outcome.victims_of(pilot, raid, kit.Fate.DAMAGED)
        if scored_hits and not victims:
            earned["for hits without a kill"] = umpire.number("hits-ep")
            cited.append("hits-ep")
        wounded = outcome.says(kit.WOUNDED, pilot) or outcome.says(KILLED, pilot)
        with umpire.citing(*cited):
            _gain_ep(pilot, earned, wounded, umpire)
    _score(question.engagement, outcome, war, umpire)


def _stand_in_ep(kills: int, turns: int, umpire: kit.Umpire) -> dict[str, int]:
    earned = {f"for {kit.counted(turns, 'turn')}": turns * umpire.number("turn-ep")}
    if kills:
        earned[f"for {kit.counted(kills, 'kill')}"] = kills * umpire.number("kill-ep")
    return earned


def _gain_ep(pilot: Pilot, earned: dict[str, int], wounded: bool, umpire: kit.Umpire) -> None:
    if wounded:
        pilot.wounds += 1
        umpire.say("{pilot} is wounded, but will fly next time.", tone=kit.Tone.BAD, pilot=pilot)
    gained = sum(earned.values()) * (1 if wounded else 2)
    pilot.ep += gained
    working = [f"{ep} {reason}" for reason, ep in earned.items()]
    doubling = "not doubled" if wounded else "doubled, being unharmed"
    template = "{pilot} gains {gained} EP ({working}; {doubling}), and has {pilot.ep}."
    umpire.say(template, pilot=pilot, gained=gained, working=working, doubling=doubling)


def _score(meeting: kit.Engagement, outcome: kit.Outcome, war: War, umpire: kit.Umpire) -> None:
    """Award each team its victory points, and end the game."""
    game, rulebook = war.under_way, umpire.rulebook
    raf, raid = meeting.flights
    awards = list(_for_losses(RAF, raid, outcome, rulebook))
    if war.options.takes_bonus_points:
        awards.append(Award(RAF, rulebook.number("hurricane-bonus"), "flying Hurricanes"))
    awards += _for_losses(LUFTWAFFE, raf, outcome, rulebook)
    through = outcome.says(debriefs.bombed(game, rulebook), raid)
    worth = rulebook.number("bombing") * Raid.called(game.raid, rulebook).bombing_times
    awards.append(Award(LUFTWAFFE, through * worth, f"{kit.counted(through, 'bomber')} through"))
    down = {
        flight.id: sum(outcome.fate(each).lost for each in flight.aircraft)
        for flight in meeting.flights
    }
    result = Result(game.raid, [award for award in awards if award.points], down=down)
    war.end_game(result)
    for team, enemy, bonus in ((RAF, raid, "hurricane-bonus"), (LUFTWAFFE, raf, "bombing")):
        scored = (f"{each.role}-{outcome.fate(each)}" for each in enemy.aircraft)
        has_it = war.options.takes_bonus_points if team == RAF else through
        with umpire.citing(*scored, *([bonus] if has_it else [])):
            _announce_points(team, result, war, umpire)


def _for_losses(
    team: str, enemy: kit.Flight, outcome: kit.Outcome, rulebook: kit.Rulebook
) -> Iterator[Award]:
    losses = Counter((each.role, outcome.fate(each)) for each in enemy.aircraft)
    for (role, fate), count in losses.items():
        if fate is not kit.Fate.HOME:
            points = count * rulebook.number(f"{role}-{fate}")
            yield Award(team, points, f"{kit.counted(count, role)} {fate}")


def _announce_points(team: str, result: Result, war: War, umpire: kit.Umpire) -> None:
    own = (award for award in result.awards if award.team == team)
    umpire.say(
        "The {team} scores {points} VP ({items}), and has {total}.",
        tone=kit.Tone.NEWS,
        team=war.names()[team],
        points=result.points(team),
        items=", ".join(f"{award.points} for {award.reason}" for award in own) or "nothing",
        total=war.points(team),
    )


def verdict(war: War, rulebook: kit.Rulebook) -> str:
    behind, ahead = sorted(TEAMS, key=war.points)
    if war.points(ahead) == war.points(behind):
        return f"It is a draw, at {war.points(ahead)} VP each."
    return f"The {war.names()[ahead]} wins, by {war.points(ahead)} VP to {war.points(behind)}."
