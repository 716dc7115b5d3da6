"""Giving out pilots and machines for the day."""

from opsroom import kit

from ..state import RESERVE, Flyer, Mission, Post, Squadron, Task, War
from . import shelf
from .shelf import Flights

_LARGEST_SUGGESTED_RESERVE = 3
_RESERVE = kit.Group(RESERVE, "Reserve")


def assign(war: War, umpire: kit.Umpire) -> None:
    """Ask for the flights, and lock them for the day before anything is known of the enemy."""
    questions = {each.seat: _question(each, war, umpire) for each in war.squadrons}
    to_ask = {seat: question for seat, question in questions.items() if question.items}
    if war.options.head_to_head:
        answers = umpire.ask_under_seal("flights", to_ask)
    else:
        answers = {seat: umpire.ask("flights", seat, question) for seat, question in to_ask.items()}
    for each in war.squadrons:
        _post(each, answers.get(each.seat, {}), questions[each.seat].groups, war, umpire)
    war.assigned_on = war.day


def _post(
    squadron: Squadron, flights: Flights, groups: list[kit.Group], war: War, umpire: kit.Umpire
) -> None:
    squadron.flights, limit, to = {}, war.options.flight_limit, squadron.confidants
    for group in groups:
        if pilots := flights.get(group.id):
            squadron.flights[group.id] = [str(pilot.machine) for pilot in pilots]
            if group.extra:
                hunt = Mission(group.id, squadron.its(group.name), Task.PATROL, "patrol")
                squadron.today.append(hunt)
            if len(pilots) > limit:
                template = "{flight} has more than the advised {most}."
                most = kit.counted(limit, "machine")
                umpire.say(template, to=to, tone=kit.Tone.WARNING, flight=group.name, most=most)
            if short := shelf.shortages(pilots, war.collection[squadron.side]):
                template = "{flight} needs {short}."
                umpire.say(template, to=to, tone=kit.Tone.WARNING, flight=group.name, short=short)
    for mission in squadron.today:
        mission.machines = squadron.flights.get(mission.id, [])


def _question(squadron: Squadron, war: War, umpire: kit.Umpire) -> kit.Allocation[Flyer]:
    day, limit, models = war.day, war.options.flight_limit, war.collection[squadron.side]
    men = squadron.roster.serving
    pilots = {man.machine: man for man in men if man.aboard and man.post is Post.PILOT}
    ready = [pilots[machine.id] for machine in squadron.ready_machines(day)]
    ordered = [
        kit.Group(each.id, each.name, required=True, short=each.id.upper())
        for each in squadron.today
    ]
    hunts = range(1, len(ready) - len(ordered) + 1)
    groups = [*ordered, _RESERVE]
    groups += [kit.Group(f"hunt-{hunt}", f"Hunt {hunt}", extra=True) for hunt in hunts]
    queue = squadron.roster.in_turn(sorted(ready, key=lambda pilot: pilot.missions))
    suggested, scale = even_flights(queue, ordered, limit), shelf.table_scale(war, umpire.rulebook)
    if scale < 1 or any(shelf.shortages(each, models) for each in suggested.values()):
        sizes = {
            flight: shelf.scaled(len(pilots), scale, f"{squadron.seat}-{flight}", umpire)
            for flight, pilots in suggested.items()
        }
        suggested = shelf.fitted(sizes, queue, models)
    question = kit.Allocation("Who flies what today?", ready, groups, suggested, "Stood down")
    question.advised_most = limit
    question.kinds = {pilot.id: pilot.model.name for pilot in ready}
    question.stock = {model.name: model.count for model in models}
    question.barred = _barred(squadron, day, ready)
    if squadron.flights:
        question.presets = {"Same flights as yesterday": as_yesterday(squadron, ready, groups)}
    return question


def even_flights(queue: list[Flyer], ordered: list[kit.Group], limit: int) -> Flights:
    """Suggest even flights, a small reserve and no hunts. Those who have flown least come first."""
    in_reserve = min(len(queue) // 5, _LARGEST_SUGGESTED_RESERVE, limit)
    flying = min(len(queue) - in_reserve, limit * len(ordered))
    # Dealing one player's pilots one after another spreads them over the flights.
    dealt = sorted(queue[:flying], key=lambda pilot: pilot.player)
    flights = {each.id: dealt[turn :: len(ordered)] for turn, each in enumerate(ordered)}
    return flights | {RESERVE: queue[flying : flying + in_reserve]}


def as_yesterday(squadron: Squadron, ready: list[Flyer], groups: list[kit.Group]) -> Flights:
    """Yesterday's flights, as far as today's orders and machines allow."""
    flown_in = {each: flight for flight, machines in squadron.flights.items() for each in machines}
    flights: Flights = {group.id: [] for group in groups}
    idle: list[Flyer] = []
    for pilot in ready:
        flights.get(flown_in.get(str(pilot.machine), ""), idle).append(pilot)
    for empty in (each.id for each in groups if each.required and not flights[each.id]):
        # A new flight takes half of the largest body that can spare anyone.
        can_spare = (flights[each.id] for each in groups if len(flights[each.id]) > each.required)
        largest = max([idle, *can_spare], key=len)
        flights[empty] = [largest.pop() for _ in range(len(largest) // 2 or len(largest))]
    return flights


def _barred(squadron: Squadron, day: int, ready: list[Flyer]) -> dict[str, str]:
    """Why each other man cannot be given out, if he is with the squadron or died yesterday."""
    just_killed = [man for man in squadron.lately_gone() if man.killed_on == day - 1]
    others = (man for man in squadron.roster.serving + just_killed if man not in ready)
    return {man.id: f"{man.name} cannot fly: {_why_not(man, day)}." for man in others}


def _why_not(airman: Flyer, day: int) -> str:
    if airman.status.is_gone:
        return f"he was {airman.status}"
    if not airman.can_fly(day):
        return f"he is not fit until day {airman.fit_on}"
    return "he has no machine" if airman.post is Post.PILOT else "an observer goes with his pilot"
