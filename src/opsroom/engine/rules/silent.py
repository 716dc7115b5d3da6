"""Playing a campaign straight through, with every question answering itself."""

from collections.abc import Iterator, Mapping
from typing import TypeVar

from opsroom.engine.rules.dice import Luck
from opsroom.engine.rules.journal import EVERYONE, Audience, Tone
from opsroom.engine.rules.questions import Question
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.rules.tables import Check, Result, Table
from opsroom.engine.rules.umpire import Modifiers, Subject, Umpire
from opsroom.engine.ruleset import RuleSet, State, Step, id_of_step

T = TypeVar("T")


class SilentUmpire(Umpire):
    """Throws the same dice as the umpire for people, but never pauses and writes nothing down."""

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
        dice = table.thrown
        faces = dice.throw(self.chance(rule, about))
        return table.outcome(faces, sum(modifiers.values(), sum(faces, dice.bonus)))


def run_silently(
    rules: RuleSet[State], rulebook: Rulebook, state: State, step: Step[State], luck: Luck
) -> Step[State] | None:
    """Runs one step on `state`, and gives the next."""
    return step(state, SilentUmpire(rulebook, luck, rules.key(state, id_of_step(step))))


def play_through(
    rules: RuleSet[State], rulebook: Rulebook, state: State, step: Step[State] | None, luck: Luck
) -> Iterator[str]:
    """Plays `state` to the end, giving the key of each step just before it is run."""
    while step:
        yield rules.key(state, id_of_step(step))
        step = run_silently(rules, rulebook, state, step, luck)
