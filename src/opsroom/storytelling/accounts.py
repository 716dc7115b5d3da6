"""The account of a mission as it is read, and quiet missions folded into a line."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from opsroom.engine.codec import Json, to_json
from opsroom.engine.play.write_ups import WriteUp
from opsroom.engine.rules.outline import Phrases, Sentence
from opsroom.storytelling.prose import Writer, in_print, so_many_missions, spelled


@dataclass(frozen=True)
class Claim:
    victor: str
    side: str
    victim: str
    type: str
    report: str


@dataclass(frozen=True, kw_only=True)
class Account:
    id: str
    """What a write-up names it by. A line of folded missions has none."""
    number: int
    """The mission's number. A fight that is not on the calendar has that of the next."""
    moment: str
    when: str
    title: str
    paragraphs: list[str]
    is_quiet: bool
    """Nothing came of it, and nobody has written it up."""
    met_the_enemy: bool
    steps: list[str]
    """The steps of the journal that it tells of."""
    mentions: dict[str, str] = field(default_factory=dict)
    """The names in it, by their ids."""
    claims: list[Claim] = field(default_factory=list)
    write_ups: list[WriteUp] = field(default_factory=list)
    folds: dict[str, str] = field(default_factory=dict)
    """For a line of folded missions, the title of each by its id."""

    def to_json(self) -> Json:
        return to_json(self)


def folded(accounts: Iterable[Account], phrases: Phrases) -> Iterator[Account]:
    for is_quiet, together in groupby(accounts, key=lambda each: each.is_quiet):
        run = list(together)
        yield from [_in_a_line(run, phrases)] if is_quiet and run[1:] else run


def _in_a_line(run: Sequence[Account], phrases: Phrases) -> Account:
    first, last, met = run[0], run[-1], sum(each.met_the_enemy for each in run)
    when = _span(first.when, last.when)
    key = "quiet" if not met else "quiet-though-met" if met < len(run) else "quiet-though-all-met"
    sentence = Sentence(key, missions=so_many_missions(len(run)), met=spelled(met))
    return Account(
        id="",
        number=first.number,
        moment=first.moment,
        when=when,
        title=when,
        paragraphs=[in_print(Writer(phrases, when).paragraph([sentence]), {})],
        is_quiet=True,
        met_the_enemy=bool(met),
        steps=[step for each in run for step in each.steps],
        folds={each.id: each.title for each in run},
    )


def _span(first: str, last: str) -> str:
    """A run of missions, such as "Game 1, round 5 to round 8"."""
    within, comma, _ = first.rpartition(", ")
    return first if first == last else f"{first} to {last.removeprefix(within + comma)}"
