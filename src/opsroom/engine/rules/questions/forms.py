"""Several small questions answered together."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from opsroom.engine.codec import Json
from opsroom.engine.errors import BadAnswer, unknown
from opsroom.engine.rules.questions.base import AnyQuestion, Question, expect, object_of
from opsroom.engine.wording import Words, counted, join


@dataclass
class Form(Question[dict[str, Any]]):
    """Named fields. A field that the answer leaves out takes its suggestion."""

    kind = "form"

    fields: dict[str, AnyQuestion]

    def part(self, prompt: str, *names: str) -> "Form":
        """A form of only those fields."""
        return Form(prompt, {name: self.fields[name] for name in names})

    def suggestion(self) -> dict[str, Any]:
        return {name: field.suggestion() for name, field in self.fields.items()}

    def read(self, answer: Json) -> dict[str, Any]:
        given = expect(answer, dict, f"an object with {', '.join(self.fields)}")
        for name in given:
            if name not in self.fields:
                raise BadAnswer(unknown("field", name, self.fields))
        values = {}
        for name, field in self.fields.items():
            try:
                values[name] = field.read(given.get(name, field.suggested_answer()))
            except BadAnswer as error:
                raise BadAnswer(f"{field.prompt}: {error}") from error
        return values

    def write(self, value: dict[str, Any]) -> Json:
        return {name: field.write(value[name]) for name, field in self.fields.items()}

    def schema(self) -> Json:
        return object_of({name: field.schema() for name, field in self.fields.items()})

    def tell(self, value: dict[str, Any]) -> Words:
        told = [
            [f"{field.prompt}: ", *field.tell(value[name])] for name, field in self.fields.items()
        ]
        return join(told, "; ")


@dataclass
class Register(Question[list[dict[str, Any]]]):
    """Rows of one form. The first field names a row, so no two rows may share it."""

    kind = "register"

    row: Form
    suggested: list[dict[str, Json]]
    least: int = 1
    most: int = 40

    @property
    def naming_field(self) -> str:
        return next(iter(self.row.fields))

    def suggestion(self) -> list[dict[str, Any]]:
        return [row.copy() for row in self._suggested_rows]

    @cached_property
    def _suggested_rows(self) -> list[dict[str, Any]]:
        return self.read(self.suggested)

    def read(self, answer: Json) -> list[dict[str, Any]]:
        given = expect(answer, list, "a list of rows")
        if not self.least <= len(given) <= self.most:
            fewest = "" if self.least == self.most else f"from {self.least} to "
            raise BadAnswer(f"Give {fewest}{counted(self.most, 'row')}, not {len(given)}.")
        rows: dict[str, dict[str, Any]] = {}
        for number, each in enumerate(given, start=1):
            try:
                row = self.row.read(each)
            except BadAnswer as error:
                raise BadAnswer(f"Row {number}, {error}") from error
            name = str(row[self.naming_field])
            if rows.setdefault(name.casefold(), row) is not row:
                raise BadAnswer(f"Row {number} repeats {name}.")
        return list(rows.values())

    def write(self, value: list[dict[str, Any]]) -> Json:
        return [self.row.write(row) for row in value]

    def schema(self) -> Json:
        limits = {"minItems": self.least, "maxItems": self.most}
        return {"type": "array", "items": self.row.schema(), **limits}

    def tell(self, value: list[dict[str, Any]]) -> Words:
        return [", ".join(str(row[self.naming_field]) for row in value) or "none"]


@dataclass
class Entries(Question[dict[str, Json]]):
    """Values by name, where what may be named depends on another answer. The action judges them."""

    kind = "entries"

    def suggestion(self) -> dict[str, Json]:
        return {}

    def read(self, answer: Json) -> dict[str, Json]:
        return expect(answer, dict, 'an object such as {"kills": 3}')

    def write(self, value: dict[str, Json]) -> Json:
        return value

    def schema(self) -> Json:
        return {"type": "object"}

    def tell(self, value: dict[str, Json]) -> Words:
        return [", ".join(f"{name} {each}" for name, each in value.items())]
