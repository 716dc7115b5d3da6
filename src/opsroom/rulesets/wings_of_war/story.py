"""What these rules add to the account of a mission: the day, the orders and the result."""

from collections.abc import Iterator

from opsroom import kit

from .rules.missions import DRY_RUN, OBJECTIVE_MET
from .state import ENEMY, RESERVE, Mission, Squadron, War

PHRASES = kit.shipped_phrases(__package__, "tables/phrases.toml")


def outline(flown: kit.Flown[War]) -> kit.Outline:
    war, ended = flown.before(), list(_ended(flown))
    (squadron, mission), when = ended[0], f"Day {war.day}"
    task = mission.flight if mission.id == RESERVE else f"{mission.flight}, {mission.orders}"
    if not flown.has_a_debrief:
        sentence = _without_a_fight(squadron, mission)
        if mission.result == DRY_RUN:
            return kit.Outline(when=when, task=task, orders=[sentence])
        return kit.Outline(when=when, task=task, results=[sentence])
    return kit.Outline(
        when=when,
        task=task,
        orders=[_orders(*each) for each in ended],
        results=[_result(*each) for each in ended],
        called={ENEMY: "the enemy"} | {each.seat: _in_short(each, its) for each, its in ended},
    )


def _ended(flown: kit.Flown[War]) -> Iterator[tuple[Squadron, Mission]]:
    """The mission that was flown, and then any of the rival's that met it."""
    pairs = zip(flown.before().squadrons, flown.after().squadrons, strict=True)
    for was, now in sorted(pairs, key=lambda each: each[0] is not flown.before().squadron):
        earlier = [each.id for each in was.today if each.result]
        yield from ((was, each) for each in now.today if each.result and each.id not in earlier)


def unit_of(squadron: Squadron) -> kit.Option:
    return kit.Option(f"unit-{squadron.seat}", squadron.name)


def _flight(squadron: Squadron, mission: Mission) -> kit.Sentence:
    name = mission.flight.removeprefix(squadron.its(""))
    kind = "reserve" if mission.id == RESERVE else "hunt" if name.startswith("Hunt") else "flight"
    key = f"rival-{kind}" if squadron.has_a_rival else kind
    return kit.Sentence(key, flight=name, squadron=unit_of(squadron))


def _in_short(squadron: Squadron, mission: Mission) -> kit.Sentence | kit.Option:
    return unit_of(squadron) if squadron.has_a_rival else _flight(squadron, mission)


def _orders(squadron: Squadron, mission: Mission) -> kit.Sentence:
    flight = _flight(squadron, mission)
    return kit.Sentence(f"orders.{mission.task}", flight=flight, orders=mission.orders)


def _result(squadron: Squadron, mission: Mission) -> kit.Sentence:
    verdict = "met" if mission.result == OBJECTIVE_MET else "failed"
    return kit.Sentence(f"{verdict}.{mission.task}", flight=_in_short(squadron, mission))


def _without_a_fight(squadron: Squadron, mission: Mission) -> kit.Sentence:
    """A rival never learns who was in a flight that he did not meet."""
    flight = _flight(squadron, mission)
    if not mission.machines:
        return kit.Sentence("not-flown", flight=flight)
    if squadron.has_a_rival:
        key = "rival-dry-run" if mission.result == DRY_RUN else "unopposed"
        return kit.Sentence(key, flight=flight)
    pilots = [squadron.crew(each)[0] for each in mission.machines]
    return kit.Sentence("dry-run", flight=flight, men=pilots)
