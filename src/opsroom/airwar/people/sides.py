"""A campaign's sides as the shared features reach them: their books, players and sheets."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias

from opsroom.airwar.people.airmen import Airman
from opsroom.airwar.people.players import Player
from opsroom.airwar.people.record_sheet import RecordSheet
from opsroom.airwar.people.roster_book import RosterBook
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.ruleset import State

Book: TypeAlias = RosterBook[Any]
Sheet: TypeAlias = RecordSheet[Any, Any]


@dataclass(frozen=True)
class Sides(Generic[State]):
    """The fields are the arguments of `Rosters`, which describes them."""

    books: Callable[[State], Iterable[Book]]
    sheet_class: type[RecordSheet[State, Any]]
    own_players: Callable[[State], Sequence[Player]] | None
    are_raised: Callable[[State], bool]

    def with_records(self, state: State) -> list[Book]:
        books = self.books(state) if self.are_raised(state) else ()
        return [book for book in books if book.has_records]

    def played(self, state: State) -> list[Book]:
        return [book for book in self.with_records(state) if not book.is_opposition]

    def players(self, state: State) -> Sequence[Player]:
        """Everyone who plays or has played."""
        if self.own_players:
            return self.own_players(state)
        return [player for book in self.books(state) for player in book.roster.players]

    def team(self, book: Book, state: State) -> list[Player]:
        return [e for e in self.players(state) if e.side == book.side and not e.has_left]

    def seats_of(self, book: Book, state: State) -> tuple[str, ...]:
        """The seats that a question for a side is put to."""
        return tuple(e.id for e in self.team(book, state)) if self.own_players else (book.side,)

    def books_of(self, state: State, seat: str | None) -> list[Book]:
        """The books of the sides that a seat speaks for."""
        return [book for book in self.books(state) if seat in (None, *self.seats_of(book, state))]

    def men_of(self, state: State, seat: str | None) -> list[Airman]:
        """The men in a seat's care, with those who are gone last."""
        men = ((man, book) for book in self.with_records(state) for man in book.roster.everyone)
        own = (man for man, book in men if self.is_in_the_care_of(man, book, state, seat))
        return sorted(own, key=lambda man: man.status.is_gone)

    def is_in_the_care_of(self, man: Airman, book: Book, state: State, seat: str | None) -> bool:
        """A seat may rename and write about its own men, and its side's that are nobody's."""
        is_its_own = seat in (None, book.side, man.player)
        return is_its_own or (not man.player and seat in self.seats_of(book, state))

    def sheet(self, man: Airman, book: Book, state: State, rulebook: Rulebook) -> Sheet:
        return self.sheet_class(man, book, self.players(state), state, rulebook)

    def sheets(
        self, book: Book, state: State, rulebook: Rulebook, men: Iterable[Airman] | None = None
    ) -> list[Sheet]:
        """The sheets of some of a side's men, by default all of them."""
        players, men = self.players(state), book.roster.everyone if men is None else men
        return [self.sheet_class(man, book, players, state, rulebook) for man in men]

    def find(self, who: str, state: State) -> tuple[Airman, Book] | None:
        found = ((book.roster.get(who), book) for book in self.with_records(state))
        return next(((man, book) for man, book in found if man), None)
