"""The boards. A side's account, planes and chances are for that side alone."""

from collections.abc import Iterator
from dataclasses import astuple

from opsroom import kit

from .rules import calls, interception, paying, prepaid, screens
from .rules.attacks import HIGH_BOMBER, Fate
from .state import BOTH, Force, Interceptor, Kind, Pilot, Plane, War, in_points

Rows = list[list[kit.Cell]]


def boards(war: War, rulebook: kit.Rulebook) -> Iterator[kit.Board]:
    yield from (_account(force, war) for force in war.forces.values())
    if war.news:
        yield kit.Facts("news", f"Round {war.round}", dict(war.news), place=kit.Place.NEEDED)
    if war.in_the_air:
        yield _raid(war)
    for force in war.forces.values():
        if force.planes or force.to_replace:
            yield _planes(force, war, rulebook)
        if war.takes_orders and force.idle and force.expects:
            yield _chances(force, force.expects, rulebook)
    yield _tallies(war)
    yield _price_list(war)


def _account(force: Force, war: War) -> kit.Facts:
    facts: dict[str, kit.Cell] = {"Points": f"{force.account.in_hand} of {force.account.points}"}
    if war.fighting and war.options.is_campaign:
        facts["Rounds"] = " + ".join(str(plane.rounds_left) for plane in force.planes) or 0
    facts |= {load.capitalize(): count for load, count in force.loads.items() if count}
    if war.fighting:
        facts["Screen"] = screens.described(force)
    if due := sorted(raid.due for raid in force.raids if not raid.flown):
        facts["Due in round"] = ", ".join(map(str, due))
    side = force.side
    return kit.Facts(f"account-{side}", side.called, facts, (side,), kit.Place.PINNED)


def _raid(war: War) -> kit.Facts:
    raid, raider = war.raid, war.raider
    facts: dict[str, kit.Cell] = {
        "Class": raider.type.described,
        "Load": raid.plan.load,
        "Pilots": _quality(raider, war),
        "Its stay": f"round {raid.flown}",
    }
    if raider.type.kind is Kind.HIGH_BOMBER and not raid.plan.airfield:
        facts["Remember"] = HIGH_BOMBER
    return kit.Facts("raid", raider.type.as_seen, facts, place=kit.Place.NEEDED)


def _planes(force: Force, war: War, rulebook: kit.Rulebook) -> kit.Grid:
    rows: Rows = []
    if war.options.is_campaign:
        columns = ["Plane", "Pilots", "Rounds left", "Status"]
        for plane in force.planes:
            name = f"{plane.name} ({plane.prepaid}, at {plane.airfield})"
            rounds: kit.Cell = plane.rounds_left if war.fighting else ""
            rows.append([name, _career(plane, war, rulebook), rounds, _status(plane, force)])
        rows += [[f"{lost.name} ({lost.prepaid})", "", "", "lost"] for lost in force.to_replace]
    else:
        columns = ["Plane", "Pilots", "A round", "Status"]
        for plane in force.planes:
            price = in_points(paying.fifths_a_round(plane, rulebook))
            rows.append([plane.name, plane.pilot, price, _status(plane, force)])
    title = f"{force.side.adjective} planes" + (", with an observer" if force.observer else "")
    id_, own = f"planes-{force.side}", (force.side,)
    return kit.Grid(id_, title, columns, rows, own, kit.Place.BESIDE, roster_of=own)


def _quality(plane: Plane, war: War) -> str:
    return "raw" if plane.pilot is Pilot.POOR and war.options.is_campaign else plane.pilot


def _career(plane: Plane, war: War, rulebook: kit.Rulebook) -> str:
    quality = _quality(plane, war)
    for better, needed in prepaid.sorties_needed(rulebook).items():
        if better.steps > plane.pilot.steps:
            short = needed - plane.sorties
            when = f"in {kit.counted(short, 'sortie')}" if short > 0 else "after this game"
            return f"{quality}; {better} {when}"
    return quality


def _status(plane: Plane, force: Force) -> str:
    raid = force.raid_with(plane)
    if raid is None:
        return "screen" if force.is_screening(plane) else "ready"
    if raid.plane != plane.id:
        return f"escorts {force.plane(raid.plane).name}"
    if raid.flown:
        return f"in action, round {raid.flown} of {raid.plan.rounds}"
    return raid.awaited.removeprefix("is ")


def _chances(force: Force, screen: Interceptor, rulebook: kit.Rulebook) -> kit.Grid:
    rows: Rows = []
    for plane in force.idle:
        plan = calls.as_things_stand(plane, force)
        fates = interception.chances(plane, plan, force, screen, rulebook).values()
        cells = [
            f"{each.numerator}/{each.denominator} ({kit.as_percentage(each)})" for each in fates
        ]
        rows.append([f"{plane.name}, {calls.described(plan, force)}", *cells])
    title = f"{force.side.adjective} chances against {screen.described}"
    columns = ["Raid", *(fate.capitalize() for fate in Fate)]
    return kit.Grid(f"chances-{force.side}", title, columns, rows, (force.side,), kit.Place.BESIDE)


def _tallies(war: War) -> kit.Grid:
    rows: Rows = [[side.called, *astuple(force.tally)] for side, force in war.forces.items()]
    columns = ["Side", "Attacks made", "Driven off", "Planes lost"]
    place = kit.Place.NEEDED if war.over else kit.Place.BESIDE
    return kit.Grid("tallies", "Tallies", columns, rows, place=place)


def _price_list(war: War) -> kit.Grid:
    rows: Rows = [
        [each.as_seen, each.described, each.price, in_points(each.price)] for each in war.types
    ]
    rows += [[name.capitalize(), "", price, ""] for name, price in war.extras.items()]
    columns = ["Type", "Class", "Price", "A round"]
    return kit.Grid("price-list", "Price list", columns, rows, roster_of=BOTH)
