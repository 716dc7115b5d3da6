"""Kills, losses and aces."""

from typing import NamedTuple

from opsroom.airwar.missions.engagement import Aircraft
from opsroom.airwar.people.airmen import Airman
from opsroom.engine.rules.journal import Audience, Tone
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.rules.umpire import Umpire
from opsroom.engine.wording import counted

_USUAL_ACE_KILLS = 5


class Scored(NamedTuple):
    """A kill that has just been credited."""

    victor: str


def makes_an_ace(kills: int, rulebook: Rulebook) -> bool:
    """Five kills do, unless the rulebook has the number `ace-kills`."""
    needed = rulebook.numbers.get("ace-kills")
    return kills >= (needed.value if needed else _USUAL_ACE_KILLS)


def credit_kill(
    victor: Airman,
    victim: Aircraft,
    umpire: Umpire,
    *,
    loss_to: Audience = (),
    hail_an_ace: bool = True,
) -> None:
    """Add a kill to a man's record, and tell of it. The seats in `loss_to` read it as a loss."""
    was_an_ace = makes_an_ace(victor.kills, umpire.rulebook)
    victor.kills += 1
    umpire.results.append(Scored(victor.id))
    template = "{victor} shoots down {victim.pilot}'s {victim.type}, and has {kills}."
    kills = counted(victor.kills, "kill")
    umpire.say(template, tone=Tone.KILL, loss_to=loss_to, victor=victor, victim=victim, kills=kills)
    if hail_an_ace and makes_an_ace(victor.kills, umpire.rulebook) and not was_an_ace:
        with umpire.citing("ace-kills"):
            umpire.say("{victor} is an ace.", tone=Tone.GOOD, victor=victor)


def announce_loss(aircraft: Aircraft, umpire: Umpire) -> None:
    """Tell of a lost aircraft that is nobody's kill."""
    umpire.say("{lost.pilot}'s {lost.type} goes down.", tone=Tone.BAD, lost=aircraft)
