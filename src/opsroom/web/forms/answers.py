"""From a posted form to the JSON answer. The question, not this, judges whether it fits.

A control is named by its path in the answer: `answer.entente.0.name`.
"""

from functools import singledispatch
from itertools import count, takewhile
from typing import Any

from opsroom.airwar.missions.debrief import MODELLED, Debrief
from opsroom.engine.codec import Json
from opsroom.engine.rules.questions import (
    Allocation,
    Flag,
    Form,
    Number,
    Option,
    Pick,
    Purchase,
    Question,
    Register,
    Throw,
)
from opsroom.web.access.request_context import Fields

ROOT = "answer"


@singledispatch
def answer_in(question: Question[Any], fields: Fields, name: str) -> Json:
    """The JSON answer that some posted fields give. By default it is one field's text."""
    return fields.get(name, "")


@answer_in.register(Pick)
def _pick(question: Pick[Option], fields: Fields, name: str) -> Json:
    return fields.getlist(name)


@answer_in.register
def _flag(question: Flag, fields: Fields, name: str) -> Json:
    return fields.get(name) == "yes"


@answer_in.register
def _number(question: Number, fields: Fields, name: str) -> Json:
    return _whole_number(fields.get(name, ""))


@answer_in.register
def _throw(question: Throw, fields: Fields, name: str) -> Json:
    if f"{name}.outcome" in fields:
        return {"outcome": fields[f"{name}.outcome"]}
    faces = (fields.get(f"{name}.{die}") for die in range(len(question.dice.each)))
    return [_whole_number(face) if face else None for face in faces]


@answer_in.register
def _form(question: Form, fields: Fields, name: str) -> Json:
    return {key: answer_in(each, fields, f"{name}.{key}") for key, each in question.fields.items()}


@answer_in.register
def _register(question: Register, fields: Fields, name: str) -> Json:
    """A row with no name is no row."""
    naming = question.naming_field
    rows = takewhile(lambda row: f"{row}.{naming}" in fields, (f"{name}.{n}" for n in count()))
    return [
        answer_in(question.row, fields, row) for row in rows if fields[f"{row}.{naming}"].strip()
    ]


@answer_in.register
def _purchase(question: Purchase, fields: Fields, name: str) -> Json:
    """A box that has been cleared asks for none."""
    return {
        ware.id: _whole_number(fields.get(f"{name}.{ware.id}") or "0") for ware in question.wares
    }


@answer_in.register(Allocation)
def _allocation(question: Allocation[Option], fields: Fields, name: str) -> Json:
    shared: dict[str, list[str]] = {}
    for item in question.items:
        if group := fields.get(f"{name}.{item.id}"):
            shared.setdefault(group, []).append(item.id)
    return shared


@answer_in.register
def _debrief(question: Debrief, fields: Fields, name: str) -> Json:
    """A control that was set and then hidden, by changing the fate again, is still posted."""
    reports = question.without_the_needless(
        {
            subject: answer_in(question.form_for(part), fields, f"{name}.{subject}")
            for subject, part in question.parts.items()
        }
    )
    return reports | {MODELLED: fields.get(f"{name}.{MODELLED}") == "yes"}


def _whole_number(text: str) -> int | str:
    try:
        return int(text)
    except ValueError:
        return text
