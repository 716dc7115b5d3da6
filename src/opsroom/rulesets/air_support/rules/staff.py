"""The orders that Opsroom gives for a side, from nothing but what that side knows."""

from dataclasses import replace

from opsroom import kit

from ..state import Force, Load, Plan, Plane, Screen, War
from . import calls, paying, prepaid, screens

_SHARE_OF_ROUNDS_SCREENED = 0.5
_CONSENT = kit.Flag("Shall the staff give your orders this round?", suggested=True)


def stand_in(war: War, umpire: kit.Umpire) -> None:
    """The staff gives orders for each side that agrees, so neither spends the other's points."""
    agrees = umpire.ask_under_seal("staff-orders", dict.fromkeys(war.forces, _CONSENT))
    for side, force in war.forces.items():
        if agrees[side] and force.left_to_the_staff != war.moment():
            give_orders(force, war, umpire)


def give_orders(force: Force, war: War, umpire: kit.Umpire) -> None:
    if war.round:
        with umpire.citing("staff-escorts", "staff-airfield-rounds"):
            _call_planes(force, war, umpire)
    if force.screen is None or force.screen.by_the_staff:
        _see_to_the_screen(force, war, umpire)


def _see_to_the_screen(force: Force, war: War, umpire: kit.Umpire) -> None:
    fighters = screens.fighters_for_a_screen(force)
    able = [each for each in fighters if not paying.shortfall([(each, 1)], war, umpire.rulebook)]
    wanted = able and umpire.chance("staff", force.side)() < _SHARE_OF_ROUNDS_SCREENED
    if bool(wanted) != bool(force.screen):
        screen = Screen(able[0].id, rockets=True, by_the_staff=True) if wanted else None
        screens.order(screen, force, war, umpire)


def _call_planes(force: Force, war: War, umpire: kit.Umpire) -> None:
    for plane in [each for each in force.idle if not each.type.is_fighter]:
        plan = _plan_for(plane, force, war, umpire)
        unarmed = plane.type.is_bomber and plan.load is Load.NONE
        booking = calls.booking(plane, plan, force)
        if not unarmed and not paying.shortfall(booking, war, umpire.rulebook):
            calls.call(plane, war, umpire, plan)


def _plan_for(plane: Plane, force: Force, war: War, umpire: kit.Umpire) -> Plan:
    """The player's plan if he has one. Otherwise the staff adds escorts and picks a target."""
    plan = calls.as_things_stand(plane, force)
    if plane.plan != Plan.usual(plane.type):
        return plan
    for fighter in [each for each in force.idle if each.type.is_fighter]:
        escorted = replace(plan, escorts=(*plan.escorts, fighter.id))
        is_affordable = not paying.shortfall(
            calls.booking(plane, escorted, force), war, umpire.rulebook
        )
        if is_affordable and len(plan.escorts) < umpire.number("staff-escorts"):
            plan = escorted
    if war.has_a_game_to_come and war.round <= umpire.number("staff-airfield-rounds"):
        airfield = kit.pick(umpire.chance("target", plane), prepaid.airfields(umpire.rulebook))
        return replace(plan, airfield=airfield)
    return plan
