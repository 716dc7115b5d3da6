"""Setting the table: the home edge first, and only then the enemy."""

from opsroom import kit

from ..state import ENEMY, Contact, Flyer, Mission, Model, Post, Side, Squadron, War
from . import head_to_head, shelf
from .missions import finds_the_enemy

OPPOSITE = {"south": "north", "north": "south", "east": "west", "west": "east"}
LONG_EDGES = ("north", "south")
_EDGES = [
    kit.Option(edge, edge.capitalize(), "a long edge" if edge in LONG_EDGES else "a short edge")
    for edge in OPPOSITE
]


def brief(contact: Contact, war: War, umpire: kit.Umpire) -> None:
    squadron, rival = war.squadron, war.rival
    mission = squadron.mission(contact.mission)
    question = kit.Choice(f"Contact for {mission.name}. Which is your home edge?", _EDGES)
    contact.home_edge = umpire.ask("home-edge", squadron.seat, question).id
    if war.options.dry_run_rolls == 2 and not finds_the_enemy(war, mission, umpire):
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


def _show_the_flight(squadron: Squadron, mission: Mission, umpire: kit.Umpire) -> None:
    pilots = [squadron.crew(each)[0] for each in mission.machines]
    umpire.say("{mission}: {pilots}.", tone=kit.Tone.NEWS, mission=mission, pilots=pilots)


def draw_enemy(contact: Contact, side: Side, war: War, umpire: kit.Umpire) -> None:
    models = [model for model in war.collection[side] for _ in range(model.count)]
    strength = umpire.roll_number("enemy-strength", by=ENEMY) or 1
    if (scale := shelf.table_scale(war, umpire.rulebook)) < 1:
        strength = shelf.scaled(strength, scale, ENEMY, umpire, lean=shelf.ENEMYS_LEAN)
        with umpire.citing("scale-to-the-shelf"):
            umpire.say("At the scale of the club's shelf, that is {strength}.", strength=strength)
    for model in kit.draw(umpire.chance("enemy-types"), models, strength):
        if war.options.enemy_aces and (pilot := _top_scorer(model, contact, war)):
            war.enemy.remove(pilot)
        else:
            name = kit.period_name(
                war.enemy.nation or side.nation, umpire, unlike=war.enemy.serving
            )
            pilot = Flyer(umpire.new_id("enemy"), name, ENEMY, Post.PILOT, model)
        war.enemy.add(pilot)
        contact.enemies.append(pilot.id)
    pilots = war.enemies_in_the_air()
    _deal_out(pilots, war)
    umpire.say("The enemy: {types}.", tone=kit.Tone.NEWS, types=[pilot.type for pilot in pilots])
    for pilot in (each for each in pilots if each.kills):
        umpire.say("{pilot} is with them ({pilot.note}).", tone=kit.Tone.NEWS, pilot=pilot)


def _deal_out(pilots: list[Flyer], war: War) -> None:
    """An old hand keeps his player. A new man goes to whoever has fewest, and ties go in turn."""
    if team := [player.id for player in war.enemy.team]:
        first = war.fights % len(team)
        for pilot in (each for each in pilots if each.player not in team):
            pilot.player = min(team[first:] + team[:first], key=[e.player for e in pilots].count)


def _top_scorer(model: Model, contact: Contact, war: War) -> Flyer | None:
    flying_it = (pilot for pilot in war.enemy.serving if pilot.model.name == model.name)
    free = (each for each in flying_it if each.can_fly(war.day) and each.id not in contact.enemies)
    return max(free, key=lambda pilot: pilot.kills, default=None)


def roll_entry(contact: Contact, enemy: str, war: War, umpire: kit.Umpire) -> None:
    edge = umpire.roll("entry-edge", by=enemy)
    contact.entry = f"{edge} edge"
    if edge in LONG_EDGES:
        contact.entry += f", {umpire.roll('edge-section', by=enemy)}"
    if edge == contact.home_edge:
        contenders = [kit.Contender(seat, by=seat) for seat in war.seats()]
        contact.drop = umpire.roll_off("drop", contenders)
        tone = kit.Tone.BAD if contact.drop == ENEMY else kit.Tone.GOOD
        umpire.say("The drop: {advantage}.", tone=tone, advantage=the_drop(contact.drop, war))


def the_drop(seat: str, war: War) -> str:
    winner = f"the {war.seats()[seat]} flight" if war.rival else f"the {seat}"
    return f"{winner} places second, facing as it likes"
