"""The debrief question for a mission: who is in it, and what these rules want to know."""

from dataclasses import replace
from enum import StrEnum
from typing import Any

from opsroom.airwar import engagement
from opsroom.airwar.debrief import Debrief
from opsroom.airwar.dogfight import Dogfight
from opsroom.airwar.engagement import Aircraft, Engagement, Flight, Objective
from opsroom.airwar.outcome import Detail, Fate
from opsroom.engine.questions import Choice, Flag, Pick
from opsroom.engine.rulebook import Rulebook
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


def _modelled_wound(fight: Dogfight, man: str) -> Harm:
    if man not in (aircraft := fight.combatant(man)).wounded:
        return Harm.UNHURT
    return Harm.HEAVY_WOUND if len(aircraft.hit_by) > 1 else Harm.LIGHT_WOUND


HURT: Detail[Harm] = Detail(
    "hurt",
    Choice("Hurt", [each for each in Harm if each is not Harm.CAPTURED]),
    _modelled_wound,
    fates=(Fate.HOME,),
    rare=True,
)
CAME_DOWN: Detail[Harm] = Detail(
    "came-down", Choice("His fate", list(Harm), Harm.KILLED), fates=(Fate.DOWN,)
)
UNENGAGED: Detail[bool] = Detail(
    "unengaged",
    Flag("Neither fired nor was fired on"),
    lambda fight, aircraft: not fight.combatant(aircraft).engaged,
    fates=(Fate.HOME,),
    rare=True,
)
TIED: Detail[list[engagement.Crewman]] = Detail(
    "tied",
    Pick("Tied for the last shot, to be cut for", [], [], 0, 0),
    fates=(Fate.DOWN,),
    rare=True,
)


def question(war: War, rulebook: Rulebook) -> Debrief:
    entente, german = (_flight(war.teams[side], war, rulebook) for side in Side)
    meeting = Engagement((entente, german), war.options.lethality)
    details: list[Detail[Any]] = [UNENGAGED.of(meeting.aircraft), HURT.of(meeting.crew)]
    for side, flight in zip(Side, meeting.flights, strict=True):
        details.append(TIED.among(meeting.opposing(flight)).of(flight.aircraft))
        details.append(_came_down(side, war).of(flight.crew))
    return Debrief("How did it go?", meeting, [Fate.HOME, Fate.DOWN], details)


def _came_down(side: Side, war: War) -> Detail[Harm]:
    """The aggressor's men come down behind the enemy's lines, unless they were running for home."""

    def modelled(fight: Dogfight, man: str) -> Harm:
        aircraft = fight.combatant(man)
        captured = side is war.under_way.aggressor and not aircraft.caught_running
        if not (captured or man in aircraft.killed):
            return Harm.HEAVY_WOUND if len(aircraft.hit_by) > 1 else Harm.LIGHT_WOUND
        if war.options.spare_pilots:
            return Harm.HEAVY_WOUND
        return Harm.KILLED if man in aircraft.killed else Harm.CAPTURED

    return replace(CAME_DOWN, modelled=modelled)


def _flight(team: Team, war: War, rulebook: Rulebook) -> Flight:
    mission = war.under_way
    aircraft = [
        Aircraft(
            f"{team.id}-{number}",
            sortie.type,
            [_crewman(man, war, rulebook) for man in war.crew(sortie)],
            sortie.role,
            Chart(team.nation, sortie.role, mission.season).quality(sortie.type, rulebook),
        )
        for number, sortie in enumerate(mission.forces[team.side].sorties, start=1)
    ]
    if mission.task == _PATROL:
        return Flight(team.id, team.name, aircraft)
    aim = Objective.STRIKE if team.side is mission.aggressor else Objective.DEFEND
    return Flight(team.id, team.name, aircraft, aim, rulebook.number("rounds-pressed"))


def _crewman(man: Crewman, war: War, rulebook: Rulebook) -> engagement.Crewman:
    skill = crews.skill(man, rulebook).steps + crews.is_ace(man, rulebook)
    player = war.player(man.player).name if man.player else ""
    return engagement.Crewman(man.id, man.name, skill, player)
