"""Puts a battle where a test wants it. The Allies raid, and the Axis screens."""

from opsroom.rulesets.air_support import RULES, sequence
from opsroom.rulesets.air_support.state import Pilot, Side
from tests.bench import Bench

BOOK = RULES.rulebook
BENCH = Bench(RULES)
umpire, form, act, board = BENCH.umpire, BENCH.form, BENCH.act, BENCH.board
ALLIES, AXIS = Side
EXTRAS = {"observer": 1, "bombs": 2}


def unbought(**options):
    war = BENCH.begin(**options)
    sequence.set_up(war, umpire())
    return war


def one_off(
    allies=("Dauntless",), axis=("Bf 109F",), *, extras=EXTRAS, pilots="regular", **options
):
    """Round 1. Planes are `allies-1`... in the order given."""
    war = unbought(games=1, **options)
    bought = {"planes": [], "extras": extras}
    sequence.buying(war, umpire(buying=[bought, bought]))
    for flown in (*allies, *axis):
        act(war, "reserve", {"type": flown, "pilot": pilots})
    war.round = 1
    return war


def campaign(allies=("Dauntless",), axis=("Bf 109F",), *, extras=EXTRAS, regulars=True, **options):
    """Round 1 of game 1. Planes are `allies-1`... in the order of the price list."""
    war = unbought(**{"points": 1000} | options)
    bought = [{name: names.count(name) for name in names} | extras for names in (allies, axis)]
    sequence.buying(war, umpire(buying=bought))
    war.round = 1
    for force in war.forces.values() if regulars else []:
        for plane in force.planes:
            plane.pilot = Pilot.REGULAR
    return war


def call(war, plane="allies-1", wait=1, **plan):
    if plan:
        act(war, "plan", {"plane": plane} | plan)
    act(war, "call", plane, arrival=[wait] if wait else [])
    return war


def screened(war, plane="axis-1"):
    act(war, "screen", plane)
    return war


def play_on(war, **script):
    """Up to the next wait for orders or for buying, and checks the state at every step."""
    step = sequence.orders(war, told := umpire(**script))
    while step not in (sequence.orders, sequence.buying, None):
        assert list(RULES.faults(war)) == []
        step = step(war, told)
    assert list(RULES.faults(war)) == []
    return told


def end_the_game(war, **script):
    sequence.end_of_game(war, umpire())
    told = umpire(**script)
    if not war.over:
        sequence.buying(war, told)
        war.round = 1
    return told


def spent(war, side=ALLIES):
    """On rounds alone, if the usual extras were bought."""
    return war.forces[side].account.spent - 40


def attacks(war):
    return war.forces[ALLIES].tally.attacks


def planes(war, side=ALLIES):
    return [plane.type.name for plane in war.forces[side].planes]
