"""What a forecast reports. The article names no winner, so the one here is on kills."""

from collections.abc import Iterator

from opsroom.kit import Ending, Measure

from .state.pilots import Side, Standing
from .state.war import War

_LOST = (Standing.KILLED, Standing.CAPTURED, Standing.DISCHARGED)


def measures(ending: Ending[War]) -> Iterator[Measure]:
    sections = ending.state.sections
    kills = [section.tally.kills for section in sections.values()]
    yield from Measure.contest("kills", {side: side.force for side in Side}, kills)
    yield Measure("fights", "Combats", ending.state.combats)
    for side, section in sections.items():
        name, pilots = side.force, section.roster.everyone
        originals = [each for each in pilots if each.id in ending.originals]
        lost = [each.status in _LOST for each in originals]
        title = f"{name}: an original is killed, captured or discharged"
        yield Measure.share(f"{side}_original_lost", title, lost)
        staying = [not each.status.is_gone for each in originals]
        title = f"{name}: an original still flies with the section at the end"
        yield Measure.share(f"{side}_original_stays", title, staying)
        top_rank = max(each.rank for each in pilots)
        yield Measure(f"{side}_top_rank", f"{name}: highest rank, from 1 to 8", top_rank)
