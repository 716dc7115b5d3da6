"""Ways of playing a campaign, and of looking inside one."""

from contextlib import suppress
from functools import singledispatch

from opsroom import BadAnswer
from opsroom.airwar.missions.debrief import Debrief
from opsroom.engine.codec import to_json
from opsroom.engine.history.replay import faithful_past
from opsroom.engine.rules.questions import (
    Allocation,
    Choice,
    Entries,
    Flag,
    Form,
    Number,
    Pick,
    Purchase,
    Register,
    Text,
    Throw,
)
from opsroom.engine.rules.questions.base import id_of
from opsroom.engine.rules.silent import play_through


def simulate(rules, options, luck):
    """The state in which a campaign ends."""
    state = rules.begin(options)
    for _ in play_through(rules, rules.rulebook, state, rules.steps[0], luck):
        pass
    return state


def state_of(campaign):
    with campaign._archive.reading():
        return campaign._game.state()


def stored_state(campaign):
    """For comparing. Pilots are equal only to themselves, so two states never are."""
    return to_json(state_of(campaign))


def everything(campaign, seat=None):
    """All that a seat can fetch."""
    return campaign.show(seat=seat).to_json(), [e.to_json() for e in campaign.log(seat=seat)]


def story(campaign, seat=None):
    return [entry.text for entry in campaign.log(seat=seat) if not entry.is_note]


def board(campaign, name, seat=None):
    return next(each for each in campaign.show(seat=seat).boards if each.id == name)


def sheet(campaign, name):
    """Its values by their keys. `name` may be an id."""
    page = next(each for each in campaign.sheets() if name in (each.id, each.name))
    return {field.key: field.value for field in page.fields}


def roster(campaign, side):
    return [each.name for each in campaign.sheets() if each.side == side]


def amend(campaign, of, **fields):
    return campaign.act("amend", {"of": of, "set": fields, "why": "a slip"})


def open_question(campaign, seat=None):
    return campaign.show(seat=seat).questions[0]


def answer_next(campaign, answer="auto", seat=None):
    campaign.answer(open_question(campaign, seat).id, answer, seat=seat)


def play_until(campaign, rule):
    """Auto-plays up to the next question of that rule, and returns it."""
    while not (question := open_question(campaign)).id.startswith(f"{rule}-"):
        campaign.answer(question.id, "auto")
    return question


def to_the_debrief(campaign):
    """Auto-plays up to the next one, asking to enter the result where there is a choice."""
    while (question := open_question(campaign)).kind != "debrief":
        campaign.answer(question.id, "enter" if question.id.startswith("result-") else "auto")
    return question


def _any_value(field, rng):
    if field.choices:
        return rng.choice(field.choices)
    if isinstance(field.value, int):
        return rng.choice([0, 1, field.value + 1, rng.randrange(30)])
    return rng.choice(field.hint.removeprefix("Any of ").split(", ") if field.hint else ["Zoë"])


def scribble(campaign, rng):
    """Some amendment or other, which may well be refused."""
    page = rng.choice(campaign.sheets())
    if page.side and rng.random() < 0.1:
        campaign.act("remove", {"who": page.id, "why": "at random"})
    elif page.side and rng.random() < 0.1:
        campaign.act("add", {"side": page.side, "name": page.name, "why": "at random"})
    else:
        field = rng.choice(page.fields)
        amend(campaign, page.id, **{field.key: _any_value(field, rng)})


def legal_answer(question, rng):
    for _ in range(200):
        answer = at_random(question, rng)
        with suppress(BadAnswer):
            question.read(answer)
            return answer
    return "auto"


@singledispatch
def at_random(question, rng):
    """An answer of the right shape, which may still break a rule of the question's."""
    raise NotImplementedError(question.kind)


@at_random.register(Choice)
def _choice(question, rng):
    return id_of(rng.choice(question.options))


@at_random.register(Pick)
def _pick(question, rng):
    count = rng.randint(question.least, min(question.most, len(question.options)))
    return [id_of(each) for each in rng.sample(question.options, count)]


@at_random.register(Flag)
def _flag(question, rng):
    return rng.random() < 0.3


@at_random.register(Number)
def _number(question, rng):
    return rng.choice(
        [question.least, question.suggested, rng.randint(question.least, question.most)]
    )


@at_random.register(Text)
def _text(question, rng):
    return rng.choice(["Zoë {0} <b>", "=1+1", "O'Hara"]) + f" {rng.randrange(1000)}"


@at_random.register(Throw)
def _throw(question, rng):
    if question.outcomes and rng.random() < 0.2:
        return {"outcome": rng.choice(question.outcomes)}
    return [rng.randint(1, question.dice.sides) for _ in range(question.dice.count)]


@at_random.register(Form)
def _form(question, rng):
    return {name: legal_answer(field, rng) for name, field in question.fields.items()}


@at_random.register(Entries)
def _entries(question, rng):
    return {"kills": rng.randint(0, 12)}


@at_random.register(Register)
def _register(question, rng):
    count = rng.randint(question.least, min(question.most, question.least + 4))
    return [at_random(question.row, rng) for _ in range(count)]


@at_random.register(Purchase)
def _purchase(question, rng):
    wanted = rng.sample(question.wares, rng.randint(0, min(4, len(question.wares))))
    return {ware.id: rng.randint(1, min(2, ware.most)) for ware in wanted}


@at_random.register(Allocation)
def _allocation(question, rng):
    shared = {}
    for item in question.items:
        if rng.random() < 0.9:
            shared.setdefault(rng.choice(question.groups[:5]).id, []).append(item.id)
    return shared


@at_random.register(Debrief)
def _debrief(question, rng):
    report = {}
    for subject, part in question.parts().items():
        report[subject] = at_random(question.form_for(part), rng)
        if part.subject is part.aircraft:
            report[subject]["by"] = report[subject]["by"][: rng.choice([1] * 9 + [2])]
            if rng.random() < 0.6:
                report[subject]["fate"] = "home"
    return question.without_the_needless(report)


def replay(campaign):
    """Runs every stored step and action again, and raises unless each gives its stored state."""
    with campaign._archive.writing(keep=False):
        numbers = list(campaign._archive.contents())
        return len(faithful_past(campaign._game, numbers[1] if numbers[1:] else None))
