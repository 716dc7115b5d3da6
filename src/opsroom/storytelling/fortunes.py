"""What became of the men: how their record sheets changed in the course of a mission."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

from opsroom.airwar.people.airmen import Casualty
from opsroom.engine.play.archive import Stored
from opsroom.engine.rules.outline import Sentence
from opsroom.storytelling.episodes import Episode, debrief_in, unbroken
from opsroom.storytelling.past import Past, Sheet

_FEWEST_ORIGINALS = 3


class Change(NamedTuple):
    was: Sheet
    now: Sheet
    is_afterwards: bool
    """The change came only when the mission was over."""

    @property
    def is_a_return(self) -> bool:
        was_away = self.was.fate() and not self.was.is_gone
        return bool(was_away and not self.now.fate() and not self.now.book.is_opposition)

    @property
    def is_a_loss(self) -> bool:
        return self.now.is_gone and not self.was.is_gone

    @property
    def is_a_setback(self) -> bool:
        """He was free to fly and is so no longer, or is worse off than he was."""
        if self.now.man.status.is_available:
            return self.now.fate() not in ("", self.was.fate())
        return self.now.man.status is not self.was.man.status


def changes_in(episode: Episode, past: Past) -> list[Change]:
    """Only those who fought, or are named in a line that everyone may see, are looked at.

    A man's fate belongs to the last mission that he fought in, though it is settled that evening.
    """
    ours = episode.crew
    others = {man for each in episode.earlier_that_day for man in each.crew} - set(ours)
    stretches: list[tuple[Sequence[Stored], Callable[[str], bool]]] = [
        (episode.course, lambda _: True),
        (episode.aftermath, lambda who: who not in others),
        (episode.later_that_day, lambda who: who in ours and who not in episode.fought_later),
    ]
    changes: dict[str, Change] = {}
    for steps, is_ours in stretches if past.has_rosters else ():
        for run in unbroken(steps):
            for was, now in (each for each in _changed_by(run, ours, past) if is_ours(each[0].id)):
                is_late = steps is not episode.course or _was_away(was.id, episode, past)
                first = changes.get(was.id) or Change(was, now, is_late)
                changes[was.id] = first._replace(now=now)
    return list(changes.values())


def _was_away(who: str, episode: Episode, past: Past) -> bool:
    """Whether a man was still unable to fly when the fight began."""
    sheet = episode.fight and past.after(episode.fight[0].parent).sheet(who)
    return bool(sheet and sheet.fate())


def _changed_by(
    run: Sequence[Stored], crew: Sequence[str], past: Past
) -> Iterator[tuple[Sheet, Sheet]]:
    """A man who joins in the course of those steps is taken as he was before the fight."""
    fights = [each for each in run if debrief_in(each.record)]
    mentions = (man for e in run for line in e.record.public_lines for man in line.mentions)
    for who in dict.fromkeys([*(crew if fights else ()), *(man.id for man in mentions)]):
        earlier = (past.after(each.parent).sheet(who) for each in (run[0], *fights))
        if (now := past.after(run[-1].number).sheet(who)) and (
            was := next(filter(None, earlier), None)
        ):
            yield was, now


def returns(changes: Sequence[Change], *, afterwards: bool) -> Iterator[Sentence]:
    by_key = defaultdict(list)
    for each in (e for e in changes if e.is_a_return and e.is_afterwards == afterwards):
        key = "back-from-hospital" if each.was.man.status.casualty else "back"
        by_key["back-afterwards" if afterwards else key].append(each.now)
    return (Sentence(key, men=men) for key, men in by_key.items())


def setbacks(
    changes: Sequence[Change], knows: Callable[[str], bool], wounded: Collection[str] = ()
) -> Iterator[Sentence]:
    """Those who met with the same are told of together, with the dead last.

    `wounded` has the ids of the men who came home so.
    """
    alike = defaultdict(list)
    for now in (each.now for each in changes if each.is_a_setback):
        status = now.man.status
        kind = f"status.{status.casualty.name.lower()}" if status.casualty else "status"
        usual = "grounded" if status.is_available else kind
        key = f"status.{status}" if knows(f"status.{status}") else usual
        if status.casualty is Casualty.KILLED and now.id in wounded:
            key = "died-of-wounds"
        alike[status.is_fallen, key, str(status), "" if status.is_gone else now.fate()].append(now)
    for (_, key, word, fate), men in sorted(alike.items(), key=lambda each: each[0][0]):
        yield Sentence(key, men=men, status=word, fate=fate[:1].lower() + fate[1:])


def honours(changes: Sequence[Change]) -> Iterator[Sentence]:
    for was, now, _ in changes:
        for medal in {each.id: each for each in now.medals()}.values():
            if (times := now.man.medals.get(medal.id, 0)) > was.man.medals.get(medal.id, 0):
                key = "bar" if times > 1 else "medal"
                yield Sentence(key, man=now, medal=medal.name, bar=medal.bar_name)
        if now.rank() != was.rank():
            yield Sentence("rank", man=now, rank=now.rank())
        if skills := [each for each in now.man.skills if each not in was.man.skills]:
            yield Sentence("skill", man=now, skills=skills)


def last_of_the_originals(
    episode: Episode, changes: Sequence[Change], past: Past
) -> Iterator[Sentence]:
    if not (lost := [each.now for each in changes if each.is_a_loss]):
        return
    # The day's other missions may have cost men too, so only the last to lose one says so.
    end = past.after([*episode.steps, *episode.later_that_day][-1].number)
    for originals in (each for each in past.originals.values() if len(each) >= _FEWEST_ORIGINALS):
        later = end.sheets(each for each in episode.fought_later if each in originals)
        if (gone := [e for e in lost if e.id in originals]) and not any(e.is_gone for e in later):
            left, side = [e for e in end.sheets(originals) if not e.is_gone], gone[0].book
            if not left[1:]:
                key = "last-original" if left else "no-originals"
                yield Sentence(key, men=left or gone, side=side.as_a_side)
