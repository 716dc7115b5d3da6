"""The flight calendar. Missions are numbered from the campaign's first, and weeks from October."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum, StrEnum

from opsroom.kit import Rulebook, cached


class Start(StrEnum):
    OCTOBER_1939 = "I"
    MAY_1940 = "II"


WEEKS_A_MONTH = 4


class Month(IntEnum):
    OCTOBER = 0
    NOVEMBER = 1
    DECEMBER = 2
    JANUARY = 3
    FEBRUARY = 4
    MARCH = 5
    APRIL = 6
    MAY = 7
    JUNE = 8
    JULY = 9
    AUGUST = 10
    SEPTEMBER = 11

    @staticmethod
    def first(campaign: Start) -> "Month":
        return Month.OCTOBER if campaign is Start.OCTOBER_1939 else Month.MAY


_MONTHS = list(Month)


@dataclass(frozen=True)
class Page:
    """A month of the calendar, as printed."""

    month: str
    year: int
    tempo: str

    @property
    def name(self) -> str:
        return f"{self.month} {self.year}"


@dataclass(frozen=True)
class Tempo:
    tempo: str
    missions: int


@dataclass(frozen=True)
class Date:
    mission: int
    week: int

    @property
    def month(self) -> Month:
        return _MONTHS[self.week // WEEKS_A_MONTH]


def page(month: Month, rulebook: Rulebook) -> Page:
    return rulebook.catalogue("calendar", Page)[month]


def months(campaign: Start, rulebook: Rulebook) -> Iterator[tuple[Month, range]]:
    """Each month of the campaign, with the numbers of its missions."""
    a_week = {each.tempo: each.missions for each in rulebook.catalogue("tempos", Tempo)}
    first = 1
    for month in _MONTHS[Month.first(campaign) :]:
        missions = range(first, first + WEEKS_A_MONTH * a_week[page(month, rulebook).tempo])
        yield month, missions
        first = missions.stop


@cached
def date_of(mission: int, campaign: Start, rulebook: Rulebook) -> Date | None:
    """None for a mission after the campaign's last."""
    for month, missions in months(campaign, rulebook):
        if mission in missions:
            week = missions.index(mission) * WEEKS_A_MONTH // len(missions)
            return Date(mission, month * WEEKS_A_MONTH + week)
    return None


def week_name(week: int) -> str:
    month, within = divmod(week, WEEKS_A_MONTH)
    if month > Month.SEPTEMBER:
        return "after the campaign"
    return f"{Month(month).name.capitalize()}, week {within + 1}"
