"""A rule set's `people`: its rosters, and every shared feature that comes of them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any

from opsroom.airwar.people import careers
from opsroom.airwar.people.airmen import Airman, Player
from opsroom.airwar.people.record_sheet import RecordSheet, RosterBook
from opsroom.airwar.people.renaming import renaming
from opsroom.engine.rules.boards import Board, Card, Cards, Cell, Grid
from opsroom.engine.rules.journal import Sees
from opsroom.engine.rules.measures import Ending, Measure
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.rules.umpire import Umpire
from opsroom.engine.ruleset import People, State
from opsroom.engine.sheets.entering import warn_of_a_namesake
from opsroom.engine.sheets.ledger import Listing, Member
from opsroom.engine.wording import Named

_Book = RosterBook[Any]


class Rosters(People[State]):
    """Gives renaming, record sheets, import, export, pilots' pages, boards and measures.

    `books` gives a `RosterBook` for each side, or none until the set-up has raised them.
    """

    def __init__(
        self,
        books: Callable[[State], Iterable[_Book]],
        sheet: type[RecordSheet[State, Any]] = RecordSheet,
        players: Callable[[State], Sequence[Player]] = lambda _: (),
    ) -> None:
        self._books, self._sheet_class, self._players = books, sheet, players
        self.actions = [renaming(self._renamed_by, self._warn_of_a_namesake)]

    def sheets(self, state: State, rulebook: Rulebook) -> list[RecordSheet[State, Any]]:
        """The record sheet of everyone on every roster, for a rule set's own boards."""
        return [each for book in self._books(state) for each in self._all(book, state, rulebook)]

    def sheet(self, state: State, rulebook: Rulebook, who: str) -> RecordSheet[State, Any]:
        """The record sheet of the man with that id."""
        for book in self._books(state):
            if man := book.roster.get(who):
                return self._sheet(man, book, state, rulebook)
        raise KeyError(who)

    def leading_scorers(self, state: State, rulebook: Rulebook) -> Grid:
        played = (each for each in self.sheets(state, rulebook) if not each.book.is_opposition)
        return careers.leading_scorers(played)

    def names(self, state: State) -> Iterator[Named]:
        if books := list(self._books(state)):
            yield from self._players(state)
        for book in books:
            yield from book.roster.names()

    def serving(self, state: State) -> list[str]:
        return [man.id for book in self._played(state) for man in book.roster.serving]

    def listings(self, state: State, rulebook: Rulebook) -> Iterator[Listing]:
        for book in self._books(state):
            yield Listing(
                book.side,
                book.name,
                partial(self._all, book, state, rulebook),
                partial(self._enlist, book, state, rulebook),
                book.audience,
                book.also_called,
                by_default=not book.is_opposition,
                are_people=True,
            )

    def boards(self, state: State, rulebook: Rulebook) -> Iterator[Board]:
        everyone = []
        for book in self._played(state):
            everyone += self._all(book, state, rulebook)
            if not book.has_own_boards:
                serving = sorted(book.roster.serving, key=book.order)
                cards = [self._sheet(man, book, state, rulebook).card() for man in serving]
                seats = book.side, *(each.id for each in self._team(book, state))
                title = f"{book.name} pilots"
                yield Cards(f"cards-{book.side}", title, cards, book.audience, roster_of=seats)
        if everyone:
            yield careers.leading_scorers(everyone)
            yield careers.roll_of_honour(everyone)
            yield careers.moved_on(everyone)

    def card(self, state: State, rulebook: Rulebook, who: str, sees: Sees) -> Card | None:
        """A man on a secret roster is known to others only by his kills, or once he is gone."""
        for book in self._books(state):
            man, in_full = book.roster.get(who), sees(book.audience)
            if man and (in_full or man.kills or man.status.is_gone):
                return self._sheet(man, book, state, rulebook).card(in_full=in_full)
        return None

    def honours(self, state: State, rulebook: Rulebook) -> dict[str, Cell]:
        facts: dict[str, Cell] = {}
        for book in self._played(state):
            sheets = self._all(book, state, rulebook)
            facts[f"{book.name}: best"] = careers.best_of(sheets)
            facts[f"{book.name}: fallen"] = careers.fallen_of(sheets)
        return facts

    def measures(self, ending: Ending[State]) -> Iterator[Measure]:
        for book in self._played(ending.state):
            sheets = self._all(book, ending.state, ending.rulebook)
            yield from careers.usual_measures(book, sheets, ending.originals, ending.rulebook)

    def _played(self, state: State) -> list[_Book]:
        return [book for book in self._books(state) if not book.is_opposition]

    def _team(self, book: _Book, state: State) -> list[Player]:
        return [player for player in self._players(state) if player.side == book.side]

    def _sheet(
        self, man: Airman, book: _Book, state: State, rulebook: Rulebook
    ) -> RecordSheet[State, Any]:
        return self._sheet_class(man, book, self._players(state), state, rulebook)

    def _all(self, book: _Book, state: State, rulebook: Rulebook) -> list[RecordSheet[State, Any]]:
        return [self._sheet(man, book, state, rulebook) for man in book.roster.everyone]

    def _enlist(
        self,
        book: _Book,
        state: State,
        rulebook: Rulebook,
        new_id: str,
        name: str,
        instead_of: Member | None,
    ) -> Member:
        assert instead_of is None or isinstance(instead_of, RecordSheet)
        sheet = self._sheet(book.recruit(new_id, name, book.side), book, state, rulebook)
        sheet.join(instead_of)
        return sheet

    def _warn_of_a_namesake(self, who: Named, state: State, umpire: Umpire) -> None:
        for book in [] if isinstance(who, Player) else self._books(state):
            warn_of_a_namesake(who, book.roster.names(), book.audience, umpire)

    def _renamed_by(self, state: State, seat: str | None) -> list[Airman | Player]:
        """A side may rename its own. A player may rename himself, his men and his side's spares."""
        books = list(self._books(state))
        players = [p for p in self._players(state) if books and seat in (None, p.id, p.side)]
        men = [
            man
            for book in books
            for man in book.roster.everyone
            if seat in (None, book.side, man.player)
            or (not man.player and seat in (each.id for each in self._team(book, state)))
        ]
        return [*sorted(men, key=lambda man: man.status.is_gone), *players]
