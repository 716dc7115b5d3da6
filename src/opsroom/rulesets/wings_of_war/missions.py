"""Orders from headquarters, and how each mission starts and ends."""

from opsroom.engine.journal import Tone
from opsroom.engine.questions import Choice
from opsroom.engine.umpire import Umpire
from opsroom.rulesets.wings_of_war import reputation
from opsroom.rulesets.wings_of_war.squadron import OWNER, Squadron
from opsroom.rulesets.wings_of_war.state import Contact, War
from opsroom.rulesets.wings_of_war.tasks import RESERVE, Mission, Task


def roll_orders(squadron: Squadron, umpire: Umpire) -> None:
    secret = squadron.confidants
    by, about = (None, squadron.seat) if secret else (squadron.seat, None)
    for place in range(umpire.roll_number("assignments", about=about, by=by, to=secret)):
        letter = chr(ord("A") + place)
        flight = squadron.its(f"{letter} Flight")
        task = Task(umpire.roll("mission", about=flight, by=by, to=secret))
        squadron.today.append(Mission(letter.lower(), flight, task, task))
    umpire.say("Today's orders: {missions}.", to=secret, tone=Tone.NEWS, missions=squadron.today)


def check_for_scramble(squadron: Squadron, umpire: Umpire) -> None:
    if umpire.check("scramble", by=OWNER):
        orders = umpire.roll("scramble-mission", by=OWNER)
        umpire.say("Scramble! The reserve must {orders}.", tone=Tone.NEWS, orders=orders)
        scramble(squadron, orders)


def scramble(squadron: Squadron, orders: str) -> Mission:
    reserve = squadron.flights.get(RESERVE, [])
    squadron.today.append(
        Mission(RESERVE, squadron.its("Scramble"), Task.SCRAMBLE, orders, reserve)
    )
    return squadron.today[-1]


def take_off(war: War, umpire: Umpire) -> None:
    squadron = war.squadron
    question = Choice("Which flight takes off next?", squadron.unflown)
    mission = umpire.ask("take-off", squadron.seat, question, secret=squadron.has_a_rival)
    if squadron.has_a_rival:
        umpire.say("{mission} takes off.", mission=mission)
    if not mission.machines:
        umpire.say("There is nobody to fly it, so it fails.", tone=Tone.BAD)
        lines = reputation.without_a_fight(False, war.options.scoring, umpire.rulebook)
        reputation.enter(squadron, lines, umpire)
        close(war, squadron, mission, "not flown")
    elif finds_the_enemy(war, mission, umpire):
        war.contact = Contact(mission.id)
        war.contacts += 1


def finds_the_enemy(war: War, mission: Mission, umpire: Umpire) -> bool:
    """If not, the mission is over."""
    if umpire.check("contact", about=mission.flight, by=war.squadron.seat):
        return True
    dry_run(war, mission, umpire)
    return False


def dry_run(war: War, mission: Mission, umpire: Umpire) -> None:
    """It scores nothing, and uses up those pilots."""
    umpire.say("{mission} finds nothing, and comes home.", tone=Tone.NEWS, mission=mission)
    war.squadron.tally(mission.task).dry_runs += 1
    log_flying_time(war.squadron, mission, war.day)
    close(war, war.squadron, mission, "dry run")


def log_flying_time(squadron: Squadron, mission: Mission, day: int) -> None:
    for machine in mission.machines:
        for airman in squadron.crew(squadron.machine(machine), day):
            airman.missions += 1


def close_with(war: War, squadron: Squadron, mission: Mission, objective_met: bool) -> None:
    squadron.tally(mission.task).objectives += objective_met
    close(war, squadron, mission, "objective met" if objective_met else "failed")


def close(war: War, squadron: Squadron, mission: Mission, result: str) -> None:
    """Its slot is used, and enemy pilots whom nobody has cause to remember are forgotten."""
    mission.result = result
    war.missions += 1
    squadron.tally(mission.task).missions += 1
    war.contact = None
    war.enemy_pilots = {
        pilot.id: pilot
        for pilot in war.enemy_pilots.values()
        if pilot.kills and war.options.enemy_aces
    }
