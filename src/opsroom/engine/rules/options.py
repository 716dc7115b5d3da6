"""A rule set's options are a dataclass; this reads them from what people type, and lists them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic import ValidationError

from opsroom.engine.codec import Json, adapter
from opsroom.engine.errors import BadOption, unknown

T = TypeVar("T")

_NONE = "none"


@dataclass(frozen=True)
class OptionHelp:
    name: str
    help: str
    default: Json
    choices: list[Json]
    """The values that the option takes, or none if it takes a number."""
    least: int | None
    most: int | None
    several: bool
    """The option takes a list of its choices."""

    @property
    def title(self) -> str:
        return self.name.replace("_", " ").capitalize()

    @property
    def accepts(self) -> str:
        if self.several:
            return f"any of {' and '.join(self.choices)}, separated by commas, or {_NONE}"
        if self.choices:
            return " or ".join(typed(choice) for choice in self.choices)
        return f"a whole number from {self.least} to {self.most}"


def typed(value: Json) -> str:
    """An option's value as one would type it after `--set`."""
    if isinstance(value, list):
        return ",".join(value) or _NONE
    return str(value).lower() if isinstance(value, bool) else str(value)


def describe_options(shape: type[Any]) -> list[OptionHelp]:
    schema = adapter(shape).json_schema()
    described = []
    for name, own in schema["properties"].items():
        one = own.get("items", own)
        spec = schema["$defs"][one["$ref"].rpartition("/")[2]] | own if "$ref" in one else one | own
        choices = [True, False] if spec["type"] == "boolean" else spec.get("enum", [])
        limits = spec.get("minimum"), spec.get("maximum")
        described.append(
            OptionHelp(name, own["description"], own["default"], choices, *limits, "items" in own)
        )
    return described


def read_options(shape: type[T], given: Mapping[str, object]) -> T:
    """Values may be given as themselves or as text: `30` or `"30"`, `["a", "b"]` or `"a,b"`."""
    options = {option.name: option for option in describe_options(shape)}
    values = {}
    for name, value in given.items():
        if name not in options:
            raise BadOption(unknown("option", name, options))
        values[name] = _listed(value) if options[name].several and isinstance(value, str) else value
    try:
        return adapter(shape).validate_python(values)
    except ValidationError as error:
        fault = error.errors()[0]
        if not fault["loc"]:
            # The dataclass itself has refused options that do not go together.
            raise BadOption(str(fault["ctx"]["error"])) from error
        name = str(fault["loc"][0])
        message = f"The option {name} takes {options[name].accepts}, not {given[name]!r}."
        raise BadOption(message) from error


def _listed(text: str) -> list[str]:
    return [word for word in map(str.strip, text.split(",")) if word not in ("", _NONE)]
