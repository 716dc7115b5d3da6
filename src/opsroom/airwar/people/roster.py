"""One side's airmen, as a campaign's state holds them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain
from typing import Generic

from typing_extensions import TypeVar

from opsroom.airwar.people.airmen import Airman, Status
from opsroom.engine.paging import PagedList
from opsroom.engine.wording import Named

Man = TypeVar("Man", bound=Airman, default=Airman)


@dataclass
class Roster(Generic[Man]):
    """Those who are gone for good cost a step nothing, unless it asks for them."""

    serving: list[Man] = field(default_factory=list)
    """The men who are available or away, in whatever order the rules keep them."""
    gone: PagedList[Man] = field(default_factory=PagedList)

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
        (self.gone if man.status.is_gone else self.serving).append(man)

    def remove(self, man: Man) -> None:
        """Take a man off the roster, leaving no record of him."""
        (self.serving if man in self.serving else self.gone).remove(man)

    def set_status(self, man: Man, status: Status) -> None:
        """A man keeps his place in the order, unless he goes for good or comes back from that."""
        if man in self.serving and not status.is_gone:
            man.status = status
            return
        self.remove(man)
        man.status = status
        self.add(man)
