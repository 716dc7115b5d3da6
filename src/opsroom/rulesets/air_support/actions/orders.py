"""The actions of a round. Calling a plane and changing the screen are one tap each."""

from collections.abc import Iterator

from opsroom import kit

from ..rules import calls, interception, paying, screens, staff
from ..sequence import end_of_game, end_the_raid
from ..state import Force, Load, Plane, Screen, Side, War, armed

Menu = kit.Choice[kit.Option]
ScreenOrder = tuple[kit.Option, Force, Screen | None]
"""An option on the menu of screens, with the force that it is for and the screen it orders."""


def offered(plane: Plane, seat: str | None, note: str = "") -> kit.Option:
    """A plane as an option. The umpire is offered both sides' planes, so is told whose each is."""
    return kit.Option(plane.id, _for(seat, plane.side.called, plane.name), note)


def _for(seat: str | None, side: str, name: str) -> str:
    return name if seat else f"{side}: {name}"


def _call_form(war: War, rulebook: kit.Rulebook, seat: str | None) -> Menu | None:
    if not (war.takes_orders and war.round):
        return None
    options = [
        offered(plane, seat, _prospects(plane, force, war, rulebook))
        for force in war.forces_of(seat)
        for plane in force.idle
    ]
    return kit.Choice("Call a plane", options) if options else None


def _prospects(plane: Plane, force: Force, war: War, rulebook: kit.Rulebook) -> str:
    plan = calls.as_things_stand(plane, force)
    cost = _cost(calls.booking(plane, plan, force), war, rulebook)
    note = f"{calls.described(plan, force)}; {cost}"
    if force.expects is None:
        return note
    fates = interception.chances(plane, plan, force, force.expects, rulebook)
    told = ", ".join(f"{kit.as_percentage(chance)} {fate}" for fate, chance in fates.items())
    return f"{note}. Against {force.expects.type.name}: {told}"


def _cost(booking: paying.Booking, war: War, rulebook: kit.Rulebook) -> str:
    cost = f"costs {paying.price_of(booking, war, rulebook)}"
    return f"{cost}, which cannot be paid" if paying.shortfall(booking, war, rulebook) else cost


def _called(war: War, seat: str | None) -> list[str]:
    return [raid.plane for force in war.forces_of(seat) for raid in force.raids]


def _call(war: War, umpire: kit.Umpire, chosen: kit.Option) -> None:
    calls.call(war.plane(chosen.id), war, umpire)


def _screen_form(war: War, rulebook: kit.Rulebook, seat: str | None) -> Menu | None:
    options = [option for option, _, _ in _other_screens(war, rulebook, seat)]
    return kit.Choice("Change the screen", options) if war.takes_orders and options else None


def _other_screens(war: War, rulebook: kit.Rulebook, seat: str | None) -> Iterator[ScreenOrder]:
    for force in war.forces_of(seat):
        side = force.side.called
        for plane in screens.fighters_for_a_screen(force):
            note = _cost([(plane, 1)], war, rulebook)
            for rockets in [False, True] if force.has(Load.ROCKETS) else [False]:
                if not force.is_screening(plane) or rockets != screens.has_rockets(force):
                    name = _for(seat, side, armed(plane.name, rockets))
                    option = kit.Option(_screen_id(plane.id, rockets), name, note)
                    yield option, force, Screen(plane.id, rockets)
        if force.screen:
            yield kit.Option(f"{force.side}-none", _for(seat, side, "No screen")), force, None


def _screen_id(plane: str, rockets: bool) -> str:
    return f"{plane}-rockets" if rockets else plane


def _screens(war: War, seat: str | None) -> list[str]:
    return [
        _screen_id(force.screen.plane, screens.has_rockets(force))
        if force.screen
        else f"{force.side}-none"
        for force in war.forces_of(seat)
    ]


def _change_screen(war: War, umpire: kit.Umpire, chosen: kit.Option) -> None:
    others = _other_screens(war, umpire.rulebook, None)
    force, screen = next((force, screen) for each, force, screen in others if each.id == chosen.id)
    screens.order(screen, force, war, umpire)


def _staff_form(war: War, rulebook: kit.Rulebook, seat: str | None) -> Menu | None:
    forces = (each for each in war.forces_of(seat) if each.left_to_the_staff != war.moment())
    sides = [kit.Option(force.side, force.side.called) for force in forces]
    prompt = "Let the staff give this round's orders for"
    return (
        kit.Choice(prompt, sides)
        if sides and war.takes_orders and war.round < war.options.rounds
        else None
    )


def _leave_it_to_the_staff(war: War, umpire: kit.Umpire, chosen: kit.Option) -> None:
    force = war.forces[Side(chosen.id)]
    force.left_to_the_staff = war.moment()
    umpire.say(
        "The {side} staff gives this round's orders.", to=(force.side,), side=force.side.adjective
    )
    staff.give_orders(force, war, umpire)


def _end_form(war: War, rulebook: kit.Rulebook, seat: str | None) -> kit.Form | None:
    why = kit.Text("Why", "the ground battle is over", longest=kit.WHY.longest)
    return kit.Form("End this game now", {"why": why}) if war.takes_orders else None


def _end_the_game(war: War, umpire: kit.Umpire, given: dict[str, str]) -> kit.Step[War]:
    umpire.say("The game is ended early: {why}", tone=kit.Tone.NEWS, why=given["why"])
    return end_of_game


def _voidable(war: War) -> list[kit.Option]:
    return [kit.Option("this", f"sortie {war.sorties + 1}")] if war.in_the_air else []


ACTIONS: list[kit.Action[War]] = [
    kit.Action("call", "Call a plane", _call_form, _call, at_hand=True, already=_called),
    kit.Action(
        "screen", "Change the screen", _screen_form, _change_screen, at_hand=True, already=_screens
    ),
    kit.Action(
        "staff",
        "Leave this round to the staff",
        _staff_form,
        _leave_it_to_the_staff,
        if_absent=True,
    ),
    kit.Action("end-game", "End this game now", _end_form, _end_the_game),
    kit.voiding(_voidable, lambda war, umpire, _: end_the_raid(war, umpire)),
]
