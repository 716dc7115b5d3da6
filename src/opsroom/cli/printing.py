"""Views, journals and rule sets, laid out for a terminal."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby

from opsroom.cli.sketching import sketch, sparkline
from opsroom.cli.terminal import paragraph, say, table
from opsroom.engine.campaign import Campaign
from opsroom.engine.codec import Json
from opsroom.engine.history.correction import Correction
from opsroom.engine.history.lines import LineOfPlay
from opsroom.engine.play.view import Entry, TableView, View
from opsroom.engine.rules.boards import Board, Cards, Diagram, Facts, Grid, Place, Series
from opsroom.engine.rules.description import Description, TableHelp
from opsroom.engine.rules.journal import Tone
from opsroom.engine.rules.odds import Odds, as_fraction, as_percentage
from opsroom.engine.rules.options import typed
from opsroom.engine.sheets.pages import Page
from opsroom.engine.wording import counted, title_of

WAITS = "That will take effect when the open step ends."

_COLOURS = {
    Tone.GOOD: "green",
    Tone.BAD: "red",
    Tone.WARNING: "yellow",
    Tone.KILL: "cyan",
    Tone.LOSS: "red",
    Tone.MEDAL: "magenta",
    Tone.PROMOTION: "magenta",
}


def as_json(value: Json) -> None:
    print(json.dumps(value, indent=2))


def journal(entries: Iterable[Entry], *, ids: bool = False) -> None:
    for moment, lines in groupby(entries, key=lambda entry: entry.moment):
        say(f"\n{title_of(moment)}  ({moment})", bold=True, underline=True)
        for entry in lines:
            origin = f" [{entry.roll.origin}]" if entry.roll else ""
            is_news = entry.tone not in (Tone.PLAIN, Tone.WARNING)
            say(f"  {entry.text}{origin}", fg=_COLOURS.get(entry.tone), bold=is_news)
            if ids and entry.question:
                say(f"    question {entry.question}", dim=True)
            if ids and entry.roll:
                say(f"    roll {entry.roll.id}", dim=True)


def besides(seen: Iterable[Entry], entries: Iterable[Entry]) -> Iterator[Entry]:
    """New lines are not always the last: an action's go in ahead of the open step's."""
    known = Counter(entry.step for entry in seen)
    for entry in entries:
        known[entry.step] -= 1
        if known[entry.step] < 0:
            yield entry


def correction(found: Correction) -> None:
    for mark, colour, entries in [("-", "red", found.struck_out), ("+", "green", found.written)]:
        for entry in entries:
            say(f"{mark} {title_of(entry.moment)}: {entry.text}", fg=colour)
    say("\nAs things stand now:", bold=True)
    for change in found.changes or ["No pilot, aircraft or score changes."]:
        say(f"  {change}")


def lines_of_play(lines: Sequence[LineOfPlay]) -> None:
    if not lines:
        say("No line of play has been left.")
        return
    rows = [
        (
            line.id,
            f"{line.left.astimezone():%Y-%m-%d %H:%M}" if line.left else "not recorded",
            title_of(line.parted_at) if line.parted_at else "the end",
            title_of(line.step) if line.step else "the end",
            line.missions,
        )
        for line in lines
    ]
    table("Lines of play", ["Line", "Left", "Parts at", "Got to", "Missions"], rows)
    say("\nTo take one up again: opsroom redo FILE --line N")


def sheets(pages: Sequence[Page], *, in_full: bool) -> None:
    if not in_full:
        rows = [(page.id, page.name, page.side or "") for page in pages]
        table("Record sheets", ["Id", "Name", "Roster"], rows)
    for page in pages if in_full else ():
        fields = [(f.key, f.value, f.hint or ", ".join(f.choices)) for f in page.fields]
        table(f"{page.name} ({page.id})", ["Field", "Value", "Takes"], fields)


@contextmanager
def what_follows(campaign: Campaign, seat: str | None) -> Iterator[None]:
    """Prints the lines that the block adds to the journal, and then what is asked next."""
    seen = campaign.log(seat=seat)
    yield
    journal(besides(seen, campaign.log(seat=seat)))
    shown = campaign.show(seat=seat, brief=True)
    boards(board for board in shown.boards if board.place is Place.PINNED)
    next_up(shown)


def view(shown: View) -> None:
    say(f"{shown.title}: {title_of(shown.step) if shown.step else 'finished'}", bold=True)
    # What an answer needs comes last, next to the question. A result has none, and comes first.
    needed_last = sorted(shown.boards, key=lambda board: board.place is Place.NEEDED)
    boards(shown.boards if shown.finished else needed_last)
    for each in shown.tables:
        open_table(each, shown)
    if shown.actions:
        table("Actions", ["Id", "Action"], [(each.id, each.prompt) for each in shown.actions])
    if shown.stops:
        table("Auto-play can stop at", ["Id", "Stop"], list(shown.stops.items()))
    next_up(shown)


def open_table(at: TableView, shown: View) -> None:
    say(f"\n{at.name} ({title_of(at.step)}): {shown.named(at.seats)}", bold=True, underline=True)
    boards(at.boards)


def next_up(shown: View) -> None:
    for question in shown.questions:
        at = f", at {question.table}" if question.table else ""
        say(f"\n{question.prompt}", bold=True)
        say(f"  question {question.id}, for {question.seat}{at}")
        say(f"  suggested answer: {json.dumps(question.suggested, ensure_ascii=False)}")
    if not shown.questions:
        say(f"\n{standstill(shown)}")


def standstill(shown: View) -> str:
    if shown.finished and isinstance(result := shown.boards[0], Facts):
        return f"The campaign is over. {result.text}"
    return f"Waiting for {shown.awaited}."


def played(shown: View, start: int) -> None:
    say(f"Played {counted(shown.missions - start, 'mission')}.", err=True)
    boards(board for board in shown.boards if board.place is not Place.APART)
    next_up(shown)


def boards(shown: Iterable[Board]) -> None:
    for board in shown:
        match board:
            case Facts(place=Place.PINNED):
                facts = "; ".join(f"{label}: {value}" for label, value in board.facts.items())
                say(f"{board.title}. {facts}", bold=True)
            case Facts():
                table(board.title, [], list(board.facts.items()), text=board.text)
            case Diagram():
                table(board.title, [], list(board.facts.items()), text=board.text)
                say(sketch(board.marks))
            case Series():
                rows = [(name, sparkline(line), line[-1]) for name, line in board.lines.items()]
                table(f"{board.title}, mission by mission", [], rows)
            case Grid():
                table(board.title, board.columns, board.rows, marked=board.marked)
            case Cards():
                say(f"\n{board.title}", bold=True, underline=True)
                for card in board.cards:
                    table(f"{card.name} ({card.note})", [], list(card.facts.items()))


def odds(found: Odds, modifier: int) -> None:
    dice = found.dice + (f" {modifier:+}" if modifier else "")
    rows = [(name, as_fraction(each), as_percentage(each)) for name, each in found.outcomes.items()]
    table(f"{found.title}, {dice} [{found.origin}]", ["Outcome", "Exactly", "About"], rows)


def rule_sets(described: Iterable[Description]) -> None:
    for each in described:
        say(f"{each.id}: {each.title}", bold=True)
        paragraph(f"{each.summary} {each.credit}\n")


def rule_set(described: Description) -> None:
    rule_sets([described])
    options = [
        (o.name, typed(o.default), f"{o.help} Takes {o.accepts}.") for o in described.options
    ]
    table("Options", ["Name", "Default", "Meaning"], options)
    if described.starters:
        paragraph(f"Starters, for `new --starter`: {', '.join(described.starters)}.")
    for heading, sentences in described.in_words.items():
        table(heading, [], [(each,) for each in sentences])
    tables(described.tables)
    rulings = [(each.id, f"{each.text}\n{each.why}\n") for each in described.rulings]
    table("Our rulings", ["Id", "Ruling, and why"], rulings)


def tables(described: Iterable[TableHelp]) -> None:
    for each in described:
        dice = f", {each.dice}" if each.dice else ""
        table(f"{each.id}: {each.title}{dice} [{each.origin}]", each.columns, each.rows)
        if each.note:
            paragraph(each.note, "italic")
