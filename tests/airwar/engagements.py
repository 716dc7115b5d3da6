from random import Random

from opsroom.airwar.dogfight.model import DOGFIGHT, Dogfight
from opsroom.airwar.missions.engagement import (
    Aircraft,
    Crewman,
    Engagement,
    Flight,
    Lethality,
    Objective,
)

FIGHTS = 2000


def flight(side, size, *, objective=Objective.HOLD, **build):
    """Aircraft `red-1`, `red-2`..., flown by `red-pilot-1`..."""
    aircraft = [
        Aircraft(f"{side}-{n}", "Scout", [Crewman(f"{side}-pilot-{n}", f"{side} {n}")], **build)
        for n in range(1, size + 1)
    ]
    return Flight(side, side.capitalize(), aircraft, objective)


def engagement(red, blue, lethality=Lethality.TABLETOP, **terms):
    return Engagement((red, blue), lethality, **terms)


def fights(met, count=FIGHTS):
    chance = Random(1).random
    return [Dogfight(met, chance, DOGFIGHT) for _ in range(count)]


def formation(fight, side):
    return next(each for each in fight.formations if each.flight.id == side)


def combatant(fight, aircraft):
    everyone = (each for side in fight.formations for each in side.combatants)
    return next(each for each in everyone if each.aircraft.id == aircraft)


def losses(fought, side):
    return sum(each.down for fight in fought for each in formation(fight, side).combatants)
