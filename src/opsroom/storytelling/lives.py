"""A man's career in a paragraph, or his obituary."""

from collections.abc import Iterator, Sequence

from opsroom.airwar.people.medals import as_worn
from opsroom.engine.play.view import Entry
from opsroom.engine.rules.journal import EVERYONE, Tone
from opsroom.engine.rules.outline import Sentence
from opsroom.engine.wording import title_of
from opsroom.storytelling.past import Sheet
from opsroom.storytelling.prose import so_many, victories

_HONOURS = (Tone.PLAIN, Tone.GOOD, Tone.MEDAL, Tone.PROMOTION)


def career_of(sheet: Sheet, record: Sequence[Entry]) -> Iterator[Sentence]:
    """`record` has the lines that mention him. If his roster is secret, only kills are told."""
    man, tense = sheet.man, "past" if sheet.is_gone else "present"
    kills = [each for each in record if each.tone.is_a_kill and len(each.mentions) > 1]
    won = [each for each in kills if next(iter(each.mentions)) == sheet.id]
    lost = [each for each in kills if each not in won]
    who = "he" if sheet.is_gone else sheet.title()
    if sheet.is_gone:
        yield from _his_end(sheet, record, lost)
    score = sheet.score()
    scored = victories(score)
    if sheet.book.audience is not EVERYONE or sheet.book.is_opposition or not man.missions:
        is_new = sheet.book.audience is EVERYONE and not (score or sheet.has_flown or kills)
        yield Sentence(
            f"career.{'unflown' if is_new else 'scored'}.{tense}", who=who, scored=scored
        )
    else:
        key = f"career.{'flown-and-scored' if score else 'flown'}.{tense}"
        yield Sentence(key, who=who, missions=so_many(man.missions, "mission"), scored=scored)
    if earlier := min(sheet.earlier_score(), score):
        yield Sentence("career.earlier", earlier=victories(earlier))
    if won:
        key = f"career.victims.{tense}" if won[1:] else "career.victim"
        yield Sentence(key, first=_over(won[0], 1), last=_over(won[-1], 1))
    fell_so = bool(lost and man.status.is_fallen and _is_his_last(lost[-1], record))
    if survived := [each for each in lost if not (fell_so and each.step == lost[-1].step)]:
        key = "career.shot-down.before" if fell_so else f"career.shot-down.{tense}"
        yield Sentence(key, by=[_over(each, 0) for each in survived])
    if medals := as_worn(sheet.medals(), man.medals):
        yield Sentence(f"career.medals.{tense}", medals=medals)


def _his_end(sheet: Sheet, record: Sequence[Entry], lost: Sequence[Entry]) -> Iterator[Sentence]:
    status, who = sheet.man.status, sheet.title()
    word = status.casualty.name.lower() if status.is_fallen and status.casualty else str(status)
    if status.is_fallen and lost and _is_his_last(lost[-1], record):
        victors = [next(iter(e.mentions.values())) for e in lost if e.step == lost[-1].step]
        victor = Sentence("career.dated", name=victors, when=_when(lost[-1]))
        yield Sentence("career.fell-to", who=who, status=word, victor=victor)
    else:
        news = [each for each in record if each.tone not in _HONOURS][-1:]
        if status.is_fallen and news and news[0].tone is Tone.BAD:
            yield Sentence("career.fell-on", who=who, status=word, when=_when(news[0]))
        else:
            yield Sentence(
                "career.fell" if status.is_fallen else "career.left", who=who, status=word
            )


def _is_his_last(kill: Entry, record: Sequence[Entry]) -> bool:
    """Whether the last news of him came after that kill, and on the same day."""
    last = [each for each in record if each.tone not in _HONOURS][-1]
    return _when(last) == _when(kill) and not last.tone.is_a_kill


def _over(kill: Entry, place: int) -> Sentence:
    return Sentence("career.dated", name=list(kill.mentions.values())[place], when=_when(kill))


def _when(entry: Entry) -> str:
    return title_of(entry.step.partition("/")[0])
