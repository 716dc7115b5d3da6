"""One mission's account, as far as it can be written before the men's present names are known."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

from opsroom.engine.play.archive import Stored
from opsroom.engine.play.runner import as_a_rule
from opsroom.engine.rules.journal import Line, Tone
from opsroom.engine.rules.outline import Flown, Outline, Sentence, Victory
from opsroom.engine.wording import Joined, Mention, Words, title_of
from opsroom.storytelling import fortunes, notices
from opsroom.storytelling.episodes import Episode
from opsroom.storytelling.fights import Fight
from opsroom.storytelling.past import Past
from opsroom.storytelling.prose import Writer
from opsroom.storytelling.rounds import round_by_round

_MOST_GRUDGES = 2


@dataclass
class Notes:
    """What there is to say of a mission, paragraph by paragraph."""

    outline: Outline
    opening: list[Sentence] = field(default_factory=list)
    action: list[Sentence] = field(default_factory=list)
    sequel: list[Sentence] = field(default_factory=list)
    victories: Sequence[Victory] = ()
    met_the_enemy: bool = False
    is_eventful: bool = False


@dataclass(frozen=True)
class Draft:
    when: str
    date: str
    task: str
    paragraphs: list[list[Words]]
    score: dict[str, int]
    """The score after it, if it changed that."""
    victories: list[Victory]
    met_the_enemy: bool
    is_quiet: bool


def draft_of(episode: Episode, past: Past) -> Draft:
    writer = Writer(past.game.rules.phrases, episode.moment)
    notes = notes_on(episode, past, writer)
    opening, action, sequel = map(writer.paragraph, (notes.opening, notes.action, notes.sequel))
    scoring = [each for each in episode.steps if each.changes_the_score]
    is_quiet = notes.outline.is_routine or not (notes.is_eventful or sequel or scoring)
    return Draft(
        notes.outline.when or title_of(episode.moment),
        notes.outline.date,
        notes.outline.task,
        [opening, action, sequel] if episode.fight else [opening + action + sequel],
        scoring[-1].score if scoring else {},
        [_by_mentions(each) for each in notes.victories],
        notes.met_the_enemy,
        is_quiet=is_quiet and episode.end.uses_a_slot,
    )


def notes_on(episode: Episode, past: Past, writer: Writer) -> Notes:
    outline, changes = _outline_of(episode, past), fortunes.changes_in(episode, past)
    returns = list(fortunes.returns(changes, afterwards=False))
    notes = Notes(outline or Outline(), is_eventful=bool(returns))
    wounded: list[str] = []
    if episode.is_void:
        notes.action, notes.is_eventful = [Sentence("void")], True
    elif found := episode.fight:
        fight = Fight(*found, past.after(found[0].parent), notes.outline)
        _note_the_fight(fight, notes, past, writer)
        hurt = {each.now.id for each in changes if each.is_a_setback}
        notes.sequel += notices.milestones(
            fight, past.after(episode.last_in_the_run_of(found[0]).number)
        )
        notes.sequel += notices.survivors(fight, hurt)
        wounded = fight.came_home_wounded
    elif outline:
        notes.opening, notes.action = [*outline.orders], [*outline.results]
        notes.victories, notes.met_the_enemy = outline.victories, outline.met_the_enemy
        notes.is_eventful |= bool(outline.results)
    else:
        _take_down_the_news(episode, notes)
    notes.opening[:0] = returns
    casualties = [each for each in changes if each.now.man.status.casualty]
    notes.sequel += fortunes.setbacks(casualties, writer.knows, wounded)
    notes.sequel += fortunes.honours(changes)
    notes.sequel += fortunes.setbacks([e for e in changes if e not in casualties], writer.knows)
    notes.sequel += fortunes.last_of_the_originals(episode, changes, past)
    notes.sequel += fortunes.returns(changes, afterwards=True)
    notes.sequel += () if episode.is_void else notes.outline.afterwards
    return notes


def _note_the_fight(fight: Fight, notes: Notes, past: Past, writer: Writer) -> None:
    kills = notices.earlier_kills(fight, past)
    notes.opening = [
        *fight.outline.orders,
        *fight.line_up(),
        *notices.newcomers(fight, past),
        *islice(notices.old_enemies(fight, kills, past), _MOST_GRUDGES),
    ]
    notes.action = [
        *(fight.as_reported() if fight.answer.working is None else round_by_round(fight)),
        *fight.details(writer.knows),
        *fight.outline.results,
    ]
    notes.sequel = list(islice(notices.old_scores(fight, kills), _MOST_GRUDGES))
    notes.victories, notes.met_the_enemy = fight.victories, True
    notes.is_eventful |= not fight.is_bloodless


def _take_down_the_news(episode: Episode, notes: Notes) -> None:
    """A rule set that has neither a debrief nor an outline is told in its own headlines."""
    news = [line for line in _public_lines(episode.steps) if line.tone is not Tone.PLAIN]
    notes.action = [Sentence("headline", line=Joined(line.words)) for line in news]
    notes.action, notes.is_eventful = notes.action or [Sentence("nothing")], bool(news)
    unknown = Mention("", "")
    kills = ([*line.mentions, unknown, unknown] for line in news if line.tone.is_a_kill)
    notes.victories = [Victory(men[0], unknown, men[1], "") for men in kills]


def _outline_of(episode: Episode, past: Past) -> Outline | None:
    rules, end = past.game.rules, episode.end
    if not rules.outline:
        return None
    lines = list(_public_lines(episode.course))
    asked = {line.question for line in lines}
    answers = (answer for each in episode.course for answer in each.record.answers)
    first = next(each for each in episode.course if each.record.moment == episode.moment)
    fought = episode.fight[0] if episode.fight else end
    flown = Flown(
        before=lambda: past.after(end.parent).state,
        after=lambda: past.after(end.number).state,
        at_the_fight=lambda: past.after(fought.parent).state,
        opening=lambda: past.after(first.parent).state,
        last_time=lambda: past.after(episode.course[0].parent).state,
        rulebook=past.after(end.number).rulebook,
        table=end.record.table,
        lines=lines,
        answers={each.asked.id: each.given for each in answers if each.asked.id in asked},
        has_a_debrief=episode.fight is not None,
    )
    with as_a_rule(rules, f"{episode.moment}/outline"):
        return rules.outline(flown)


def _public_lines(steps: Sequence[Stored]) -> Iterator[Line]:
    return (line for each in steps for line in each.record.public_lines)


def _by_mentions(victory: Victory) -> Victory:
    """A draft is kept for a long time, and so must hold on to no state."""
    victor, side, victim = (Mention(each.id, each.name) for each in victory[:3])
    return Victory(victor, side, victim, victory.type)
