"""The templates' environment, and the few functions that they may call."""

from functools import partial
from importlib.resources import files
from operator import contains
from zlib import crc32

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined

from opsroom.engine.rules.boards import Grid, cards_on
from opsroom.engine.rules.diagrams import blank_margin
from opsroom.engine.rules.options import typed
from opsroom.engine.sheets.entering import as_typed
from opsroom.engine.wording import counted, listed, title_of
from opsroom.rendering.charts import bars, plot, plot_course
from opsroom.rendering.news import by_moment, headlines, in_the_news


def one_of(text: str, count: int) -> int:
    """A number below `count` that is always the same for that text."""
    return crc32(text.encode()) % count


_FILTERS = (
    one_of,
    bars,
    blank_margin,
    by_moment,
    cards_on,
    counted,
    headlines,
    in_the_news,
    listed,
    plot,
    plot_course,
    title_of,
    typed,
)


def templates_of(package: str) -> Environment:
    """The templates of a package, which may import the ones here."""
    environment = Environment(
        loader=ChoiceLoader([PackageLoader(package), PackageLoader(__package__)]),
        autoescape=True,
        auto_reload=False,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {each.__name__: each for each in _FILTERS}
    environment.filters["in_a_cell"] = as_typed
    environment.tests["holding"] = contains
    environment.tests["of_people"] = lambda board: cards_on(board) is not None
    environment.tests["a_ranking"] = lambda board: isinstance(board, Grid) and board.ranked
    environment.globals |= {"stylesheet": stylesheet, "zip": zip, "partial": partial}
    return environment


def stylesheet(name: str) -> str:
    return files(__package__).joinpath("static", f"{name}.css").read_text("utf-8")
