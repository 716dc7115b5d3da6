"""What can become of a plane, the attack of a raid that gets through, and who made most."""

from enum import StrEnum

from opsroom import kit

from ..state import BOTH, Force, Kind, Plane, Type, War
from . import calls


class Fate(StrEnum):
    THROUGH = "through"
    DRIVEN_OFF = "driven off"
    SHOT_DOWN = "shot down"


HIGH_BOMBER = "Light guns cannot reach a high bomber. It aims badly, and may hit its own side."

RESULTS = {
    kit.Option("attacked", "It attacked"): Fate.THROUGH,
    kit.Option("driven-off", "Driven off", "it does not attack"): Fate.DRIVEN_OFF,
    kit.Option("shot-down", "Shot down", "the formation is gone"): Fate.SHOT_DOWN,
}
_ROLL = kit.Option("roll", "Roll it for me", "on Opsroom's own table")


def report(
    news: str,
    war: War,
    umpire: kit.Umpire,
    tone: kit.Tone = kit.Tone.NEWS,
    loss_to: kit.Audience = (),
) -> None:
    """Writes a line in the journal, which also stays in sight for the rest of the round."""
    umpire.say("{news}", tone=tone, loss_to=loss_to, news=news)
    sortie = f"Sortie {war.sorties + 1}"
    war.news[sortie] = f"{war.news.get(sortie, '')} {news}".lstrip()


def befall(plane: Plane, fate: Fate, war: War, umpire: kit.Umpire) -> None:
    """Drives a plane off or shoots it down, whether it is a raid, an escort or a screen."""
    force = war.forces[plane.side]
    news = f"The {plane.type.as_seen} is {fate}."
    if fate is Fate.SHOT_DOWN:
        report(news, war, umpire, kit.Tone.KILL, loss_to=(plane.side,))
        _lose(plane, war, umpire)
        return
    report(news, war, umpire)
    force.tally.driven_off += 1
    count_as_failed(plane, umpire)
    if force.screen and force.is_screening(plane):
        force.screen.up = False


def count_as_failed(plane: Plane, umpire: kit.Umpire) -> None:
    """A sortie is counted as it begins, so one that fails is taken off again."""
    plane.sorties = max(0, plane.sorties - 1 + umpire.number("failed-sortie"))


def _lose(plane: Plane, war: War, umpire: kit.Umpire) -> None:
    force = war.forces[plane.side]
    if (raid := force.raid_with(plane)) and raid.plane == plane.id:
        calls.end(raid, force, war, umpire.rulebook)
    if force.is_screening(plane):
        force.screen = None
    force.planes.remove(plane)
    force.tally.lost += 1
    if war.options.is_campaign:
        force.to_replace.append(plane)


def over_the_table(war: War, umpire: kit.Umpire) -> Fate:
    raider = war.raider
    fate = _take_the_result(raider.type, umpire)
    if fate is Fate.THROUGH:
        war.forces[raider.side].tally.attacks += 1
        report(f"The {raider.type.as_seen} attacks.", war, umpire)
    else:
        befall(raider, fate, war, umpire)
    return fate


def _take_the_result(flown: Type, umpire: kit.Umpire) -> Fate:
    if flown.kind is Kind.HIGH_BOMBER:
        umpire.say(HIGH_BOMBER, tone=kit.Tone.WARNING)
    prompt = f"The {flown.as_seen} is over the table. What came of it?"
    result = umpire.ask("attack", BOTH, kit.Choice(prompt, [*RESULTS, _ROLL], automatic=_ROLL))
    if result in RESULTS:
        return RESULTS[result]
    fire = umpire.roll("anti-aircraft", by=flown.side.enemy)
    return Fate.THROUGH if fire == "no effect" else Fate(fire)


def on_an_airfield(war: War, umpire: kit.Umpire) -> Fate:
    side, field = war.raider.side, war.raid.plan.airfield
    enemy = war.forces[side.enemy]
    war.forces[side].tally.attacks += 1
    caught = [each for each in enemy.planes if each.airfield == field and _is_down(each, enemy)]
    if umpire.check("airfield-raid", by=side) and caught:
        victim = kit.pick(umpire.chance("caught"), caught)
        news = f"An {victim.type.as_seen} is destroyed at {field} airfield."
        report(news, war, umpire, kit.Tone.BAD)
        _lose(victim, war, umpire)
    else:
        report(f"No plane is destroyed at {field} airfield.", war, umpire)
    return Fate.THROUGH


def _is_down(plane: Plane, force: Force) -> bool:
    """Whether a plane is on the ground, where a raid on its airfield can catch it."""
    raid = force.raid_with(plane)
    return plane is not force.screen_that_is_up and not (raid and raid.flown)


def verdict(war: War, rulebook: kit.Rulebook) -> str:
    """Who has won the air. The ground game decides the battle itself."""
    behind, ahead = sorted(war.forces.values(), key=lambda force: force.tally.attacks)
    attacks = kit.counted(ahead.tally.attacks, "attack")
    if ahead.tally.attacks == behind.tally.attacks:
        return f"The air fighting is a draw, with {attacks} made by each side."
    return (
        f"The {ahead.side.adjective} air forces win, with {attacks} made to {behind.tally.attacks}."
    )
