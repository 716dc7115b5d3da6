"""The grids of what is looked up and not rolled: numbers and catalogues."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from itertools import zip_longest
from typing import TypeAlias

from opsroom.engine.codec import Json
from opsroom.engine.errors import BadTable
from opsroom.engine.rules.house_checks import in_words
from opsroom.engine.rules.tables import AllowedValues, Catalogue, NamedNumber
from opsroom.engine.sheets.boxes import plain
from opsroom.engine.sheets.entering import as_typed
from opsroom.files.imports.vocabulary import camp_mentioned, words_in
from opsroom.web.grids.grid import Column, Grid, whole_number

Offers: TypeAlias = Collection[tuple[str, Sequence[str]]]
"""Patterns for `catalogue.column`, each with the texts to offer there."""

_LONG, _WIDE = 30, 16
_ALSO_CALLED = {
    "name": ["type", "aircraft", "plane", "model", "skill"],
    "count": ["number", "quantity", "qty", "owned", "models", "how many"],
    "role": ["class", "kind"],
    "side": ["nation", "country", "force"],
    "period": ["war", "era"],
    "rule": ["text", "effect"],
}
_OTHER_WORDS = {"scout": "fighter", "2seater": "two-seater", "y": "yes", "n": "no"}
_OTHER_WORDS |= {"true": "yes", "false": "no"}


@dataclass(kw_only=True)
class NumberGrid(Grid):
    kind = "number"

    @staticmethod
    def of(name: str, number: NamedNumber, allowed: AllowedValues) -> "NumberGrid":
        column = Column(f"Value: {in_words(allowed)}", is_a_number=True)
        rows = [[str(number.value)]]
        return NumberGrid(
            id=name, title=number.title, note=number.note, columns=[column], rows=rows
        )

    def entries(self) -> dict[str, Json]:
        typed = "".join(cell for row in self.rows for cell in row)
        return {self.id: {"value": whole_number(typed, f"In {self.id}")}}


@dataclass(kw_only=True)
class CatalogueGrid(Grid):
    kind = "catalogue"

    shape: Catalogue
    """The catalogue as it is shipped, which says what each column holds."""

    @staticmethod
    def of(
        name: str, rows: Sequence[dict[str, Json]], shape: Catalogue, offers: Offers = ()
    ) -> "CatalogueGrid":
        grid = CatalogueGrid(
            id=name,
            title=shape.title,
            note=shape.note,
            columns=[
                _column(key, shape, _offered(f"{name}.{key}", offers)) for key in shape.columns
            ],
            grows=not shape.single,
            shape=shape,
        )
        grid.show(rows)
        return grid

    def show(self, rows: Sequence[dict[str, Json]]) -> None:
        in_full = (self.shape.if_blank | row for row in rows)
        self.rows = [[_shown(row.get(key, "")) for key in self.shape.columns] for row in in_full]

    def paste(self, text: str) -> None:
        super().paste(text)
        for row in self.rows:
            for place, (key, column) in enumerate(
                zip(self.shape.columns, self.columns, strict=True)
            ):
                if not row[place] and (usual := self.shape.if_blank.get(key)):
                    row[place] = self.assumed[column.title] = _shown(usual)
                row[place] = row[place] or _shown(self.shape.if_blank.get(key, ""))
                if column.choices and row[place] not in column.choices:
                    row[place] = _loosely(row[place], key, column.choices)

    def _places_without_a_header(self, rows: Sequence[Sequence[str]]) -> Sequence[int | None]:
        """Where columns are left out, each of the rest goes to the first that can hold it."""
        pasted = [list(filter(None, cells)) for cells in zip_longest(*rows)]
        if len(pasted) == len(self.columns):
            return range(len(pasted))
        places: dict[str, int | None] = dict.fromkeys(self.shape.columns)
        columns = dict(zip(places, self.columns, strict=True))
        for place, cells in enumerate(pasted):
            free = [key for key in places if places[key] is None]
            fitting = [key for key in free if all(_suits(e, key, columns[key]) for e in cells)]
            plain_text = [e for e in free if not (columns[e].choices or columns[e].is_a_number)]
            places[[*fitting, *plain_text, *free][0]] = place
        return list(places.values())

    def entries(self) -> dict[str, Json]:
        rows = []
        for number, cells in enumerate(self.rows, start=1):
            row = {}
            for key, cell in zip(self.shape.columns, cells, strict=True):
                if cell:
                    row[key] = self._value(key, cell, f"In {self.id}, row {number}, {key}")
                elif (blank := self._if_blank(key)) is not None:
                    row[key] = blank
            if "id" in self.shape.columns and "name" in row:
                row.setdefault("id", "-".join(words_in(row["name"])))
            rows.append(row)
        return {self.id: {"rows": rows}}

    def _if_blank(self, key: str) -> Json:
        """A blank cell is left out of its row, unless every row needs it and may have it empty."""
        printed = (row.get(key) for row in self.shape.rows if self.shape.needs(key))
        return self.shape.if_blank.get(key, next((e for e in printed if e in ("", [])), None))

    def _value(self, key: str, text: str, where: str) -> Json:
        kinds = self.shape.columns[key]
        if bool in kinds:
            return {"yes": True, "no": False}.get(text, text)
        if list in kinds:
            return [part.strip() for part in text.split(",") if part.strip()]
        if float in kinds:
            try:
                return float(text.replace(",", "."))
            except ValueError:
                raise BadTable(f"{where}: give a number, not {text!r}.") from None
        return text if str in kinds else whole_number(text, where)


def _offered(column: str, offers: Offers) -> Sequence[str] | None:
    return next((texts for pattern, texts in offers if fnmatchcase(column, pattern)), None)


def _column(key: str, shape: Catalogue, offered: Sequence[str] | None) -> Column:
    kinds, printed = shape.columns[key], [row[key] for row in shape.rows if key in row]
    texts = list(dict.fromkeys(each for each in printed if isinstance(each, str) and each))
    example = (
        shape.if_blank.get(key)
        or shape.example.get(key)
        or (printed[0] if list in kinds and printed else "")
    )
    is_long = offered is None and any(len(_shown(each)) > _LONG for each in (*printed, example))
    return Column(
        key.replace("_", " ").capitalize(),
        ["yes", "no"] if bool in kinds else shape.choices.get(key, ()),
        offered if offered is not None else () if is_long else texts,
        _shown(example),
        is_a_number=kinds <= {int, float},
        is_long=is_long,
        is_wide=any(len(each) > _WIDE for each in offered or ()),
        also_called=_ALSO_CALLED.get(key, ()),
    )


def _shown(value: Json) -> str:
    return "" if value == [] else as_typed(value)


def _loosely(text: str, key: str, choices: Sequence[str]) -> str:
    """A side may be given as a nation or a service. The Allied one is always the first choice."""
    if key == "side" and (camp := camp_mentioned(text)):
        return choices[0] if camp == "allied" else choices[-1]
    return other if (other := _OTHER_WORDS.get(plain(text), "")) in choices else text


def _suits(text: str, key: str, column: Column) -> bool:
    if column.choices:
        return _loosely(column.spelt(text), key, column.choices) in column.choices
    return column.is_a_number and text.lstrip("-").isdigit()
