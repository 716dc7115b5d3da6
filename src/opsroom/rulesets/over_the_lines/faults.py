"""What can never be true of a campaign, and what only the umpire can make so."""

from collections import Counter
from collections.abc import Iterator

from opsroom.rulesets.over_the_lines.crews import Post
from opsroom.rulesets.over_the_lines.state import Mission, Side, War


def faults(war: War) -> Iterator[str]:
    for side, team in war.teams.items():
        if not war.present(side):
            yield f"The {team.name} team has nobody present."
        entries = Counter((entry.role, entry.season) for entry in team.history.entries)
        if any(count > 1 for count in entries.values()):
            yield f"The {team.name} history has one season twice."
    for man in war.crewmen.values():
        if bool(man.player) != (man.post is Post.PILOT):
            yield f"{man.name} is {man.post}, and pilots alone have a player."
    if war.mission and not war.mission.settled:
        yield from _in_the_air(war.mission, war)


def oddities(war: War) -> Iterator[str]:
    germans = (man for man in war.crewmen.values() if man.nation is war.teams[Side.GERMAN].nation)
    if sum(man.victories for man in germans) > war.teams[Side.GERMAN].kills:
        yield "The Germans claim more kills than the Entente has lost aircraft."
    others = (m for m in war.crewmen.values() if m.nation is not war.teams[Side.GERMAN].nation)
    if sum(man.victories for man in others) > war.teams[Side.GERMAN].losses:
        yield "The Entente claims more kills than the Germans have lost aircraft."


def _in_the_air(mission: Mission, war: War) -> Iterator[str]:
    aboard = Counter(man for sortie in mission.sorties for man in sortie.crew)
    for side, force in mission.forces.items():
        if force.sorties and len(force.sorties) != len(force.classes):
            yield f"The {side} flight does not have one pilot for each aircraft."
        for man in (man for sortie in force.sorties for man in war.crew(sortie)):
            if not man.can_fly(mission.season) or aboard[man.id] > 1:
                yield f"{man.name} is flying, but is unfit or in two aircraft."
            if man.player and man.player not in war.seats_flying(side):
                yield f"{man.name} is flying, but his player is not there on that side."
