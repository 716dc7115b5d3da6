"""A rule set's entry for each of its sides."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, Generic

from opsroom.airwar.people.airmen import Airman
from opsroom.airwar.people.roster import Man, Roster
from opsroom.engine.rules.journal import EVERYONE, Audience
from opsroom.engine.wording import Mention


@dataclass(frozen=True)
class RosterBook(Generic[Man]):
    """One side's roster, with what the shared pages need to know of that side."""

    side: str
    usual_name: str
    roster: Roster[Man]
    recruit: Callable[[str, str, str], Airman] = Airman
    """Makes the record of a man whom the umpire adds, from an id, a name and the side's id."""
    _: KW_ONLY
    kills: int | None = None
    """The side's score of kills, if that is not the sum of its men's."""
    losses: int | None = None
    flying: Collection[str] = ()
    """The ids of the men in the open mission, who cannot be removed or displaced."""
    audience: Audience = EVERYONE
    """Who may see the record sheets, and any more of a card than the kills."""
    also_called: Sequence[str] = ()
    """Other names that an imported roster may have for the side."""
    order: Callable[[Man], Any] = lambda _: 0
    """The key by which the serving men's cards are put in order. No rule goes by it."""
    has_own_boards: bool = False
    """The rule set shows the serving men itself, so they need no board of cards."""
    is_opposition: bool = False
    """Nobody plays these men, so they are on no shared board and in no measure."""
    has_records: bool = True
    """False for a side that has players, but whose men are followed by nobody."""
    places: tuple[int, int] | None = None
    """The least and the most players, if the rules fix them and deal out the pilots themselves."""

    @property
    def name(self) -> str:
        return self.roster.name or self.usual_name

    @property
    def as_a_side(self) -> Mention:
        return Mention(self.side, self.name)
