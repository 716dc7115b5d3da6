"""Setting the table: the home edge first, and only then the enemy."""

from opsroom.airwar.people.names import period_name
from opsroom.engine.rules.dice import draw
from opsroom.engine.rules.journal import Tone
from opsroom.engine.rules.questions import Choice, Option
from opsroom.engine.rules.umpire import Contender, Umpire
from opsroom.rulesets.wings_of_war import head_to_head
from opsroom.rulesets.wings_of_war.airmen import PILOT, Airman, Model
from opsroom.rulesets.wings_of_war.missions import finds_the_enemy
from opsroom.rulesets.wings_of_war.options import Side
from opsroom.rulesets.wings_of_war.squadron import Squadron
from opsroom.rulesets.wings_of_war.state import ENEMY, Contact, War
from opsroom.rulesets.wings_of_war.tasks import Mission

OPPOSITE = {"south": "north", "north": "south", "east": "west", "west": "east"}
_LONG_EDGES = ("north", "south")
_EDGES = [
    Option(edge, edge.capitalize(), "a long edge" if edge in _LONG_EDGES else "a short edge")
    for edge in OPPOSITE
]


def brief(contact: Contact, war: War, umpire: Umpire) -> None:
    squadron, rival = war.squadron, war.rival
    mission = squadron.mission(contact.mission)
    question = Choice(f"Contact for {mission.name}. Which is your home edge?", _EDGES)
    contact.home_edge = umpire.ask("home-edge", squadron.seat, question).id
    if war.options.dry_run_rolls == 2 and not finds_the_enemy(war, squadron, mission, umpire):
        return
    if rival is None:
        draw_enemy(contact, squadron.side.opposite, war, umpire)
    elif opposition := head_to_head.find_opposition(mission, rival, umpire):
        contact.opposed_by = opposition.id
        _show_the_flight(squadron, mission, umpire)
        _show_the_flight(rival, opposition, umpire)
    else:
        head_to_head.fly_unopposed(war, mission, umpire)
        return
    roll_entry(contact, rival.seat if rival else ENEMY, war, umpire)


def _show_the_flight(squadron: Squadron, mission: Mission, umpire: Umpire) -> None:
    pilots = [squadron.machines[each].crew[0] for each in mission.machines]
    umpire.say("{mission}: {pilots}.", tone=Tone.NEWS, mission=mission, pilots=pilots)


def draw_enemy(contact: Contact, side: Side, war: War, umpire: Umpire) -> None:
    shelf = []
    for model in war.collection[side]:
        shelf += [model] * model.count
    strength = umpire.roll_number("enemy-strength", by=ENEMY) or 1
    models = draw(umpire.chance("enemy-types"), shelf, strength)
    for model in models:
        if pilot := _top_scorer(war, model):
            war.enemy_pilots.remove(pilot)
        else:
            name = period_name(side.nation, umpire, unlike=contact.enemies + war.enemy_pilots)
            pilot = Airman(umpire.new_id("enemy"), name, PILOT, model)
        contact.enemies.append(pilot)
    if umpire.has_players:
        _show_the_enemy(contact.enemies, umpire)


def _show_the_enemy(pilots: list[Airman], umpire: Umpire) -> None:
    umpire.say("The enemy: {types}.", tone=Tone.NEWS, types=[pilot.type for pilot in pilots])
    for pilot in (each for each in pilots if each.kills):
        umpire.say("{pilot} is with them ({pilot.note}).", tone=Tone.NEWS, pilot=pilot)


def _top_scorer(war: War, model: Model) -> Airman | None:
    top = None
    for pilot in war.enemy_pilots:
        is_free = pilot.model.name == model.name and pilot.can_fly(war.day)
        if is_free and (top is None or pilot.kills > top.kills):
            top = pilot
    return top


def roll_entry(contact: Contact, enemy: str, war: War, umpire: Umpire) -> None:
    edge = umpire.roll("entry-edge", by=enemy)
    contact.entry = f"{edge} edge"
    if edge in _LONG_EDGES:
        contact.entry += f", {umpire.roll('edge-section', by=enemy)}"
    if edge == contact.home_edge:
        contact.drop = umpire.roll_off(
            "drop", [Contender(seat, by=seat) for seat in war.seat_ids()]
        )
        umpire.say(
            "The drop: {advantage}.",
            tone=Tone.BAD if contact.drop == ENEMY else Tone.GOOD,
            advantage=the_drop(contact.drop, war),
        )


def the_drop(seat: str, war: War) -> str:
    winner = f"the {war.seats()[seat]} flight" if war.rival else f"the {seat}"
    return f"{winner} places second, facing as it likes"
