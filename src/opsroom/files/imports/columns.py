"""What each column of a table means."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from opsroom.airwar.people.short_forms import short_forms
from opsroom.engine.sheets.boxes import plain
from opsroom.engine.sheets.importing import NAME
from opsroom.files.imports.decisions import OUT, Decider, Decision, Matter
from opsroom.files.imports.layout import Headings, Table, figure_in
from opsroom.files.imports.targets import Target, boxes_among, headings_for
from opsroom.files.imports.vocabulary import HEADINGS, HEADINGS_OF_THINGS, words_in

AS_TYPED, FIRST_NAME, SURNAME = "name_as_typed", "first_name", "surname"
SIDE, NATIONALITY, ID, STATUS = "side", "nationality", "id", "status"
TICKED = f"{STATUS}:"
"""How the meaning begins of a column that says whether a man has one status: `status:killed`."""
OF_NAMES = (NAME, AS_TYPED, SURNAME, FIRST_NAME)

_OF_PEOPLE = {
    AS_TYPED: "Name, just as typed",
    FIRST_NAME: "First name",
    SURNAME: "Surname",
    NATIONALITY: "Nationality",
}


@dataclass(frozen=True)
class Column:
    index: int
    letter: str
    heading: str
    decision: Decision

    @property
    def meaning(self) -> str:
        return self.decision.taken or OUT

    @property
    def called(self) -> str:
        return self.heading or f"column {self.letter}"


class Meanings:
    """What a column can mean, for some listings."""

    def __init__(self, targets: Sequence[Target]) -> None:
        self._boxes = boxes_among(reversed(targets))
        self._are_people = any(each.listing.are_people for each in targets)
        self.titles = {NAME: "Name"} | (_OF_PEOPLE if self._are_people else {})
        self.titles |= {SIDE: "Side", **{key: box.title for key, box in self._boxes.items()}}
        self.titles[ID] = "Id, from an export"
        of_names = headings_for([NAME, SURNAME]) | (
            set() if self._are_people else HEADINGS_OF_THINGS
        )
        self.headings = Headings(headings_for(self.titles) | of_names, of_names)

    def columns_of(self, table: Table, decider: Decider) -> list[Column]:
        keys = [list(_keys(table, index)) for index in range(len(table.letters))]
        guesses = self._guesses(table)
        columns: list[Column] = []
        # A column that the person has given a meaning takes it from any that only guessed it.
        for index in sorted(guesses, key=lambda n: not decider.answer_to(Matter.COLUMN, keys[n])):
            heading, letter = table.headings[index], table.letters[index]
            guess, doubt = guesses[index]
            if rival := next(
                (e for e in columns if e.meaning == guess and _is_single(guess)), None
            ):
                is_settled = doubt or rival.decision.given or plain(heading) in HEADINGS_OF_THINGS
                also = (
                    f"{rival.called} and {heading} could each be the {self.titles[guess].lower()}."
                )
                guess, doubt = OUT, "" if is_settled else also
            options = {OUT: "Leave out", **self.titles, **self._ticked(guess)}
            why = f"Column {letter}: {doubt}" if doubt else ""
            decision = Decision(Matter.COLUMN, keys[index], why, options, guess, bool(doubt))
            columns.append(Column(index, letter, heading, decider.decide(decision)))
        return sorted(columns, key=lambda each: each.index)

    def _guesses(self, table: Table) -> dict[int, tuple[str, str]]:
        """The guess and any doubt for each column that is in use, with the surest first."""
        used = [
            n for n, e in enumerate(table.headings) if e or any(ln.cells[n] for ln in table.lines)
        ]
        headings = {index: plain(table.headings[index]) for index in used}
        exact = {plain(key): key for key in self.titles}
        sure = {index: exact[heading] for index, heading in headings.items() if heading in exact}
        sure |= {
            n: found for n in used if n not in sure and (found := self._usual(table.headings[n]))
        }
        names = self._names(table, sure, used)
        guesses = {index: (meaning, "") for index, meaning in sure.items()} | names
        return guesses | {n: self._unknown(table.headings[n]) for n in used if n not in guesses}

    def _usual(self, heading: str) -> str | None:
        if key := next((e for e in self.titles if plain(heading) in HEADINGS.get(e, ())), None):
            return key
        if not (heading and (box := self._boxes.get(STATUS))):
            return None
        if box.takes(heading):
            return TICKED + box.nearest(heading)
        usual = (plain(word) for words in short_forms().statuses.values() for word in words)
        return TICKED + heading if plain(heading) in usual else None

    def _names(
        self, table: Table, sure: dict[int, str], used: list[int]
    ) -> dict[int, tuple[str, str]]:
        """Whatever has to change so that there is one name in a row."""
        found = {meaning: index for index, meaning in reversed(sure.items()) if meaning in OF_NAMES}
        if found.keys() == {NAME, SURNAME}:
            return {found[NAME]: (FIRST_NAME, "")}
        if found.keys() == {NAME, FIRST_NAME}:
            return {found[NAME]: (SURNAME, "")}
        if found.keys() == {NAME, FIRST_NAME, SURNAME}:
            return {found[FIRST_NAME]: (OUT, ""), found[SURNAME]: (OUT, "")}
        if found:
            return {}
        if headed := self.headings.names_in(table.headings):
            return {headed[0]: (NAME, "")}

        def variety(index: int) -> int:
            return len({e.cells[index] for e in table.lines if figure_in(e.cells[index]) is None})

        likeliest = max((index for index in used if index not in sure), key=variety, default=None)
        doubt = "No column is headed Name or Pilot. Does this one have the names?"
        return {} if likeliest is None else {likeliest: (NAME, doubt)}

    def _unknown(self, heading: str) -> tuple[str, str]:
        """A heading that is nearly a box's, or has a box's among its words, is asked about."""
        keys = {form: key for key in self._boxes if key != NAME for form in headings_for([key])}
        alike = get_close_matches(plain(heading), keys, 1, 0.85)
        if forms := alike or [word for word in words_in(heading) if word in keys]:
            return keys[forms[0]], f"Is {heading} the {self.titles[keys[forms[0]]].lower()}?"
        for word in words_in(heading):
            if (ticked := self._usual(word) or "").startswith(TICKED):
                return ticked, f"Does {heading} say who is {ticked.removeprefix(TICKED)}?"
        return OUT, ""

    def _ticked(self, guess: str) -> dict[str, str]:
        statuses = list(self._boxes[STATUS].choices) if STATUS in self._boxes else []
        statuses += [guess.removeprefix(TICKED)] if guess.startswith(TICKED) else []
        return {TICKED + each: f"{each[0].upper()}{each[1:]}, yes or no" for each in statuses}


def faults_in(columns: Sequence[Column]) -> Iterator[str]:
    if not any(each.meaning in OF_NAMES for each in columns):
        yield "No column has the names. A roster needs that one at least."
    first: dict[str, Column] = {}
    for column in (each for each in columns if _is_single(each.meaning)):
        if (other := first.setdefault(column.meaning, column)) is not column:
            yield f"{other.called} and {column.called} cannot both be the {column.meaning}."


def _is_single(meaning: str) -> bool:
    return meaning not in (OUT, FIRST_NAME) and not meaning.startswith(TICKED)


def _keys(table: Table, index: int) -> Iterator[str]:
    """A column goes by the address of its heading, by its letter or by the heading itself."""
    letter, heading = table.letters[index], table.headings[index]
    yield f"{table.tab}!{letter}{table.header.number if table.header else ''}"
    if letter not in map(str.upper, table.headings):
        yield letter
    if heading and table.headings.count(heading) == 1:
        yield heading
