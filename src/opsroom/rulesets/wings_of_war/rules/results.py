"""Taking the result of a fight: kills, losses, casualties and reputation."""

from opsroom.kit import WOUNDED, Aircraft, Fate, Outcome, Umpire, announce_loss, credit_kill

from ..state.airmen import Flyer, Standing, Victim
from ..state.squadron import Squadron
from ..state.war import Contact, War
from . import casualties, debriefs, missions, reputation
from .debriefs import Party
from .reputation import Report, objective_met, report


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
    if victor := next((man for man in firers.flight.crew if man.id in claimants), None):
        victor.victims.append(Victim(day, victim.type))
        credit_kill(victor, victim, umpire)
    else:
        announce_loss(victim, umpire)


def _count_the_cost(party: Party, outcome: Outcome, war: War, umpire: Umpire) -> None:
    if party.squadron and party.mission:
        missions.log_flying_time(party.squadron, party.mission)
    for aircraft in outcome.eventful(party.flight):
        if party.squadron or (aircraft.pilot.kills and war.options.enemy_aces):
            _befall(aircraft, party.squadron, outcome, war, umpire)


def _befall(
    aircraft: Aircraft[Flyer], squadron: Squadron | None, outcome: Outcome, war: War, umpire: Umpire
) -> None:
    fate = outcome.fate(aircraft)
    if squadron and fate.lost:
        squadron.machines[aircraft.id].ready_on = None
    for man in aircraft.crew:
        if fate is Fate.WRONG_EDGE:
            casualties.kill(man, war, umpire)
        elif fate is Fate.DOWN or outcome.says(WOUNDED, man):
            is_spared = squadron and outcome.spares_pilots
            war.roster_of(man).set_status(man, Standing.SPARED if is_spared else Standing.CASUALTY)
            if squadron:
                squadron.ground(man, claiming=man.machine)


def _write_up(party: Party, ours: Report, theirs: Report, war: War, umpire: Umpire) -> None:
    if (squadron := party.squadron) and party.mission:
        squadron.kills += len(theirs.lost)
        squadron.losses += len(ours.lost)
        met = objective_met(ours, theirs)
        reputation.enter(squadron, met, war.options.scoring, umpire, ours, theirs)
        missions.close_with(war, squadron, party.mission, met)
