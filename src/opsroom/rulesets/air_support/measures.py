"""What a forecast reports. The ground game decides who wins, so the one here is on attacks."""

from collections.abc import Iterator

from opsroom.kit import Ending, Measure

from .state.aircraft import Side
from .state.war import War


def measures(ending: Ending[War]) -> Iterator[Measure]:
    forces = ending.state.forces
    attacks = [force.tally.attacks for force in forces.values()]
    yield from Measure.contest("attacks", {side: side.called for side in Side}, attacks)
    for side, force in forces.items():
        name, tally, spent = side.called, force.tally, force.account.spent
        yield Measure(f"{side}_attacks", f"{name}: attacks made", tally.attacks)
        yield Measure(f"{side}_driven_off", f"{name}: planes driven off", tally.driven_off)
        yield Measure(f"{side}_losses", f"{name}: planes lost", tally.lost)
        yield Measure(f"{side}_spent", f"{name}: points spent", spent)
        each = round(spent / tally.attacks) if tally.attacks else None
        yield Measure(f"{side}_points_an_attack", f"{name}: points a raid that gets through", each)
