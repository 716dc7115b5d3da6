"""Giving out pilots and machines for the day."""

from functools import cache
from operator import attrgetter
from typing import TypeAlias

from opsroom.engine.rules.journal import Tone
from opsroom.engine.rules.questions import Allocation, Group
from opsroom.engine.rules.umpire import Umpire
from opsroom.rulesets.wings_of_war.airmen import Airman, Post, Standing
from opsroom.rulesets.wings_of_war.squadron import Squadron
from opsroom.rulesets.wings_of_war.state import War
from opsroom.rulesets.wings_of_war.tasks import PATROL, RESERVE, Mission

Flights: TypeAlias = dict[str, list[Airman]]
"""People know a machine by its pilot."""

_LARGEST_SUGGESTED_RESERVE = 3
_RESERVE = Group(RESERVE, "Reserve")
_MISSIONS, _MACHINE = attrgetter("missions"), attrgetter("machine")


def assign(war: War, umpire: Umpire) -> None:
    """Flights are locked for the day before anything is known of the enemy."""
    limit = war.options.flight_limit
    if war.options.head_to_head:
        questions = {each.seat: _question(each, war.day, limit, umpire) for each in war.squadrons}
        answers = umpire.ask_under_seal("flights", {s: q for s, q in questions.items() if q.items})
        for each in war.squadrons:
            _post(each, answers.get(each.seat, {}), questions[each.seat].groups, limit, umpire)
    else:
        squadron = war.squadron
        question = _question(squadron, war.day, limit, umpire)
        flights = umpire.ask("flights", squadron.seat, question) if question.items else {}
        _post(squadron, flights, question.groups, limit, umpire)
    war.assigned_on = war.day


def _post(
    squadron: Squadron, flights: Flights, groups: list[Group], limit: int, umpire: Umpire
) -> None:
    squadron.flights = {}
    for group in groups:
        if pilots := flights.get(group.id):
            squadron.flights[group.id] = list(map(_MACHINE, pilots))
            if group.extra:
                squadron.today.append(Mission(group.id, squadron.its(group.name), PATROL, "patrol"))
            if len(pilots) > limit:
                template = "{flight} has more than the advised {limit} machines."
                to = squadron.confidants
                umpire.say(template, to=to, tone=Tone.WARNING, flight=group.name, limit=limit)
    for mission in squadron.today:
        mission.machines = squadron.flights.get(mission.id, [])


def _question(squadron: Squadron, day: int, limit: int, umpire: Umpire) -> Allocation[Airman]:
    ready = squadron.ready_pilots(day)
    groups = [_group(each.id, each.name) for each in squadron.today]
    question = Allocation(
        "Who flies what today?",
        ready,
        [*groups, _RESERVE],
        even_flights(ready, groups, limit),
        left_over="Stood down",
        advised_most=limit,
    )
    if umpire.has_players:
        _add_what_people_need(question, squadron, day)
    return question


@cache
def _group(flight: str, name: str) -> Group:
    return Group(flight, name, required=True, short=flight.upper())


def _add_what_people_need(question: Allocation[Airman], squadron: Squadron, day: int) -> None:
    """The suggestion sends no hunts, needs no short cut and names nobody who cannot fly."""
    ready = question.items
    hunts = range(1, len(ready) - len(squadron.today) + 1)
    question.groups += [Group(f"hunt-{n}", f"Hunt {n}", extra=True) for n in hunts]
    if squadron.flights:
        again = as_yesterday(squadron.flights, ready, question.groups)
        question.presets = {"Same flights as yesterday": again}
    question.barred = _barred(squadron, day, ready)


def even_flights(ready: list[Airman], ordered: list[Group], limit: int) -> Flights:
    """Even flights, a small reserve and no hunts. Those who have flown least go first."""
    flying, in_reserve = _shares(len(ready), len(ordered), limit)
    queue, flights = sorted(ready, key=_MISSIONS), {}
    for turn, flight in enumerate(ordered):
        flights[flight.id] = queue[turn : flying : len(ordered)]
    flights[RESERVE] = queue[flying : flying + in_reserve]
    return flights


@cache
def _shares(ready: int, flights: int, limit: int) -> tuple[int, int]:
    """How many fly, and how many are held in reserve."""
    in_reserve = min(ready // 5, _LARGEST_SUGGESTED_RESERVE, limit)
    return min(ready - in_reserve, limit * flights), in_reserve


def as_yesterday(
    yesterday: dict[str, list[str]], ready: list[Airman], groups: list[Group]
) -> Flights:
    """Yesterday's flights, as far as today's orders and machines allow."""
    flights = {
        group.id: [each for each in ready if each.machine in yesterday.get(group.id, ())]
        for group in groups
    }
    placed = [each for flight in flights.values() for each in flight]
    idle = [each for each in ready if each not in placed]
    for empty in (each.id for each in groups if each.required and not flights[each.id]):
        # A new flight takes half of the largest body that can spare anyone.
        bodies = [idle, *(flights[g.id] for g in groups if len(flights[g.id]) > g.required)]
        largest = max(bodies, key=len)
        flights[empty] = [largest.pop() for _ in range(max(len(largest) // 2, bool(largest)))]
    return flights


def _barred(squadron: Squadron, day: int, ready: list[Airman]) -> dict[str, str]:
    """Why each other man cannot be given out, if he is with the squadron or was yesterday."""
    flying = {each.id for each in ready}
    men = (man for man in squadron.everyone if man.standing is not Standing.POSTED_AWAY)
    lately = (man for man in men if (man.killed_on or day) >= day - 1)
    others = (man for man in lately if man.id not in flying)
    return {man.id: f"{man.name} cannot fly: {_why_not(man, day)}." for man in others}


def _why_not(airman: Airman, day: int) -> str:
    if airman.gone:
        return f"he was {airman.standing}"
    if not airman.can_fly(day):
        return f"he is not fit until day {airman.fit_on}"
    return "he has no machine" if airman.post is Post.PILOT else "an observer goes with his pilot"
