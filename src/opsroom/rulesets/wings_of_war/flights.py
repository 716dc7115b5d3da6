"""Giving out pilots and machines for the day."""

from dataclasses import dataclass
from typing import TypeAlias

from opsroom.engine.journal import Tone
from opsroom.engine.questions import Allocation, Group
from opsroom.engine.umpire import Umpire
from opsroom.rulesets.wings_of_war.squadron import Airman, Machine, Post, Squadron, Standing
from opsroom.rulesets.wings_of_war.state import War
from opsroom.rulesets.wings_of_war.tasks import RESERVE, Mission, Task

_LARGEST_SUGGESTED_RESERVE = 3
_PILOT = Post.PILOT
_RESERVE = Group(RESERVE, "Reserve")


@dataclass
class Crewed:
    """A machine that can fly today. People know it by its pilot."""

    machine: Machine
    pilot: Airman

    @property
    def id(self) -> str:
        return self.pilot.id

    @property
    def name(self) -> str:
        return self.pilot.name

    @property
    def note(self) -> str:
        return self.pilot.note


Flights: TypeAlias = dict[str, list[Crewed]]


def assign(war: War, umpire: Umpire) -> None:
    """Flights are locked for the day before anything is known of the enemy."""
    questions = {each.seat: flights_question(each, war) for each in war.squadrons}
    for squadron in war.squadrons if umpire.has_players else ():
        _add_what_people_need(questions[squadron.seat], squadron, war.day)
    asked = {seat: question for seat, question in questions.items() if question.items}
    if war.rival:
        answers = umpire.ask_under_seal("flights", asked)
    else:
        answers = {seat: umpire.ask("flights", seat, question) for seat, question in asked.items()}
    for squadron in war.squadrons:
        groups = questions[squadron.seat].groups
        _post(squadron, answers.get(squadron.seat, {}), groups, war.options.flight_limit, umpire)
    war.assigned_on = war.day


def _post(
    squadron: Squadron, flights: Flights, groups: list[Group], limit: int, umpire: Umpire
) -> None:
    squadron.flights = {flight: [e.machine.id for e in men] for flight, men in flights.items()}
    for group in groups:
        if group.extra and group.id in flights:
            squadron.today.append(
                Mission(group.id, squadron.its(group.name), Task.PATROL, "patrol")
            )
        if len(flights.get(group.id, ())) > limit:
            umpire.say(
                "{flight} has more than the advised {limit} machines.",
                to=squadron.confidants,
                tone=Tone.WARNING,
                flight=group.name,
                limit=limit,
            )
    for mission in squadron.today:
        mission.machines = squadron.flights.get(mission.id, [])


def flights_question(squadron: Squadron, war: War) -> Allocation[Crewed]:
    ready = [
        Crewed(machine, pilot)
        for machine in squadron.ready_machines(war.day)
        if (pilot := squadron.in_post(machine, _PILOT, war.day))
    ]
    ordered = [mission.id for mission in squadron.today]
    groups = [Group(e.id, e.name, required=True, short=e.id.upper()) for e in squadron.today]
    return Allocation(
        "Who flies what today?",
        ready,
        [*groups, _RESERVE],
        suggested=even_flights(ready, ordered, war.options.flight_limit),
        left_over="Stood down",
        advised_most=war.options.flight_limit,
    )


def _add_what_people_need(question: Allocation[Crewed], squadron: Squadron, day: int) -> None:
    """The suggestion sends no hunts, needs no short cut and names nobody who cannot fly."""
    ready = question.items
    hunts = range(1, len(ready) - len(squadron.today) + 1)
    question.groups += [Group(f"hunt-{n}", f"Hunt {n}", extra=True) for n in hunts]
    if squadron.flights:
        again = as_yesterday(squadron.flights, ready, question.groups)
        question.presets = {"Same flights as yesterday": again}
    question.barred = _grounded(squadron, day, ready)


def even_flights(ready: list[Crewed], ordered: list[str], limit: int) -> Flights:
    """Even flights, a small reserve and no hunts. Those who have flown least go first."""
    in_reserve = min(len(ready) // 5, _LARGEST_SUGGESTED_RESERVE, limit)
    flying = min(len(ready) - in_reserve, limit * len(ordered))
    queue = sorted(ready, key=lambda each: each.pilot.missions)
    flights = {flight: queue[turn : flying : len(ordered)] for turn, flight in enumerate(ordered)}
    return flights | {RESERVE: queue[flying : flying + in_reserve]}


def as_yesterday(
    yesterday: dict[str, list[str]], ready: list[Crewed], groups: list[Group]
) -> Flights:
    """Yesterday's flights, as far as today's orders and machines allow."""
    flights = {
        group.id: [each for each in ready if each.machine.id in yesterday.get(group.id, ())]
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


def _grounded(squadron: Squadron, day: int, ready: list[Crewed]) -> dict[str, str]:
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
