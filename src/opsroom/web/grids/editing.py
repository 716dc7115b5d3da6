"""The grids on one page of the editor, and the changes to house rules that they come to."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from fnmatch import fnmatchcase

from opsroom.engine.errors import BadTable, unknown
from opsroom.engine.rules.house import in_force, replaced_in
from opsroom.engine.rules.house_checks import allowed_values
from opsroom.engine.rules.house_text import Changes, Draft, with_entries
from opsroom.engine.rules.rulebook import SECTIONS, Rulebook
from opsroom.engine.rules.tables import Catalogue, Check, NamedNumber, Table
from opsroom.engine.wording import title_of
from opsroom.web.grids.family import FamilyGrid
from opsroom.web.grids.grid import Grid
from opsroom.web.grids.listed import CatalogueGrid, NumberGrid
from opsroom.web.grids.rolled import CheckGrid, TableGrid

_MOST_COMPANIONS = 3
_SECTION = "|".join(SECTIONS)
_AN_ENTRY = re.compile(
    rf"\[(?:{_SECTION})\.([\w-]+)\]|(?:(?<=^In )|(?<=cannot use ))(?:(?:{_SECTION})\.)?([\w-]+)"
)


def grid_for(name: str, draft: Draft) -> Grid:
    """`name` is an entry's id, a family's title, or the id of an entry that could be added."""
    rules, book = draft.rules, draft.book
    if pattern := rules.families.get(name):
        family = {id_: each for id_, each in book.tables.items() if fnmatchcase(id_, pattern)}
        return FamilyGrid.of(name, family, allowed_values(rules, book, draft.printed, min(family)))
    allowed = allowed_values(rules, book, draft.printed, name)
    match entry := book.entries.get(name):
        case Table():
            return TableGrid.of(name, entry, entry.title, allowed)
        case Check():
            return CheckGrid.of(name, entry, entry.title)
        case NamedNumber():
            return NumberGrid.of(name, entry, allowed)
        case Catalogue():
            shape = rules.rulebook.catalogues.get(name, entry)
            return CatalogueGrid.of(name, entry.rows, shape, rules.suggestions(book).items())
    if f"checks.{name}" in rules.may_add(book):
        return CheckGrid.of(name, None, title_of(name))
    if f"tables.{name}" in rules.may_add(book):
        return TableGrid.of(name, None, title_of(name), allowed)
    raise BadTable(unknown("entry", name, book.entries))


class Editing:
    """One entry's grid, and those of any entries that have to change together with it."""

    def __init__(self, name: str, draft: Draft) -> None:
        self.name, self._draft = name, draft
        self.grids = [grid_for(name, draft)]

    @property
    def replaced(self) -> list[str]:
        """The entries that "As printed" takes back: this, and those that its added rows need."""
        grid = self.grids[0]
        own = list(grid.tables) if isinstance(grid, FamilyGrid) else [grid.id]
        own += (
            self._companions(self._draft, self._draft.printed) if self._adds_rows(grid.id) else []
        )
        return [name for name in own if name in replaced_in(self._draft.book)]

    @property
    def has_odds(self) -> bool:
        return any(grid.dice is not None for grid in self.grids)

    def _adds_rows(self, name: str) -> bool:
        ours, printed = (e.catalogues.get(name) for e in (self._draft.book, self._draft.printed))
        return bool(ours and printed and len(ours.rows) > len(printed.rows))

    def fill_in(self, posted: Mapping[str, str]) -> None:
        self.grids[0].fill_in(posted)
        for name in posted.get("companions", "").split():
            with suppress(BadTable):
                self.grids.append(grid := grid_for(name, self._with_the_first_grid()))
                grid.fill_in(posted)

    def changes(self) -> Changes:
        """Only what differs from what stands. What is typed back as printed is printed again."""
        return self._changes_in(self.grids)

    def taken_back(self) -> Changes:
        """The entry as printed, with whatever had to change together with it."""
        return {**self._changes_in(self.grids[1:]), **dict.fromkeys(self.replaced)}

    def _changes_in(self, grids: list[Grid]) -> Changes:
        changes = {}
        for grid in grids:
            grid.tidy()
            if grid is not self.grids[0] and grid.dice == "":
                continue
            now, printed = (self._entries_in(grid, e) for e in (self._draft, self._as_printed))
            for name, entry in grid.entries().items():
                if entry != now.get(name):
                    changes[name] = None if entry == printed.get(name) else entry
        return changes

    def bring_in_companions(self, refusal: str) -> None:
        """Add the grids of the entries that this one refers to or calls for, or that are blamed."""
        draft, shown = self._with_the_first_grid(), [grid.id for grid in self.grids]
        blamed = [found[1] or found[2] for found in _AN_ENTRY.finditer(refusal)]
        if isinstance(self.grids[0], FamilyGrid):
            shown += self.grids[0].tables
        for name in dict.fromkeys([*blamed, *self._companions(draft, self._draft.book)]):
            with suppress(BadTable):
                self.grids += [] if name in shown else [grid_for(name, draft)]

    def in_plain_words(self, message: str) -> str:
        """A refusal of house rules, with titles in place of the ids that a TOML file has."""

        def title(found: re.Match[str]) -> str:
            entry = self._draft.book.entries.get(name := found[1] or found[2])
            is_new = found[1] or name in (grid.id for grid in self.grids)
            return f"“{entry.title if entry else title_of(name)}”" if entry or is_new else found[0]

        return _AN_ENTRY.sub(title, message)

    @property
    def _as_printed(self) -> Draft:
        return replace(self._draft, book=self._draft.printed)

    def _entries_in(self, grid: Grid, draft: Draft) -> Changes:
        with suppress(BadTable):
            return grid_for(self.name if grid is self.grids[0] else grid.id, draft).entries()
        return {}

    def _with_the_first_grid(self) -> Draft:
        """The house rules as the first grid would leave them, so that others offer its new rows."""
        draft, first = self._draft, replace(self.grids[0])
        first.tidy()
        with suppress(BadTable):
            text = with_entries(draft.text, first.entries(), draft.printed)
            return replace(draft, text=text, book=in_force(draft.printed, text))
        return draft

    def _companions(self, draft: Draft, earlier: Rulebook) -> list[str]:
        """Those that the entry refers to, and any that can be added now but could not earlier."""
        rules, names = draft.rules, []
        for name, catalogue in rules.rulebook.catalogues.items():
            for place in (each for places in catalogue.refers.values() for each in places):
                ids = [e for e in draft.book.entries if fnmatchcase(e, place.partition(".")[0])]
                if name == self.name and len(ids) <= _MOST_COMPANIONS:
                    names += ids
                elif self.name in ids and self.name in draft.book.catalogues:
                    names.append(name)
        with suppress(BadTable):
            called_for = [e for e in rules.may_add(draft.book) if e not in rules.may_add(earlier)]
            names += [each.partition(".")[2] for each in called_for]
        return [name for name in dict.fromkeys(names) if name != self.name]
