"""Setting the table: the home edge first, and only then the enemy."""

from opsroom.airwar.names import period_name
from opsroom.engine.dice import draw
from opsroom.engine.journal import Tone
from opsroom.engine.questions import Choice, Option
from opsroom.engine.umpire import Contender, Umpire
from opsroom.rulesets.wings_of_war import head_to_head
from opsroom.rulesets.wings_of_war.missions import finds_the_enemy
from opsroom.rulesets.wings_of_war.squadron import Airman, Model, Post, Squadron
from opsroom.rulesets.wings_of_war.state import ENEMY, Contact, War
from opsroom.rulesets.wings_of_war.tasks import Mission

OPPOSITE = {"south": "north", "north": "south", "east": "west", "west": "east"}
_LONG_EDGES = ("north", "south")
_EDGES = [
    Option(edge, edge.capitalize(), "a long edge" if edge in _LONG_EDGES else "a short edge")
    for edge in OPPOSITE
]


def brief(war: War, umpire: Umpire) -> None:
    assert war.contact
    contact, mission = war.contact, war.squadron.mission(war.contact.mission)
    question = Choice(f"Contact for {mission.name}. Which is your home edge?", _EDGES)
    contact.home_edge = umpire.ask("home-edge", war.squadron.seat, question).id
    if war.options.dry_run_rolls == 2 and not finds_the_enemy(war, mission, umpire):
        return
    if war.rival is None:
        draw_enemy(war, contact, umpire)
    elif opposition := head_to_head.find_opposition(mission, war.rival, umpire):
        contact.opposed_by = opposition.id
        _show_both_flights([(war.squadron, mission), (war.rival, opposition)], war.day, umpire)
    else:
        head_to_head.fly_unopposed(war, mission, umpire)
        return
    roll_entry(contact, war, umpire)


def _show_both_flights(flights: list[tuple[Squadron, Mission]], day: int, umpire: Umpire) -> None:
    for squadron, mission in flights:
        pilots = [squadron.crew(squadron.machine(each), day)[0] for each in mission.machines]
        umpire.say("{mission}: {pilots}.", tone=Tone.NEWS, mission=mission, pilots=pilots)


def draw_enemy(war: War, contact: Contact, umpire: Umpire) -> None:
    ours, shelf = war.squadron.side, []
    for model in war.collection:
        shelf += [model] * (model.side is not ours) * model.count
    strength = max(1, umpire.roll_number("enemy-strength", by=ENEMY))
    for model in draw(umpire.chance("enemy-types"), shelf, strength):
        pilot = _top_scorer(war, model, contact) or _stranger(war, model, umpire)
        contact.enemies.append(pilot.id)
    pilots = [war.enemy_pilots[pilot] for pilot in contact.enemies]
    umpire.say("The enemy: {types}.", tone=Tone.NEWS, types=[pilot.type for pilot in pilots])
    for pilot in pilots:
        if pilot.kills:
            umpire.say(
                "{pilot} is with them ({note}).", tone=Tone.NEWS, pilot=pilot, note=pilot.note
            )


def _top_scorer(war: War, model: Model, contact: Contact) -> Airman | None:
    free = [
        pilot
        for pilot in war.enemy_pilots.values()
        if pilot.model.name == model.name
        and pilot.can_fly(war.day)
        and pilot.id not in contact.enemies
    ]
    return max(free, key=lambda pilot: pilot.kills) if free else None


def _stranger(war: War, model: Model, umpire: Umpire) -> Airman:
    name = period_name(umpire.chance("name"), model.side.nation, unlike=war.enemy_pilots.values())
    pilot = Airman(umpire.new_id("enemy"), name, Post.PILOT, model)
    war.enemy_pilots[pilot.id] = pilot
    return pilot


def roll_entry(contact: Contact, war: War, umpire: Umpire) -> None:
    edge = umpire.roll("entry-edge", by=war.enemy_seat)
    contact.entry = f"{edge} edge"
    if edge in _LONG_EDGES:
        contact.entry += f", {umpire.roll('edge-section', by=war.enemy_seat)}"
    if edge == contact.home_edge:
        contact.drop = umpire.roll_off("drop", [Contender(seat, by=seat) for seat in war.seats()])
        umpire.say(
            "The drop: {advantage}.",
            tone=Tone.BAD if contact.drop == ENEMY else Tone.GOOD,
            advantage=the_drop(contact.drop, war),
        )


def the_drop(seat: str, war: War) -> str:
    winner = f"the {war.seats()[seat]} flight" if war.rival else f"the {seat}"
    return f"{winner} places second, facing as it likes"
