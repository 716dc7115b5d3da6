"""What a seat may do unasked."""

from opsroom.airwar.missions.voiding import voiding
from opsroom.airwar.people.renaming import renaming
from opsroom.engine.rules.questions import Option
from opsroom.engine.ruleset import Action
from opsroom.rulesets.long_haul.pilots import Pilot
from opsroom.rulesets.long_haul.sequence import after_an_encounter
from opsroom.rulesets.long_haul.state import War


def _people(war: War, seat: str | None) -> list[Pilot]:
    own = (pilot for pilot in war.everyone() if seat in (None, pilot.side))
    return sorted(own, key=lambda pilot: pilot.left_in is not None)


def _voidable(war: War) -> list[Option]:
    if war.encounter is None or war.encounter.settled:
        return []
    return [Option("this", "the duel" if war.encounter.is_duel else f"mission {war.date.mission}")]


ACTIONS: list[Action[War]] = [
    renaming(_people),
    voiding(_voidable, lambda war, umpire, _: after_an_encounter(war, umpire)),
]
