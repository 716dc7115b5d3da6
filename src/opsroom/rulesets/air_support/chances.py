"""A raid's exact chances on the way in, if it keeps its load and the screen always fights."""

from fractions import Fraction
from math import prod

from opsroom.engine.rules.odds import chance_to_win, chances
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.rulesets.air_support import roll_off
from opsroom.rulesets.air_support.aircraft import Load
from opsroom.rulesets.air_support.fates import Fate
from opsroom.rulesets.air_support.force import Force, Interceptor, Plan, Plane


def of_a_raid(
    plane: Plane, plan: Plan, force: Force, screen: Interceptor, rulebook: Rulebook
) -> dict[Fate, Fraction]:
    against = sum(roll_off.of_a_screen(screen, rulebook).values())

    def loses(ours: Plane, load: Load) -> Fraction:
        modifier = sum(roll_off.of_a_raider(ours, load, rulebook).values())
        return 1 - chance_to_win(rulebook.tables["roll-off"], modifier, against)

    interception, escorts = rulebook.checks["interception"], force.escorts(plan)
    contact = chances(interception)[interception.success]
    beaten = contact * prod(loses(each, Load.NONE) for each in escorts) * loses(plane, plan.load)
    fates = chances(rulebook.tables["fate"], rulebook.number("time-bought") * bool(escorts))
    return {Fate.THROUGH: 1 - beaten} | {
        fate: beaten * fates.get(fate, 0) for fate in (Fate.DRIVEN_OFF, Fate.SHOT_DOWN)
    }
