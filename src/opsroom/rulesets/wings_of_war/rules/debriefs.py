"""The debrief question for a fight: who is in it, and what these rules want to know."""

from dataclasses import dataclass, replace

from opsroom.kit import (
    WOUNDED,
    Aircraft,
    AircraftDetail,
    Debrief,
    Engagement,
    Fate,
    Flag,
    Flight,
    FlightDetail,
    Formation,
    Objective,
    Questionnaire,
    Rulebook,
    cached,
)

from ..state import ENEMY, OWNER, Contact, Flyer, Mission, Squadron, Task, War

GOALS = {
    Task.STRAFING: "Target destroyed",
    Task.RECONNAISSANCE: "Reconnaissance made",
    Task.PATROL: "Table held",
    Task.BALLOON_BUSTING: "Balloon destroyed",
    Task.SCRAMBLE: "Enemy stopped and table held",
}
_OUR_AIMS = dict.fromkeys(Task, Objective.STRIKE) | {
    Task.PATROL: Objective.HOLD,
    Task.SCRAMBLE: Objective.DEFEND,
}
_ENEMY_AIMS = dict.fromkeys(Task, Objective.HOLD) | {Task.SCRAMBLE: Objective.STRIKE}

OBJECTIVE: FlightDetail[bool] = FlightDetail(
    "objective", Flag("Objective met"), Formation.succeeded_against
)
FLED: FlightDetail[bool] = FlightDetail("fled", Flag("Fled"), lambda ours, _: ours.fled)
CAUGHT_RUNNING: AircraftDetail[bool] = AircraftDetail(
    "after-fleeing",
    Flag("Lost after the flight fled"),
    lambda aircraft: aircraft.caught_running,
    fates=(Fate.DOWN, Fate.WRONG_EDGE),
    after=FLED.id,
)


@dataclass
class Party:
    """One side in the fight."""

    flight: Flight[Flyer]
    squadron: Squadron | None = None
    mission: Mission | None = None
    """An enemy whose books nobody keeps has neither."""


def line_up(contact: Contact, war: War, rulebook: Rulebook) -> tuple[Party, Party]:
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
    return ours, Party(Flight(ENEMY, "The enemy", aircraft, _ENEMY_AIMS[mission.task]))


def _sent(squadron: Squadron, mission: Mission, ace: int) -> Party:
    aircraft = [_aircraft(each, squadron.crew(each), ace) for each in mission.machines]
    flight = Flight(squadron.seat, mission.flight, aircraft, _OUR_AIMS[mission.task])
    return Party(flight, squadron, mission)


def _aircraft(name: str, crew: list[Flyer], ace: int) -> Aircraft[Flyer]:
    """A scorer has a step of skill, and an ace two."""
    model, kills = crew[0].model, crew[0].kills
    skill = 2 if kills >= ace else 1 if kills else 0
    return Aircraft(name, model.name, crew, model.role, model.quality, skill)


def question(contact: Contact, war: War, ours: Party, theirs: Party) -> Debrief:
    assert ours.mission
    options, flights = war.options, (ours.flight, theirs.flight)
    meeting = Engagement(
        flights, options.lethality, contact.drop, spare_pilots=options.spare_pilots
    )
    sent = ((each.flight.id, each.mission.task) for each in (ours, theirs) if each.mission)
    asks = _questionnaire(options.enemy_aces or options.head_to_head, *sent)
    return Debrief(f"How did it go for {ours.mission.name}?", meeting, asks)


@cached
def _questionnaire(follows_the_enemy: bool, *sent: tuple[str, Task]) -> Questionnaire:
    """`sent` has the seat and the task of each flight that a squadron has sent."""
    of_flights = tuple(
        detail.only_for(seat)
        for seat, task in sent
        for detail in (replace(OBJECTIVE, question=Flag(GOALS[task])), FLED)
    )
    wounded = replace(WOUNDED, fates=(Fate.HOME,), side=None if follows_the_enemy else OWNER)
    fates = Fate.HOME, Fate.DOWN, Fate.WRONG_EDGE
    return Questionnaire(fates, of_flights, (CAUGHT_RUNNING,), (wounded,))
