"""A yes or no, a number or a name."""

import unicodedata
from dataclasses import dataclass, field

from opsroom.engine.codec import Json
from opsroom.engine.errors import BadAnswer
from opsroom.engine.rules.questions.base import Question, expect
from opsroom.engine.wording import Words


@dataclass
class Flag(Question[bool]):
    kind = "flag"

    suggested: bool = False

    def suggestion(self) -> bool:
        return self.suggested

    def read(self, answer: Json) -> bool:
        return expect(answer, bool, "true or false")

    def write(self, value: bool) -> Json:
        return value

    def schema(self) -> Json:
        return {"type": "boolean"}

    def tell(self, value: bool) -> Words:
        return ["yes" if value else "no"]


@dataclass
class Number(Question[int]):
    kind = "number"

    least: int
    most: int
    suggested: int

    def suggestion(self) -> int:
        return self.suggested

    def read(self, answer: Json) -> int:
        wanted = f"a whole number from {self.least} to {self.most}"
        number = expect(answer, int, wanted)
        if not self.least <= number <= self.most:
            raise BadAnswer(f"Expected {wanted}, not {number}.")
        return number

    def write(self, value: int) -> Json:
        return value

    def schema(self) -> Json:
        return {"type": "integer", "minimum": self.least, "maximum": self.most}

    def tell(self, value: int) -> Words:
        return [str(value)]


@dataclass
class Text(Question[str]):
    """One line. Runs of white space become one space."""

    kind = "text"

    suggested: str = ""
    longest: int = 60
    usual: list[str] = field(default_factory=list)
    """Texts that a form offers, though any other will do."""
    may_be_blank: bool = False

    def suggestion(self) -> str:
        return self.suggested

    def read(self, answer: Json) -> str:
        text = " ".join(expect(answer, str, "some text").split())
        if not (text or self.may_be_blank):
            raise BadAnswer("This cannot be left blank.")
        if len(text) > self.longest:
            raise BadAnswer(f"That is {len(text)} characters; the most is {self.longest}.")
        if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in text):
            raise BadAnswer(f"{text!r} holds a character that cannot be shown.")
        return text

    def write(self, value: str) -> Json:
        return value

    def schema(self) -> Json:
        return {
            "type": "string",
            "minLength": int(not self.may_be_blank),
            "maxLength": self.longest,
        }

    def tell(self, value: str) -> Words:
        return [value]
