"""The templates, and the few functions that they may call."""

import secrets
from collections.abc import Iterable
from itertools import groupby

from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined

from opsroom.engine.journal import Tone
from opsroom.engine.options import typed
from opsroom.engine.view import Entry
from opsroom.engine.wording import counted, title_of


def by_moment(entries: Iterable[Entry]) -> list[list[Entry]]:
    return [list(lines) for _, lines in groupby(entries, key=lambda entry: entry.moment)]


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
_templates.filters |= {f.__name__: f for f in (by_moment, counted, headlines, title_of, typed)}
_templates.globals["token"] = lambda: secrets.token_urlsafe(12)


def render(template: str, *, status: int = 200, error: str = "", **values: object) -> HTMLResponse:
    return HTMLResponse(_templates.get_template(template).render(error=error, **values), status)
