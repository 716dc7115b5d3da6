"""Taking the result of a mission: experience, kills, losses and wounds."""

from opsroom.airwar.missions.briefing import take_result
from opsroom.airwar.missions.engagement import Aircraft, Fate
from opsroom.airwar.missions.outcome import Outcome
from opsroom.airwar.people.kills import announce_kill, announce_loss
from opsroom.engine.rules.journal import Tone
from opsroom.engine.rules.umpire import Contender, Umpire
from opsroom.rulesets.over_the_lines import debriefs
from opsroom.rulesets.over_the_lines.crews import Crewman, Standing
from opsroom.rulesets.over_the_lines.debriefs import CAME_DOWN, HURT, TIED, UNENGAGED, Harm
from opsroom.rulesets.over_the_lines.seasons import Season
from opsroom.rulesets.over_the_lines.state import Side, Sortie, War

_SEASONS_BARRED = {Harm.LIGHT_WOUND: 1, Harm.HEAVY_WOUND: 2}


def debrief(war: War, umpire: Umpire, *, modelled: bool = False) -> None:
    mission, question = war.under_way, debriefs.question(war, umpire.rulebook)
    outcome = take_result(question, war.seats_flying(), umpire, modelled=modelled)
    meeting = question.engagement
    for player in war.flying():
        player.may_change_sides = False
    fired = [man.id for victim in meeting.aircraft for man in _last_shots(victim, outcome, war)]
    for victim in meeting.aircraft:
        _credit_the_kill(victim, outcome, war, umpire)
    for side, flight in zip(Side, meeting.flights, strict=True):
        for sortie, aircraft in zip(mission.forces[side].sorties, flight.aircraft, strict=True):
            _log_the_sortie(sortie, aircraft, outcome, fired, war)
            if outcome.fate(aircraft) is Fate.DOWN:
                _lose(sortie, side, war)
            for man in war.crew(sortie):
                _befall(
                    man, outcome.says(CAME_DOWN if sortie.destroyed else HURT, man), war, umpire
                )
    mission.settled = True


def _last_shots(victim: Aircraft, outcome: Outcome, war: War) -> list[Crewman]:
    named = outcome.claimants(victim) + [man.id for man in outcome.says(TIED, victim)]
    return [war.crewmen[man] for man in dict.fromkeys(named)]


def _credit_the_kill(victim: Aircraft, outcome: Outcome, war: War, umpire: Umpire) -> None:
    if firers := _last_shots(victim, outcome, war):
        victor = umpire.roll_off("cut", [Contender(man, by=man.player or None) for man in firers])
        victor.victories += 1
        announce_kill(victor, victor.victories, victim, umpire)
    elif outcome.fate(victim).lost:
        announce_loss(victim, umpire)


def _log_the_sortie(
    sortie: Sortie, aircraft: Aircraft, outcome: Outcome, fired: list[str], war: War
) -> None:
    """A kill or a wound shows that an aircraft was in action, whatever was ticked."""
    war.player(war.pilot(sortie).player).flights += 1
    crew = war.crew(sortie)
    in_action = any(man.id in fired or outcome.says(HURT, man) is not Harm.UNHURT for man in crew)
    for man in crew:
        man.has_flown = True
    if in_action or not outcome.says(UNENGAGED, aircraft):
        for man in crew:
            man.sorties += 1


def _lose(sortie: Sortie, side: Side, war: War) -> None:
    sortie.destroyed = True
    war.teams[side].losses += 1
    war.teams[side.enemy].kills += 1
    pilot = war.pilot(sortie)
    if pilot.standing is not Standing.BORROWED:
        war.player(pilot.player).may_change_sides = True


def _befall(man: Crewman, harm: Harm, war: War, umpire: Umpire) -> None:
    season = war.under_way.season
    if harm in (Harm.KILLED, Harm.CAPTURED):
        man.standing, man.lost_in = Standing(harm), f"mission {war.number}, {season.called}"
        umpire.say("{man} is {harm}.", tone=Tone.BAD, man=man, harm=harm)
    elif harm in _SEASONS_BARRED:
        seasons = list(Season)[season : season + _SEASONS_BARRED[harm]]
        man.barred = sorted({*man.barred, *seasons})
        template = "{man} has a {harm}, and cannot fly in {seasons}."
        called = " or ".join(each.called for each in seasons)
        umpire.say(template, tone=Tone.BAD, man=man, harm=harm, seasons=called)
