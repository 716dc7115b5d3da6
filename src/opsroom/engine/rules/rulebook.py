"""All that a rule set keeps as data, by permanent id."""

import tomllib
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache, reduce
from importlib.resources import files
from operator import or_
from typing import TypeVar, cast

from pydantic import ValidationError

from opsroom.engine.codec import NO_EXTRAS, adapter, first_fault
from opsroom.engine.errors import BadTable, unknown
from opsroom.engine.rules.tables import Catalogue, Check, NamedNumber, Table

SECTIONS = ("tables", "checks", "numbers", "catalogues")
"""The kinds of entry that house rules can replace."""

T = TypeVar("T")
_Function = TypeVar("_Function", bound=Callable[..., object])


def cached(function: _Function) -> _Function:
    """Remembers a function of a rulebook and plain values. Callers must not change its results."""
    return cast(_Function, lru_cache(maxsize=2048)(function))


@dataclass(frozen=True)
class Ruling:
    """Our reading of something that the author's text leaves open."""

    __pydantic_config__ = NO_EXTRAS

    text: str
    why: str


@dataclass(frozen=True, eq=False)
class Rulebook:
    """A rule set's data. It never changes, so what is worked out from it can be `cached`."""

    __pydantic_config__ = NO_EXTRAS

    tables: dict[str, Table] = field(default_factory=dict)
    checks: dict[str, Check] = field(default_factory=dict)
    numbers: dict[str, NamedNumber] = field(default_factory=dict)
    catalogues: dict[str, Catalogue] = field(default_factory=dict)
    rulings: dict[str, Ruling] = field(default_factory=dict)

    def __post_init__(self) -> None:
        uses = Counter([*self.tables, *self.checks, *self.numbers, *self.catalogues])
        for entry, count in uses.items():
            if count > 1:
                raise ValueError(f"the id {entry!r} is used twice")

    @staticmethod
    def parse(toml: str) -> "Rulebook":
        try:
            return adapter(Rulebook).validate_python(tomllib.loads(toml))
        except tomllib.TOMLDecodeError as error:
            raise BadTable(f"That is not TOML: {error}.") from error
        except ValidationError as error:
            raise BadTable(f"{first_fault(error)}.") from error

    @staticmethod
    def shipped(package: str, *names: str) -> "Rulebook":
        """The TOML files of those names in a package, as one book."""
        texts = (files(package).joinpath(name).read_text("utf-8") for name in names)
        return reduce(or_, map(Rulebook.parse, texts))

    def __or__(self, other: "Rulebook") -> "Rulebook":
        """Both books as one; where they share an id, `other` has its way."""
        return Rulebook(
            self.tables | other.tables,
            self.checks | other.checks,
            self.numbers | other.numbers,
            self.catalogues | other.catalogues,
            self.rulings | other.rulings,
        )

    @cached_property
    def entries(self) -> dict[str, Table | Check | NamedNumber | Catalogue]:
        """All that house rules can replace, by id."""
        return {**self.tables, **self.checks, **self.numbers, **self.catalogues}

    def section_of(self, name: str) -> str | None:
        """Where the entry with that id stands, such as "tables"."""
        return next((each for each in SECTIONS if name in getattr(self, each)), None)

    def rolled(self, name: str) -> Table | Check:
        if rolled := self.tables.get(name) or self.checks.get(name):
            return rolled
        raise BadTable(unknown("table or check", name, self.tables | self.checks))

    def number(self, name: str) -> int:
        return self.numbers[name].value

    @cached
    def catalogue(self, name: str, row: type[T]) -> list[T]:
        """A catalogue's rows as the given frozen dataclass."""
        rows = []
        for number, each in enumerate(self.catalogues[name].rows, start=1):
            try:
                rows.append(adapter(row).validate_python(self.catalogues[name].if_blank | each))
            except ValidationError as error:
                raise BadTable(f"In {name}, row {number}: {first_fault(error)}.") from error
        return rows
