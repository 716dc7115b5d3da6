"""What a rule set adds to the account of a mission, and the phrases that accounts are made of."""

import tomllib
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from importlib.resources import files
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from opsroom.engine.codec import Json
from opsroom.engine.rules.journal import Line
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.wording import Named

_State = TypeVar("_State")

Phrases: TypeAlias = Mapping[str, Sequence[str]]
"""By key, the ways of saying one thing. With no way of saying it, it is left unsaid."""


def shipped_phrases(package: str, name: str) -> Phrases:
    """The phrases in a package's TOML file of that name."""
    return tomllib.loads(files(package).joinpath(name).read_text("utf-8"))


class Sentence:
    """The key of a phrase, and what goes in its placeholders. Pass people, and not their names."""

    def __init__(self, key: str, /, **values: object) -> None:
        self.key, self.values = key, values


class Victory(NamedTuple):
    victor: Named
    side: Named
    """The victor's."""
    victim: Named
    type: str
    """What the victim was flying."""


@dataclass(frozen=True, kw_only=True)
class Flown(Generic[_State]):
    """A mission that is over. A state is read when it is asked for, and must not be changed."""

    before: Callable[[], _State]
    after: Callable[[], _State]
    """These give the states on either side of the step, or the action, that ended the mission."""
    at_the_fight: Callable[[], _State]
    """Gives the state before its debrief, or `before` if it had none."""
    opening: Callable[[], _State]
    """Gives the state before the first step at the mission's own moment."""
    last_time: Callable[[], _State]
    """Gives the state before any of the steps that led up to it."""
    rulebook: Rulebook
    """The rules in force when the mission ended."""
    table: str
    """The id of its table, if several could be open."""
    lines: Sequence[Line]
    """The lines that everyone may see, from the steps that led up to its end."""
    answers: Mapping[str, Json]
    """What was answered in those lines, by the id of each question."""
    has_a_debrief: bool
    """The account will tell who flew and what happened to them, with no help."""


@dataclass(frozen=True, kw_only=True)
class Outline:
    """What only the rule set can say of a mission. Everyone reads it, so it must hold no secret."""

    when: str = ""
    """Its place in the campaign, such as "Day 3". By default that is its moment."""
    date: str = ""
    task: str = ""
    """A few words for the heading."""
    orders: Sequence[Sentence] = ()
    """The sentences that the account begins with."""
    results: Sequence[Sentence] = ()
    """Those that follow the fight."""
    afterwards: Sequence[Sentence] = ()
    """Those that end it."""
    is_routine: bool = False
    """It can be folded in with quiet missions, though it has results or has scored."""
    leaders: Collection[str] = ()
    """The ids of the men who led."""
    called: Mapping[str, Named | Sentence | str] = field(default_factory=dict)
    """By a flight's id, what to call it in place of its name."""
    flown_by: Mapping[str, Named] = field(default_factory=dict)
    """By a man's id, the player to name beside him in the line-up."""
    met_the_enemy: bool = False
    """There was a fight, though no debrief was given."""
    victories: Sequence[Victory] = ()
    """The victories that no debrief tells of."""
