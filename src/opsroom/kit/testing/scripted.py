"""An umpire whose dice and answers a test chooses."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, ClassVar

import pytest

from opsroom.engine.codec import Json
from opsroom.engine.play.playing import PlayingUmpire, Reply
from opsroom.engine.play.records import Asked
from opsroom.engine.play.viewer import Viewer
from opsroom.engine.rules.dice import Dice, seeded_luck
from opsroom.engine.rules.journal import Roll
from opsroom.engine.rules.questions import Question
from opsroom.engine.ruleset import RuleSet
from opsroom.engine.wording import spell


class ScriptedUmpire(PlayingUmpire):
    """`ScriptedUmpire(RULES, survival=[6], home_edge=["north"])`.

    A table or check takes its faces from the list under its id, and a question its answers. A roll
    that is not scripted fails the test, and a question that is not scripted takes its suggestion.
    `usually` gives a face for each roll that is beside the point of the test.
    """

    made: ClassVar[list["ScriptedUmpire"]] = []

    def __init__(
        self,
        rules: RuleSet[Any],
        *,
        seed: int = 0,
        usually: Mapping[str, int] | None = None,
        **script: Iterable[Json],
    ) -> None:
        # Ids are made from the step's key, so each umpire needs its own.
        step = f"step-{len(self.made)}"
        super().__init__(rules.rulebook, seeded_luck(seed), step, respondent=self._reply)
        self._script = {rule.replace("_", "-"): list(each) for rule, each in script.items()}
        self._usually = usually or {}
        self.asked: dict[str, list[Question[Any]]] = {}
        """The questions that were put, by rule."""
        self.made.append(self)

    @property
    def unused(self) -> dict[str, list[Json]]:
        """The faces and answers that were scripted and never wanted."""
        return {rule: left for rule, left in self._script.items() if left}

    @property
    def rolls(self) -> list[Roll]:
        return [line.roll for line in self.lines if line.roll]

    def told(self, seat: str | None = None) -> str:
        """The journal as one text, with what that seat may see."""
        seen = (line for line in self.lines if Viewer(seat).sees(line.audience))
        return "\n".join(spell(line.words, {}) for line in seen)

    def _faces(self, rule: str, dice: Dice, key: str) -> list[int]:
        faces = []
        for sides in dice.each:
            face = self._script[rule].pop(0) if self._script.get(rule) else self._usually.get(rule)
            assert face, f"{key} was rolled, but not scripted"
            assert 1 <= face <= sides
            faces.append(face)
        return faces

    def _reply(self, asked: Asked) -> Reply | None:
        if not asked.seats:
            return None
        rule = asked.key.split("/")[1]
        self.asked.setdefault(rule, []).append(asked.question)
        scripted = self._script.get(rule)
        return Reply(scripted.pop(0) if scripted else asked.question.suggested_answer(), 0)


@pytest.fixture(autouse=True)
def every_scripted_die_is_thrown() -> Iterator[None]:
    """Import this into `conftest.py`, and a face or an answer that is left over fails its test."""
    ScriptedUmpire.made.clear()
    yield
    assert [umpire.unused for umpire in ScriptedUmpire.made if umpire.unused] == []
