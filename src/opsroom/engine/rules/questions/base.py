"""What every kind of question can do, and how questions are stored."""

import json
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar, Generic, TypeAlias, TypeVar

from pydantic import PlainSerializer, PlainValidator

from opsroom.engine.codec import Json, adapter, to_json
from opsroom.engine.errors import BadAnswer, unknown
from opsroom.engine.rules.boards import Board
from opsroom.engine.rules.dice import Chance
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.wording import Named, Words

T = TypeVar("T")
Item = TypeVar("Item", bound=Named | str)

AUTO = "auto"
"""The answer that any question takes."""

_KINDS: dict[str, type["Question[Any]"]] = {}


@dataclass
class Question(ABC, Generic[T]):
    """An *answer* is JSON, as people send it. Its *value* is the `T` that the rule gets."""

    kind: ClassVar[str]
    auto_mark: ClassVar[str] = "auto"
    """What the journal adds to an answer that the question gave itself."""
    is_a_result: ClassVar[bool] = False
    """The answer tells what happened on the table, so no correction may quietly drop it."""

    prompt: str

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        _KINDS[cls.kind] = cls

    @abstractmethod
    def suggestion(self) -> T:
        """A sensible value, from nothing but what the seat may know."""

    @abstractmethod
    def read(self, answer: Json) -> T:
        """The value of an answer; raises `BadAnswer` if it does not fit."""

    @abstractmethod
    def write(self, value: T) -> Json:
        """The answer that is recorded for a value. Reading it gives that value again."""

    @abstractmethod
    def schema(self) -> Json:
        """The JSON Schema of an answer."""

    @abstractmethod
    def tell(self, value: T) -> Words:
        """The value as the journal gives it."""

    def auto(self, chance: Chance, rulebook: Rulebook) -> T:
        return self.suggestion()

    def auto_with_working(self, chance: Chance, rulebook: Rulebook) -> tuple[T, Json]:
        """What `auto` gives from the same luck, and anything worth recording of how it went."""
        return self.auto(chance, rulebook), None

    def agrees(self, one: Json, other: Json) -> bool:
        """Whether two recorded answers say the same thing."""
        return bool(one == other)

    def expect_the_same_matter(self, earlier: "Question[Any]") -> None:
        """Raises `BadAnswer` if an answer to that question would mean something else here."""

    def on_paper(self) -> list[Board]:
        """The question as boards to fill in by pencil, if it is answered after a game."""
        return []

    def suggested_answer(self) -> Json:
        return self.write(self.suggestion())

    def as_stored(self) -> "Question[Any]":
        """A copy that holds `Option`s where the rule put objects of its own."""
        return adapter(type(self)).validate_python(to_json(self))


@dataclass(frozen=True)
class Option:
    """Something to choose, as it is stored and shown."""

    id: str
    name: str
    note: str = field(default="", compare=False)

    @staticmethod
    def of(item: Named | str) -> "Option":
        if isinstance(item, str):
            return Option(str(item), item[:1].upper() + item[1:])
        return Option(item.id, item.name, getattr(item, "note", ""))


Offered: TypeAlias = Annotated[
    Item,
    PlainValidator(lambda stored: Option(**stored)),
    PlainSerializer(lambda item: vars(Option.of(item))),
]
"""A rule offers its own objects and gets them back; a stored question holds `Option`s."""

AnyQuestion: TypeAlias = Annotated[
    Question[Any],
    PlainValidator(lambda stored: adapter(_KINDS[stored["kind"]]).validate_python(stored)),
    PlainSerializer(lambda question: {"kind": question.kind, **to_json(question)}),
]


def id_of(item: Named | str) -> str:
    return str(item) if isinstance(item, str) else item.id


def find(answer: Json, items: Iterable[Item], barred: Mapping[str, str] | None = None) -> Item:
    """The item that an answer names by id, or by a name that only it has.

    `barred` gives the reason for ids that are ruled out.
    """
    by_id = {id_of(item): item for item in items}
    if isinstance(answer, str) and answer in by_id:
        return by_id[answer]
    if isinstance(answer, str) and barred and answer in barred:
        raise BadAnswer(barred[answer])
    if len(named := [item for item in by_id.values() if Option.of(item).name == answer]) == 1:
        return named[0]
    raise BadAnswer(unknown("choice", answer, by_id))


def expect(answer: Json, shape: type[T], wanted: str) -> T:
    if answer == "" and shape is not str:
        raise BadAnswer(f"This cannot be left blank. Give {wanted}.")
    # The type is compared exactly, because a bool is an int to isinstance.
    if type(answer) is not shape:
        raise BadAnswer(f"Expected {wanted}, not {json.dumps(answer, default=repr)}.")
    return answer


def one_of(items: Iterable[Named | str]) -> Json:
    return {"type": "string", "enum": [id_of(item) for item in items]}


def object_of(properties: Mapping[str, Json]) -> Json:
    return {"type": "object", "properties": dict(properties), "additionalProperties": False}
