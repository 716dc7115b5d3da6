"""Importing rows into a campaign, and reporting all that comes of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from opsroom.engine.codec import to_json
from opsroom.engine.errors import BadAnswer, BadRoster
from opsroom.engine.play.acting import expect_no_telltale
from opsroom.engine.play.game import Game
from opsroom.engine.play.playing import Reply
from opsroom.engine.play.records import Deed, Position, Record
from opsroom.engine.rules.journal import Line, Tone
from opsroom.engine.rules.questions import AUTO
from opsroom.engine.sheets.importing import ACTION, Rows
from opsroom.engine.sheets.ledger import Listing
from opsroom.engine.wording import spell


@dataclass(frozen=True)
class Import:
    lines: list[str]
    """What was read, what was left out, what came of each row, and what play did next."""
    waits: bool
    """The import takes effect when the open step ends."""


@dataclass(frozen=True)
class Books:
    """What rows could be entered on. The listings are of a state that is thrown away."""

    lists: dict[str, list[Listing]]
    are_unseen: bool
    """The set-up is not done, so the members are placeholders that nobody knows of yet."""


def books_of(game: Game[Any], seat: str | None) -> Books:
    position, setting_up = _after_the_set_up(game)
    lists = game.rules.importable(
        game.runner.state(position), game.rulebook(), game.viewer(seat).sees
    )
    if not lists:
        raise BadRoster(f"{game.rules.title} keeps no roster.")
    return Books(lists, are_unseen=setting_up is not None)


def import_rows(game: Game[Any], rows: Rows) -> Import:
    viewer = game.viewer(rows.seat, umpire=True)
    expect_no_telltale(ACTION, None, game, viewer)
    position, setting_up = _after_the_set_up(game)
    deed = Deed(ACTION, None, to_json(rows), game.last_move() + 1)
    try:
        done = game.runner.deed(position, deed)
    except BadAnswer as error:
        raise BadRoster(str(error)) from error
    lines = ["The rest of the set-up takes its suggestions."] if setting_up else []
    lines += [spell(line.words, {}) for line in done.record.lines]
    if done.after == position:
        return Import([*lines, "It is all as the campaign has it already."], waits=False)

    told = [line for step in game.since(None) for line in step.lines]
    tip, waits = max(game.archive.contents()), False
    if setting_up:
        game.advance(
            setting_up.answers, [*setting_up.deeds, deed], lambda _: Reply(AUTO, deed.move)
        )
    else:
        waits = not game.act(deed.action, None, deed.given)
    following = (e for e in _news_after(deed, game.since(tip + 1)) if e not in told)
    news = [spell(line.words, {}) for line in following if viewer.sees(line.audience)]
    return Import(lines + [f"Then, as play goes on: {each}" for each in news], waits)


def _after_the_set_up(game: Game[Any]) -> tuple[Position, Record | None]:
    """There is no roster until set-up is done, so one that is still open takes its suggestions."""
    position, open_step = game.archive.position(), game.archive.open_step()
    if not (open_step and game.runner.is_setting_up(position)):
        return position, None
    _, after = game.runner.step(position, open_step.answers, lambda _: Reply(AUTO, 0))
    return after or position, open_step


def _news_after(deed: Deed, records: Sequence[Record]) -> list[Line]:
    taken = (n for n, each in enumerate(records) if any(e.move == deed.move for e in each.deeds))
    later = records[next(taken, len(records)) + 1 :]
    return [line for record in later for line in record.lines if line.tone is not Tone.PLAIN]
