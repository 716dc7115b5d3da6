"""The umpire for forecasts and trials, where every question answers itself."""

from collections.abc import Mapping
from itertools import count
from typing import TypeVar

from opsroom.engine.rules.dice import Chance
from opsroom.engine.rules.journal import EVERYONE, Audience, Tone
from opsroom.engine.rules.questions import Question
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.rules.tables import Check, Result, Table
from opsroom.engine.rules.umpire import Modifiers, Subject, Umpire, without_end

T = TypeVar("T")

_MOST_ROLLS = 1_000_000


class SilentUmpire(Umpire):
    """Never pauses and writes nothing down. One lasts for a whole campaign.

    No step of that campaign is ever run again, so its dice need no keys and come from one stream.
    """

    def __init__(self, rulebook: Rulebook, chance: Chance) -> None:
        super().__init__(rulebook, lambda key: chance, "")
        self._chance = chance
        self._ids, self._rolls = count(1), count(1)

    def chance(self, rule: str, about: Subject = None) -> Chance:
        return self._chance

    def new_id(self, rule: str, about: Subject = None) -> str:
        return f"{rule}-{next(self._ids)}"

    def ask(
        self,
        rule: str,
        seats: str | tuple[str, ...],
        question: Question[T],
        *,
        about: Subject = None,
        secret: bool = False,
    ) -> T:
        return question.auto(self.chance(rule, about), self.rulebook)

    def decide(self, rule: str, question: Question[T]) -> T:
        return question.auto(self.chance(rule), self.rulebook)

    def ask_under_seal(self, rule: str, questions: Mapping[str, Question[T]]) -> dict[str, T]:
        return {seat: self.ask(rule, seat, each, about=seat) for seat, each in questions.items()}

    def say(
        self,
        template: str,
        /,
        *,
        to: Audience = EVERYONE,
        tone: Tone = Tone.PLAIN,
        loss_to: Audience = (),
        **values: object,
    ) -> None:
        pass

    def _resolve(
        self,
        rule: str,
        table: Table | Check,
        about: Subject,
        by: str | None,
        modifiers: Modifiers,
        to: Audience,
    ) -> Result:
        if next(self._rolls) > _MOST_ROLLS:
            raise without_end(rule)
        dice = table.thrown
        faces = dice.throw(self.chance(rule, about))
        return table.outcome(faces, sum(modifiers.values(), sum(faces, dice.bonus)))
