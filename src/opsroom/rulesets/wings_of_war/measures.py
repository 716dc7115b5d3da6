"""What a forecast reports."""

from collections.abc import Iterator

from opsroom.kit import Ending, Measure

from .state.war import War


def measures(ending: Ending[War]) -> Iterator[Measure]:
    war = ending.state
    if war.rival:
        yield from Measure.contest("reputation", war.seats(), list(war.reputations().values()))
    yield Measure("days", "Days", war.day)
    yield Measure("fights", "Fights", war.fights)
    yield Measure("quiet_days", "Days with no fight", war.day - war.fighting_days)
    for squadron in war.squadrons:
        side, name = squadron.seat, squadron.called
        earned = squadron.reputation.earned
        yield Measure(f"{side}_reputation", f"{name}: reputation earned", earned)
        is_spent = squadron.had_grant or squadron.disbanded
        title = f"{name}: death spiral, to no machine and no reputation"
        yield Measure.chance(f"{side}_death_spiral", title, is_spent)
        yield Measure.chance(f"{side}_disbands", f"{name}: disbands", squadron.disbanded)
