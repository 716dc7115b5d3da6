"""How a briefing ends: the players say how its result will be given."""

from opsroom.airwar.missions.debrief import Debrief
from opsroom.airwar.missions.outcome import Outcome
from opsroom.engine.rules.questions import Choice, Option
from opsroom.engine.rules.umpire import Umpire

NOTHING = Option("nothing", "Nothing happened", "everyone home, no claims")
ENTER = Option("enter", "Enter the result")
FIGHT = Option("fight", "Fight it for me", "by Opsroom's own dogfight model")


def ask_how_it_went(seats: tuple[str, ...], umpire: Umpire, *ways: Option) -> Option:
    """One of `ways`, or `FIGHT`, which is always on offer and is what auto-play takes."""
    question = Choice("Fly it on the table. How did it go?", [*ways, FIGHT], automatic=FIGHT)
    return umpire.ask("result", seats, question)


def take_result(
    question: Debrief, seats: tuple[str, ...], umpire: Umpire, *, modelled: bool
) -> Outcome:
    if modelled:
        return umpire.decide("debrief", question)
    return umpire.ask("debrief", seats, question)
