"""The campaign as it stood at earlier points."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from typing import Any

from opsroom.airwar.people.record_sheet import RecordSheet
from opsroom.airwar.people.rosters import Rosters
from opsroom.engine.play.game import Game
from opsroom.engine.rules.journal import EVERYONE
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.ruleset import RuleSet
from opsroom.storytelling.episodes import debrief_in, ends_a_mission

Sheet = RecordSheet[Any, Any]

_STATES_AT_HAND = 16


@dataclass(frozen=True)
class Then:
    state: Any
    rulebook: Rulebook
    rules: RuleSet[Any]

    @property
    def rosters(self) -> Rosters[Any] | None:
        return self.rules.people if isinstance(self.rules.people, Rosters) else None

    @cached_property
    def _sheets(self) -> dict[str, Sheet | None]:
        """The sheets by id. Those of the gone are added as they are asked for."""
        serving = self.rosters.serving_sheets(self.state, self.rulebook) if self.rosters else ()
        return {each.id: each for each in serving}

    def sheet(self, who: str) -> Sheet | None:
        """A man's record sheet, if he is on a roster."""
        if self.rosters and who not in self._sheets:
            self._sheets[who] = None
            with suppress(KeyError):
                self._sheets[who] = self.rosters.sheet(self.state, self.rulebook, who)
        return self._sheets.get(who)

    def sheets(self, ids: Iterable[str]) -> Iterator[Sheet]:
        return filter(None, map(self.sheet, ids))


def _after(game: Game[Any], number: int) -> Then:
    position = game.archive.position(number)
    return Then(game.state(position), game.runner.rulebook(position.house), game.rules)


class Past:
    """Use it within one transaction."""

    def __init__(self, game: Game[Any]) -> None:
        self.game = game
        self.has_rosters = isinstance(game.rules.people, Rosters)
        self.after: Callable[[int], Then] = lru_cache(_STATES_AT_HAND)(partial(_after, game))
        """How things stood after the record of that number."""

    @property
    def now(self) -> Then:
        return Then(self.game.state(), self.game.rulebook(), self.game.rules)

    @cached_property
    def originals(self) -> dict[str, list[str]]:
        """By side, the ids of those who served when the first mission was flown.

        A side whose roster is secret has none.
        """
        with closing(self.game.archive.stored()) as stored:
            flown = (e for e in stored if debrief_in(e.record) or ends_a_mission(e, self.game))
            first = next(flown, None)
        sides: dict[str, list[str]] = {}
        if first and (rosters := (then := self.after(first.parent)).rosters):
            for sheet in rosters.serving_sheets(then.state, then.rulebook):
                if sheet.book.audience is EVERYONE and not sheet.book.is_opposition:
                    sides.setdefault(sheet.book.side, []).append(sheet.id)
        return sides
