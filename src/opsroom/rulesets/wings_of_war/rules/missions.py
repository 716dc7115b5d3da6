"""Orders from headquarters, and how each mission starts and ends."""

from opsroom import kit

from ..state import OWNER, RESERVE, Contact, Mission, Squadron, Task, War
from . import reputation

_FLIGHTS = [(letter.lower(), f"{letter} Flight") for letter in "ABCDEFGH"]


def roll_orders(squadron: Squadron, umpire: kit.Umpire) -> None:
    secret = squadron.confidants
    by, about = (None, squadron.seat) if secret else (squadron.seat, None)
    ordered = umpire.roll_number("assignments", about=about, by=by, to=secret)
    for letter, name in _FLIGHTS[:ordered]:
        flight = squadron.its(name)
        orders = umpire.roll("mission", about=flight, by=by, to=secret)
        squadron.today.append(Mission(letter, flight, Task(orders), orders))
    umpire.say(
        "Today's orders: {missions}.", to=secret, tone=kit.Tone.NEWS, missions=squadron.today
    )


def check_for_scramble(squadron: Squadron, umpire: kit.Umpire) -> bool:
    if alarm := umpire.check("scramble", by=OWNER):
        orders = umpire.roll("scramble-mission", by=OWNER)
        umpire.say("Scramble! The reserve must {orders}.", tone=kit.Tone.NEWS, orders=orders)
        scramble(squadron, orders)
    return alarm


def scramble(squadron: Squadron, orders: str) -> Mission:
    reserve = squadron.flights.get(RESERVE, [])
    squadron.today.append(
        Mission(RESERVE, squadron.its("Scramble"), Task.SCRAMBLE, orders, reserve)
    )
    return squadron.today[-1]


def take_off(war: War, umpire: kit.Umpire) -> None:
    squadron, secret = war.squadron, war.options.head_to_head
    question = kit.Choice("Which flight takes off next?", squadron.unflown())
    mission = umpire.ask("take-off", squadron.seat, question, secret=secret)
    if secret:
        umpire.say("{mission} takes off.", mission=mission)
    if not mission.machines:
        umpire.say("There is nobody to fly it, so it fails.", tone=kit.Tone.BAD)
        reputation.enter(squadron, False, war.options.scoring, umpire)
        close(war, squadron, mission, "not flown")
    elif finds_the_enemy(war, squadron, mission, umpire):
        war.contact = Contact(mission.id)
        war.contacts += 1


def finds_the_enemy(war: War, squadron: Squadron, mission: Mission, umpire: kit.Umpire) -> bool:
    """Whether the mission makes contact. If it does not, it is over."""
    if umpire.check("contact", about=mission.flight, by=squadron.seat):
        return True
    dry_run(war, squadron, mission, umpire)
    return False


def dry_run(war: War, squadron: Squadron, mission: Mission, umpire: kit.Umpire) -> None:
    """A dry run scores nothing, and uses up its pilots for the day."""
    umpire.say("{mission} finds nothing, and comes home.", tone=kit.Tone.NEWS, mission=mission)
    squadron.tallies[mission.task].dry_runs += 1
    log_flying_time(squadron, mission)
    close(war, squadron, mission, "dry run")


def log_flying_time(squadron: Squadron, mission: Mission) -> None:
    for airman in squadron.roster.serving:
        if airman.aboard and airman.machine in mission.machines:
            airman.missions += 1


def close_with(war: War, squadron: Squadron, mission: Mission, objective_met: bool) -> None:
    squadron.tallies[mission.task].objectives += objective_met
    close(war, squadron, mission, "objective met" if objective_met else "failed")


def close(war: War, squadron: Squadron, mission: Mission, result: str) -> None:
    """Uses up a mission's slot, and forgets enemy pilots whom nobody has cause to remember."""
    mission.result = result
    war.missions += 1
    squadron.tallies[mission.task].missions += 1
    for pilot in war.enemies_in_the_air():
        if not (pilot.kills and war.options.enemy_aces):
            war.enemy.remove(pilot)
    war.contact = None
