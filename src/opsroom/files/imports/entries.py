"""Turning the rows that are in into what the engine enters."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from opsroom.engine.sheets.boxes import NONE, Box
from opsroom.engine.sheets.importing import NAME, NEW, Row
from opsroom.engine.sheets.ledger import Member
from opsroom.engine.wording import listed
from opsroom.files.imports.columns import OF_NAMES, STATUS, TICKED, Column
from opsroom.files.imports.decisions import OUT, Decider
from opsroom.files.imports.matching import Claim, Matcher, Register, is_our_export
from opsroom.files.imports.names import Name
from opsroom.files.imports.reading import RowRead
from opsroom.files.imports.targets import Target, boxes_of
from opsroom.files.imports.values import NO_ENTRY, Cell, Values

_Boxes = dict[str, Box[Any]]


@dataclass(frozen=True)
class Entry:
    row: RowRead
    name: Name
    id: str
    columns: Sequence[Column]
    cells: dict[str, list[str]]
    """The cells that say something, by the meanings of their columns."""

    @property
    def claim(self) -> Claim:
        return Claim(self.row.where, self.row.decision.keys, self.name, self.id)

    def cell(self, text: str, *meanings: str) -> Cell:
        """Some text as the cell of the first column with one of those meanings, or of the name."""
        columns = (
            e for meaning in (*meanings, *OF_NAMES) for e in self.columns if e.meaning == meaning
        )
        return Cell(text, self.row.where, next(columns).called)

    def ticks(self) -> list[tuple[Column, Cell]]:
        columns = (each for each in self.columns if each.meaning.startswith(TICKED))
        texts = ((column, self.row.line.cells[column.index]) for column in columns)
        return [
            (e, Cell(text, self.row.where, e.called))
            for e, text in texts
            if text not in ("", *NO_ENTRY)
        ]


class Entries:
    def __init__(self, targets: Sequence[Target], decider: Decider) -> None:
        self._registers = {each.side: Register(each) for each in targets}
        self._targets, self._decider = targets, decider
        self._entries: list[Entry] = []
        self.are_people = any(each.listing.are_people for each in targets)
        self.values = Values(decider)
        self.faults: list[str] = []

    def __len__(self) -> int:
        return len(self._entries)

    def add(self, entry: Entry) -> None:
        self._entries.append(entry)

    def knowing(self, name: Name) -> list[Target]:
        return [each.target for each in self._registers.values() if each.called(name)]

    def takes_any_name(self, *, has_more: bool) -> bool:
        """Things have names of every shape, so only a row that lacks what it needs is in doubt."""
        return not self.are_people and (has_more or not any(e.listing.needs for e in self._targets))

    def settle(self) -> list[Row]:
        by_side: dict[str | None, list[Entry]] = defaultdict(list)
        for entry in self._entries:
            if entry.name.typed:
                by_side[entry.row.side].append(entry)
            else:
                self.faults.append(f"{entry.row.where} has no name. Give it one, or leave it out.")
        for entry in by_side.pop(None, []):
            self._try_without_a_side(entry)
        claims = [entry.claim for entries in by_side.values() for entry in entries]
        trusts_ids = is_our_export(claims, list(self._registers.values()))
        return [
            row
            for side, register in self._registers.items()
            for row in self._rows_for(register, by_side[side], trusts_ids)
        ]

    def _try_without_a_side(self, entry: Entry) -> None:
        """Its values are tried on the likeliest side, so that all its faults come together."""

        def fit(target: Target) -> int:
            tried = [
                (target.boxes[key], e[0]) for key, e in entry.cells.items() if key in target.boxes
            ]
            return sum(box.takes(text) + bool(box.nearest(text)) for box, text in tried)

        likeliest = max(self._targets, key=fit)
        self._cells(entry, likeliest.boxes, likeliest.side, is_new=True)

    def _rows_for(
        self, register: Register, entries: Sequence[Entry], trusts_ids: bool
    ) -> Iterator[Row]:
        target, taken_by = register.target, defaultdict(list)
        matcher = Matcher(
            register, [e.claim for e in entries], self._decider, trusts_ids=trusts_ids
        )
        for entry in entries:
            others = (each.name for each in self.knowing(entry.name) if each is not target)
            entry.row.match = match = matcher.match(
                entry.claim, next(others, "") if self.are_people else ""
            )
            if match.taken == OUT:
                continue
            member = register.by_id.get(str(match.taken))
            boxes = boxes_of(member) if member else target.boxes
            if name := self._name(entry, member, boxes, target.side):
                entry.row.name = name
                cells = {NAME: name} | self._cells(entry, boxes, target.side, is_new=not member)
                taken_by[match.taken].append(entry.row.where)
                yield Row(entry.row.where, cells, target.side, str(match.taken))
        for who, rows in taken_by.items():
            if who != NEW and rows[1:]:
                self.faults.append(
                    f"{listed(rows)} cannot each be {register.by_id[str(who)].name}."
                )

    def _name(self, entry: Entry, member: Member | None, boxes: _Boxes, side: str) -> str | None:
        """A member keeps his own spelling, unless the row has his id and so can rename him."""
        if member and (entry.id != member.id or entry.name.typed == member.name):
            return member.name
        name = entry.name
        # What a sheet has no box for stays in the name, rather than be lost.
        rank = "" if "rank" in boxes else name.rank
        medals = "" if "medals" in boxes else name.medals
        text = " ".join(filter(None, [rank, name.bare, medals]))
        return self.values.text_for(boxes[NAME], entry.cell(text), side) if boxes else text

    def _cells(self, entry: Entry, boxes: _Boxes, side: str, *, is_new: bool) -> dict[str, str]:
        name = entry.name
        texts = {key: each[0] for key, each in entry.cells.items() if key in boxes and key != NAME}
        if name.rank and "rank" in boxes:
            texts.setdefault("rank", name.rank)
        if name.medals and "medals" in boxes:
            # Letters after a name are seldom all that a man has, so they take nothing away.
            held = texts.get("medals", NONE if is_new else boxes["medals"].shown)
            texts["medals"] = f"{held}, {name.medals}"
        said = [entry.cell(each, STATUS) for each in (texts.pop(STATUS, ""), name.status) if each]
        cells: dict[str, str | None] = {}
        for key, text in texts.items():
            # A sheet may hold what its box would no longer take, and an export must come back.
            is_held = not is_new and text == str(boxes[key].shown)
            cells[key] = (
                text if is_held else self.values.text_for(boxes[key], entry.cell(text, key), side)
            )
        if STATUS in boxes:
            cells[STATUS] = self.values.status_in(boxes[STATUS], said, entry.ticks(), side)
        return {key: text for key, text in cells.items() if text is not None}
