"""The templates, and the few functions that they may call."""

import secrets
from collections.abc import Iterable
from itertools import groupby
from operator import contains

from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined

from opsroom.engine.boards import cards_on
from opsroom.engine.diagrams import blank_margin
from opsroom.engine.journal import Tone
from opsroom.engine.options import typed
from opsroom.engine.view import Entry
from opsroom.engine.wording import counted, listed, title_of
from opsroom.web.charts import plot

_MOMENTS_IN_THE_NEWS = 3


def by_moment(entries: Iterable[Entry]) -> list[list[Entry]]:
    return [list(lines) for _, lines in groupby(entries, key=lambda entry: entry.moment)]


def in_the_news(entries: list[Entry]) -> list[list[Entry]]:
    """The latest moment, and the last few before it at which anything happened."""
    latest, *earlier = by_moment(entries)[::-1]
    return [latest, *(each for each in earlier if headlines(each, latest=False))][
        :_MOMENTS_IN_THE_NEWS
    ]


def headlines(entries: list[Entry], *, latest: bool) -> list[Entry]:
    """The very last line is kept as well, since it tells how the last tap came out."""
    return [e for e in entries if e.tone is not Tone.PLAIN or (latest and e is entries[-1])]


_templates = Environment(
    loader=PackageLoader("opsroom.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_FILTERS = (
    blank_margin,
    by_moment,
    cards_on,
    counted,
    headlines,
    in_the_news,
    listed,
    plot,
    title_of,
    typed,
)
_templates.filters |= {each.__name__: each for each in _FILTERS}
_templates.filters["extract"] = lambda key, mapping: mapping[key]
_templates.filters["ticked"] = "☐ {}".format
_templates.tests["holding"] = contains
_templates.tests["of_people"] = lambda board: cards_on(board) is not None
_templates.globals["token"] = lambda: secrets.token_urlsafe(12)


def render(template: str, *, status: int = 200, error: str = "", **values: object) -> HTMLResponse:
    return HTMLResponse(_templates.get_template(template).render(error=error, **values), status)
