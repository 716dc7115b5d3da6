"""The price list, and what each side buys from it under seal: planes, an observer and loads."""

from dataclasses import dataclass
from typing import Any

from opsroom import kit

from ..state import FIFTHS, Force, Interceptor, Load, Pilot, Side, Type, War
from . import prepaid

_OBSERVER = "observer"
_MOST = 99
"""The most planes or loads of one kind that can be bought at once."""


@dataclass(frozen=True)
class Extra:
    name: str
    price: int


def copy_the_price_list(war: War, rulebook: kit.Rulebook) -> None:
    war.types = list(rulebook.catalogue("aircraft", Type))
    war.extras = {each.name: each.price for each in rulebook.catalogue("extras", Extra)}
    for side, force in war.forces.items():
        fighters = (each for each in _usual_types(side.enemy, war, rulebook) if each.is_fighter)
        force.expects = next(map(Interceptor, fighters), None)


def buy_for_a_campaign(war: War, umpire: kit.Umpire) -> None:
    questions = {side.value: _campaign_question(side, war, umpire.rulebook) for side in Side}
    with umpire.citing("aircraft", "extras"):
        orders = umpire.ask_under_seal("buying", questions)
    for seat, counts in orders.items():
        force = war.forces[Side(seat)]
        for bought in war.types_of(force.side):
            for _ in range(counts.get(bought.id, 0)):
                prepaid.take_on(bought, force, war, umpire)
        _take_delivery(force, counts, questions[seat].cost(counts), umpire)


def buy_for_one_battle(war: War, umpire: kit.Umpire) -> None:
    questions = {side.value: _one_off_question(side, war, umpire.rulebook) for side in Side}
    with umpire.citing("extras"):
        orders = umpire.ask_under_seal("buying", questions)
    for seat, given in orders.items():
        force = war.forces[Side(seat)]
        for reserved in given["planes"]:
            force.enlist(reserved, given["pilots"])
        cost = sum(war.extras[name] * count for name, count in given["extras"].items())
        _take_delivery(force, given["extras"], cost, umpire)


def _take_delivery(force: Force, counts: dict[str, int], cost: int, umpire: kit.Umpire) -> None:
    force.account.fifths_spent += FIFTHS * cost
    force.observer = _OBSERVER in counts
    for load in Load:
        force.stock(load, counts.get(load, 0))
    if force.planes and not force.observer:
        side, wait = force.side, kit.counted(umpire.number("unobserved-wait"), "round")
        template = "With no observer, {side} planes will wait {wait} and then need a roll."
        umpire.say(template, to=(side,), tone=kit.Tone.WARNING, side=side.adjective, wait=wait)


def _campaign_question(side: Side, war: War, rulebook: kit.Rulebook) -> kit.Purchase:
    force = war.forces[side]
    planes = [_for_sale(each, force, war, rulebook) for each in war.types_of(side)]
    lacking = [
        each.id
        for each in _usual_types(side, war, rulebook)
        if all(plane.type.is_fighter != each.is_fighter for plane in force.planes)
    ]
    wishes = [*lacking[:1], _OBSERVER, *lacking[1:], *_bombs_wanted(force, rulebook)]
    prompt = f"{side.called}: buy for game {war.game}, in secret"
    if lost := [f"{each.name} ({each.prepaid})" for each in force.to_replace]:
        prompt += f". Lost, and not yet replaced: {', '.join(lost)}"
    return _purchase(prompt, [*planes, *_extras(force, war)], wishes, force)


def _for_sale(flown: Type, force: Force, war: War, rulebook: kit.Rulebook) -> kit.Ware:
    price, note = prepaid.price(flown, war, rulebook), flown.described
    if old := prepaid.replaced_by(price, force):
        note += f"; {prepaid.terms_of_replacing(old, price)}"
    return kit.Ware(flown.id, flown.name, price, _MOST, note)


def _one_off_question(side: Side, war: War, rulebook: kit.Rulebook) -> kit.Form:
    force, types = war.forces[side], war.types_of(side)
    on_call = "Planes on call, at a fifth of the price a round"
    wishes = [_OBSERVER, *_bombs_wanted(force, rulebook)]
    fields: dict[str, Any] = {
        "planes": kit.Pick(on_call, types, _usual_types(side, war, rulebook), 0, len(types)),
        "pilots": kit.Choice("Their pilots", list(Pilot), Pilot.REGULAR),
        "extras": _purchase("Paid for now", _extras(force, war), wishes, force),
    }
    return kit.Form(f"{side.called}: reserve planes, in secret", fields)


def _usual_types(side: Side, war: War, rulebook: kit.Rulebook) -> list[Type]:
    """An attack plane and then a fighter, each as near the least campaign price as there is."""
    least = rulebook.number("least-plane")
    by_price = sorted(war.types_of(side), key=lambda each: abs(each.price - least))
    attackers = [each for each in by_price if not each.is_fighter]
    return attackers[:1] + [each for each in by_price if each.is_fighter][:1]


def _extras(force: Force, war: War) -> list[kit.Ware]:
    wares = [kit.Ware(_OBSERVER, "Observer", war.extras[_OBSERVER], 1, "calls planes in quickly")]
    for load in (Load.BOMBS, Load.TORPEDOES, Load.ROCKETS):
        note = f"{force.loads[load]} in store" if force.has(load) else ""
        wares.append(kit.Ware(load.value, f"Load of {load}", war.extras[load], _MOST, note))
    return wares


def _bombs_wanted(force: Force, rulebook: kit.Rulebook) -> list[str]:
    return [Load.BOMBS.value] * (rulebook.number("rounds-a-plane") - force.loads.get(Load.BOMBS, 0))


def _purchase(prompt: str, wares: list[kit.Ware], wishes: list[str], force: Force) -> kit.Purchase:
    """A purchase whose suggestion takes the wishes in order, until the points run out."""
    purchase = kit.Purchase(prompt, wares, force.account.in_hand, {})
    for wish in wishes:
        more = purchase.suggested | {wish: purchase.suggested.get(wish, 0) + 1}
        if purchase.cost(more) > purchase.budget:
            break
        purchase.suggested = more
    return purchase
