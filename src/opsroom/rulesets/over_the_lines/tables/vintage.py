"""The Plane Vintage Charts: one 2D6 table for each nation, class and season."""

import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from importlib.resources import files
from itertools import chain, cycle

from opsroom import kit

from ..state import Nation, Season

_LIKELIEST_FIRST = (7, 6, 8, 5, 9, 4, 10, 3, 11, 2, 12)
_SEASONS_WHILE_NEW, _SEASONS_UNTIL_OLD = 2, 4


@dataclass(frozen=True)
class Service:
    type: str
    first: str | None = None
    last: str | None = None

    def is_scarce(self, season: Season) -> bool:
        return season.called in (self.first, self.last)


@dataclass(frozen=True)
class Type:
    """What sets a type apart from others of its day."""

    type: str
    merit: int = 0
    gunner: bool = False

    @staticmethod
    def called(flown: str, rulebook: kit.Rulebook) -> "Type":
        listed = (each for each in rulebook.catalogue("types", Type) if each.type == flown)
        return next(listed, Type(flown))


@dataclass(frozen=True)
class Chart:
    nation: Nation
    role: kit.Role
    season: Season

    @property
    def id(self) -> str:
        return f"vintage-{self.nation}-{self.role}-{self.season.called.lower().replace(' ', '-')}"

    def types(self, rulebook: kit.Rulebook) -> list[str]:
        return [str(each) for each in rulebook.tables[self.id].outcomes]

    @kit.cached
    def age(self, flown: str, rulebook: kit.Rulebook) -> int:
        """The seasons since a type first stood on this nation's charts."""
        charts = (Chart(self.nation, self.role, season) for season in Season)
        first = next((each for each in charts if flown in each.types(rulebook)), self)
        return self.season - first.season

    def rank_of(self, flown: str, rulebook: kit.Rulebook) -> tuple[int, int]:
        """The key that puts the better type first, or of two as good the newer."""
        return -self.quality(flown, rulebook), self.age(flown, rulebook)

    def best_first(self, types: Iterable[str], rulebook: kit.Rulebook) -> list[str]:
        return sorted(types, key=lambda flown: self.rank_of(flown, rulebook))

    def quality(self, flown: str, rulebook: kit.Rulebook) -> int:
        """A type's steps in the dogfight model: its merit, +1 while it is new and -1 once old."""
        age, merit = self.age(flown, rulebook), Type.called(flown, rulebook).merit
        if age < _SEASONS_WHILE_NEW:
            return merit + 1
        return merit - 1 if age >= _SEASONS_UNTIL_OLD else merit


def charts() -> kit.Rulebook:
    service = tomllib.loads(files(__package__).joinpath("service.toml").read_text("utf-8"))
    tables = {}
    for nation in Nation:
        for role in kit.Role:
            types = [Service(**each) for each in service[nation][role]]
            aircraft = f"{nation.capitalize()} {role}s"
            for season in Season:
                tables[Chart(nation, role, season).id] = kit.Table(
                    title=f"{aircraft}, {season.called}",
                    origin=kit.Origin.STAND_IN,
                    dice="2D6",
                    rows=_deal(types, season),
                )
    return kit.Rulebook(tables)


def _deal(types: list[Service], season: Season) -> dict[str, int | str]:
    """A chart's rows. Each type in service gets a total, and a scarce one gets no more."""
    in_service = [each for each in types if season.is_between(each.first, each.last)]
    in_service.sort(key=lambda each: each.is_scarce(season))
    plentiful = [each for each in in_service if not each.is_scarce(season)] or in_service
    dealt = dict(zip(_LIKELIEST_FIRST, chain(in_service, cycle(plentiful)), strict=False))
    return {str(total): dealt[total].type for total in sorted(dealt)}
