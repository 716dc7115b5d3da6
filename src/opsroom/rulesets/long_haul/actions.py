"""What a seat may do unasked."""

from opsroom.airwar.renaming import renaming
from opsroom.engine.journal import Tone
from opsroom.engine.questions import Form, Text
from opsroom.engine.rulebook import Rulebook
from opsroom.engine.ruleset import Action, Step
from opsroom.engine.umpire import Umpire
from opsroom.rulesets.long_haul.pilots import Pilot
from opsroom.rulesets.long_haul.sequence import after_an_encounter
from opsroom.rulesets.long_haul.state import War


def _people(war: War, seat: str | None) -> list[Pilot]:
    own = (pilot for pilot in war.everyone() if seat in (None, pilot.side))
    return sorted(own, key=lambda pilot: pilot.left_in is not None)


def _void_form(war: War, rulebook: Rulebook, seat: str | None) -> Form | None:
    if seat or war.encounter is None or war.encounter.settled:
        return None
    return Form("Void this mission", {"why": Text("Why", "not played", longest=200)})


def _void(war: War, umpire: Umpire, given: dict[str, str]) -> Step[War]:
    umpire.say(
        "The umpire voids it, and it counts for nobody: {why}", tone=Tone.WARNING, why=given["why"]
    )
    return after_an_encounter(war, umpire)


ACTIONS: list[Action[War]] = [
    renaming(_people),
    Action("void", "Void this mission", _void_form, _void),
]
