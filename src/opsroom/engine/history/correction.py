"""Correcting an old answer, or overruling a roll, and saying what that changes."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from typing import Any

from opsroom.engine.codec import Json, to_json
from opsroom.engine.errors import BadAnswer, QuestionClosed
from opsroom.engine.history.replay import Replay, faithful_past
from opsroom.engine.play.answering import is_the_same
from opsroom.engine.play.archive import Change, Direction, UndoLink
from opsroom.engine.play.game import Game
from opsroom.engine.play.records import Answer, Asked, Record
from opsroom.engine.play.view import Entry, entries_backwards, journal_backwards
from opsroom.engine.play.viewer import Viewer
from opsroom.engine.rules.dice import Dice
from opsroom.engine.rules.journal import EVERYONE, Line, Roll, Tone
from opsroom.engine.rules.odds import chances
from opsroom.engine.rules.questions import AUTO, Choice
from opsroom.engine.rules.tables import Result, Table
from opsroom.engine.sheets.pages import Page, differences, pages_for
from opsroom.engine.wording import title_of


@dataclass(frozen=True)
class Correction:
    """What it changes, as far as the viewer may see."""

    changes: list[str]
    """The differences that it makes to the record sheets as they now stand."""
    struck_out: list[Entry]
    written: list[Entry]

    def to_json(self) -> Json:
        return to_json(self)


@dataclass(frozen=True)
class Rolled:
    """A roll that could be overruled."""

    text: str
    outcome: Result
    outcomes: list[Result]


@dataclass(frozen=True)
class _PastRoll:
    record: int | None
    line: Line
    roll: Roll
    outcomes: list[Result]


def correct(game: Game[Any], question: str, given: Json, why: str, viewer: Viewer) -> Correction:
    found = game.past_answer(question)
    if not found or found[1].overrules or not viewer.may_answer(found[1].asked):
        raise QuestionClosed(
            f"No question {question!r} has been answered. The journal gives their ids."
        )
    number, earlier = found
    form = earlier.asked.question
    if is_the_same(earlier, given):
        raise BadAnswer("That is the answer as it stands.")
    given = AUTO if given == AUTO else form.write(form.read(given))
    changed = replace(earlier, given=given, auto=False, by=None, working=None)
    return _rewrite(game, number, changed, "corrects an answer", why, viewer)


def overrule(game: Game[Any], roll: str, outcome: Result, why: str, viewer: Viewer) -> Correction:
    past = _past_roll(game, roll, viewer)
    question = Choice("Outcome", [str(each) for each in past.outcomes])
    chosen = past.outcomes[question.options.index(question.read(str(outcome)))]
    if chosen == past.roll.outcome:
        raise BadAnswer("That is the outcome as it stands.")
    audience = past.line.audience
    is_secret = audience is not EVERYONE
    asked = Asked(roll, roll, audience or (), question, is_secret, table=past.line.table)
    overruling = Answer(asked, chosen, auto=False, move=0)
    return _rewrite(game, past.record, overruling, "overrules a roll", why, viewer)


def rolled(game: Game[Any], roll: str, viewer: Viewer) -> Rolled:
    past = _past_roll(game, roll, viewer)
    (entry,) = journal_backwards(game, viewer, [Record("", [past.line])])
    return Rolled(entry.text, past.roll.outcome, past.outcomes)


def _past_roll(game: Game[Any], roll: str, viewer: Viewer) -> _PastRoll:
    for number, record in _newest_first(game):
        for line in record.lines:
            if line.roll and line.roll.id == roll and viewer.sees(line.audience):
                return _PastRoll(number, line, line.roll, _outcomes(game, line.roll, number))
    raise QuestionClosed(f"There is no roll {roll!r}. The journal gives the id of each.")


def _newest_first(game: Game[Any]) -> Iterator[tuple[int | None, Record]]:
    if open_step := game.archive.open_step():
        yield None, open_step
    yield from ((each, game.archive.record(each)) for each in reversed(game.archive.contents()))


def _outcomes(game: Game[Any], roll: Roll, record: int | None) -> list[Result]:
    book = game.runner.rulebook(game.archive.position(game.archive.before(record).tip).house)
    if roll.rule in book.catalogues:
        return list(Dice.parse(roll.dice).totals)
    if isinstance(table := book.rolled(roll.rule), Table):
        table = table.with_dice(roll.dice)
    return list(chances(table, sum(roll.modifiers.values())))


def _rewrite(
    game: Game[Any], since: int | None, changed: Answer, what: str, why: str, viewer: Viewer
) -> Correction:
    archive, here = game.archive, game.archive.bookmark()
    start = archive.before(since).tip
    pages, names = _pages(game, viewer), game.names()
    past = faithful_past(game, since)
    story = _story([turn.record for turn in past], names, viewer)
    Replay(game, past, changed, viewer).run()
    new_pages = _pages(game, viewer)
    new_story = _story(game.since(start + 1), game.names(), viewer)

    archive.add_link(UndoLink(Direction.UNDO, here, EVERYONE, Change.CORRECTION))
    # That a secret was changed is for everyone to know, but the reason might tell what it was.
    step = changed.asked.table if since is None and changed.asked.table else past[0].name
    told, audience = f"The umpire {what} in {title_of(step)}", changed.asked.audience
    lines = [Line([f"{told}: {why}"], audience, Tone.WARNING)]
    if audience is not EVERYONE:
        lines = [Line([f"{told}."], tone=Tone.WARNING), replace(lines[0], words=[f"Why: {why}"])]
    archive.note(*lines)
    return Correction(
        list(differences(pages, new_pages)),
        list(_only_in(story, new_story)),
        list(_only_in(new_story, story)),
    )


def _pages(game: Game[Any], viewer: Viewer) -> list[Page]:
    return pages_for(game.rules, game.state(), game.rulebook(), viewer.sees)


def _story(records: list[Record], names: Mapping[str, str], viewer: Viewer) -> list[Entry]:
    return list(entries_backwards(reversed(records), names, viewer))[::-1]


def _only_in(story: list[Entry], other: list[Entry]) -> Iterator[Entry]:
    ours, theirs = ([(entry.step, entry.text) for entry in each] for each in (story, other))
    for change, first, end, _, _ in SequenceMatcher(None, ours, theirs).get_opcodes():
        if change != "equal":
            yield from story[first:end]
