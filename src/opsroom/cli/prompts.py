"""Each kind of question, asked a line at a time, so that it works in any terminal or pipe."""

import re
from collections.abc import Callable, Sequence
from functools import partial, singledispatch
from typing import Any, TypeVar

from opsroom.airwar.missions.debrief import Debrief, Part
from opsroom.cli.terminal import complain, say
from opsroom.engine.codec import Json
from opsroom.engine.errors import BadAnswer, NotAllowed
from opsroom.engine.rules.questions import (
    AUTO,
    Allocation,
    Choice,
    Entries,
    Flag,
    Form,
    Number,
    Option,
    Pick,
    Purchase,
    Question,
    Register,
    Text,
    Throw,
)
from opsroom.engine.wording import spell

T = TypeVar("T")


class Command(Exception):
    """A line that began with a slash. It abandons whatever was being asked."""

    def __init__(self, word: str) -> None:
        self.word = word


def choose(prompt: str, options: list[Option]) -> str:
    if not options:
        raise NotAllowed("There is none on offer just now.")
    return str(ask(Choice(prompt, options)))


@singledispatch
def ask(question: Question[Any]) -> Json:
    raise NotImplementedError(question.kind)


@ask.register(Choice)
def _choice(question: Choice[Option]) -> Json:
    _list(question.prompt, question.options)
    return _until_it_fits(question, "Number", lambda line: _id_at(line, question.options))


@ask.register(Pick)
def _pick(question: Pick[Option]) -> Json:
    _list(question.prompt, question.options)
    label = f"Numbers ({question.how_many}{'' if question.least else '; - for none'})"
    return _until_it_fits(question, label, lambda line: _ids_at(line, question.options))


@ask.register
def _flag(question: Flag) -> Json:
    return _until_it_fits(question, f"{question.prompt.removesuffix('?')}?", _yes)


@ask.register
def _number(question: Number) -> Json:
    label = f"{question.prompt} ({question.least} to {question.most})"
    return _until_it_fits(question, label, _whole_number)


@ask.register
def _text(question: Text) -> Json:
    return _until_it_fits(question, question.prompt, str)


@ask.register
def _entries(question: Entries) -> Json:
    def parse(line: str) -> dict[str, str]:
        name, equals, value = line.partition("=")
        if not equals:
            raise BadAnswer("Give a field and its value, such as kills = 3.")
        return {name.strip(): value.strip()}

    entries: dict[str, str] = {}
    label, no_more = f"{question.prompt} field = value", dict[str, str]()
    while entry := _read(label, "no more", no_more, parse):
        entries |= entry
    return entries


@ask.register
def _throw(question: Throw) -> Json:
    def parse(line: str) -> Json:
        if line.startswith("="):
            return question.write(question.read({"outcome": line[1:].strip()}))
        return question.read([_whole_number(face) for face in _words(line)])

    say(question.prompt, bold=True)
    if question.modifiers:
        say(f"  {question.modified_by}")
    for each in question.prospects:
        say(f"  {each.totals + ': ' if each.totals else ''}{each.outcome} ({each.chance})")
    own_table = ", or = and the outcome from your own table" if question.outcomes else ""
    return _read(f"Faces{own_table}", "roll it for me", AUTO, parse)


@ask.register
def _form(question: Form) -> Json:
    say(question.prompt, bold=True)
    return {name: ask(field) for name, field in question.fields.items()}


@ask.register
def _register(question: Register) -> Json:
    rows = list(question.suggested)
    ways = "Change" if question.least == question.most else "Change, add or remove"
    while True:
        told = [spell(question.row.tell(question.row.read(row)), {}) for row in rows]
        options = [Option(str(place), text) for place, text in enumerate(told)]
        _list(question.prompt, options)
        match _read(f"{ways} a row?", "no", "n", lambda line: line[0].lower()):
            case "c" if rows:
                rows[int(choose("Which row?", options))] = ask(question.row)
            case "a":
                rows.append(ask(question.row))
            case "r" if rows:
                del rows[int(choose("Which row?", options))]
            case "n":
                if _fits(question, rows):
                    return rows
            case _:
                say("Type change, add, remove or no.")


@ask.register
def _purchase(question: Purchase) -> Json:
    counts = dict(question.suggested)
    while True:
        options = [
            Option(each.id, each.name, f"{counts.get(each.id, 0)} at {each.terms}")
            for each in question.wares
        ]
        _list(f"{question.prompt}: {question.cost(counts)} of {question.budget}", options)
        changed = _read("Number to change", "done", "", partial(_id_at, options=options))
        if changed:
            counts[changed] = ask(next(e.how_many for e in question.wares if e.id == changed))
        elif _fits(question, counts):
            return counts


@ask.register(Allocation)
def _allocation(question: Allocation[Option]) -> Json:
    say(question.prompt, bold=True)
    ready_made = {"As suggested": question.suggested} | question.presets
    told = [Option(name, name, spell(question.tell(each), {})) for name, each in ready_made.items()]
    if (way := choose("How?", [*told, Option("by hand", "By hand")])) in ready_made:
        return question.write(ready_made[way])
    shared: dict[str, list[str]] = {}
    left = question.items
    for group in question.groups:
        if not left:
            break
        usual = [each for each in question.suggested.get(group.id, []) if each in left]
        most = min(len(left), group.most or len(left))
        shared[group.id] = ask(Pick(group.name, left, usual, 0, most))
        left = [each for each in left if each.id not in shared[group.id]]
        if group.extra and not shared[group.id]:
            break
    return shared


@ask.register
def _debrief(question: Debrief) -> Json:
    """Flights are asked about first. After that, only those with something to report."""
    say(question.prompt, bold=True)
    say("Type /auto to have Opsroom fight it.")
    report: dict[str, Json] = {}
    parts = question.parts
    for flight in question.engagement.flights:
        _report_on(question, parts[flight.id], report)
    aircraft = [
        Option(each.id, each.name, flight.name)
        for flight in question.engagement.flights
        for each in flight.aircraft
    ]
    prompt = "Which aircraft have anything to report? The rest are home, unhurt"
    eventful = ask(Pick(prompt, aircraft, [], 0, len(aircraft)))
    so_far = question.read(report)
    for part in parts.values():
        called_for = (part.is_asked(each, so_far) for each in part.details if each.after)
        if part.aircraft and (part.aircraft.id in eventful or any(called_for)):
            _report_on(question, part, report)
    return report


def _report_on(question: Debrief, part: Part, report: dict[str, Json]) -> None:
    own = report[part.subject.id] = {}
    for name, field in question.form_for(part).fields.items():
        while part.applies(name, question.read(report)):
            if not own:
                say(part.subject.name, underline=True)
            own[name] = ask(field.as_stored())
            if _fits(question, report):
                break
            del own[name]


def _fits(question: Question[Any], answer: Json) -> bool:
    """Whether an answer fits. If not, say why, so that it can be mended and not lost."""
    try:
        question.read(answer)
    except BadAnswer as error:
        _complain(error)
        return False
    return True


def _until_it_fits(question: Question[Any], label: str, parse: Callable[[str], Json]) -> Json:
    def checked(line: str) -> Json:
        return question.write(question.read(parse(line)))

    usual = question.suggested_answer()
    if usual == "":
        return _read(label, "", None, checked)
    return _read(label, spell(question.tell(question.suggestion()), {}), usual, checked)


def _read(label: str, shown: str, usual: T | None, parse: Callable[[str], T]) -> T:
    while True:
        line = input(f"{label} [{shown}]: " if shown else f"{label}: ").strip()
        if line.startswith("/"):
            raise Command(line[1:].lower())
        if not line and usual is not None:
            return usual
        try:
            return parse(line)
        except BadAnswer as error:
            _complain(error)


def _complain(error: BadAnswer) -> None:
    complain(str(error))


def _list(prompt: str, options: Sequence[Option]) -> None:
    say(prompt, bold=True)
    for number, option in enumerate(options, start=1):
        say(f"{number:>4}  {option.name}" + (f" ({option.note})" if option.note else ""))


def _id_at(word: str, options: Sequence[Option]) -> str:
    """An option may be given by its number or by its name."""
    for number, option in enumerate(options, start=1):
        if word.casefold() in (str(number), option.name.casefold()):
            return option.id
    raise BadAnswer(f"Type a number from 1 to {len(options)}, not {word!r}.")


def _ids_at(line: str, options: Sequence[Option]) -> list[str]:
    return [] if line == "-" else [_id_at(word, options) for word in _words(line)]


def _words(line: str) -> list[str]:
    return re.findall(r"[^\s,+]+", line)


def _whole_number(word: str) -> int:
    try:
        return int(word)
    except ValueError:
        raise BadAnswer(f"{word!r} is not a whole number.") from None


def _yes(word: str) -> bool:
    if word.lower() not in ("y", "yes", "n", "no"):
        raise BadAnswer(f"Type yes or no, not {word!r}.")
    return word.lower().startswith("y")
