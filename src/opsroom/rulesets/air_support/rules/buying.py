"""Before each game, under seal: planes, the observer and loads."""

from typing import Any

from opsroom import kit

from ..state import FIFTHS, Force, Load, Pilot, Side, Type, War
from . import prepaid

OBSERVER = "observer"

_MOST_OF_A_KIND = 99


def buy_for_a_campaign(war: War, umpire: kit.Umpire) -> None:
    questions = {
        side.value: _campaign_question(force, war, umpire.rulebook)
        for side, force in war.forces.items()
    }
    for seat, counts in umpire.ask_under_seal("buying", questions).items():
        (force,) = war.forces_of(seat)
        for bought in war.types_of(force.side):
            for _ in range(counts.get(bought.id, 0)):
                prepaid.take_on(bought, force, war, umpire)
        _take_delivery(force, counts, questions[seat].cost(counts), umpire)


def buy_for_one_battle(war: War, umpire: kit.Umpire) -> None:
    questions = {
        side.value: _one_off_question(force, war, umpire.rulebook)
        for side, force in war.forces.items()
    }
    for seat, given in umpire.ask_under_seal("buying", questions).items():
        (force,) = war.forces_of(seat)
        for reserved in given["planes"]:
            force.enlist(reserved, given["pilots"])
        cost = sum(war.extras[name] * count for name, count in given["extras"].items())
        _take_delivery(force, given["extras"], cost, umpire)


def _take_delivery(force: Force, counts: dict[str, int], cost: int, umpire: kit.Umpire) -> None:
    force.account.fifths_spent += FIFTHS * cost
    force.observer = OBSERVER in counts
    for load in Load:
        force.stock(load, counts.get(load, 0))
    if force.planes and not force.observer:
        wait = umpire.number("unobserved-wait")
        template = "With no observer, {side} planes will wait {wait} rounds and then need a roll."
        umpire.say(
            template, to=(force.side,), tone=kit.Tone.WARNING, side=force.side.adjective, wait=wait
        )


def _campaign_question(force: Force, war: War, rulebook: kit.Rulebook) -> kit.Purchase:
    planes = [
        kit.Ware(
            each.id, each.name, prepaid.price(each, war, rulebook), _MOST_OF_A_KIND, each.described
        )
        for each in war.types_of(force.side)
    ]
    lacking = [
        each.id
        for each in usual_types(force.side, war, rulebook)
        if all(plane.type.is_fighter != each.is_fighter for plane in force.planes)
    ]
    wishes = [*lacking[:1], OBSERVER, *lacking[1:], *_bombs_wanted(force, rulebook)]
    prompt = f"{force.side.called}: buy for game {war.game}, in secret"
    return _purchase(prompt, [*planes, *_extras(force, war)], wishes, force)


def _one_off_question(force: Force, war: War, rulebook: kit.Rulebook) -> kit.Form:
    types, usual = war.types_of(force.side), usual_types(force.side, war, rulebook)
    wishes = [OBSERVER, *_bombs_wanted(force, rulebook)]
    fields: dict[str, Any] = {
        "planes": kit.Pick(
            "Planes on call, at a fifth of the price a round", types, usual, 0, len(types)
        ),
        "pilots": kit.Choice("Their pilots", list(Pilot), Pilot.REGULAR),
        "extras": _purchase("Paid for now", _extras(force, war), wishes, force),
    }
    return kit.Form(f"{force.side.called}: reserve planes, in secret", fields)


def usual_types(side: Side, war: War, rulebook: kit.Rulebook) -> list[Type]:
    """An attack plane and then a fighter, each as near the least campaign price as there is."""
    least = rulebook.number("least-plane")
    by_price = sorted(war.types_of(side), key=lambda each: abs(each.price - least))
    attackers = [each for each in by_price if not each.is_fighter]
    return attackers[:1] + [each for each in by_price if each.is_fighter][:1]


def _extras(force: Force, war: War) -> list[kit.Ware]:
    wares = [kit.Ware(OBSERVER, "Observer", war.extras[OBSERVER], 1, "calls planes in quickly")]
    for load in (Load.BOMBS, Load.TORPEDOES, Load.ROCKETS):
        note = f"{force.loads[load]} in store" if force.has(load) else ""
        wares.append(
            kit.Ware(load.value, f"Load of {load}", war.extras[load], _MOST_OF_A_KIND, note)
        )
    return wares


def _bombs_wanted(force: Force, rulebook: kit.Rulebook) -> list[str]:
    return [Load.BOMBS.value] * (rulebook.number("rounds-a-plane") - force.loads.get(Load.BOMBS, 0))


def _purchase(prompt: str, wares: list[kit.Ware], wishes: list[str], force: Force) -> kit.Purchase:
    """Suggests the wishes in order, until the points run out."""
    purchase = kit.Purchase(prompt, wares, force.account.in_hand, {})
    for wish in wishes:
        more = purchase.suggested | {wish: purchase.suggested.get(wish, 0) + 1}
        if purchase.cost(more) > purchase.budget:
            break
        purchase.suggested = more
    return purchase
