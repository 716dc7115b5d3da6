"""Playing a campaign straight through, with every question answering itself."""

from collections.abc import Iterator, Mapping
from itertools import count
from typing import TypeVar

from opsroom.engine.dice import Chance, Luck
from opsroom.engine.journal import EVERYONE, Audience, Tone
from opsroom.engine.questions import Question
from opsroom.engine.rulebook import Rulebook
from opsroom.engine.ruleset import RuleSet, State, Step
from opsroom.engine.tables import Check, Result, Table
from opsroom.engine.umpire import MOST_REPEATS, Modifiers, Subject, Umpire, without_end

T = TypeVar("T")


class SimulatingUmpire(Umpire):
    """Never pauses, copies or formats text."""

    has_players = False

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


class ForecastingUmpire(SimulatingUmpire):
    """Serves for a whole run. No die of a forecast is ever thrown again, so none needs a key."""

    def __init__(self, rulebook: Rulebook, chance: Chance) -> None:
        super().__init__(rulebook, lambda _: chance, "")
        self._chance = chance
        self._ids = count(1)
        self._calls = 0

    def begin_a_step(self) -> None:
        self._calls = 0

    def chance(self, rule: str, about: Subject = None) -> Chance:
        self._calls += 1
        if self._calls > MOST_REPEATS:
            raise without_end(rule)
        return self._chance

    def new_id(self, rule: str, about: Subject = None) -> str:
        return f"{rule}-{next(self._ids)}"


def play_through(
    rules: RuleSet[State], rulebook: Rulebook, state: State, step: Step[State] | None, luck: Luck
) -> Iterator[str]:
    """Changes `state`, and gives the key of each step just before it is run."""
    while step:
        yield (key := rules.key(state, step.__name__))
        step = step(state, SimulatingUmpire(rulebook, luck, key))


def simulate(rules: RuleSet[State], options: object, luck: Luck) -> State:
    """The state in which a campaign ends."""
    state = rules.begin(options)
    for _ in play_through(rules, rules.rulebook, state, rules.steps[0], luck):
        pass
    return state
