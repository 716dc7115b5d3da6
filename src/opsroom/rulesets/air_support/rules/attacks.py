"""A raid that is through: the ground game's result, or a roll for an airfield."""

from opsroom.kit import Choice, Option, Tone, Umpire, pick

from ..state.aircraft import Kind, Type
from ..state.force import Force, Plane
from ..state.war import BOTH, War
from .fates import Fate, befall, lose, report

HIGH_BOMBER = "Light guns cannot reach a high bomber. It aims badly, and may hit its own side."

_RESULTS = {
    Option("attacked", "It attacked"): Fate.THROUGH,
    Option("driven-off", "Driven off", "it does not attack"): Fate.DRIVEN_OFF,
    Option("shot-down", "Shot down", "the formation is gone"): Fate.SHOT_DOWN,
}
_ROLL = Option("roll", "Roll it for me", "on Opsroom's own table")


def over_the_table(war: War, umpire: Umpire) -> Fate:
    raider = war.raider
    fate = _take_the_result(raider.type, umpire)
    if fate is Fate.THROUGH:
        war.forces[raider.side].tally.attacks += 1
        report(f"The {raider.type.as_seen} attacks.", war, umpire)
    else:
        befall(raider, fate, war, umpire)
    return fate


def _take_the_result(flown: Type, umpire: Umpire) -> Fate:
    if flown.kind is Kind.HIGH_BOMBER:
        umpire.say(HIGH_BOMBER, tone=Tone.WARNING)
    prompt = f"The {flown.as_seen} is over the table. What came of it?"
    result = umpire.ask("attack", BOTH, Choice(prompt, [*_RESULTS, _ROLL], automatic=_ROLL))
    if result in _RESULTS:
        return _RESULTS[result]
    fire = umpire.roll("anti-aircraft", by=flown.side.enemy)
    return Fate.THROUGH if fire == "no effect" else Fate(fire)


def on_an_airfield(war: War, umpire: Umpire) -> Fate:
    side, field = war.raider.side, war.raid.plan.airfield
    enemy = war.forces[side.enemy]
    war.forces[side].tally.attacks += 1
    caught = [each for each in enemy.planes if each.airfield == field and _is_down(each, enemy)]
    if umpire.check("airfield-raid", by=side) and caught:
        victim = pick(umpire.chance("caught"), caught)
        report(f"An {victim.type.as_seen} is destroyed at {field} airfield.", war, umpire, Tone.BAD)
        lose(victim, war, umpire)
    else:
        report(f"No plane is destroyed at {field} airfield.", war, umpire)
    return Fate.THROUGH


def _is_down(plane: Plane, force: Force) -> bool:
    raid = force.raid_with(plane)
    screening = force.screen and force.screen.up and force.is_screening(plane)
    return not screening and not (raid and raid.flown)
