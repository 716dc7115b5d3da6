"""The debrief question for a mission: who is in it, and what these rules want to know."""

from dataclasses import replace
from enum import StrEnum

from opsroom.airwar.dogfight.combatants import Combatant
from opsroom.airwar.missions import engagement
from opsroom.airwar.missions.debrief import Debrief
from opsroom.airwar.missions.details import AircraftDetail, CrewDetail, enemy_crewmen
from opsroom.airwar.missions.engagement import Aboard, Aircraft, Engagement, Fate, Flight, Objective
from opsroom.airwar.missions.questionnaire import Questionnaire
from opsroom.engine.rules.questions import Choice, Flag
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.rulesets.over_the_lines import crews
from opsroom.rulesets.over_the_lines.crews import Crewman
from opsroom.rulesets.over_the_lines.state import Side, Team, War
from opsroom.rulesets.over_the_lines.vintage import Chart

_PATROL = "patrol"


class Harm(StrEnum):
    UNHURT = "unhurt"
    LIGHT_WOUND = "light wound"
    HEAVY_WOUND = "heavy wound"
    KILLED = "killed"
    CAPTURED = "captured"


def _modelled_wound(aircraft: Combatant, man: Aboard) -> Harm:
    return _wound_in(aircraft) if man in aircraft.wounded else Harm.UNHURT


def _wound_in(aircraft: Combatant) -> Harm:
    return Harm.HEAVY_WOUND if len(aircraft.hit_by) > 1 else Harm.LIGHT_WOUND


HURT: CrewDetail[Harm] = CrewDetail(
    "hurt",
    Choice("Hurt", [each for each in Harm if each is not Harm.CAPTURED]),
    _modelled_wound,
    fates=(Fate.HOME,),
    rare=True,
)
CAME_DOWN: CrewDetail[Harm] = CrewDetail(
    "came-down", Choice("His fate", list(Harm), Harm.KILLED), fates=(Fate.DOWN,)
)
UNENGAGED: AircraftDetail[bool] = AircraftDetail(
    "unengaged",
    Flag("Neither fired nor was fired on"),
    lambda aircraft: not aircraft.engaged,
    fates=(Fate.HOME,),
    rare=True,
)
TIED: AircraftDetail[list[Aboard]] = AircraftDetail(
    "tied",
    enemy_crewmen("Tied for the last shot, to be cut for"),
    fates=(Fate.DOWN,),
    rare=True,
)


def question(war: War, rulebook: Rulebook) -> Debrief:
    entente, german = (_flight(war.teams[side], war, rulebook) for side in Side)
    meeting = Engagement((entente, german), war.options.lethality)
    of_crews = (HURT, *(_came_down(side, war) for side in Side))
    asks = Questionnaire(of_aircraft=(UNENGAGED, TIED), of_crews=of_crews)
    return Debrief("How did it go?", meeting, asks)


def _came_down(side: Side, war: War) -> CrewDetail[Harm]:
    """The aggressor's men come down behind the enemy's lines, unless they were running for home."""

    def modelled(aircraft: Combatant, man: Aboard) -> Harm:
        captured = side is war.under_way.aggressor and not aircraft.caught_running
        if not (captured or man in aircraft.killed):
            return _wound_in(aircraft)
        if war.options.spare_pilots:
            return Harm.HEAVY_WOUND
        return Harm.KILLED if man in aircraft.killed else Harm.CAPTURED

    return replace(CAME_DOWN, modelled=modelled, side=war.teams[side].id)


def _flight(team: Team, war: War, rulebook: Rulebook) -> Flight:
    mission = war.under_way
    aircraft = [
        Aircraft(
            f"{team.id}-{number}",
            sortie.type,
            [_aboard(man, war) for man in war.crew(sortie)],
            sortie.role,
            Chart(team.nation, sortie.role, mission.season).quality(sortie.type, rulebook),
            _skill(war.pilot(sortie), rulebook),
        )
        for number, sortie in enumerate(mission.forces[team.side].sorties, start=1)
    ]
    if mission.task == _PATROL:
        return Flight(team.id, team.name, aircraft)
    aim = Objective.STRIKE if team.side is mission.aggressor else Objective.DEFEND
    return Flight(team.id, team.name, aircraft, aim, rulebook.number("rounds-pressed"))


def _aboard(man: Crewman, war: War) -> Aboard:
    return engagement.Crewman(man.id, man.name, war.player(man.player).name if man.player else "")


def _skill(pilot: Crewman, rulebook: Rulebook) -> int:
    return crews.skill(pilot, rulebook).steps + crews.is_ace(pilot, rulebook)
