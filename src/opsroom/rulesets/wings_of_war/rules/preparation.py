"""Setting up: the club's collection of models, and a squadron drawn from it."""

from dataclasses import asdict, dataclass
from itertools import cycle, islice
from typing import Any

from opsroom import kit

from ..state import Machine, Model, Side, Squadron, War
from .crews import green_man

_MODEL = kit.Form(
    "Model",
    {
        "name": kit.Text("Type", longest=30),
        "role": kit.Choice("Role", [kit.Role.FIGHTER, kit.Role.TWO_SEATER]),
        "count": kit.Number("Models owned", 1, 60, 3),
        "quality": kit.Number("Quality", -3, 3, 0),
    },
)


@dataclass
class Owned(Model):
    side: Side


def raise_squadrons(war: War, umpire: kit.Umpire) -> None:
    form = _set_up_form(war.squadrons, umpire)
    if war.rival:
        parts = {e.seat: form.part(form.prompt, _name_field(e), e.side) for e in war.squadrons}
        given = umpire.ask_in_parts("set-up", form, parts)
    else:
        given = umpire.ask("set-up", war.squadron.seat, form)
    war.collection = {side: [Model(**row) for row in given[side]] for side in Side}
    for squadron in war.squadrons:
        squadron.name = given[_name_field(squadron)]
        _form_squadron(squadron, war, umpire)


def _form_squadron(squadron: Squadron, war: War, umpire: kit.Umpire) -> None:
    umpire.say(
        "{squadron} is formed with {machines}.",
        tone=kit.Tone.NEWS,
        squadron=squadron.name,
        machines=kit.counted(war.options.machines, "machine"),
    )
    for model in models_in_turn(war.collection[squadron.side], war.options.machines):
        machine = add_machine(squadron, model)
        for post in model.posts:
            squadron.take_on(green_man(squadron, machine, post, umpire), machine)
        umpire.say("{machine}: {crew}.", machine=machine, crew=squadron.crew(machine.id))


def models_in_turn(types: list[Model], count: int) -> list[Model]:
    """One of each type in turn, passing over those used up; then all over again."""
    rounds = range(max(model.count for model in types))
    owned = [model for taken in rounds for model in types if taken < model.count]
    return list(islice(cycle(owned), count))


def add_machine(squadron: Squadron, model: Model) -> Machine:
    number = len(squadron.machines) + 1
    machine = Machine(f"{squadron.side}-{number}", model)
    squadron.machines[machine.id] = machine
    return machine


def _set_up_form(squadrons: list[Squadron], umpire: kit.Umpire) -> kit.Form:
    fields: dict[str, Any] = {
        _name_field(each): kit.Text(
            each.its("squadron") if each.has_a_rival else "Squadron", _usual_name(each.side, umpire)
        )
        for each in squadrons
    }
    fields |= {side.value: _shelf(side, umpire.rulebook) for side in Side}
    return kit.Form("Name the squadron, and check the models that you own", fields)


def _name_field(squadron: Squadron) -> str:
    return f"{squadron.seat}-name" if squadron.has_a_rival else "name"


def _usual_name(side: Side, umpire: kit.Umpire) -> str:
    number = kit.pick(umpire.chance("squadron-number"), range(1, 81))
    return f"No. {number} Squadron" if side is Side.ENTENTE else f"Jasta {number}"


@kit.cached
def _shelf(side: Side, rulebook: kit.Rulebook) -> kit.Register:
    models = (asdict(each) for each in rulebook.catalogue("collection", Owned) if each.side is side)
    owned = [
        {name: model[name] for name in _MODEL.fields} | {"role": str(model["role"])}
        for model in models
    ]
    return kit.Register(f"{side.called} models", _MODEL, owned)
