"""The summary that closes a finished campaign."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from opsroom.airwar.people.careers import top_scorers
from opsroom.airwar.people.medals import as_worn
from opsroom.engine.play.result import result_of
from opsroom.engine.rules.journal import EVERYONE
from opsroom.engine.rules.outline import Sentence
from opsroom.storytelling.past import Past, Sheet
from opsroom.storytelling.prose import so_many, so_many_missions, spelled, victories

_MOST_NAMED = 4


def closing_of(past: Past) -> Iterator[list[Sentence]]:
    """A paragraph for the result, and one for each side that has a roster."""
    now = past.now
    state, rulebook, rules, rosters = now.state, now.rulebook, now.rules, now.rosters
    missions, result = so_many_missions(rules.missions(state)), result_of(rules, state, rulebook)
    yield [Sentence("closing", missions=missions), Sentence("headline", line=result.text)]
    sheets = rosters.sheets(state, rulebook) if rosters else []
    played = [each for each in sheets if not each.book.is_opposition]
    is_alone = len({each.book.side for each in played}) == 1
    for side, men in groupby(played, key=lambda each: each.book.side):
        yield list(_of_a_side(list(men), past.originals.get(side, []), is_alone=is_alone))


def _of_a_side(
    men: Sequence[Sheet], originals: Sequence[str], *, is_alone: bool
) -> Iterator[Sentence]:
    book = men[0].book
    fates = Counter(e.man.status.casualty for e in men if e.man.status.is_fallen)
    cost = [
        Sentence("closing.fate", count=spelled(count), fate=fate.name.lower())
        for fate, count in fates.most_common()
        if fate
    ]
    served = so_many(len(men), "man", "men")
    key = ("closing.served" if book.audience is EVERYONE else "closing.lost") + "-none" * (not cost)
    roster = Sentence("closing.only-roster" if is_alone else "closing.roster", side=book.as_a_side)
    yield Sentence(key, roster=roster, served=served, cost=cost)
    if originals:
        left = [each for each in men if each.id in originals and not each.is_gone]
        count, of = spelled(len(left)), spelled(len(originals))
        key = "many" if left[_MOST_NAMED:] else "some" if left else "none"
        key = "all" if len(left) == len(originals) else key
        yield Sentence(f"closing.originals.{key}", men=left, count=count, of=of)
    best, most = top_scorers(men)
    if best and not best[_MOST_NAMED:]:
        key = "closing.best-shared" if best[1:] else "closing.best"
        yield Sentence(key, men=best, scored=victories(most))
    decorated = max(men, key=lambda each: sum(each.man.medals.values()))
    if medals := as_worn(decorated.medals(), decorated.man.medals):
        yield Sentence("closing.decorated", man=decorated, medals=medals)
