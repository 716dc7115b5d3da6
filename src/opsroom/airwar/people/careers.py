"""The boards and the forecast measures that any roster gives."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeAlias

from opsroom.airwar.people.airmen import Casualty
from opsroom.airwar.people.kills import makes_an_ace
from opsroom.airwar.people.record_sheet import RecordSheet
from opsroom.airwar.people.roster_book import RosterBook
from opsroom.engine.rules.boards import Cell, Grid
from opsroom.engine.rules.measures import Ending, Measure
from opsroom.engine.wording import listed

_LEADERS_SHOWN = 20
_FALLEN_NAMED = 30
_Sheet: TypeAlias = RecordSheet[Any, Any]


def leading_scorers(sheets: Iterable[_Sheet]) -> Grid:
    scorers = sorted((each for each in sheets if each.score()), key=lambda each: -each.score())
    return _grid(
        "leading-scorers", "Leading scorers", "Flies for", scorers[:_LEADERS_SHOWN], ranked=True
    )


def roll_of_honour(sheets: Iterable[_Sheet]) -> Grid:
    fallen = [each for each in sheets if each.man.status.is_fallen]
    return _grid("roll-of-honour", "Roll of honour", "Fate", fallen)


def moved_on(sheets: Iterable[_Sheet]) -> Grid:
    left = [each for each in sheets if each.man.status.is_gone and not each.man.status.is_fallen]
    return _grid("moved-on", "Moved on", "Where to", left)


def top_scorers(sheets: Sequence[_Sheet]) -> tuple[list[_Sheet], float]:
    """Whoever scored most in this campaign, living or not, and that score."""
    most = max((each.scored_here() for each in sheets), default=0)
    return [each for each in sheets if each.scored_here() == most > 0], most


def best_of(sheets: Sequence[_Sheet]) -> str:
    scorers, most = top_scorers(sheets)
    if not scorers:
        return "nobody scored"
    best = [
        f"{e.title()} ({e.man.status})" if e.man.status.is_fallen else e.title() for e in scorers
    ]
    return f"{_some_of(best, _LEADERS_SHOWN)}, with {most:g} {'kill' if most == 1 else 'kills'}"


def fallen_of(sheets: Sequence[_Sheet]) -> str:
    """The killed and then the others, each with the highest scorers first."""
    names: dict[str, list[str]] = defaultdict(list)
    for each in sorted(
        sheets, key=lambda e: (e.man.status.casualty is not Casualty.KILLED, -e.man.kills)
    ):
        if each.man.status.is_fallen:
            names[each.man.status].append(each.name)
    told = (
        f"{status.capitalize()}: {_some_of(men, _FALLEN_NAMED)}." for status, men in names.items()
    )
    return " ".join(told) or "none"


def _some_of(names: list[str], most: int) -> str:
    return listed([*names[:most], f"{len(names) - most} more"] if names[most:] else names)


def _grid(id_: str, title: str, last: str, sheets: list[_Sheet], *, ranked: bool = False) -> Grid:
    """Everyone sees these boards, so a secret roster's cards are not given in full."""
    rows: list[list[Cell]] = [
        [each.title(), each.kills(), "; ".join(filter(None, _remarks(each, ranked=ranked)))]
        for each in sheets
    ]
    cards = [each.card(in_full=each.book.audience is None) for each in sheets]
    return Grid(id_, title, ["Name", "Kills", last], rows, cards=cards, ranked=ranked)


def _remarks(sheet: _Sheet, *, ranked: bool) -> list[str]:
    return [sheet.owner(), sheet.fate()] if ranked else [sheet.fate(), sheet.owner()]


def usual_measures(
    book: RosterBook[Any], sheets: Sequence[_Sheet], ending: Ending[Any], *, is_alone: bool
) -> Iterator[Measure]:
    originals, rulebook = ending.originals, ending.rulebook
    side, name, men = book.side, book.name, [each.man for each in sheets]
    dead = {man.id for man in men if man.status.casualty is Casualty.KILLED}
    scores = [man.kills for man in men]
    survivals = [man.id not in dead for man in men if man.id in originals]
    aces = sum(makes_an_ace(kills, rulebook) for kills in scores)
    yield Measure(
        f"{side}_kills", f"{name}: kills", sum(scores) if book.kills is None else book.kills
    )
    if book.losses is not None:
        yield Measure(f"{side}_losses", f"{name}: aircraft lost", book.losses)
    killed = Measure(f"{side}_killed", f"{name}: men killed", len(dead))
    yield killed.counting("men killed" if is_alone else f"{name} men killed")
    yield Measure.share(
        f"{side}_original_lives", f"{name}: an original lives to the end", survivals
    )
    yield Measure(f"{side}_aces", f"{name}: aces", aces)
    yield Measure(f"{side}_top_score", f"{name}: kills of the top scorer", max(scores, default=0))
    if any(each.medals() for each in sheets):
        yield Measure(f"{side}_medals", f"{name}: medals", sum(sum(m.medals.values()) for m in men))
        is_decorated = any(man.medals for man in men)
        yield Measure.chance(f"{side}_decorated", f"{name}: somebody has a medal", is_decorated)
