"""A rule set's options are a dataclass; this reads them from what people type, and lists them."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, TypeVar

from pydantic import ValidationError

from opsroom.engine.codec import Json, adapter
from opsroom.engine.errors import BadOption, unknown

T = TypeVar("T")


@dataclass(frozen=True)
class OptionHelp:
    name: str
    help: str
    default: Json
    choices: list[Json]
    """Empty for a number."""
    least: int | None
    most: int | None

    @property
    def accepts(self) -> str:
        if self.choices:
            return " or ".join(typed(choice) for choice in self.choices)
        return f"a whole number from {self.least} to {self.most}"


def typed(value: Json) -> str:
    """An option's value as one would type it after `--set`."""
    return str(value).lower() if isinstance(value, bool) else str(value)


def describe_options(shape: type[Any]) -> list[OptionHelp]:
    schema = adapter(shape).json_schema()
    described = []
    for name, own in schema["properties"].items():
        spec = schema["$defs"][own["$ref"].rpartition("/")[2]] | own if "$ref" in own else own
        choices = [True, False] if spec["type"] == "boolean" else spec.get("enum", [])
        limits = spec.get("minimum"), spec.get("maximum")
        described.append(OptionHelp(name, spec["description"], spec["default"], choices, *limits))
    return described


def read_options(shape: type[T], given: Mapping[str, object]) -> T:
    """Values may be given as themselves or as text: `30` or `"30"`."""
    names = [field.name for field in fields(shape)]  # type: ignore[arg-type]
    for name in given:
        if name not in names:
            raise BadOption(unknown("option", name, names))
    try:
        return adapter(shape).validate_python(dict(given))
    except ValidationError as error:
        name = str(error.errors()[0]["loc"][0])
        option = describe_options(shape)[names.index(name)]
        message = f"The option {name} takes {option.accepts}, not {given[name]!r}."
        raise BadOption(message) from error
