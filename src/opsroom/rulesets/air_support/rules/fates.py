"""What can become of a plane."""

from enum import StrEnum

from opsroom.kit import Tone, Umpire

from ..state.force import Plane
from ..state.war import War
from . import calls


class Fate(StrEnum):
    THROUGH = "through"
    DRIVEN_OFF = "driven off"
    SHOT_DOWN = "shot down"


def report(news: str, war: War, umpire: Umpire, tone: Tone = Tone.NEWS) -> None:
    """Writes a line in the journal, which also stays in sight for the rest of the round."""
    umpire.say("{news}", tone=tone, news=news)
    sortie = f"Sortie {war.sorties + 1}"
    war.news[sortie] = f"{war.news.get(sortie, '')} {news}".lstrip()


def befall(plane: Plane, fate: Fate, war: War, umpire: Umpire) -> None:
    """Drives a plane off or shoots it down, whether it is a raid, an escort or a screen."""
    force = war.forces[plane.side]
    shot_down = fate is Fate.SHOT_DOWN
    report(
        f"The {plane.type.as_seen} is {fate}.", war, umpire, Tone.KILL if shot_down else Tone.NEWS
    )
    if shot_down:
        lose(plane, war, umpire)
        return
    force.tally.driven_off += 1
    if force.screen and force.is_screening(plane):
        force.screen.up = False


def lose(plane: Plane, war: War, umpire: Umpire) -> None:
    force = war.forces[plane.side]
    if (raid := force.raid_with(plane)) and raid.plane == plane.id:
        calls.end(raid, force, war, umpire.rulebook)
    if force.is_screening(plane):
        force.screen = None
    force.planes.remove(plane)
    force.tally.lost += 1
    if war.options.is_campaign:
        force.to_replace.append(plane)
