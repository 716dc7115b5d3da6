"""The defensive screen: a standing order, paid for round by round."""

from opsroom import kit

from ..state import Force, Load, Plane, Screen, War, armed
from . import paying


def fighters_for_a_screen(force: Force) -> list[Plane]:
    return [each for each in force.planes if each.type.is_fighter and not force.raid_with(each)]


def order(screen: Screen | None, force: Force, war: War, umpire: kit.Umpire) -> None:
    if screen:
        paying.expect_to_afford([(force.plane(screen.plane), 1)], war, umpire.rulebook)
    force.screen = screen
    template = "The {side} screen from the next round: {screen}."
    umpire.say(template, to=(force.side,), side=force.side.adjective, screen=described(force))


def put_up(force: Force, war: War, umpire: kit.Umpire) -> None:
    if force.screen is None:
        return
    plane, secret = force.plane(force.screen.plane), (force.side,)
    if why := paying.shortfall([(plane, 1)], war, umpire.rulebook):
        force.screen = None
        template = "The {side} screen lapses. {why}"
        umpire.say(template, to=secret, tone=kit.Tone.WARNING, side=force.side.adjective, why=why)
        return
    paying.pay([(plane, 1)], war, umpire.rulebook)
    force.screen.up = True
    plane.sorties += 1
    price = paying.price_of([(plane, 1)], war, umpire.rulebook)
    with umpire.citing(*paying.numbers_for(war)):
        umpire.say("{plane} flies the screen, for {price}.", to=secret, plane=plane, price=price)


def has_rockets(force: Force) -> bool:
    return force.screen is not None and force.screen.rockets and force.has(Load.ROCKETS)


def described(force: Force) -> str:
    if force.screen is None:
        return "none"
    return armed(force.plane(force.screen.plane).name, has_rockets(force))
