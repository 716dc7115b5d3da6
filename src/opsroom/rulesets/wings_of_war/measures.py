"""What a forecast reports."""

from collections.abc import Iterator

from opsroom.airwar.people.measures import Life, of_a_side
from opsroom.engine.rules.measures import Ending, Measure, chance, contest
from opsroom.rulesets.wings_of_war.airmen import Standing
from opsroom.rulesets.wings_of_war.state import War


def measures(ending: Ending[War]) -> Iterator[Measure]:
    war = ending.state
    if war.rival:
        yield from contest("reputation", war.seats(), list(war.reputations().values()))
    yield Measure("days", "Days", war.day)
    yield Measure("fights", "Fights", war.fights)
    yield Measure("quiet_days", "Days with no fight", war.day - war.fighting_days)
    for squadron in war.squadrons:
        side, name = squadron.seat, squadron.called
        yield Measure(
            f"{side}_reputation", f"{name}: reputation earned", squadron.reputation.earned
        )
        is_spent = squadron.had_grant or squadron.disbanded
        title = f"{name}: death spiral, to no machine and no reputation"
        yield chance(f"{side}_death_spiral", title, is_spent)
        yield chance(f"{side}_disbands", f"{name}: disbands", squadron.disbanded)
        men = squadron.everyone
        lives = [Life(man.id, man.kills, man.standing is Standing.KILLED) for man in men]
        yield from of_a_side(side, name, squadron.kills, squadron.losses, lives, ending)


def serving(war: War) -> list[str]:
    return [man.id for each in war.squadrons for man in each.airmen if not man.gone]
