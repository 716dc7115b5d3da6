"""How a briefing ends: the players say how its result will be given."""

from opsroom.engine.rules.questions import Choice, Option
from opsroom.engine.rules.umpire import Umpire


class HowItWent:
    """The ways of giving a result, and the question that offers them."""

    NOTHING = Option("nothing", "Nothing happened", "everyone home, no claims")
    ENTER = Option("enter", "Enter the result")
    FIGHT = Option("fight", "Fight it for me", "by Opsroom's own dogfight model")

    @classmethod
    def ask(cls, seats: tuple[str, ...], umpire: Umpire, *ways: Option) -> Option:
        """One of `ways`, or `FIGHT`, which is always on offer and is what auto-play takes."""
        prompt = "Fly it on the table. How did it go?"
        return umpire.ask("result", seats, Choice(prompt, [*ways, cls.FIGHT], automatic=cls.FIGHT))
