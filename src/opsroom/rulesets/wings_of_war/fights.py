"""Taking the result of a fight: kills, losses, casualties and reputation."""

from opsroom.airwar.kills import announce_kill
from opsroom.airwar.outcome import SPARED, WOUNDED, Fate, Outcome
from opsroom.engine.umpire import Umpire
from opsroom.rulesets.wings_of_war import crews, debriefs, missions, reputation
from opsroom.rulesets.wings_of_war.debriefs import Party, Sent
from opsroom.rulesets.wings_of_war.reports import report
from opsroom.rulesets.wings_of_war.reputation import Report
from opsroom.rulesets.wings_of_war.squadron import Standing, Victim
from opsroom.rulesets.wings_of_war.state import War


def debrief(war: War, umpire: Umpire) -> None:
    ours, theirs = debriefs.line_up(war, umpire.rulebook)
    outcome = umpire.ask("debrief", tuple(war.seats()), debriefs.question(war, ours, theirs))
    pairs = [(ours, theirs), (theirs, ours)]
    war.fights += 1
    war.fighting_days += war.last_fought_on < war.day
    war.last_fought_on = war.day

    # The reports are made first, because celebrated kills go by records at take-off.
    reports = [(one, report(one, other, outcome)) for one, other in pairs if isinstance(one, Sent)]
    for sent, _ in reports:
        missions.log_flying_time(sent.squadron, sent.mission, war.day)
    for firers, targets in pairs:
        _credit_kills(firers, targets, outcome, war.day, umpire)
    for party in (ours, theirs):
        _count_the_cost(party, outcome, war, umpire)
    for sent, made in reports:
        _write_up(sent, made, war, umpire)


def _credit_kills(
    firers: Party, targets: Party, outcome: Outcome, day: int, umpire: Umpire
) -> None:
    for target in [each for each in targets.flight.aircraft if each.id in outcome.claims]:
        men = (airman for sortie in firers.sorties for airman in sortie.crew)
        for victor in [man for man in men if man.id in outcome.claims[target.id]]:
            victor.victims.append(Victim(day, target.type))
            announce_kill(victor, victor.kills, target, umpire)


def _count_the_cost(party: Party, outcome: Outcome, war: War, umpire: Umpire) -> None:
    hurt = Standing.SPARED if outcome.says(SPARED, party.flight) else Standing.CASUALTY
    for sortie in [each for each in party.sorties if outcome.tells_of(each.aircraft)]:
        remembered = sortie.crew[0].kills and war.options.enemy_aces
        if not (sortie.machine or remembered):
            continue
        fate = outcome.fate(sortie.aircraft)
        if fate.lost and sortie.machine:
            sortie.machine.ready_on = None
        for airman in sortie.crew:
            if fate is Fate.WRONG_EDGE:
                crews.kill(airman, war.day, umpire, party.flight.id)
            elif fate is Fate.DOWN or outcome.says(WOUNDED, airman):
                airman.standing = hurt


def _write_up(sent: Sent, made: Report, war: War, umpire: Umpire) -> None:
    squadron = sent.squadron
    squadron.kills += len(made.destroyed)
    squadron.losses += len(made.lost)
    lines = reputation.for_a_fight(made, war.options.scoring, umpire.rulebook)
    reputation.enter(squadron, lines, umpire)
    missions.close_with(war, squadron, sent.mission, made.objective_met)
