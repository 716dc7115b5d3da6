"""What a forecast reports. The article names no winner, so the one here is on kills."""

from collections.abc import Iterator

from opsroom.airwar.people.measures import Life, of_a_side
from opsroom.engine.rules.measures import Ending, Measure, contest, share
from opsroom.rulesets.long_haul.pilots import Side, Standing
from opsroom.rulesets.long_haul.state import War

_LOST = (Standing.KILLED, Standing.CAPTURED, Standing.DISCHARGED)


def measures(ending: Ending[War]) -> Iterator[Measure]:
    sections = ending.state.sections
    kills = [section.tally.kills for section in sections.values()]
    yield from contest("kills", {side: side.force for side in Side}, kills)
    yield Measure("fights", "Combats", ending.state.combats)
    for side, section in sections.items():
        name, pilots, tally = side.force, section.everyone, section.tally
        lives = [Life(each.id, each.kills, each.standing is Standing.KILLED) for each in pilots]
        yield from of_a_side(side, name, tally.kills, tally.lost, lives, ending)
        originals = [each for each in pilots if each.id in ending.originals]
        lost = [each.standing in _LOST for each in originals]
        yield share(
            f"{side}_original_lost", f"{name}: an original is killed, captured or discharged", lost
        )
        staying = [each.left_in is None for each in originals]
        yield share(
            f"{side}_original_stays",
            f"{name}: an original still flies with the section at the end",
            staying,
        )
        top_rank = max(each.rank for each in pilots)
        yield Measure(f"{side}_top_rank", f"{name}: highest rank, from 1 to 8", top_rank)
        medals = sum(sum(each.medals.values()) for each in pilots)
        yield Measure(f"{side}_medals", f"{name}: medals", medals)


def serving(war: War) -> list[str]:
    return [pilot.id for section in war.sections.values() for pilot in section.pilots]
