"""Spending from a budget."""

from dataclasses import dataclass

from opsroom.engine.codec import Json
from opsroom.engine.errors import BadAnswer, unknown
from opsroom.engine.rules.questions.base import Question, expect, object_of
from opsroom.engine.rules.questions.values import Number
from opsroom.engine.wording import Words


@dataclass(frozen=True)
class Ware:
    id: str
    name: str
    price: int
    most: int
    note: str = ""

    @property
    def terms(self) -> str:
        return f"{self.price} each" + (f", {self.note}" if self.note else "")

    @property
    def how_many(self) -> Number:
        return Number(self.name, 0, self.most, 0)


@dataclass
class Purchase(Question[dict[str, int]]):
    """The answer gives a count under the id of each ware that is wanted."""

    kind = "purchase"

    wares: list[Ware]
    budget: int
    suggested: dict[str, int]

    def cost(self, counts: dict[str, int]) -> int:
        return sum(ware.price * counts.get(ware.id, 0) for ware in self.wares)

    def suggestion(self) -> dict[str, int]:
        return self.read(self.suggested)

    def read(self, answer: Json) -> dict[str, int]:
        given = expect(answer, dict, "an object with a count under each id")
        wares = {ware.id: ware for ware in self.wares}
        for name, count in given.items():
            if name not in wares:
                raise BadAnswer(unknown("ware", name, wares))
            try:
                wares[name].how_many.read(count)
            except BadAnswer as error:
                raise BadAnswer(f"{wares[name].name}: {error}") from error
        counts = {name: given[name] for name in wares if given.get(name)}
        if (cost := self.cost(counts)) > self.budget:
            terms = " + ".join(str(wares[name].price * count) for name, count in counts.items())
            working = f"{terms} = {cost}" if len(counts) > 1 else cost
            raise BadAnswer(
                f"That comes to {working}, which is {cost - self.budget} more than the"
                f" {self.budget} in hand."
            )
        return counts

    def write(self, value: dict[str, int]) -> Json:
        return value

    def schema(self) -> Json:
        return object_of({ware.id: ware.how_many.schema() for ware in self.wares})

    def tell(self, value: dict[str, int]) -> Words:
        told = [f"{value[ware.id]} x {ware.name}" for ware in self.wares if ware.id in value]
        return [f"{', '.join(told)}, for {self.cost(value)}" if told else "nothing"]
