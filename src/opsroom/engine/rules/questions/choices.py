"""Choosing one thing, or several."""

from dataclasses import dataclass, field

from opsroom.engine.codec import Json
from opsroom.engine.errors import BadAnswer
from opsroom.engine.rules.dice import Chance
from opsroom.engine.rules.questions.base import (
    Item,
    Offered,
    Option,
    Question,
    expect,
    find,
    id_of,
    one_of,
)
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.wording import Words, compose


@dataclass
class Choice(Question[Item]):
    """One of several. The answer is its id, and the first is suggested unless another is."""

    kind = "choice"

    options: list[Offered[Item]]
    suggested: Offered[Item] | None = None
    automatic: Offered[Item] | None = None
    """What `"auto"` takes instead, where one of the options is to leave things to the app."""

    def auto(self, chance: Chance, rulebook: Rulebook) -> Item:
        return self.suggestion() if self.automatic is None else self.automatic

    def suggestion(self) -> Item:
        return self.options[0] if self.suggested is None else self.suggested

    def read(self, answer: Json) -> Item:
        return find(answer, self.options)

    def write(self, value: Item) -> Json:
        return id_of(value)

    def schema(self) -> Json:
        return one_of(self.options)

    def tell(self, value: Item) -> Words:
        return compose("{value}", value=value)


@dataclass
class Pick(Question[list[Item]]):
    """From `least` to `most` of several. The answer is a list of ids, in any order."""

    kind = "pick"

    options: list[Offered[Item]]
    suggested: list[Offered[Item]]
    least: int
    most: int
    barred: dict[str, str] = field(default_factory=dict)
    """Why each of these ids is not on offer."""

    @property
    def how_many(self) -> str:
        if self.least == self.most:
            return f"exactly {self.most}"
        return f"from {self.least} to {self.most}" if self.least else f"at most {self.most}"

    def suggestion(self) -> list[Item]:
        return self._in_order(self.suggested)

    def read(self, answer: Json) -> list[Item]:
        ids = expect(answer, list, "a list of ids")
        picked = [find(each, self.options, self.barred) for each in ids]
        for item in picked:
            if [id_of(each) for each in picked].count(id_of(item)) > 1:
                raise BadAnswer(f"{Option.of(item).name} is picked twice.")
        if not self.least <= len(picked) <= self.most:
            raise BadAnswer(f"Pick {self.how_many}, not {len(picked)}.")
        return self._in_order(picked)

    def _in_order(self, picked: list[Item]) -> list[Item]:
        return sorted(picked, key=self.options.index)

    def write(self, value: list[Item]) -> Json:
        return [id_of(item) for item in value]

    def schema(self) -> Json:
        return {
            "type": "array",
            "items": one_of(self.options),
            "uniqueItems": True,
            "minItems": self.least,
            "maxItems": self.most,
        }

    def tell(self, value: list[Item]) -> Words:
        return compose("{value}", value=value or "none")
