"""Markdown and BBCode. Everything that they are given is text, and stays so."""

import re
from collections.abc import Iterable, Sequence
from typing import Protocol

from opsroom.engine.rules.boards import Cell

_MEANS_SOMETHING_IN_MARKDOWN = re.compile(r"[\\`*_\[\]<>&#|~$@]|^[+=-]|:(?=//)")


class Markup(Protocol):
    def heading(self, level: int, text: str) -> str: ...

    def paragraph(self, text: str) -> str: ...

    def bold(self, text: str) -> str: ...

    def quotation(self, heading: str, paragraphs: Iterable[str]) -> str: ...

    def bullets(self, items: Iterable[tuple[str, bool]]) -> str:
        """A list of items, each given with whether it stands out."""

    def table(self, columns: Sequence[str], rows: Iterable[Sequence[Cell]]) -> str: ...


class Markdown:
    def heading(self, level: int, text: str) -> str:
        return f"{'#' * level} {self.paragraph(text)}"

    def paragraph(self, text: str) -> str:
        escaped = _MEANS_SOMETHING_IN_MARKDOWN.sub(r"\\\g<0>", text)
        return re.sub(r"^(\d+)([.)])(?!\S)", r"\1\\\2", escaped)

    def bold(self, text: str) -> str:
        return f"**{self.paragraph(text)}**"

    def quotation(self, heading: str, paragraphs: Iterable[str]) -> str:
        return "\n>\n".join(
            f"> {e}" for e in (self.bold(heading), *map(self.paragraph, paragraphs))
        )

    def bullets(self, items: Iterable[tuple[str, bool]]) -> str:
        texts = ((self.paragraph(text), bold) for text, bold in items)
        return "\n".join(f"- **{text}**" if bold else f"- {text}" for text, bold in texts)

    def table(self, columns: Sequence[str], rows: Iterable[Sequence[Cell]]) -> str:
        head, *body = (" | ".join(map(self._cell, row)) for row in (columns, *rows))
        return "\n".join(f"| {row} |" for row in (head, " | ".join(["---"] * len(columns)), *body))

    def _cell(self, cell: Cell) -> str:
        return self.paragraph(cell) if isinstance(cell, str) else str(cell)


class BBCode:
    """BBCode, in only the tags that every forum has."""

    def heading(self, level: int, text: str) -> str:
        return f"[u]{self.bold(text)}[/u]" if level == 1 else self.bold(text)

    def bold(self, text: str) -> str:
        return f"[b]{self.paragraph(text)}[/b]"

    def quotation(self, heading: str, paragraphs: Iterable[str]) -> str:
        quoted = "\n\n".join([self.bold(heading), *map(self.paragraph, paragraphs)])
        return f"[quote]{quoted}[/quote]"

    def paragraph(self, text: str) -> str:
        # Forums share no way of escaping a tag, but none reads one with a space of no width in it.
        return text.replace("[", "[\N{ZERO WIDTH SPACE}")

    def bullets(self, items: Iterable[tuple[str, bool]]) -> str:
        texts = ((self.paragraph(text), bold) for text, bold in items)
        lines = (f"[*][b]{text}[/b]" if bold else f"[*]{text}" for text, bold in texts)
        return "\n".join(["[list]", *lines, "[/list]"])

    def table(self, columns: Sequence[str], rows: Iterable[Sequence[Cell]]) -> str:
        def told(row: Sequence[Cell]) -> str:
            cells = zip(columns[1:], row[1:], strict=True)
            return f"{row[0]}. " + "; ".join(f"{column}: {cell}" for column, cell in cells)

        return self.bullets((told(row), False) for row in rows)
