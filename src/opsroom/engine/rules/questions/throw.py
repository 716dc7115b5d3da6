"""A roll that waits for real dice."""

from dataclasses import dataclass

from opsroom.engine.codec import Json
from opsroom.engine.errors import BadAnswer, unknown
from opsroom.engine.rules.dice import Chance, Dice
from opsroom.engine.rules.odds import as_percentage, chances
from opsroom.engine.rules.questions.base import AUTO, Question, expect, object_of
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.rules.tables import Check, Origin, Result, Table
from opsroom.engine.wording import Words, counted


@dataclass(frozen=True)
class Prospect:
    """One way that a roll may come out."""

    totals: str
    outcome: Result
    chance: str


@dataclass
class Throw(Question[list[int] | Result]):
    """The answer is the faces shown, or `{"outcome": ...}` where `outcomes` lists some."""

    kind = "throw"

    dice: Dice
    modifiers: dict[str, int]
    prospects: list[Prospect]
    outcomes: list[Result]
    """Offered for a stand-in, since players may own the table that it stands in for."""

    @staticmethod
    def on(table: Table | Check, heading: str, modifiers: dict[str, int]) -> "Throw":
        prospects = [
            Prospect(table.totals_for(outcome), outcome, as_percentage(chance))
            for outcome, chance in chances(table, sum(modifiers.values())).items()
        ]
        outcomes = table.outcomes if table.origin is Origin.STAND_IN else []
        return Throw(
            f"{heading}: roll {table.thrown}", table.thrown, modifiers, prospects, outcomes
        )

    @property
    def modified_by(self) -> str:
        return ", ".join(f"{value:+} {name}" for name, value in self.modifiers.items())

    def suggestion(self) -> list[int] | Result:
        # To suggest the app's die would be to show it before the players choose their own.
        return AUTO

    def suggested_answer(self) -> Json:
        return AUTO

    def auto(self, chance: Chance, rulebook: Rulebook) -> list[int]:
        return self.dice.throw(chance)

    def read(self, answer: Json) -> list[int] | Result:
        if self.outcomes and isinstance(answer, dict) and list(answer) == ["outcome"]:
            by_word = {str(outcome): outcome for outcome in self.outcomes}
            if str(answer["outcome"]) not in by_word:
                raise BadAnswer(unknown("outcome", answer["outcome"], by_word))
            return by_word[str(answer["outcome"])]
        faces = answer if isinstance(answer, list) else [answer]
        if (count := len(faces) - faces.count(None)) != len(self.dice.each):
            wanted = counted(len(self.dice.each), "face")
            raise BadAnswer(f"Give the face of each die. {self.dice} needs {wanted}, not {count}.")
        return [self._face(face, sides) for face, sides in zip(faces, self.dice.each, strict=False)]

    def _face(self, given: Json, sides: int) -> int:
        face = expect(given, int, f"a face from 1 to {sides}")
        if face == 0 and sides == 10:
            return 10
        if not 1 <= face <= sides:
            raise BadAnswer(f"A D{sides} cannot show {face}; its faces are 1 to {sides}.")
        return face

    def write(self, value: list[int] | Result) -> Json:
        return value if isinstance(value, list) else {"outcome": value}

    def schema(self) -> Json:
        count, sides = len(self.dice.each), max(self.dice.each)
        face = {"type": "integer", "minimum": 0 if 10 in self.dice.each else 1, "maximum": sides}
        faces = {"type": "array", "items": face, "minItems": count, "maxItems": count}
        if not self.outcomes:
            return faces
        outcome = object_of({"outcome": {"enum": self.outcomes}}) | {"required": ["outcome"]}
        return {"anyOf": [faces, outcome]}

    def tell(self, value: list[int] | Result) -> Words:
        return [" and ".join(map(str, value)) if isinstance(value, list) else str(value)]
