"""A raid from the call to its arrival, and the settling up when it ends."""

from collections.abc import Iterator
from dataclasses import replace

from opsroom import kit

from ..state import Force, Load, Plan, Plane, Raid, War
from . import paying


def as_things_stand(plane: Plane, force: Force) -> Plan:
    """A plane's plan, less any escort that is not free and a load that has run out."""
    fighters = (each for each in force.idle if each.type.is_fighter)
    escorts = tuple(each.id for each in fighters if each.id in plane.plan.escorts)
    load = plane.plan.load if force.has(plane.plan.load) else Load.NONE
    return replace(plane.plan, escorts=escorts, load=load)


def booking(plane: Plane, plan: Plan, force: Force) -> paying.Booking:
    return [(plane, plan.rounds), *((escort, 1) for escort in force.escorts(plan))]


def described(plan: Plan, force: Force) -> str:
    parts = [plan.load.value]
    if plan.rounds > 1:
        parts.append(("an ordinary " if plan.ordinary else "") + kit.counted(plan.rounds, "round"))
    if escorts := force.escorts(plan):
        parts.append("escorted by " + " and ".join(each.name for each in escorts))
    if plan.airfield:
        parts.append(f"on {plan.airfield} airfield")
    return ", ".join(parts)


def call(plane: Plane, war: War, umpire: kit.Umpire, plan: Plan | None = None) -> None:
    """Calls a plane to fly that plan, or by default its own."""
    force, secret = war.forces[plane.side], (plane.side,)
    plan = plan or as_things_stand(plane, force)
    booked = booking(plane, plan, force)
    paying.expect_to_afford(booked, war, umpire.rulebook)
    paying.pay(booked, war, umpire.rulebook)
    force.stock(plan.load, -1)
    observed = force.observer and not plan.ordinary
    if observed:
        wait = umpire.roll_number("arrival", about=plane, to=secret)
    else:
        wait = umpire.number("unobserved-wait")
    force.raids.append(raid := Raid(plane.id, plan, war.round + wait, observed))
    cost = paying.price_of(booked, war, umpire.rulebook)
    how = described(plan, force)
    template = "{plane} is called ({how}) for {cost}, and {raid.awaited}."
    with umpire.citing(*paying.numbers_for(war), *([] if observed else ["unobserved-wait"])):
        umpire.say(
            template, to=secret, tone=kit.Tone.NEWS, plane=plane, how=how, cost=cost, raid=raid
        )
    for warning in _warnings(raid, plane, force, war):
        umpire.say("{warning}", to=secret, tone=kit.Tone.WARNING, warning=warning)


def _warnings(raid: Raid, plane: Plane, force: Force, war: War) -> Iterator[str]:
    if raid.plan.load is not plane.plan.load:
        yield f"It has no {plane.plan.load}, since none are in store."
    for escort in force.escorts(plane.plan):
        if escort.id not in raid.plan.escorts:
            yield f"{escort.name} is busy, and cannot escort it."
    if raid.due > war.options.rounds:
        yield f"It will be too late unless the game goes past round {war.options.rounds}."


def bring_in(force: Force, war: War, umpire: kit.Umpire) -> None:
    """Puts in the air the raids that stay from the last round, and those that now arrive."""
    for raid in force.raids:
        plane = force.plane(raid.plane)
        if not raid.flown and not _arrives(raid, plane, war, umpire):
            continue
        for flying in [plane] if raid.flown else [plane, *force.escorts(raid.plan)]:
            flying.sorties += 1
        raid.flown += 1
        war.in_the_air.append(plane.id)


def _arrives(raid: Raid, plane: Plane, war: War, umpire: kit.Umpire) -> bool:
    if war.round < raid.due:
        return False
    if not raid.observed and not umpire.check("unobserved-arrival", about=plane, to=(plane.side,)):
        return False
    target = f"{raid.plan.airfield} airfield" if raid.plan.airfield else "the table"
    template = "An {plane.type.as_seen} with {raid.plan.load} makes for {target}."
    umpire.say(template, tone=kit.Tone.NEWS, plane=plane, raid=raid, target=target)
    return True


def end(raid: Raid, force: Force, war: War, rulebook: kit.Rulebook) -> None:
    """Ends a raid, and gives back whatever was set aside and not used."""
    force.raids.remove(raid)
    if not raid.plan.ordinary:
        paying.refund([(force.plane(raid.plane), raid.plan.rounds - raid.flown)], war, rulebook)
    if not raid.flown:
        paying.refund([(escort, 1) for escort in force.escorts(raid.plan)], war, rulebook)
        force.stock(raid.plan.load, +1)
