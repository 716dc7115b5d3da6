"""Answers and amendments at random."""

from contextlib import suppress
from functools import singledispatch
from random import Random
from typing import Any

from opsroom.airwar.missions.debrief import Debrief
from opsroom.engine.campaign import Campaign
from opsroom.engine.codec import Json
from opsroom.engine.errors import BadAnswer
from opsroom.engine.rules.boards import Cell
from opsroom.engine.rules.questions import (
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
from opsroom.engine.rules.questions.base import id_of
from opsroom.engine.sheets.pages import Field


def scribble(campaign: Campaign, rng: Random) -> None:
    """Makes some amendment or other, which may well be refused."""
    page = rng.choice(campaign.sheets())
    if page.side and rng.random() < 0.1:
        campaign.act("remove", {"who": page.id, "why": "at random"})
    elif page.side and rng.random() < 0.1:
        campaign.act("add", {"side": page.side, "name": page.name, "why": "at random"})
    else:
        field = rng.choice(page.fields)
        changes = {field.key: _any_value(field, rng)}
        campaign.act("amend", {"of": page.id, "set": changes, "why": "a slip"})


def _any_value(field: Field, rng: Random) -> Cell:
    if field.choices:
        return rng.choice(field.choices)
    if isinstance(field.value, int):
        return rng.choice([0, 1, field.value + 1, rng.randrange(30)])
    return rng.choice(field.hint.removeprefix("Any of ").split(", ") if field.hint else ["Zoë"])


def legal_answer(question: Question[Any], rng: Random) -> Json:
    for _ in range(200):
        answer = at_random(question, rng)
        with suppress(BadAnswer):
            question.read(answer)
            return answer
    return "auto"


@singledispatch
def at_random(question: Question[Any], rng: Random) -> Json:
    """An answer of the right shape, which may still break a rule of the question's."""
    return question.suggested_answer()


@at_random.register(Choice)
def _choice(question: Choice[Option], rng: Random) -> Json:
    return id_of(rng.choice(question.options))


@at_random.register(Pick)
def _pick(question: Pick[Option], rng: Random) -> Json:
    count = rng.randint(question.least, min(question.most, len(question.options)))
    return [id_of(each) for each in rng.sample(question.options, count)]


@at_random.register(Flag)
def _flag(question: Flag, rng: Random) -> Json:
    return rng.random() < 0.3


@at_random.register(Number)
def _number(question: Number, rng: Random) -> Json:
    return rng.choice(
        [question.least, question.suggested, rng.randint(question.least, question.most)]
    )


@at_random.register(Text)
def _text(question: Text, rng: Random) -> Json:
    return rng.choice(["Zoë {0} <b>", "=1+1", "O'Hara"]) + f" {rng.randrange(1000)}"


@at_random.register(Throw)
def _throw(question: Throw, rng: Random) -> Json:
    if question.outcomes and rng.random() < 0.2:
        return {"outcome": rng.choice(question.outcomes)}
    return [rng.randint(1, sides) for sides in question.dice.each]


@at_random.register(Form)
def _form(question: Form, rng: Random) -> Json:
    return {name: legal_answer(field, rng) for name, field in question.fields.items()}


@at_random.register(Entries)
def _entries(question: Entries, rng: Random) -> Json:
    return {"kills": rng.randint(0, 12)}


@at_random.register(Register)
def _register(question: Register, rng: Random) -> Json:
    count = rng.randint(question.least, min(question.most, question.least + 4))
    return [at_random(question.row, rng) for _ in range(count)]


@at_random.register(Purchase)
def _purchase(question: Purchase, rng: Random) -> Json:
    wanted = rng.sample(question.wares, rng.randint(0, min(4, len(question.wares))))
    return {ware.id: rng.randint(1, min(2, ware.most)) for ware in wanted}


@at_random.register(Allocation)
def _allocation(question: Allocation[Option], rng: Random) -> Json:
    shared: dict[str, list[str]] = {}
    for item in question.items:
        if rng.random() < 0.9:
            shared.setdefault(rng.choice(question.groups[:5]).id, []).append(item.id)
    return shared


@at_random.register(Debrief)
def _debrief(question: Debrief, rng: Random) -> Json:
    report = {}
    for subject, part in question.parts.items():
        report[subject] = at_random(question.form_for(part), rng)
        if part.subject is part.aircraft:
            report[subject]["by"] = report[subject]["by"][: rng.choice([1] * 9 + [2])]
            if rng.random() < 0.6:
                report[subject]["fate"] = "home"
    return question.without_the_needless(report)
