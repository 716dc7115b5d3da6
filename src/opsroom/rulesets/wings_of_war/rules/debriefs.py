"""The debrief question for a fight: who is in it, and what these rules want to know."""

from dataclasses import dataclass, replace

from opsroom import kit

from ..state import ENEMY, OWNER, Contact, Flyer, Mission, Squadron, Task, War

GOALS = {
    Task.STRAFING: "Target destroyed",
    Task.RECONNAISSANCE: "Reconnaissance made",
    Task.PATROL: "Table held",
    Task.BALLOON_BUSTING: "Balloon destroyed",
    Task.SCRAMBLE: "Enemy stopped and table held",
}
_AIMS = {Task.PATROL: kit.Objective.HOLD, Task.SCRAMBLE: kit.Objective.DEFEND}
"""What a flight with no target to strike sets out to do in a modelled fight."""

GOAL_MET = kit.FlightDetail("objective", kit.Flag("Objective met"), kit.Formation.succeeded_against)
FLED = kit.FlightDetail("fled", kit.Flag("Fled"), lambda ours, _: ours.fled)
CAUGHT_RUNNING = kit.AircraftDetail(
    "after-fleeing",
    kit.Flag("Lost after the flight fled"),
    lambda aircraft: aircraft.caught_running,
    fates=(kit.Fate.DOWN, kit.Fate.WRONG_EDGE),
    after=FLED.id,
)


@dataclass
class Party:
    """One side in a fight. An enemy whose books nobody keeps has no squadron and no mission."""

    flight: kit.Flight[Flyer]
    squadron: Squadron | None = None
    mission: Mission | None = None


def line_up(contact: Contact, war: War, rulebook: kit.Rulebook) -> tuple[Party, Party]:
    """The side whose mission it is, and its opposition."""
    squadron, ace = war.squadron, rulebook.number("ace-kills")
    mission = squadron.mission(contact.mission)
    ours = _sent(squadron, mission, ace)
    if contact.opposed_by and war.rival:
        return ours, _sent(war.rival, war.rival.mission(contact.opposed_by), ace)
    aircraft = [
        _aircraft(f"aircraft-{number}", [pilot], ace)
        for number, pilot in enumerate(war.enemies_in_the_air(), 1)
    ]
    aim = kit.Objective.STRIKE if mission.task is Task.SCRAMBLE else kit.Objective.HOLD
    return ours, Party(kit.Flight(ENEMY, "The enemy", aircraft, aim))


def _sent(squadron: Squadron, mission: Mission, ace: int) -> Party:
    aircraft = [_aircraft(each, squadron.crew(each), ace) for each in mission.machines]
    aim = _AIMS.get(mission.task, kit.Objective.STRIKE)
    return Party(kit.Flight(squadron.seat, mission.flight, aircraft, aim), squadron, mission)


def _aircraft(name: str, crew: list[Flyer], ace: int) -> kit.Aircraft[Flyer]:
    """An aircraft as the dogfight model rates it: a scorer has a step of skill, and an ace two."""
    model, kills = crew[0].model, crew[0].kills
    skill = 2 if kills >= ace else 1 if kills else 0
    return kit.Aircraft(name, model.name, crew, model.role, model.quality, skill)


def question(contact: Contact, war: War, ours: Party, theirs: Party) -> kit.Debrief:
    assert ours.mission
    meeting = kit.Engagement((ours.flight, theirs.flight), war.options.lethality, contact.drop)
    meeting.spare_pilots = war.options.spare_pilots
    sent = ((each.flight.id, each.mission.task) for each in (ours, theirs) if each.mission)
    asks = _questionnaire(war.options.enemy_aces or war.options.head_to_head, *sent)
    return kit.Debrief(f"How did it go for {ours.mission.name}?", meeting, asks)


@kit.cached
def _questionnaire(follows_the_enemy: bool, *sent: tuple[str, Task]) -> kit.Questionnaire:
    """What a debrief asks. `sent` has the seat and the task of each squadron's flight."""
    of_flights = []
    for seat, task in sent:
        # A flight can hit its target and then run, but one that runs has not held the table.
        unless = None if task.has_target else FLED.id
        goal_met = replace(GOAL_MET, question=kit.Flag(GOALS[task]), unless=unless)
        of_flights += [goal_met.only_for(seat), FLED.only_for(seat)]
    followed = None if follows_the_enemy else OWNER
    wounded = replace(kit.WOUNDED, fates=(kit.Fate.HOME,), side=followed)
    fates = kit.Fate.HOME, kit.Fate.DOWN, kit.Fate.WRONG_EDGE
    return kit.Questionnaire(fates, tuple(of_flights), (CAUGHT_RUNNING,), (wounded,))
