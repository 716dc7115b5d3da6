"""Orders from headquarters, and how each mission starts and ends."""

from opsroom.engine.journal import Tone
from opsroom.engine.questions import Choice
from opsroom.engine.umpire import Umpire
from opsroom.rulesets.wings_of_war import reputation
from opsroom.rulesets.wings_of_war.state import OWNER, RESERVE, Contact, Mission, Task, War


def roll_orders(umpire: Umpire) -> list[Mission]:
    missions = []
    for place in range(umpire.roll_number("assignments", by=OWNER)):
        letter = chr(ord("A") + place)
        flight = f"{letter} Flight"
        task = Task(umpire.roll("mission", about=flight, by=OWNER))
        missions.append(Mission(letter.lower(), flight, task, task))
    umpire.say("Today's orders: {missions}.", tone=Tone.NEWS, missions=missions)
    return missions


def check_for_scramble(war: War, umpire: Umpire) -> None:
    if umpire.check("scramble", by=OWNER):
        orders = umpire.roll("scramble-mission", by=OWNER)
        umpire.say("Scramble! The reserve must {orders}.", tone=Tone.NEWS, orders=orders)
        reserve = war.flights.get(RESERVE, [])
        war.today.append(Mission(RESERVE, "Scramble", Task.SCRAMBLE, orders, reserve))


def take_off(war: War, umpire: Umpire) -> None:
    mission = umpire.ask("take-off", OWNER, Choice("Which flight takes off next?", war.unflown))
    if not mission.machines:
        umpire.say("There is nobody to fly it, so it fails.", tone=Tone.BAD)
        lines = reputation.for_no_show(war.options.scoring, umpire.rulebook)
        reputation.enter(war.squadron.reputation, lines, umpire)
        close(war, mission, "not flown")
    elif finds_the_enemy(war, mission, umpire):
        war.contact = Contact(mission.id)
        war.contacts += 1


def finds_the_enemy(war: War, mission: Mission, umpire: Umpire) -> bool:
    """If not, the mission is over: a dry run scores nothing and uses up those pilots."""
    if umpire.check("contact", about=mission.flight, by=OWNER):
        return True
    umpire.say("{mission} finds nothing, and comes home.", tone=Tone.NEWS, mission=mission)
    war.squadron.tally(mission.task).dry_runs += 1
    log_flying_time(war, mission)
    close(war, mission, "dry run")
    return False


def log_flying_time(war: War, mission: Mission) -> None:
    for machine in mission.machines:
        for airman in war.squadron.crew(war.squadron.machine(machine), war.day):
            airman.missions += 1


def close(war: War, mission: Mission, result: str) -> None:
    """Its slot is used, and enemy pilots whom nobody has cause to remember are forgotten."""
    mission.result = result
    war.missions += 1
    war.squadron.tally(mission.task).missions += 1
    war.contact = None
    war.enemy_pilots = {
        pilot.id: pilot
        for pilot in war.enemy_pilots.values()
        if pilot.kills and war.options.enemy_aces
    }
