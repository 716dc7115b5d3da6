"""Typing in what a side's planes did in rounds that were kept on paper."""

from typing import Any

from opsroom import kit

from ..rules import attacks, paying
from ..state import Force, Plane, War

_MOST = 99
FLOWN: dict[str, Any] = {
    "attacks": kit.Number("Attacks made", 0, _MOST, 0),
    "driven_off": kit.Number("Times driven off", 0, _MOST, 0),
    "other": kit.Number("Rounds as screen or escort", 0, _MOST, 0),
    "lost": kit.Flag("Shot down"),
}


def _on_the_ground(force: Force) -> list[Plane]:
    return [plane for plane in force.planes if not force.raid_with(plane)]


def _form(war: War, rulebook: kit.Rulebook, seat: str | None) -> kit.Form | None:
    planes: dict[str, Any] = {
        plane.id: kit.Form(plane.name if seat else f"{force.side.called}: {plane.name}", FLOWN)
        for force in war.forces_of(seat)
        for plane in _on_the_ground(force)
    }
    return kit.Form("What each plane did", planes) if war.takes_orders and planes else None


def _take(war: War, umpire: kit.Umpire, given: dict[str, dict[str, int]]) -> None:
    for plane_id, flown in given.items():
        if any(flown.values()):
            _enter(war.plane(plane_id), flown, war, umpire)


def _enter(plane: Plane, flown: dict[str, int], war: War, umpire: kit.Umpire) -> None:
    """Each time that a plane went up costs a round, and each of its raids a load."""
    force, rounds = war.forces[plane.side], sum(flown.values())
    paying.expect_to_afford([(plane, rounds)], war, umpire.rulebook)
    paying.pay([(plane, rounds)], war, umpire.rulebook)
    raids = flown["attacks"] + flown["driven_off"]
    force.stock(plane.plan.load, -min(raids, force.loads.get(plane.plan.load, 0)))
    plane.sorties += rounds - flown["driven_off"] * (1 - umpire.number("failed-sortie"))
    force.tally.attacks += flown["attacks"]
    force.tally.driven_off += flown["driven_off"]
    cost = paying.price_of([(plane, rounds)], war, umpire.rulebook)
    with umpire.citing(*paying.numbers_for(war)):
        umpire.say("{plane} flew on paper, for {cost}.", to=(plane.side,), plane=plane, cost=cost)
    if flown["attacks"]:
        made = kit.counted(flown["attacks"], "attack")
        umpire.say(
            "An {plane.type.as_seen} made {made}.", tone=kit.Tone.NEWS, plane=plane, made=made
        )
    if flown["lost"]:
        attacks.befall(plane, attacks.Fate.SHOT_DOWN, war, umpire)


ACTIONS: list[kit.Action[War]] = [
    kit.Action("from-paper", "Type in rounds from paper", _form, _take)
]
