"""Setting the table: the home edge first, and only then the enemy."""

from opsroom.airwar.names import period_name
from opsroom.engine.dice import draw
from opsroom.engine.journal import Tone
from opsroom.engine.questions import Choice, Option
from opsroom.engine.umpire import Contender, Umpire
from opsroom.rulesets.wings_of_war.missions import finds_the_enemy
from opsroom.rulesets.wings_of_war.squadron import Airman, Model, Post
from opsroom.rulesets.wings_of_war.state import ENEMY, OWNER, Contact, War

OPPOSITE = {"south": "north", "north": "south", "east": "west", "west": "east"}
_LONG_EDGES = ("north", "south")
_EDGES = [
    Option(edge, edge.capitalize(), "a long edge" if edge in _LONG_EDGES else "a short edge")
    for edge in OPPOSITE
]


def brief(war: War, umpire: Umpire) -> None:
    assert war.contact
    contact, mission = war.contact, war.mission(war.contact.mission)
    question = Choice(f"Contact for {mission.name}. Which is your home edge?", _EDGES)
    contact.home_edge = umpire.ask("home-edge", OWNER, question).id
    if war.options.dry_run_rolls == 2 and not finds_the_enemy(war, mission, umpire):
        return
    draw_enemy(war, contact, umpire)
    roll_entry(contact, umpire)


def draw_enemy(war: War, contact: Contact, umpire: Umpire) -> None:
    theirs = [model for model in war.collection if model.side is not war.squadron.side]
    shelf = [model for model in theirs for _ in range(model.count)]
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
    free = (
        pilot
        for pilot in war.enemy_pilots.values()
        if pilot.model == model and pilot.can_fly(war.day) and pilot.id not in contact.enemies
    )
    return max(free, key=lambda pilot: pilot.kills, default=None)


def _stranger(war: War, model: Model, umpire: Umpire) -> Airman:
    name = period_name(umpire.chance("name"), model.side.nation, unlike=war.enemy_pilots.values())
    pilot = Airman(umpire.new_id("enemy"), name, Post.PILOT, model)
    war.enemy_pilots[pilot.id] = pilot
    return pilot


def roll_entry(contact: Contact, umpire: Umpire) -> None:
    edge = umpire.roll("entry-edge", by=ENEMY)
    contact.entry = f"{edge} edge"
    if edge in _LONG_EDGES:
        contact.entry += f", {umpire.roll('edge-section', by=ENEMY)}"
    if edge == contact.home_edge:
        contact.drop = umpire.roll_off(
            "drop", [Contender(seat, by=seat) for seat in (OWNER, ENEMY)]
        )
        umpire.say(
            "The {winner} has the drop: it places second, facing as it likes.",
            tone=Tone.GOOD if contact.drop == OWNER else Tone.BAD,
            winner=contact.drop,
        )
