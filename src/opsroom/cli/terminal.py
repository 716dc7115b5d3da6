"""Lines, tables and a progress bar.

Rich draws only the bar. Loading it and laying out its tables would be a quarter of `show`'s time.
"""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import zip_longest
from shutil import get_terminal_size
from textwrap import wrap
from typing import Any

import typer
from rich.cells import cell_len

_GUTTER = "   "
_NARROWEST = 4


def say(text: str = "", **style: Any) -> None:
    """`style` is as `typer.style` takes it. It is dropped in a pipe."""
    style.setdefault("color", False if os.environ.get("NO_COLOR") else None)
    typer.secho(text, **style)


def complain(text: str) -> None:
    say(text, fg="red", err=True)


def paragraph(text: str, **style: Any) -> None:
    say("\n".join(_wrapped(text, get_terminal_size().columns)), **style)


def table(
    title: str,
    columns: Sequence[str],
    rows: Sequence[Sequence[object]],
    marked: int | None = None,
    text: str = "",
) -> None:
    say(f"\n{title}", bold=True)
    if text:
        paragraph(text)
    if not rows:
        return
    cells = [[str(cell) for cell in row] for row in rows]
    widths = _widths([columns, *cells])
    if columns:
        say(_laid_out(columns, widths), bold=True)
        say(" " + _GUTTER.join("-" * width for width in widths))
    for index, row in enumerate(cells):
        say(_laid_out(row, widths), reverse=index == marked)


def _widths(rows: Sequence[Sequence[str]]) -> list[int]:
    """The widest columns give way until the table fits."""
    widths = [
        max(cell_len(line) for cell in column for line in cell.split("\n"))
        for column in zip_longest(*rows, fillvalue="")
    ]
    room = get_terminal_size().columns - len(_GUTTER) * len(widths) + 1
    while sum(widths) > room and max(widths) > _NARROWEST:
        widths[widths.index(max(widths))] -= 1
    return widths


def _laid_out(row: Sequence[str], widths: Sequence[int]) -> str:
    lines = zip_longest(*map(_wrapped, row, widths), fillvalue="")
    return "\n".join((" " + _GUTTER.join(map(_padded, line, widths))).rstrip() for line in lines)


def _padded(text: str, width: int) -> str:
    return text + " " * (width - cell_len(text))


def _wrapped(text: str, width: int) -> list[str]:
    lines = text.split("\n")
    return [part for line in lines for part in (wrap(line, width) if line[width:] else [line])]


@contextmanager
def progress(what: str, total: int | None) -> Iterator[Callable[[int], None]]:
    """A bar on standard error, where that is a terminal. Tell it how many are done."""
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn

    console = Console(stderr=True)
    columns = BarColumn(), TextColumn("{task.completed} {task.description}")
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task(what, total=total)
        yield lambda done: bar.update(task, completed=done)
