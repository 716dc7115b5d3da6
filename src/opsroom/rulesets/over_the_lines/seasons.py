"""The fourteen seasons. Winter opens its year."""

from enum import IntEnum

from opsroom.engine.rules.umpire import Umpire
from opsroom.rulesets.over_the_lines.options import Options


class Season(IntEnum):
    SUMMER_1915 = 0
    AUTUMN_1915 = 1
    WINTER_1916 = 2
    SPRING_1916 = 3
    SUMMER_1916 = 4
    AUTUMN_1916 = 5
    WINTER_1917 = 6
    SPRING_1917 = 7
    SUMMER_1917 = 8
    AUTUMN_1917 = 9
    WINTER_1918 = 10
    SPRING_1918 = 11
    SUMMER_1918 = 12
    AUTUMN_1918 = 13

    @property
    def year(self) -> int:
        return int(self.name[-4:])

    @property
    def called(self) -> str:
        quarter = self.name[:-5].capitalize()
        years = f"{self.year - 1}-{self.year % 100}" if quarter == "Winter" else self.year
        return f"{quarter} {years}"

    def is_between(self, first: str | None, last: str | None) -> bool:
        """Seasons are given as they are `called`, and None is an end of the war."""
        return (not first or _BY_NAME[first] <= self) and (not last or self <= _BY_NAME[last])


_BY_NAME = {season.called: season for season in Season}


def season_of(mission: int, options: Options, umpire: Umpire) -> Season:
    if options.seasons == "random":
        return _roll(umpire)
    if 1 < options.missions < len(Season):
        return Season(round((mission - 1) * max(Season) / (options.missions - 1)))
    if options.missions:
        return Season((mission - 1) * len(Season) // options.missions)
    return Season((mission - 1) // umpire.number("missions-a-season") % len(Season))


def _roll(umpire: Umpire) -> Season:
    year = umpire.roll_number("year")
    while (name := f"{umpire.roll('season').upper()}_{year}") not in Season.__members__:
        umpire.say("That is before Summer 1915, so the season is rolled again.")
    return Season[name]
