"""The after-action report of one mission, or of the whole campaign."""

from base64 import b64encode
from collections.abc import Iterator
from functools import cache

from jinja2 import Environment

from opsroom.engine.play.view import Entry
from opsroom.engine.rules.boards import Board, Grid, cards_on
from opsroom.engine.rules.journal import Tone
from opsroom.files.export_data import ExportData
from opsroom.files.markup import Markup
from opsroom.rendering.environment import templates_of
from opsroom.rendering.news import headlines
from opsroom.storytelling.accounts import Account

_STANDS_OUT = (Tone.KILL, Tone.LOSS, Tone.BAD, Tone.MEDAL, Tone.PROMOTION)


def in_markup(data: ExportData, mission: int | None, markup: Markup) -> str:
    return "\n\n".join(_blocks(data, mission, markup)) + "\n"


def _blocks(data: ExportData, mission: int | None, markup: Markup) -> Iterator[str]:
    accounts = _accounts(data, mission)
    yield markup.heading(1, data.name)
    yield markup.paragraph(data.summary(mission))
    for account in accounts:
        yield from _told(account, markup)
    if not accounts and (news := headlines(_under_way(data, mission))):
        yield markup.bullets((entry.text, entry.tone in _STANDS_OUT) for entry in news)
    if not mission and (closing := data.story.closing()):
        yield markup.heading(2, "How it ended")
        yield from map(markup.paragraph, closing)
    for board in [] if mission else _honours(data):
        yield from _table(board, markup)


def _table(board: Board, markup: Markup) -> Iterator[str]:
    if isinstance(board, Grid) and board.rows:
        yield markup.heading(2, board.title)
        yield markup.table(board.columns, board.rows)


def _told(account: Account, markup: Markup) -> Iterator[str]:
    if account.is_quiet:
        yield f"{markup.bold(account.title + '.')} {markup.paragraph(' '.join(account.paragraphs))}"
        return
    yield markup.heading(2, account.title)
    yield from map(markup.paragraph, account.paragraphs)
    for each in (each for each in account.write_ups if each.paragraphs):
        yield markup.quotation(each.heading, each.paragraphs)


def war_diary(data: ExportData, mission: int | None) -> str:
    def inline(digest: str) -> str:
        return f"data:image/jpeg;base64,{b64encode(data.story.photograph(digest) or b'').decode()}"

    accounts = _accounts(data, mission)
    named = {each for account in (accounts if mission else ()) for each in account.mentions}
    cards = {card.id: card for board in data.view.boards for card in cards_on(board) or ()}
    return (
        templates()
        .get_template("diary.html")
        .render(
            data=data,
            summary=data.summary(mission),
            accounts=accounts,
            under_way=_under_way(data, mission),
            closing=[] if mission else data.story.closing(),
            boards=[] if mission else _honours(data),
            named=[card for card in cards.values() if card.id in named],
            photograph=inline,
        )
    )


def _accounts(data: ExportData, mission: int | None) -> list[Account]:
    return data.story.folded(data.accounts) if mission is None else data.accounts_of(mission)


def _under_way(data: ExportData, mission: int | None) -> list[Entry]:
    is_wanted = mission in (None, data.view.missions + 1)
    return [each for each in data.lines_since if is_wanted and not each.is_note]


def _honours(data: ExportData) -> list[Board]:
    """The tables of standings, and then the boards of people."""
    grids = (each for each in data.view.boards if isinstance(each, Grid))
    of_people = {board.title: board for board in data.view.boards if cards_on(board)}
    standings = (each for each in grids if each.ranked and each.title not in of_people)
    return [*standings, *of_people.values()]


@cache
def templates() -> Environment:
    return templates_of(__package__)
