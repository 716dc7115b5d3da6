"""Which records tell of which mission."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from typing import Any

from opsroom.airwar.missions.debrief import Debrief
from opsroom.airwar.missions.voiding import VOID
from opsroom.airwar.people.rosters import Rosters
from opsroom.engine.play.archive import Stored
from opsroom.engine.play.game import Game
from opsroom.engine.play.records import Answer, Record
from opsroom.engine.rules.journal import EVERYONE


@dataclass
class Episode:
    """A mission, or a fight that used up no mission, such as a duel."""

    end: Stored
    """The step, or the action, that used up its slot."""
    course: list[Stored]
    """The steps that led up to that, and that one."""
    aftermath: list[Stored] = field(default_factory=list)
    """The later steps at its own moment, or in the day that it was part of."""
    earlier_that_day: list["Episode"] = field(default_factory=list)
    later_that_day: list[Stored] = field(default_factory=list)
    """The aftermath of the day's later missions, in which its own men's fates may be settled."""
    fought_later: list[str] = field(default_factory=list)
    """The ids of the men in the debriefs of those missions."""

    @property
    def id(self) -> str:
        """A correction may change a mission's number, but not its moment."""
        return self.moment.replace("/", "-")

    def is_called(self, name: str | int) -> bool:
        return name == self.id or (self.end.uses_a_slot and str(name) == str(self.number))

    @property
    def number(self) -> int:
        return self.end.record.missions + 1

    @property
    def moment(self) -> str:
        return self.end.record.moment

    @property
    def is_void(self) -> bool:
        return bool(self.end.record.deeds)

    @cached_property
    def fight(self) -> tuple[Stored, Answer] | None:
        """Its debrief. If one was sent back and given again, this is the last."""
        fights = ((each, debrief_in(each.record)) for each in reversed(self.course))
        found = next(((each, answer) for each, answer in fights if answer), None)
        return None if self.is_void else found

    def last_in_the_run_of(self, step: Stored) -> Stored:
        """The last of its course that follows on from a step with nothing else between."""
        return next(run[-1] for run in unbroken(self.course) if run[-1].number >= step.number)

    @property
    def crew(self) -> list[str]:
        """The ids of the men in its debrief."""
        question = fight[1].asked.question if (fight := self.fight) else None
        return [man.id for man in question.engagement.crew] if isinstance(question, Debrief) else []

    @property
    def steps(self) -> list[Stored]:
        return self.course + self.aftermath


def debrief_in(record: Record) -> Answer | None:
    public = (each for each in reversed(record.answers) if each.asked.audience is EVERYONE)
    return next((each for each in public if isinstance(each.asked.question, Debrief)), None)


def unbroken(steps: Sequence[Stored]) -> list[list[Stored]]:
    """The runs of steps that no action, and no other table, comes between."""
    runs: list[list[Stored]] = []
    for each in steps:
        if not (runs and runs[-1][-1].number == each.parent):
            runs.append([])
        runs[-1].append(each)
    return runs


def latest_episodes(game: Game[Any], count: int | None) -> list[Episode]:
    """So many from the end, or all. No more of the record is read than it takes to tell them."""
    read, slots = list[Stored](), 0
    # Only men's fates carry over from one mission to another in the same day.
    by_whole_days = isinstance(game.rules.people, Rosters)
    with closing(game.archive.stored(backwards=True)) as newest_first:
        for each in newest_first:
            has_enough = count is not None and slots > count
            if has_enough and not (by_whole_days and _day(each) == _day(read[-1])):
                break
            read.append(each)
            slots += each.uses_a_slot
    episodes = list(_episodes_in(read[::-1], game))
    for _, day in groupby(episodes, key=lambda each: _day(each.end)):
        _share_the_aftermath(list(day))
    return episodes if count is None else episodes[max(0, len(episodes) - count) :]


def _episodes_in(stored: Sequence[Stored], game: Game[Any]) -> Iterator[Episode]:
    latest, since = None, list[Stored]()
    for each in stored:
        record = each.record
        is_an_end = ends_a_mission(each, game)
        if record.table:
            if is_an_end:
                steps = game.archive.stored_at(record.table)
                yield Episode(each, [e for e in steps if not e.record.deeds or e == each])
                latest, since = None, []
        elif is_an_end or not record.deeds:
            if since and (aside := _fought_apart(since, record.moment)):
                yield aside
                latest, since = None, []
            if is_an_end:
                yield (latest := Episode(each, [*since, each]))
                since = []
            elif latest and not since and _is_within(latest.moment, record.moment):
                latest.aftermath.append(each)
            else:
                since.append(each)


def ends_a_mission(stored: Stored, game: Game[Any]) -> bool:
    """A start from paper and an amended date use up slots too, with nothing to tell."""
    is_played = all(deed.action == VOID for deed in stored.record.deeds)
    is_from_paper = stored.is_the_set_up and game.charter.start is not None
    return stored.uses_a_slot and is_played and not is_from_paper


def _fought_apart(steps: list[Stored], now: str) -> Episode | None:
    """The fight among those steps, if play has left its moment without a slot being used."""
    for place, each in enumerate(steps, start=1):
        then = each.record.moment
        if debrief_in(each.record) and not (_is_within(then, now) or _is_within(now, then)):
            return Episode(each, steps[:place], steps[place:])
    return None


def _share_the_aftermath(day: list[Episode]) -> None:
    for place, episode in enumerate(day):
        episode.earlier_that_day = day[:place]
        episode.later_that_day = [each for later in day[place + 1 :] for each in later.aftermath]
        episode.fought_later = [man for later in day[place + 1 :] for man in later.crew]


def _is_within(moment: str, wider: str) -> bool:
    return f"{moment}/".startswith(f"{wider}/")


def _day(stored: Stored) -> str:
    return stored.record.key.partition("/")[0]
