"""Telling a table's people from its headings, totals, vacancies and footnotes.

It goes by a row's shape and figures, so it works in any language, and no word drops a pilot.
A row is left out only on two kinds of evidence together. On one, it is asked about.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from opsroom.files.imports.vocabulary import says_total, says_unit

_TOO_SMALL_TO_TELL = 5
"""A figure below this equals the sum of those above it too often for that alone to matter."""
_SLIP = 0.2
"""A total that was added up by hand may be wrong by this share of itself."""
_LETTERED = re.compile(r"\W?(?:[A-F]|[IVX]+\.?)\W? \w+\.?|\w+ [A-F]")
_NO_NAME = re.compile(r"[\W_]*|[(\[].*[)\]]|.*:")


class Form(Enum):
    """What the text in the place of a name looks like."""

    FULL_NAME = auto()
    ONE_WORD = auto()
    UNCAPITALISED = auto()
    LETTERED = auto()
    """Like "A Flight", or like "A Smith"."""
    PROSE = auto()
    NO_NAME = auto()


@dataclass(frozen=True)
class Shape:
    number: int
    label: str
    """The text in the place of a name."""
    filled: set[int]
    """The other columns that have something in them."""
    figures: dict[int, float]
    """The figures that are not zero, by their columns."""
    is_known: bool
    """The row has the name or the id of a member, or a rank or medals in its name."""
    is_a_side: bool = False
    """All that is in the row is the name of a side, or begins with one."""


class Verdict(NamedTuple):
    is_in: bool
    why: str = ""
    is_sure: bool = True


class _Sum(NamedTuple):
    """How well a row's figures are the sums of some other rows'."""

    columns: int = 0
    rows: int = 0
    """The most rows that go to make up one of those figures."""


class _Sums:
    def __init__(self) -> None:
        self._sums: dict[int, float] = defaultdict(float)
        self._rows: Counter[int] = Counter()

    def add(self, row: Shape) -> None:
        for column, figure in row.figures.items():
            self._sums[column] += figure
            self._rows[column] += 1

    def fit(self, row: Shape) -> _Sum:
        equal = [column for column, figure in row.figures.items() if self._sums[column] == figure]
        return _Sum(len(equal), max((self._rows[each] for each in equal), default=0))


def form_of(label: str) -> Form:
    if _NO_NAME.fullmatch(label):
        return Form.NO_NAME
    words = re.sub(r"[\"'“”„\u2018\u2019«»()]", "", label).split() or [label]
    ends_small = words[-1].islower()
    if (
        re.search(r"\d|^\W", " ".join(words))
        or words[6:]
        or (words[2:] and ends_small and not label.islower())
    ):
        return Form.PROSE
    if _LETTERED.fullmatch(label):
        return Form.LETTERED
    if words[-1].islower():
        return Form.UNCAPITALISED
    return Form.FULL_NAME if words[1:] else Form.ONE_WORD


class Judge:
    """Judges each row of one table beside the others."""

    def __init__(self, rows: Sequence[Shape]) -> None:
        self._rows = rows
        self._form = {row.number: form_of(row.label) for row in rows}
        named = [row for row in rows if self._form[row.number] is not Form.NO_NAME]
        full = [row for row in named if row.filled]
        self._bare_is_odd = any(row.figures for row in named) or len(full) * 2 > len(named)
        self._ordinary = {row.number for row in (full if self._bare_is_odd else named)}
        self._forms = Counter(self._form[number] for number in self._ordinary)
        texts = Counter(column for row in full for column in row.filled - row.figures.keys())
        self._usual_columns = {n for n, count in texts.items() if count >= max(2, 0.6 * len(full))}
        self._columns: dict[int, list[float]] = defaultdict(list)
        for row in full:
            for column, figure in row.figures.items():
                self._columns[column].append(figure)
        self._runner_up = {
            n: max(sorted(each)[:-1], default=None) for n, each in self._columns.items()
        }
        self._sums = {column: sum(figures) for column, figures in self._columns.items()}
        self._words = Counter(word for row in rows for word in row.label.split() if word[2:])

    def verdicts(self) -> Iterator[Verdict]:
        above, in_this_run, below = _Sums(), _Sums(), self._sums_below()
        is_after_a_total = False
        for place, row in enumerate(self._rows):
            opens, closes = self._is_at_an_edge(place, -1), self._is_at_an_edge(place, +1)
            in_this_run = _Sums() if opens else in_this_run
            fit = max(above.fit(row), in_this_run.fit(row), below[place] if opens else _Sum())
            verdict = self._verdict(row, fit, opens, closes)
            if (
                verdict.is_in
                and is_after_a_total
                and self._is_unlike_the_names(row)
                and not row.is_known
            ):
                verdict = Verdict(
                    False, "it follows a total, and is unlike the names", is_sure=False
                )
            is_after_a_total = bool(fit.rows > 1 and not verdict.is_in and not opens)
            if verdict.is_in:
                above.add(row)
                in_this_run.add(row)
            else:
                in_this_run = _Sums()
            yield verdict

    def _sums_below(self) -> dict[int, _Sum]:
        """A total may come first. An ace often equals the rest, so only an odd label counts."""
        fits, below, in_this_run = {}, _Sums(), _Sums()
        for place, row in reversed(list(enumerate(self._rows))):
            in_this_run = _Sums() if self._is_at_an_edge(place, +1) else in_this_run
            fit = max(below.fit(row), in_this_run.fit(row))
            is_telling = fit.columns > 1 and fit.rows > 1
            fits[place] = fit if self._is_unlike_the_names(row) or is_telling else _Sum()
            below.add(row)
            in_this_run.add(row)
        return fits

    def _is_at_an_edge(self, place: int, step: int) -> bool:
        """Whether the next row in that direction is blank, or is no ordinary one."""
        beside = self._rows[place].number + step
        return beside not in self._ordinary

    def _is_unlike_the_names(self, row: Shape) -> bool:
        form, is_one = self._form[row.number], row.number in self._ordinary
        alike, others = self._forms[form] - is_one, len(self._ordinary) - is_one
        return form is not Form.FULL_NAME and others > 0 and alike * 2 < others

    def _verdict(self, row: Shape, fit: _Sum, opens: bool, closes: bool) -> Verdict:
        if row.is_known:
            return Verdict(True)
        if self._form[row.number] is Form.NO_NAME:
            if fit.columns:
                return Verdict(False, "its figures are the sums of the others'")
            return Verdict(False, "it has no name", is_sure=not row.figures)
        if row.is_a_side:
            # Among surnames, French or Welsh may be a man.
            is_a_man = self._form[row.number] is Form.FULL_NAME or not self._is_unlike_the_names(
                row
            )
            is_sure = row.label.isupper() or not is_a_man
            return Verdict(False, "it names a side", is_sure)
        if self._bare_is_odd and not row.filled:
            return self._of_a_bare_row(row, opens)
        return self._of_a_total(row, fit, opens, closes) or self._of_any_other(row, opens, closes)

    def _of_a_bare_row(self, row: Shape, opens: bool) -> Verdict:
        form, is_unlike = self._form[row.number], self._is_unlike_the_names(row)
        # "A Flight" has a "B Flight" beside it, which "A Smith" has not.
        is_one_of_a_run = any(self._words[word] > 1 for word in row.label.split())
        is_a_unit = form is Form.LETTERED and (is_one_of_a_run or says_unit(row.label))
        if is_unlike and (form is Form.PROSE or is_a_unit):
            return Verdict(False, "it is a heading or a note, with nothing beside it")
        is_likely = not is_unlike and not (opens and row.number + 1 in self._ordinary)
        return Verdict(is_likely, "it has nothing beside it, so it may be a heading", is_sure=False)

    def _of_a_total(self, row: Shape, fit: _Sum, opens: bool, closes: bool) -> Verdict | None:
        is_unlike, lacks = (
            self._is_unlike_the_names(row),
            bool(self._usual_columns - row.filled - row.figures.keys()),
        )
        if not (fit.columns * 2 > len(row.figures) or (fit.columns and is_unlike)):
            return None
        why = "its figures are the sums of the others'"
        is_placed = opens or closes or fit.columns > 1
        is_borne_out = fit.columns > 1 or (opens and closes) or says_total(row.label)
        if is_unlike and is_placed and (lacks or (fit.rows > 1 and is_borne_out)):
            return Verdict(False, why)
        is_telling = fit.columns > 1 or max(row.figures.values()) >= _TOO_SMALL_TO_TELL
        if is_unlike or lacks or (fit.rows > 1 and is_telling and is_placed):
            return Verdict(False, f"{why}, so it may be a total", is_sure=False)
        return None

    def _of_any_other(self, row: Shape, opens: bool, closes: bool) -> Verdict:
        # An ace at the top often nearly equals the rest, so a first row needs more against it.
        is_suspect = closes or says_total(row.label)
        if (opens or closes) and self._is_the_sum(row, within=_SLIP if is_suspect else 0):
            return Verdict(not is_suspect, "it may be a total", is_sure=False)
        if not self._is_unlike_the_names(row):
            return Verdict(True)
        form = self._form[row.number]
        if not row.figures and (form is not Form.ONE_WORD or self._forms[Form.FULL_NAME] > 1):
            return Verdict(False, "it is unlike the names, and has no figures", is_sure=False)
        if closes and len(self._ordinary) > 2 and self._tops_the_rest(row):
            why = "it comes last and tops the rest, as a total would"
            return Verdict(False, why, is_sure=False)
        return Verdict(True)

    def _tops_the_rest(self, row: Shape) -> bool:
        seconds = [(self._runner_up[column], figure) for column, figure in row.figures.items()]
        return bool(seconds) and all(second and second < figure for second, figure in seconds)

    def _is_the_sum(self, row: Shape, within: float) -> bool:
        """Whether a row that tops the rest could be their total, perhaps added up wrongly."""
        return self._tops_the_rest(row) and all(
            len(self._columns[column]) > 2
            and figure >= _TOO_SMALL_TO_TELL
            and abs(self._sums[column] - 2 * figure) <= within * figure
            for column, figure in row.figures.items()
        )
