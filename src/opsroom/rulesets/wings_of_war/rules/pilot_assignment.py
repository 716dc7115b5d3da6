"""Giving out pilots and machines for the day."""

from typing import TypeAlias

from opsroom import kit

from ..state import RESERVE, Flyer, Mission, Post, Squadron, Task, War

Flights: TypeAlias = dict[str, list[Flyer]]
"""The pilots of each flight, by its id. People know a machine by its pilot."""

_LARGEST_SUGGESTED_RESERVE = 3
_RESERVE = kit.Group(RESERVE, "Reserve")


def assign(war: War, umpire: kit.Umpire) -> None:
    """Flights are locked for the day before anything is known of the enemy."""
    limit = war.options.flight_limit
    if war.options.head_to_head:
        questions = {each.seat: _question(each, war.day, limit) for each in war.squadrons}
        answers = umpire.ask_under_seal("flights", {s: q for s, q in questions.items() if q.items})
        for each in war.squadrons:
            _post(each, answers.get(each.seat, {}), questions[each.seat].groups, limit, umpire)
    else:
        squadron = war.squadron
        question = _question(squadron, war.day, limit)
        flights = umpire.ask("flights", squadron.seat, question) if question.items else {}
        _post(squadron, flights, question.groups, limit, umpire)
    war.assigned_on = war.day


def _post(
    squadron: Squadron, flights: Flights, groups: list[kit.Group], limit: int, umpire: kit.Umpire
) -> None:
    squadron.flights = {}
    for group in groups:
        if pilots := flights.get(group.id):
            squadron.flights[group.id] = [str(pilot.machine) for pilot in pilots]
            if group.extra:
                squadron.today.append(
                    Mission(group.id, squadron.its(group.name), Task.PATROL, "patrol")
                )
            if len(pilots) > limit:
                template = "{flight} has more than the advised {limit} machines."
                to = squadron.confidants
                umpire.say(template, to=to, tone=kit.Tone.WARNING, flight=group.name, limit=limit)
    for mission in squadron.today:
        mission.machines = squadron.flights.get(mission.id, [])


def _question(squadron: Squadron, day: int, limit: int) -> kit.Allocation[Flyer]:
    pilots = {m.machine: m for m in squadron.roster.serving if m.aboard and m.post is Post.PILOT}
    ready = [pilots[machine.id] for machine in squadron.ready_machines(day)]
    ordered = [kit.Group(e.id, e.name, required=True, short=e.id.upper()) for e in squadron.today]
    spare = range(1, len(ready) - len(ordered) + 1)
    groups = [*ordered, _RESERVE, *(kit.Group(f"hunt-{n}", f"Hunt {n}", extra=True) for n in spare)]
    question = kit.Allocation(
        "Who flies what today?", ready, groups, even_flights(ready, ordered, limit)
    )
    question.left_over, question.advised_most = "Stood down", limit
    question.barred = _barred(squadron, day, ready)
    if squadron.flights:
        again = as_yesterday(squadron.flights, ready, groups)
        question.presets = {"Same flights as yesterday": again}
    return question


def even_flights(ready: list[Flyer], ordered: list[kit.Group], limit: int) -> Flights:
    """Even flights, a small reserve and no hunts. Those who have flown least go first."""
    in_reserve = min(len(ready) // 5, _LARGEST_SUGGESTED_RESERVE, limit)
    flying = min(len(ready) - in_reserve, limit * len(ordered))
    queue, flights = sorted(ready, key=lambda pilot: pilot.missions), {}
    for turn, flight in enumerate(ordered):
        flights[flight.id] = queue[turn : flying : len(ordered)]
    flights[RESERVE] = queue[flying : flying + in_reserve]
    return flights


def as_yesterday(
    yesterday: dict[str, list[str]], ready: list[Flyer], groups: list[kit.Group]
) -> Flights:
    """Yesterday's flights, as far as today's orders and machines allow."""
    flown_in = {machine: flight for flight, machines in yesterday.items() for machine in machines}
    flights: Flights = {group.id: [] for group in groups}
    idle: list[Flyer] = []
    for pilot in ready:
        flights.get(flown_in.get(str(pilot.machine), ""), idle).append(pilot)
    for empty in (each.id for each in groups if each.required and not flights[each.id]):
        # A new flight takes half of the largest body that can spare anyone.
        bodies = [idle, *(flights[g.id] for g in groups if len(flights[g.id]) > g.required)]
        largest = max(bodies, key=len)
        flights[empty] = [largest.pop() for _ in range(max(len(largest) // 2, bool(largest)))]
    return flights


def _barred(squadron: Squadron, day: int, ready: list[Flyer]) -> dict[str, str]:
    """Why each other man cannot be given out, if he is with the squadron or died yesterday."""
    men = squadron.roster.serving + [m for m in squadron.lately_gone() if m.killed_on == day - 1]
    return {m.id: f"{m.name} cannot fly: {_why_not(m, day)}." for m in men if m not in ready}


def _why_not(airman: Flyer, day: int) -> str:
    if airman.status.is_gone:
        return f"he was {airman.status}"
    if not airman.can_fly(day):
        return f"he is not fit until day {airman.fit_on}"
    return "he has no machine" if airman.post is Post.PILOT else "an observer goes with his pilot"
