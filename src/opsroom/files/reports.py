"""The after-action report of one mission, or of the whole campaign."""

from collections.abc import Iterator
from functools import cache

from jinja2 import Template

from opsroom.engine.rules.boards import Board, Grid, cards_on
from opsroom.engine.rules.journal import Tone
from opsroom.engine.wording import counted
from opsroom.files.export_data import ExportData, Mission
from opsroom.files.markup import Markup
from opsroom.rendering.environment import templates_of

_STANDS_OUT = (Tone.KILL, Tone.LOSS, Tone.BAD, Tone.MEDAL, Tone.PROMOTION)


def in_markup(data: ExportData, mission: Mission | None, markup: Markup) -> str:
    return "\n\n".join(_blocks(data, mission, markup)) + "\n"


def _blocks(data: ExportData, only: Mission | None, markup: Markup) -> Iterator[str]:
    yield markup.heading(1, data.name)
    yield markup.paragraph(_summary(data, only))
    for mission in [only] if only else data.missions:
        yield markup.heading(2, mission.title)
        news = [(entry.text, entry.tone in _STANDS_OUT) for entry in mission.news]
        yield markup.bullets(news) if news else markup.paragraph("Nothing to report.")
    for board in [] if only else _honours(data):
        if isinstance(board, Grid) and board.rows:
            yield markup.heading(2, board.title)
            yield markup.table(board.columns, board.rows)


def war_diary(data: ExportData, only: Mission | None) -> str:
    named = {each for entry in (only.entries if only else ()) for each in entry.mentions}
    cards = {card.id: card for board in data.view.boards for card in cards_on(board) or ()}
    return _diary().render(
        data=data,
        summary=_summary(data, only),
        missions=[only] if only else data.missions,
        boards=[] if only else _honours(data),
        named=[card for card in cards.values() if card.id in named],
    )


def _summary(data: ExportData, only: Mission | None) -> str:
    view, flown = data.view, data.flown
    so_far = counted(view.missions, "mission") + ("" if view.finished else " so far")
    told = f"{view.title}: {f'mission {only.number}' if only else so_far}."
    last = only or (flown[-1] if flown else None)
    if data.score and last and (score := data.score_after(last)):
        figures = ", ".join(f"{side} {figure}" for side, figure in score.items())
        told += f" {data.score.title}: {figures}."
    return told


def _honours(data: ExportData) -> list[Board]:
    return [board for board in data.view.boards if cards_on(board)]


@cache
def _diary() -> Template:
    return templates_of(__package__).get_template("diary.html")
