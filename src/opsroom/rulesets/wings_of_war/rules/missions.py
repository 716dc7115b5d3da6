"""Orders from headquarters, and how each mission starts and ends."""

from opsroom import kit

from ..state import OWNER, RESERVE, Contact, Mission, Squadron, Task, War
from . import reputation

DRY_RUN, OBJECTIVE_MET = "dry run", "objective met"
_FLIGHT_LETTERS = "ABCDEFGH"


def roll_orders(squadron: Squadron, umpire: kit.Umpire) -> None:
    secret = squadron.confidants
    by, about = (None, squadron.seat) if secret else (squadron.seat, None)
    ordered = umpire.roll_number("assignments", about=about, by=by, to=secret)
    for letter in _FLIGHT_LETTERS[:ordered]:
        flight = squadron.its(f"{letter} Flight")
        orders = umpire.roll("mission", about=flight, by=by, to=secret)
        squadron.today.append(Mission(letter.lower(), flight, Task(orders), orders))
    umpire.say("Today's orders: {today}.", to=secret, tone=kit.Tone.NEWS, today=squadron.today)


def check_for_scramble(squadron: Squadron, umpire: kit.Umpire) -> bool:
    if alarm := umpire.check("scramble", by=OWNER):
        orders = umpire.roll("scramble-mission", by=OWNER)
        umpire.say("Scramble! The reserve must {orders}.", tone=kit.Tone.NEWS, orders=orders)
        scramble(squadron, orders)
    return alarm


def scramble(squadron: Squadron, orders: str) -> Mission:
    flight, machines = squadron.its("Scramble"), squadron.flights.get(RESERVE, [])
    squadron.today.append(Mission(RESERVE, flight, Task.SCRAMBLE, orders, machines))
    return squadron.today[-1]


def take_off(war: War, umpire: kit.Umpire) -> None:
    squadron, secret = war.squadron, war.options.head_to_head
    question = kit.Choice("Which flight takes off next?", squadron.unflown())
    mission = umpire.ask("take-off", squadron.seat, question, secret=secret)
    if secret:
        umpire.say("{mission} takes off.", mission=mission)
    if not mission.machines:
        umpire.say("There is nobody to fly it, so it fails.", tone=kit.Tone.BAD)
        reputation.enter(squadron, reputation.for_the_objective(war, met=False), umpire)
        close(war, squadron, mission, "not flown")
    elif finds_the_enemy(war, mission, umpire):
        war.contact = Contact(mission.id)
        war.contacts += 1


def finds_the_enemy(war: War, mission: Mission, umpire: kit.Umpire) -> bool:
    """Whether the mission makes contact. If it does not, it is over."""
    if umpire.check("contact", about=mission.flight, by=war.squadron.seat):
        return True
    dry_run(war, mission, umpire)
    return False


def dry_run(war: War, mission: Mission, umpire: kit.Umpire) -> None:
    """A dry run scores nothing, and uses up its pilots for the day."""
    umpire.say("{mission} finds nothing, and comes home.", tone=kit.Tone.NEWS, mission=mission)
    log_flying_time(war.squadron, mission)
    close(war, war.squadron, mission, DRY_RUN)


def log_flying_time(squadron: Squadron, mission: Mission) -> None:
    for airman in squadron.roster.serving:
        if airman.aboard and airman.machine in mission.machines:
            airman.missions += 1


def close(war: War, squadron: Squadron, mission: Mission, result: str) -> None:
    """Record a mission's result, and forget enemy pilots whom nobody has cause to remember."""
    mission.result = result
    war.missions += 1
    tally = squadron.tallies[mission.task]
    tally.missions += 1
    if result == DRY_RUN:
        tally.dry_runs += 1
    elif result == OBJECTIVE_MET:
        tally.objectives += 1
    for pilot in war.enemies_in_the_air():
        if not (pilot.kills and war.options.enemy_aces):
            war.enemy.remove(pilot)
    war.contact = None
