"""The fourteen seasons. Winter opens its year."""

from enum import IntEnum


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
        seasons = SEASONS_BY_NAME
        return (not first or seasons[first] <= self) and (not last or self <= seasons[last])


SEASONS_BY_NAME = {season.called: season for season in Season}
