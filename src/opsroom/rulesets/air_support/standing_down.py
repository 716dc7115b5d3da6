"""What becomes of a side's planes when a game ends."""

from opsroom.engine.rules.journal import Tone
from opsroom.engine.rules.umpire import Umpire
from opsroom.engine.wording import counted
from opsroom.rulesets.air_support import calls, prepaid
from opsroom.rulesets.air_support.force import Force
from opsroom.rulesets.air_support.state import War


def stand_down(force: Force, war: War, umpire: Umpire) -> None:
    for raid in list(force.raids):
        calls.end(raid, force, war, umpire.rulebook)
    force.screen, force.observer = None, False
    for plane in force.planes if war.options.is_campaign else []:
        prepaid.promote(plane, umpire)
    umpire.say(
        "The {side} have made {attacks}, and lost {planes}.",
        tone=Tone.NEWS,
        side=f"{force.side.adjective} air forces",
        attacks=counted(force.tally.attacks, "attack"),
        planes=counted(force.tally.lost, "plane"),
    )
