"""Kills, losses and aces. The rulebook must have the number `ace-kills`."""

from opsroom.airwar.missions.engagement import Aircraft
from opsroom.engine.rules.journal import Tone
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.rules.umpire import Umpire
from opsroom.engine.wording import Named, counted


def makes_an_ace(kills: int, rulebook: Rulebook) -> bool:
    return kills >= rulebook.numbers["ace-kills"].value


def announce_kill(
    victor: Named,
    kills: int,
    victim: Aircraft,
    umpire: Umpire,
    *,
    hail_an_ace: bool = True,
) -> None:
    """`kills` includes this one."""
    if not umpire.has_players:
        return
    umpire.say(
        "{victor} shoots down {pilot}'s {type}, and has {kills}.",
        tone=Tone.KILL,
        victor=victor,
        pilot=victim.pilot,
        type=victim.type,
        kills=counted(kills, "kill"),
    )
    if hail_an_ace and kills == umpire.number("ace-kills"):
        umpire.say("{victor} is an ace.", tone=Tone.GOOD, victor=victor)


def announce_loss(aircraft: Aircraft, umpire: Umpire) -> None:
    """For one that is nobody's kill."""
    if umpire.has_players:
        template = "{pilot}'s {type} goes down."
        umpire.say(template, tone=Tone.BAD, pilot=aircraft.pilot, type=aircraft.type)
