"""Taking the result of a fight: kills, losses, casualties and reputation."""

from opsroom.airwar.missions.details import SPARED, WOUNDED
from opsroom.airwar.missions.engagement import Aircraft, Fate
from opsroom.airwar.missions.outcome import Outcome
from opsroom.airwar.people.kills import announce_kill, announce_loss
from opsroom.engine.rules.umpire import Umpire
from opsroom.rulesets.wings_of_war import casualties, debriefs, missions, reputation
from opsroom.rulesets.wings_of_war.airmen import Airman, Standing, Victim
from opsroom.rulesets.wings_of_war.debriefs import Party
from opsroom.rulesets.wings_of_war.reports import Report, objective_met, report
from opsroom.rulesets.wings_of_war.state import Contact, War

_DOWN, _WRONG_EDGE = Fate.DOWN, Fate.WRONG_EDGE


def debrief(contact: Contact, war: War, umpire: Umpire) -> None:
    ours, theirs = debriefs.line_up(contact, war, umpire.rulebook)
    outcome = umpire.ask("debrief", war.seat_ids(), debriefs.question(contact, war, ours, theirs))
    war.fights += 1
    war.fighting_days += war.last_fought_on < war.day
    war.last_fought_on = war.day

    # The reports are made first, because celebrated kills go by records at take-off.
    our_report, their_report = report(ours, outcome), report(theirs, outcome)
    for each in their_report.lost:
        _credit_the_kill(each.aircraft, ours, outcome, war.day, umpire)
    for each in our_report.lost:
        _credit_the_kill(each.aircraft, theirs, outcome, war.day, umpire)
    _count_the_cost(ours, outcome, war, umpire)
    _count_the_cost(theirs, outcome, war, umpire)
    _write_up(ours, our_report, their_report, war, umpire)
    _write_up(theirs, their_report, our_report, war, umpire)


def _credit_the_kill(
    victim: Aircraft, firers: Party, outcome: Outcome, day: int, umpire: Umpire
) -> None:
    claimants = outcome.claimants(victim)
    for aircraft in firers.flight.aircraft:
        for man in aircraft.crew:
            if man.id in claimants:
                man.victims.append(Victim(day, victim.type))
                announce_kill(man, man.kills, victim, umpire)
                return
    announce_loss(victim, umpire)


def _count_the_cost(party: Party, outcome: Outcome, war: War, umpire: Umpire) -> None:
    if party.squadron and party.mission:
        missions.log_flying_time(party.squadron, party.mission)
    for aircraft in party.flight.aircraft if outcome.told_of else ():
        if aircraft.id in outcome.told_of:
            _befall(aircraft, party, outcome, war, umpire)


def _befall(
    aircraft: Aircraft[Airman], party: Party, outcome: Outcome, war: War, umpire: Umpire
) -> None:
    squadron, crew = party.squadron, aircraft.crew
    if not (squadron or (crew[0].victims and war.options.enemy_aces)):
        return
    fate = outcome.fate(aircraft)
    if squadron and fate.lost:
        squadron.machines[aircraft.id].ready_on = None
    for airman in crew:
        if fate is _WRONG_EDGE:
            casualties.kill(airman, war.day, umpire, party.flight.id)
        elif fate is _DOWN or outcome.says(WOUNDED, airman):
            is_spared = outcome.says(SPARED, party.flight)
            airman.standing = Standing.SPARED if is_spared else Standing.CASUALTY
        else:
            continue
        if squadron:
            squadron.ground(airman)


def _write_up(party: Party, ours: Report, theirs: Report, war: War, umpire: Umpire) -> None:
    if (squadron := party.squadron) and party.mission:
        squadron.kills += len(theirs.lost)
        squadron.losses += len(ours.lost)
        met = objective_met(ours, theirs)
        reputation.enter(squadron, met, war.options.scoring, umpire, ours, theirs)
        missions.close_with(war, squadron, party.mission, met)
