"""What can never be true of a battle or a campaign."""

from collections import Counter
from collections.abc import Iterator

from opsroom.rulesets.air_support.state import War


def faults(war: War) -> Iterator[str]:
    for side, force in war.forces.items():
        if force.account.in_hand < 0 or any(count < 0 for count in force.loads.values()):
            yield f"The {side} have used more than they paid for."
        planes = {plane.id: plane for plane in force.planes}
        leading = [raid.plane for raid in force.raids]
        leading += [force.screen.plane] if force.screen else []
        yield from (f"{each} is lost, but has a job." for each in leading if each not in planes)
        jobs = Counter([*leading, *(each for raid in force.raids for each in raid.plan.escorts)])
        yield from (f"{each} has {count} jobs." for each, count in jobs.items() if count > 1)
        for plane in force.planes if war.options.is_campaign else []:
            if plane.rounds_left < 0 or plane.type.price > plane.prepaid:
                yield f"{plane.name} is flying more than was prepaid."
