"""Taking the result of a fight: kills, losses, casualties and reputation."""

from opsroom.airwar.engagement import Flight
from opsroom.airwar.outcome import SPARED, WOUNDED, Fate, Outcome
from opsroom.engine.journal import Tone
from opsroom.engine.umpire import Umpire
from opsroom.engine.wording import counted
from opsroom.rulesets.wings_of_war import crews, debriefs, missions, reputation
from opsroom.rulesets.wings_of_war.debriefs import CAUGHT_RUNNING, FLED, OBJECTIVE, Sortie
from opsroom.rulesets.wings_of_war.reputation import Downed, Report
from opsroom.rulesets.wings_of_war.squadron import Airman, Standing, Victim
from opsroom.rulesets.wings_of_war.state import ENEMY, OWNER, Task, War


def debrief(war: War, umpire: Umpire) -> None:
    assert war.contact
    mission, squadron = war.mission(war.contact.mission), war.squadron
    ours, theirs = debriefs.line_up(war, umpire.rulebook)
    question = debriefs.question(war, ours, theirs)
    outcome = umpire.ask("debrief", (OWNER, ENEMY), question)
    flight = question.engagement.flights[0]

    # The report is made first, because celebrated kills go by records at take-off.
    report = _report(mission.task, outcome, flight, ours, theirs)
    missions.log_flying_time(war, mission)
    _credit_kills(theirs, ours, outcome, war.day, umpire, Tone.GOOD)
    _credit_kills(ours, theirs, outcome, war.day, umpire, Tone.BAD)
    hurt = Standing.SPARED if outcome.says(SPARED, flight) else Standing.CASUALTY
    for sortie in ours:
        _count_the_cost(sortie, outcome, hurt, war.day, umpire, OWNER)
    for sortie in theirs:
        if sortie.crew[0].kills and war.options.enemy_aces:
            _count_the_cost(sortie, outcome, Standing.CASUALTY, war.day, umpire, ENEMY)

    squadron.kills += len(report.destroyed)
    squadron.losses += len(report.lost)
    squadron.tally(mission.task).objectives += report.objective_met
    lines = reputation.for_a_fight(report, war.options.scoring, umpire.rulebook)
    reputation.enter(squadron.reputation, lines, umpire)
    missions.close(war, mission, "objective met" if report.objective_met else "failed")


def _report(
    task: Task, outcome: Outcome, flight: Flight, ours: list[Sortie], theirs: list[Sortie]
) -> Report:
    lost, destroyed = _downed(ours, outcome), _downed(theirs, outcome)
    fled, met = outcome.says(FLED, flight), outcome.says(OBJECTIVE, flight)
    if not task.has_target:
        swept_clear = task is Task.PATROL and len(destroyed) == len(theirs)
        met = (met or swept_clear) and not fled and len(lost) < len(ours)
    return Report(met, fled, len(ours), len(theirs), destroyed, lost)


def _downed(sorties: list[Sortie], outcome: Outcome) -> list[Downed]:
    return [
        Downed(each.crew[0], each.crew[0].kills, outcome.says(CAUGHT_RUNNING, each.aircraft))
        for each in sorties
        if outcome.fate(each.aircraft).lost
    ]


def _credit_kills(
    targets: list[Sortie],
    firers: list[Sortie],
    outcome: Outcome,
    day: int,
    umpire: Umpire,
    tone: Tone,
) -> None:
    men = {airman.id: airman for sortie in firers for airman in sortie.crew}
    for target in targets:
        for victor in (men[claimant] for claimant in outcome.claimants(target.aircraft)):
            victor.victims.append(Victim(day, target.aircraft.type))
            _announce_kill(victor, target, umpire, tone)


def _announce_kill(victor: Airman, target: Sortie, umpire: Umpire, tone: Tone) -> None:
    umpire.say(
        "{victor} shoots down {pilot}'s {type}, and has {kills}.",
        tone=tone,
        victor=victor,
        pilot=target.crew[0],
        type=target.aircraft.type,
        kills=counted(victor.kills, "kill"),
    )
    if victor.kills == umpire.number("ace-kills"):
        umpire.say("{victor} is an ace.", tone=tone, victor=victor)


def _count_the_cost(
    sortie: Sortie, outcome: Outcome, hurt: Standing, day: int, umpire: Umpire, seat: str
) -> None:
    fate = outcome.fate(sortie.aircraft)
    if fate.lost and sortie.machine:
        sortie.machine.ready_on = None
    for airman in sortie.crew:
        if fate is Fate.WRONG_EDGE:
            crews.kill(airman, day, umpire, seat)
        elif fate is Fate.DOWN or outcome.says(WOUNDED, airman):
            airman.standing = hurt
