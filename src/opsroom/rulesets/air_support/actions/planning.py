"""The actions that get a plane ready, or say what screen to reckon with."""

from typing import Any

from opsroom import kit

from ..rules import calls, prepaid
from ..state import Interceptor, Load, Pilot, Plan, Plane, War
from .orders import offered

_THE_TABLE = kit.Option("table", "The table")
_PILOTS = kit.Choice("Its pilots", list(Pilot), Pilot.REGULAR)


def _planes(war: War, seat: str | None) -> list[Plane]:
    """The seat's planes, unless a sortie is under way and it is too late to plan."""
    planes = [plane for force in war.forces_of(seat) for plane in force.planes]
    return planes if war.takes_orders else []


def _which(planes: list[Plane], seat: str | None) -> kit.Choice[kit.Option]:
    return kit.Choice("Plane", [offered(plane, seat) for plane in planes])


def _plan_form(war: War, rulebook: kit.Rulebook, seat: str | None) -> kit.Form | None:
    if not (planes := _planes(war, seat)):
        return None
    fighters = [offered(plane, seat) for plane in planes if plane.type.is_fighter]
    fields: dict[str, Any] = {
        "plane": _which(sorted(planes, key=lambda each: each.type.is_fighter), seat),
        "load": kit.Choice("Load", list(Load), Load.BOMBS),
        "rounds": kit.Number("Rounds over the table", 1, max(2, war.options.rounds), 1),
        "escorts": kit.Pick("Escorts", fighters, [], 0, len(fighters)),
        "ordinary": kit.Flag("An ordinary five-round plane, not on call"),
    }
    if war.options.is_campaign:
        airfields = [kit.Option(each, f"{each} airfield") for each in prepaid.airfields(rulebook)]
        fields["target"] = kit.Choice("Target", [_THE_TABLE, *airfields])
    return kit.Form("What a plane does when it is called", fields)


def _plan(war: War, umpire: kit.Umpire, given: dict[str, Any]) -> None:
    plane, target = war.plane(given["plane"].id), given.get("target", _THE_TABLE)
    force, escorts = war.forces[plane.side], [war.plane(each.id) for each in given["escorts"]]
    for escort in escorts:
        if escort is plane or escort.side is not plane.side:
            raise kit.BadAnswer(f"{escort.name} cannot escort {plane.name}.")
    rounds = umpire.number("rounds-a-plane") if given["ordinary"] else given["rounds"]
    airfield = "" if target == _THE_TABLE else target.id
    if airfield and rounds > 1:
        raise kit.BadAnswer(f"A raid on an airfield lasts one round, not {rounds}.")
    escort_ids = tuple(each.id for each in escorts)
    plane.plan = Plan(given["load"], rounds, escort_ids, airfield, given["ordinary"])
    secret, plan = (plane.side,), calls.described(plane.plan, force)
    umpire.say("When {plane} is called: {plan}.", to=secret, plane=plane, plan=plan)
    if (for_now := calls.as_things_stand(plane, force)) != plane.plan:
        template = "With what is in store and free just now, it would go as: {plan}."
        umpire.say(template, to=secret, tone=kit.Tone.WARNING, plan=calls.described(for_now, force))


def _expect_form(war: War, rulebook: kit.Rulebook, seat: str | None) -> kit.Form | None:
    enemies = [each for each in war.types if each.is_fighter and each.side != seat]
    fields: dict[str, Any] = {
        "type": kit.Choice("Enemy fighter", enemies),
        "pilot": _PILOTS,
        "rockets": kit.Flag("With rockets"),
    }
    return kit.Form("Work out chances against", fields) if enemies and war.takes_orders else None


def _expect(war: War, umpire: kit.Umpire, given: dict[str, Any]) -> None:
    screen = Interceptor(**given)
    side = screen.type.side.enemy
    war.forces[side].expects = screen
    umpire.say("Chances are now given against {screen}.", to=(side,), screen=screen.described)


def _reserve_form(war: War, rulebook: kit.Rulebook, seat: str | None) -> kit.Form | None:
    if war.options.is_campaign or war.round or not war.fighting or not war.types_of(seat):
        return None
    flown = kit.Choice("Type", war.types_of(seat))
    return kit.Form("Put another plane on call", {"type": flown, "pilot": _PILOTS})


def _reserve(war: War, umpire: kit.Umpire, given: dict[str, Any]) -> None:
    plane = war.forces[given["type"].side].enlist(given["type"], given["pilot"])
    umpire.say("{plane} is on call, with {plane.pilot} pilots.", to=(plane.side,), plane=plane)


def _idle_in_a_campaign(war: War, seat: str | None) -> list[Plane]:
    idle = [each for each in _planes(war, seat) if each in war.forces[each.side].idle]
    return idle if war.options.is_campaign else []


def _type_form(war: War, rulebook: kit.Rulebook, seat: str | None) -> kit.Form | None:
    planes = _idle_in_a_campaign(war, seat)
    dearest = max((plane.prepaid for plane in planes), default=0)
    if not (types := [each for each in war.types_of(seat) if each.price <= dearest]):
        return None
    fields: dict[str, Any] = {"plane": _which(planes, seat), "type": kit.Choice("Flies as", types)}
    return kit.Form("Fly a plane's rounds with another type", fields)


def _change_type(war: War, umpire: kit.Umpire, given: dict[str, Any]) -> None:
    plane, wanted = war.plane(given["plane"].id), given["type"]
    if why := prepaid.bar_to_flying(wanted, plane, war.options):
        raise kit.BadAnswer(why)
    umpire.say("{was} now flies the {type}.", to=(plane.side,), was=plane.name, type=wanted.name)
    plane.type, plane.plan = wanted, Plan.usual(wanted)


def _airfield_form(war: War, rulebook: kit.Rulebook, seat: str | None) -> kit.Form | None:
    if not (planes := _idle_in_a_campaign(war, seat)):
        return None
    airfield = kit.Choice("Airfield", prepaid.airfields(rulebook))
    return kit.Form("Move a plane", {"plane": _which(planes, seat), "airfield": airfield})


def _move(war: War, umpire: kit.Umpire, given: dict[str, Any]) -> None:
    plane = war.plane(given["plane"].id)
    plane.airfield = given["airfield"]
    umpire.say("{plane} moves to {plane.airfield}.", to=(plane.side,), plane=plane)


ACTIONS: list[kit.Action[War]] = [
    kit.Action("plan", "Plan a raid: load, rounds, escorts", _plan_form, _plan),
    kit.Action("expect", "Choose the screen that chances are given against", _expect_form, _expect),
    kit.Action("reserve", "Put another plane on call", _reserve_form, _reserve),
    kit.Action("change-type", "Fly a plane's rounds with another type", _type_form, _change_type),
    kit.Action("move", "Move a plane to another airfield", _airfield_form, _move),
]
