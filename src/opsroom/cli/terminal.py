"""Lines, tables and a progress bar."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import typer
from rich import box
from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn
from rich.table import Column, Table
from rich.text import Text


def say(text: str = "", **style: Any) -> None:
    """Print one line, unwrapped. `style` is as `typer.style` takes it, and is dropped in a pipe."""
    style.setdefault("color", False if os.environ.get("NO_COLOR") else None)
    typer.secho(text, **style)


def complain(text: str) -> None:
    say(text, fg="red", err=True)


def paragraph(text: str, style: str = "") -> None:
    Console().print(Text(text, style))


def table(
    title: str,
    columns: Sequence[str],
    rows: Sequence[Sequence[object]],
    marked: int | None = None,
    text: str = "",
) -> None:
    """Every cell goes in as `Text`, or rich would take a name in square brackets for markup."""
    say(f"\n{title}", bold=True)
    if text:
        paragraph(text)
    if not rows:
        return
    headings = (Column(Text(each), overflow="fold") for each in columns or [""] * len(rows[0]))
    grid = Table(*headings, box=box.SIMPLE_HEAD, show_header=bool(columns), show_edge=False)
    for index, row in enumerate(rows):
        grid.add_row(*(Text(str(cell)) for cell in row), style="reverse" * (index == marked))
    Console().print(grid)


@contextmanager
def progress(what: str, total: int | None) -> Iterator[Callable[[int], None]]:
    """A bar on standard error, where that is a terminal. Tell it how many are done."""
    console = Console(stderr=True)
    columns = BarColumn(), TextColumn("{task.completed} {task.description}")
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task(what, total=total)
        yield lambda done: bar.update(task, completed=done)
