"""What a plane adds to its die in a fight."""

from opsroom.engine.rules.rulebook import Rulebook
from opsroom.rulesets.air_support.aircraft import Load, Pilot, Type
from opsroom.rulesets.air_support.force import Interceptor, Plane


def of_a_raider(plane: Plane, load: Load, rulebook: Rulebook) -> dict[str, int]:
    """For an escort too, which has no load."""
    weight = -rulebook.number("roll-off-bombs") * load.is_heavy
    return _of(plane.type, plane.pilot, rulebook) | {f"carrying {load}": weight}


def of_a_screen(screen: Interceptor, rulebook: Rulebook) -> dict[str, int]:
    rockets = rulebook.number("roll-off-rockets") * screen.rockets
    return _of(screen.type, screen.pilot, rulebook) | {"firing rockets": rockets}


def _of(flown: Type, pilot: Pilot, rulebook: Rulebook) -> dict[str, int]:
    return {
        "fighter": flown.price // rulebook.number("roll-off-price") * flown.is_fighter,
        f"{pilot} pilot": rulebook.number("roll-off-pilot") * pilot.steps,
    }
