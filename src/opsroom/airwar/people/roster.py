"""One side's airmen and players, as a campaign's state holds them."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain
from typing import Generic

from typing_extensions import TypeVar

from opsroom.airwar.people.airmen import Airman, Status
from opsroom.airwar.people.players import Player
from opsroom.engine.paging import PagedList
from opsroom.engine.wording import Named

Man = TypeVar("Man", bound=Airman, default=Airman)


@dataclass
class Roster(Generic[Man]):
    """Those who are gone for good cost a step nothing, unless it asks for them."""

    serving: list[Man] = field(default_factory=list)
    """The men who are available or away, in whatever order the rules keep them."""
    gone: PagedList[Man] = field(default_factory=PagedList)
    players: list[Player] = field(default_factory=list)
    """Everyone who has joined the side, including any who have left."""
    owed: list[str] = field(default_factory=list)
    """The ids of the players who wait for a replacement, in the order of their losses."""
    name: str = ""
    """What the club calls the side, if not what the rule set does."""
    nation: str = ""
    """The nation that the club has chosen for the names of new men, if any."""

    @property
    def available(self) -> list[Man]:
        return [man for man in self.serving if man.status.is_available]

    @property
    def away(self) -> list[Man]:
        return [man for man in self.serving if man.status.is_away]

    @property
    def everyone(self) -> list[Man]:
        return [*self.serving, *self.gone]

    def names(self) -> Iterator[Named]:
        """Everyone's id and name, which is far less to read than `everyone`."""
        return chain(self.serving, self.gone.names())

    def get(self, man_id: str) -> Man | None:
        for man in self.serving:
            if man.id == man_id:
                return man
        return self.gone.get(man_id)

    def __getitem__(self, man_id: str) -> Man:
        if man := self.get(man_id):
            return man
        raise KeyError(man_id)

    def add(self, man: Man) -> None:
        """A newcomer with no player goes to whoever has waited longest for a replacement."""
        if self.owed and not (man.player or man.status.is_gone):
            man.player = self.owed.pop(0)
        (self.gone if man.status.is_gone else self.serving).append(man)

    def remove(self, man: Man) -> None:
        """Take a man off the roster, leaving no record of him."""
        (self.serving if man in self.serving else self.gone).remove(man)

    def set_status(self, man: Man, status: Status, *, owes_a_replacement: bool = True) -> None:
        """A man keeps his place in the order, unless he goes for good or comes back from that.

        A rule set that gives replacements their players itself says that none is owed.
        """
        was_serving = man in self.serving
        if was_serving and not status.is_gone:
            man.status = status
            return
        self.remove(man)
        man.status = status
        (self.gone if status.is_gone else self.serving).append(man)
        if was_serving and owes_a_replacement and self.player(man.player):
            self.owed.append(man.player)
        elif not status.is_gone and man.player in self.owed:
            self.owed.remove(man.player)

    @property
    def team(self) -> list[Player]:
        """The players who have not left."""
        return [player for player in self.players if not player.has_left]

    def player(self, player_id: str) -> Player | None:
        """The player with that id, unless he has left."""
        return next((each for each in self.team if each.id == player_id), None)

    def in_turn(self, men: Iterable[Man]) -> list[Man]:
        """The men in their order, except that every player has one before any has a second."""
        taken, turns = Counter[str](), {}
        for man in men:
            turns[man] = taken[man.player] if self.player(man.player) else 1
            taken[man.player] += 1
        return sorted(turns, key=turns.__getitem__)
