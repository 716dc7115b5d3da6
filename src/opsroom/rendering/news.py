"""The journal, told as news."""

from collections.abc import Iterable
from itertools import groupby

from opsroom.engine.play.view import Entry
from opsroom.engine.rules.journal import Tone

_MOMENTS_IN_THE_NEWS = 3


def by_moment(entries: Iterable[Entry]) -> list[list[Entry]]:
    return [list(lines) for _, lines in groupby(entries, key=lambda entry: entry.moment)]


def in_the_news(entries: list[Entry]) -> list[list[Entry]]:
    """The latest moment, and the last few before it at which anything happened."""
    moments = by_moment(entries)[::-1]
    return [*moments[:1], *filter(headlines, moments[1:])][:_MOMENTS_IN_THE_NEWS]


def headlines(entries: list[Entry], *, latest: bool = False) -> list[Entry]:
    """The lines that are news, and the very last one if it is a roll that was asked for."""
    last = entries[-1] if latest and entries[-1].roll and entries[-1].question else None
    return [entry for entry in entries if entry.tone is not Tone.PLAIN or entry is last]
