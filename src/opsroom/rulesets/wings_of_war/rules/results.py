"""Recording a fight: kills, losses and casualties, and in the evening who lives."""

from opsroom import kit

from ..state import ENEMY, Contact, Flyer, Standing, Victim, War
from . import debriefs, missions, reputation
from .debriefs import Party
from .reputation import Report


def debrief(contact: Contact, war: War, umpire: kit.Umpire) -> None:
    ours, theirs = debriefs.line_up(contact, war, umpire.rulebook)
    outcome = debriefs.question(contact, war, ours, theirs).put(tuple(war.seats()), umpire)
    war.fights += 1
    if war.last_fought_on < war.day:
        war.fighting_days += 1
    war.last_fought_on = war.day

    # The reports are made first, because celebrated kills go by records at take-off.
    our_report, their_report = Report(ours, outcome), Report(theirs, outcome)
    for victim in their_report.lost:
        _credit_the_kill(victim, ours, outcome, war, umpire)
    for victim in our_report.lost:
        _credit_the_kill(victim, theirs, outcome, war, umpire)
    _count_the_cost(ours, outcome, war, umpire)
    _count_the_cost(theirs, outcome, war, umpire)
    _write_up(ours, our_report, their_report, war, umpire)
    _write_up(theirs, their_report, our_report, war, umpire)


def _credit_the_kill(
    victim: kit.Aircraft, firers: Party, outcome: kit.Outcome, war: War, umpire: kit.Umpire
) -> None:
    """With one squadron the story is its own, so its losses are everyone's bad news."""
    claimants, owner = outcome.claimants(victim), victim.pilot.side
    if victor := next((man for man in firers.flight.crew if man.id in claimants), None):
        victor.victims.append(Victim(war.day, victim.type))
        kit.credit_kill(
            victor, victim, umpire, loss_to=(owner,) if firers.squadron else kit.EVERYONE
        )
        return
    has_strayed = outcome.fate(victim) is kit.Fate.WRONG_EDGE
    how = "leaves by the wrong edge, and is lost with its crew" if has_strayed else "goes down"
    tone = kit.Tone.NEWS if owner == ENEMY else kit.Tone.BAD
    umpire.say("{lost.pilot}'s {lost.type} {how}.", tone=tone, lost=victim, how=how)


def _count_the_cost(party: Party, outcome: kit.Outcome, war: War, umpire: kit.Umpire) -> None:
    if (squadron := party.squadron) and party.mission:
        missions.log_flying_time(squadron, party.mission)
    casualty = Standing.SPARED if squadron and outcome.spares_pilots else Standing.CASUALTY
    for aircraft in outcome.eventful(party.flight):
        for man in (each for each in aircraft.crew if outcome.says(kit.WOUNDED, each)):
            tone = kit.Tone.BAD if squadron else kit.Tone.NEWS
            umpire.say("{man} comes home wounded.", tone=tone, man=man)
        if not squadron and not (aircraft.pilot.kills and war.options.enemy_aces):
            continue  # Nobody will remember this enemy pilot.
        fate = outcome.fate(aircraft)
        if squadron and fate.lost:
            squadron.machines[aircraft.id].ready_on = None
        for man in aircraft.crew:
            if fate is kit.Fate.WRONG_EDGE:
                kill(man, war, umpire)
            elif fate is kit.Fate.DOWN or outcome.says(kit.WOUNDED, man):
                war.set_status(man, casualty)
                if squadron:
                    squadron.ground(man, claiming=man.machine)


def _write_up(party: Party, ours: Report, theirs: Report, war: War, umpire: kit.Umpire) -> None:
    if (squadron := party.squadron) and party.mission:
        squadron.kills += len(theirs.lost)
        squadron.losses += len(ours.lost)
        reputation.enter(squadron, reputation.for_a_fight(ours, theirs, war), umpire)
        result = missions.OBJECTIVE_MET if reputation.objective_met(ours, theirs) else "failed"
        missions.close(war, squadron, party.mission, result)


def settle_casualties(war: War, umpire: kit.Umpire) -> None:
    """A man wounded or brought down lives on a 6, and is then out for three days or ten."""
    for roster in [*(squadron.roster for squadron in war.squadrons), war.enemy]:
        for man in roster.away:
            if man.status is Standing.SPARED or umpire.check("survival", about=man, by=man.side):
                _recover(man, war, umpire)
            else:
                kill(man, war, umpire)
    # Until now a death entered by a slip could be amended, and the man would have his machine back.
    for man in (man for squadron in war.squadrons for man in squadron.lately_gone()):
        man.machine = None


def _recover(man: Flyer, war: War, umpire: kit.Umpire) -> None:
    war.set_status(man, Standing.SERVING)
    man.fit_on = war.day + umpire.roll_number("recovery", about=man, by=man.side)
    tone = kit.Tone.NEWS if man.side == ENEMY else kit.Tone.GOOD
    umpire.say("{man} is alive, and will be fit on day {man.fit_on}.", tone=tone, man=man)


def kill(man: Flyer, war: War, umpire: kit.Umpire) -> None:
    war.set_status(man, Standing.KILLED)
    man.killed_on, man.aboard = war.day, False
    news = "{man} is dead, with {man.form} to his name." if man.kills else "{man} is dead."
    if man.side == ENEMY:
        umpire.say("The enemy's " + news, tone=kit.Tone.NEWS, man=man)
    else:
        umpire.say(news, tone=kit.Tone.BAD, man=man)
