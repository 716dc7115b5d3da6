"""The orders that Opsroom gives in auto-play, from nothing but what the side itself knows."""

from opsroom import kit

from ..state import Force, Load, Screen, War
from . import calls, paying, screens

_SHARE_OF_ROUNDS_SCREENED = 0.5
_CONSENT = kit.Flag("Shall the staff give your orders this round?", suggested=True)


def stand_in(war: War, umpire: kit.Umpire) -> None:
    """The staff gives orders for each side that agrees, so neither spends the other's points."""
    agrees = umpire.ask_under_seal("staff-orders", dict.fromkeys(war.forces, _CONSENT))
    for side, force in war.forces.items():
        if not agrees[side]:
            continue
        if war.round:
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
        plan = calls.as_things_stand(plane, force)
        unarmed = plane.type.is_bomber and plan.load is Load.NONE
        booking = calls.booking(plane, plan, force)
        if not unarmed and not paying.shortfall(booking, war, umpire.rulebook):
            calls.call(plane, war, umpire)
