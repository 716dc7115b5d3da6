"""Setting up: the club's collection of models, and a squadron drawn from it."""

from dataclasses import asdict, dataclass
from itertools import cycle, islice

from opsroom import kit

from ..state import Flyer, Machine, Model, Side, Squadron, War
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
    """A row of the catalogue that the set-up form starts from."""

    side: Side


def raise_squadrons(war: War, umpire: kit.Umpire) -> None:
    form = _set_up_form(war, umpire)
    if war.rival:
        parts = {}
        for squadron in war.squadrons:
            parts[squadron.seat] = form.part(form.prompt, _name_field(squadron), squadron.side)
        given = umpire.ask_in_parts("set-up", form, parts)
    else:
        given = umpire.ask("set-up", war.squadron.seat, form)
    war.collection = {side: [Model(**row) for row in given[side]] for side in Side}
    for squadron in war.squadrons:
        squadron.name = given[_name_field(squadron)]
        _form_squadron(squadron, war, umpire)


def _form_squadron(squadron: Squadron, war: War, umpire: kit.Umpire) -> None:
    machines = kit.counted(war.options.machines, "machine")
    template = "{squadron.name} is formed with {machines}."
    umpire.say(template, tone=kit.Tone.NEWS, squadron=squadron, machines=machines)
    for model in models_in_turn(war.collection[squadron.side], war.options.machines):
        machine = squadron.add_machine(model)
        for post in model.posts:
            squadron.take_on(green_man(squadron, machine, post, umpire), machine)
        umpire.say("{machine}: {crew}.", machine=machine, crew=squadron.crew(machine.id))


def models_in_turn(types: list[Model], count: int) -> list[Model]:
    """Deal out models: one of each type in turn until all are used up, and then over again."""
    rounds = range(max(model.count for model in types))
    owned = [model for taken in rounds for model in types if taken < model.count]
    return list(islice(cycle(owned), count))


def _set_up_form(war: War, umpire: kit.Umpire) -> kit.Form:
    names = {}
    for squadron in war.squadrons:
        number = kit.pick(umpire.chance("squadron-number"), range(1, 81))
        is_a_jasta = squadron.nation == Side.CENTRAL.nation and not squadron.roster.name
        usual = f"Jasta {number}" if is_a_jasta else f"No. {number} Squadron"
        prompt = squadron.its("squadron") if squadron.has_a_rival else "Squadron"
        names[_name_field(squadron)] = kit.Text(prompt, usual)
    models = {side.value: models_question(side, umpire.rulebook, war.called(side)) for side in Side}
    return kit.Form("Name the squadron, and check the models that you own", {**names, **models})


def _name_field(squadron: Squadron) -> str:
    return f"{squadron.seat}-name" if squadron.has_a_rival else "name"


@kit.cached
def models_question(side: Side, rulebook: kit.Rulebook, called: str = "") -> kit.Register:
    owned = (each for each in rulebook.catalogue("collection", Owned) if each.side is side)
    rows = [_MODEL.write(asdict(model)) for model in owned]
    return kit.Register(f"{called} models", _MODEL, rows)


def take_up_a_new_collection(war: War, earlier: kit.Rulebook, umpire: kit.Umpire) -> None:
    """A side's changed models are drawn on from now. A machine of a type that has gone flies on."""
    for side in Side:
        rows = models_question(side, umpire.rulebook).suggestion()
        if rows != models_question(side, earlier).suggestion():
            war.collection[side] = models = [Model(**row) for row in rows]
            umpire.say(
                "The {side} models are now {types}.",
                side=war.called(side),
                types=[each.name for each in models],
            )
            by_type = {(each.name, each.role): each for each in models}
            for squadron in (each for each in war.squadrons if each.side is side):
                owners: list[Machine | Flyer] = [
                    *squadron.machines.values(),
                    *squadron.roster.serving,
                ]
                for each in owners:
                    each.model = by_type.get((each.model.name, each.model.role), each.model)


def sequel(war: War, rulebook: kit.Rulebook) -> kit.Sequel:
    """The same squadrons begin again, with the same models."""
    names = {_name_field(squadron): squadron.name for squadron in war.squadrons}
    models = {side: [_MODEL.write(asdict(e)) for e in war.collection[side]] for side in Side}
    return kit.Sequel(answers={"set-up": {**names, **models}})
