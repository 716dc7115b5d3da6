"""Making each cell something that its box takes. A value is asked about only once."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from opsroom.airwar.people.airmen import Casualty, Status
from opsroom.engine.errors import BadAnswer
from opsroom.engine.sheets.boxes import NONE, Box, parts_of, plain
from opsroom.files.imports.columns import TICKED, Column
from opsroom.files.imports.decisions import OUT, Decider, Decision, Matter

NO_ENTRY = ("-", "--", "\N{EN DASH}", "\N{EM DASH}", "n/a", "N/A")
_AN_ERROR = re.compile(r"#[A-Z][A-Z/0_.]+[!?]?|#{3,}|Err:\d{3}")
_YES = ("yes", "y", "true", "1", "x", "ja", "oui", "✓", "✔", "†", "*")
_NO = ("no", "n", "false", "0", "nein", "non")
_A_DATE = re.compile(r"\d+[./ -]\d+.*|\d{4,}|[^\W\d]{3,}\.? ?\d.*|\d+\w{0,2}[ ./-]+[^\W\d]{3}.*")


class Cell(NamedTuple):
    text: str
    row: str
    column: str
    """What messages call the row and the column."""


def is_an_error(text: str) -> bool:
    """Whether a cell holds a spreadsheet's own complaint, such as #REF!."""
    return bool(_AN_ERROR.fullmatch(text))


class Values:
    def __init__(self, decider: Decider) -> None:
        self._decider = decider
        self._first_side: dict[str, str] = {}
        self._settled: dict[tuple[str, str, str], Decision | None] = {}
        self.cells: dict[str, list[Cell]] = defaultdict(list)
        """The cells that each decision is about, by its key."""

    def text_for(self, box: Box[Any], cell: Cell, side: str) -> str | None:
        """What to enter in the box, or None to leave the box as it is."""
        if not box.is_a_list or is_an_error(cell.text):
            return self._one(box, cell, side)
        parts = [self._one(box, cell._replace(text=each), side) for each in parts_of(cell.text)]
        return ", ".join(filter(None, parts)) or (NONE if plain(cell.text) == NONE else None)

    def _one(self, box: Box[Any], cell: Cell, side: str) -> str | None:
        if (side, box.key, cell.text) not in self._settled:
            self._settled[side, box.key, cell.text] = self._decision(box, cell.text, side)
        if not (decision := self._settled[side, box.key, cell.text]):
            return cell.text
        self.cells[decision.key].append(cell)
        return None if decision.taken == OUT else decision.taken

    def _decision(self, box: Box[Any], text: str, side: str) -> Decision | None:
        """None for text that plainly is what it says."""
        fault, guess = _fault_in(text, box), "" if is_an_error(text) else box.nearest(text)
        for_this_side, for_any = f"{side} {box.title}:{text}", f"{box.title}:{text}"
        is_first = self._first_side.setdefault(for_any, side) == side
        keys = [
            for_this_side,
            *([text] if fault else []),
            for_any,
            *([] if is_first else [for_this_side]),
        ]
        if not fault:
            is_reworded = plain(guess) != plain(text) and bool(box.choices or box.is_a_list)
            if not (is_reworded and box.takes(guess) and box.read(guess) == box.read(text)):
                guess = text
            if guess == text and not self._decider.answer_to(Matter.VALUE, keys):
                return None
        decision = Decision(
            Matter.VALUE,
            keys,
            fault or f"{box.title}: {text}",
            {each: each for each in (*box.choices, guess) if each} | {OUT: "Leave out"},
            guess or OUT,
            is_in_doubt=bool(fault),
            takes_any_text=not box.choices,
        )
        return self._decider.decide(decision, lambda answer: _checked(answer, box))

    def status_in(
        self, box: Box[Any], said: Sequence[Cell], ticks: Sequence[tuple[Column, Cell]], side: str
    ) -> str | None:
        """The gravest of the statuses that a row gives, in words or by a tick in a column."""
        cells = list(said)
        for column, cell in ticks:
            status = column.meaning.removeprefix(TICKED)
            if self._is_ticked(cell):
                cells.append(cell._replace(text=status))
            elif box.takes(status) and not _gravity(box.read(status)):
                cells.append(cell._replace(text=f"not {column.called}"))
        taken = (self.text_for(box, cell, side) for cell in cells)
        return max(filter(None, taken), key=lambda each: _gravity(box.read(each)), default=None)

    def _is_ticked(self, cell: Cell) -> bool:
        word = cell.text.casefold()
        if word in _NO:
            return False
        if word in (*_YES, cell.column.casefold()) or _A_DATE.fullmatch(word):
            return True
        keys = [f"{cell.column}:{cell.text}"]
        why, options = f"{cell.text[:80]!r} is not yes, no or a date.", {"yes": "Yes", "no": "No"}
        decision = self._decider.decide(Decision(Matter.VALUE, keys, why, options, None, True))
        self.cells[decision.key].append(cell)
        return decision.taken == "yes"


def _fault_in(text: str, box: Box[Any]) -> str:
    """Why a box does not take some text, without the choices, which are offered apart."""
    if is_an_error(text):
        return f"{text} is an error in the spreadsheet."
    try:
        box.read(text)
    except BadAnswer as error:
        return re.split(" Did you mean| Choose from", str(error))[0][:200]
    return ""


def _checked(answer: str, box: Box[Any]) -> str:
    if plain(answer) == OUT:
        return OUT
    box.read(answer)
    return answer


def _gravity(status: object) -> int:
    if not isinstance(status, Status):
        return int(bool(status))
    is_killed = status.casualty is Casualty.KILLED
    return status.is_away + 2 * status.is_gone + status.is_fallen + is_killed
