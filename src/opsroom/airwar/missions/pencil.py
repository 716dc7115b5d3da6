"""A debrief as a form to print, with a box for everything that it will ask."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from opsroom.airwar.missions.details import Detail
from opsroom.airwar.missions.engagement import Aircraft, Engagement, Flight
from opsroom.airwar.missions.questionnaire import Questionnaire
from opsroom.engine.rules.boards import Board, Cell, Facts, Grid
from opsroom.engine.rules.questions import Choice, Flag, Number, Option

_UNBROKEN, _APART = "\N{NO-BREAK SPACE}", " \N{EM SPACE}"


def tick_boxes(labels: Iterable[str]) -> str:
    """A box for each label. A line may break between them, and not inside one."""
    return " ".join(f"☐ {label}".replace(" ", _UNBROKEN) for label in labels)


def pencil_form(engagement: Engagement, asks: Questionnaire) -> Iterator[Board]:
    for flight in engagement.flights:
        rows = [_row(aircraft, flight, asks) for aircraft in flight.aircraft]
        columns = ["Aircraft", "Fate", "Claimed by", "Also"]
        yield Grid(f"result-{flight.id}", f"Result: {flight.name}", columns, rows)
        if details := asks.details_of(flight, flight, None):
            yield Facts(
                f"details-{flight.id}", flight.name, {}, text=_APART.join(map(_box, details))
            )


def _row(aircraft: Aircraft, flight: Flight, asks: Questionnaire) -> list[Cell]:
    """What else is asked has a line for each man, and each fate that it depends on."""
    lines: dict[str, list[str]] = defaultdict(list)
    for subject in (aircraft, *aircraft.crew):
        whose = f"{subject.name}: " if subject is not aircraft and aircraft.crew[1:] else ""
        for detail in asks.details_of(subject, flight, aircraft):
            fates = [fate for fate in asks.fates if fate in detail.fates]
            condition = f"If {' or '.join(fates)}: " if len(fates) < len(asks.fates) else ""
            lines[whose + condition].append(_box(detail))
    crew = " and ".join(man.name for man in aircraft.crew)
    return [
        ", ".join(filter(None, [crew, aircraft.type, aircraft.note])),
        tick_boxes(fate.capitalize() for fate in asks.fates),
        "",
        "\n".join(condition + _APART.join(boxes) for condition, boxes in lines.items()),
    ]


def _box(detail: Detail[Any]) -> str:
    match question := detail.question:
        case Flag():
            return tick_boxes([question.prompt])
        case Choice():
            return f"{question.prompt} {tick_boxes(Option.of(e).name for e in question.options)}"
    blank = "_" * (4 if isinstance(question, Number) else 10)
    return f"{question.prompt} {blank}".replace(" ", _UNBROKEN)
