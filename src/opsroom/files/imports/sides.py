"""Which side each row is for."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from opsroom.airwar.people.short_forms import short_forms
from opsroom.engine.errors import BadAnswer, BadRoster, unknown
from opsroom.engine.sheets.boxes import closest, meant, plain
from opsroom.files.imports.decisions import OUT, Decider, Decision, Matter
from opsroom.files.imports.targets import Target
from opsroom.files.imports.vocabulary import camp_called, camp_mentioned

NO_SIDE = "no side"
"""The value that is asked about for rows in which nothing tells the side."""


class Clues(NamedTuple):
    """What might tell a row's side, from the most telling to the least."""

    said: str
    """The row's cell in a column of sides."""
    heading: str
    """A title, heading or tab that the row is under, and which stands for a side."""
    known_to: Sequence[Target]
    nationality: str
    rank: str
    name: str
    said_above: str
    """The last side that the column of sides gave, which may be a merged cell."""


class Sides:
    """A side is its id, or `OUT` if this campaign keeps no listing for it."""

    def __init__(self, targets: Sequence[Target], only: str | None, decider: Decider) -> None:
        self._targets, self._decider = targets, decider
        self.names = {each.side: each.name for each in targets}
        self._also_called = {each.side: each.listing.names for each in targets}
        self.only = self.called(only) if only else None
        if only and self.only in (None, OUT):
            raise BadRoster(unknown("side", only, self.names))

    @property
    def only_or_first(self) -> str:
        return self.only or self._targets[0].side

    def called(self, text: str) -> str | None:
        with suppress(BadAnswer):
            return meant("side", text, self.names, self._also_called)
        return self._of_the_camp(camp_called(text))

    def mentioned(self, text: str) -> str | None:
        return self.called(text) or self._of_the_camp(camp_mentioned(text))

    def _of_the_camp(self, camp: str | None) -> str | None:
        in_it = [each.side for each in self._targets if camp in each.camps]
        if camp and not in_it and all(each.camps for each in self._targets):
            return OUT
        return in_it[0] if len(in_it) == 1 else None

    def of(self, clues: Clues) -> str | None:
        """None if that is an open question with no suggestion."""
        if clues.said:
            return self._asked(clues.said, self.mentioned(clues.said))
        if clues.heading and not (self.mentioned(clues.heading) and not self.called(clues.heading)):
            return self._asked(clues.heading, self.called(clues.heading))
        if len(clues.known_to) == 1 and not self.only:
            return clues.known_to[0].side
        for text in (clues.nationality, clues.heading):
            if text and (side := self.mentioned(text)):
                return self._asked(text, side)
        above = self.called(clues.said_above) if clues.said_above else None
        if side := (self.only if above in (None, self.only) else None) or self._by_the_row(clues):
            return side
        if clues.nationality:
            return self._asked(clues.nationality, None)
        if clues.said_above:
            return self._asked(f"blank under {clues.said_above}", None, above)
        return self._asked(NO_SIDE, None)

    def _by_the_row(self, clues: Clues) -> str | None:
        """The one side that could have the row's rank and name, or whose service has the rank."""
        usual = [each for each in self._targets if each.listing.by_default]
        services = short_forms().rungs.get(plain(clues.rank), [])
        camps = {camp_called(service) for service, _ in services}
        by_service = self._of_the_camp(camps.pop()) if len(camps) == 1 else None
        for key, text in (("rank", clues.rank), ("name", clues.name)):
            able = [each for each in usual if key in each.boxes and each.boxes[key].takes(text)]
            if len(able) == 1 and (key == "rank" or usual[1:]):
                return able[0].side
        return by_service or (usual[0].side if len(usual) == 1 else None)

    def _asked(self, text: str, side: str | None, suggestion: str | None = None) -> str | None:
        """The side that some text stands for, which the person can change for all its rows."""
        if text == NO_SIDE:
            why = "Which side is the roster for? Some of its rows do not say."
        else:
            why = f"Side: {text}" if side else f"Which side is {text!r}?"
        guess = side or suggestion or closest(self.names, self._also_called, text) or None
        decision = Decision(
            Matter.VALUE,
            [f"Side:{text}", text],
            why,
            self.names | {OUT: "Leave these rows out"},
            None if text == NO_SIDE else guess,
            is_in_doubt=not side,
        )
        return self._decider.decide(decision).taken
