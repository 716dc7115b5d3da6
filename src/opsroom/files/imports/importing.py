"""Importing a spreadsheet: into a campaign, or as part of a start from paper."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from opsroom.engine.campaign import Campaign
from opsroom.engine.errors import BadRoster
from opsroom.engine.play.imports import Books, Import
from opsroom.engine.sheets.importing import Rows
from opsroom.files.imports.decisions import Answers, Matter
from opsroom.files.imports.reader import read
from opsroom.files.imports.reading import Argument, Reading
from opsroom.files.imports.tabs import Tab, tabs_in

NOTHING_IMPORTED = "Nothing has been imported."


@dataclass(frozen=True)
class Job:
    """A spreadsheet, with all that the person has said about it."""

    tabs: Sequence[Tab]
    answers: Answers = field(default_factory=dict)
    side: str | None = None
    into: str | None = None
    seat: str | None = None

    def preview(self, campaign: Campaign) -> "Preview":
        """What importing would do, if every open question took its suggestion."""
        reading = self._read(campaign)
        if not reading.rows.rows:
            return Preview(reading, Import(list(reading.remarks()), waits=False))
        try:
            return Preview(reading, _enter(reading, campaign, dry_run=True))
        except BadRoster as error:
            reading = replace(reading, faults=[*reading.faults, *str(error).splitlines()])
            return Preview(reading, Import(list(reading.remarks()), waits=False))

    def run(
        self, campaign: Campaign, argument: Argument, *, suggested: bool, dry_run: bool
    ) -> Import:
        """All of it, or none. `argument` is for saying how to answer an open question."""
        reading = self._read(campaign)
        if (
            reading.bad_answers
            or not reading.can_be_entered
            or (reading.questions and not suggested)
        ):
            raise self.preview(campaign).refusal(argument, suggested=suggested)
        try:
            return _enter(reading, campaign, dry_run=dry_run)
        except BadRoster as error:
            raise BadRoster(f"{error}\n{NOTHING_IMPORTED}") from error

    def enter_as_previewed(self, campaign: Campaign) -> Import:
        """Import what `preview` showed, passing over any answers that no longer apply."""
        if not (reading := self._read(campaign)).can_be_entered:
            raise BadRoster(
                "\n".join(
                    [*map(reading.asks, reading.questions), *reading.faults, NOTHING_IMPORTED]
                )
            )
        return _enter(reading, campaign, dry_run=False)

    def _read(self, campaign: Campaign) -> Reading:
        books = campaign._books(self.seat)
        return read(self.tabs, books, self.answers, side=self.side, into=self.into, seat=self.seat)


@dataclass(frozen=True)
class Preview:
    reading: Reading = field(repr=False)
    """Two previews are the same to a person if they have the same outcome."""
    outcome: Import

    def refusal(self, argument: Argument, *, suggested: bool) -> BadRoster:
        reading = self.reading
        lines = [*reading.bad_answers, *reading.advice(argument), *reading.faults]
        if reading.questions and reading.can_be_entered and not suggested:
            lines.append(f"To take the first answer to each, add {argument('suggested', '', '')}.")
        return BadRoster("\n".join([*lines, NOTHING_IMPORTED]))


def _enter(reading: Reading, campaign: Campaign, *, dry_run: bool) -> Import:
    done = campaign._import(reading.rows, dry_run=dry_run)
    return replace(done, lines=[*reading.remarks(), *done.lines])


def answers_in(given: Mapping[Matter, Mapping[str, str] | None]) -> Answers:
    """Answers as a program gives them, where a row's number may be a number."""
    return {
        matter: {str(key): str(answer) for key, answer in (answers or {}).items()}
        for matter, answers in given.items()
    }


def in_python(name: str, key: str, value: str) -> str:
    return f"{name}s={ ({key: value})!r}" if key else f"{name}={value or True!r}"


def rows_from_paper(text: str, side: str, books: Books) -> Rows:
    """A start has no preview, so its journal says how the rows were read."""
    reading = read(tabs_in(text), books, {}, side=side, into=next(iter(books.lists)))
    if faults := [*map(reading.asks, reading.questions), *reading.faults]:
        advice = "Mend that, or leave the roster out and import it afterwards, when you can answer."
        raise BadRoster("\n".join([*faults, advice]))
    return replace(reading.rows, remarks=list(reading.remarks()))
