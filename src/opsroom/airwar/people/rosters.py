"""A rule set's `people`: its rosters, and every shared feature that comes of them."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import Any

from opsroom.airwar.missions import shelf
from opsroom.airwar.missions.outcome import Fought
from opsroom.airwar.missions.shelf import COLLECTION, Owned
from opsroom.airwar.people import careers, line_ups, skills, standings
from opsroom.airwar.people.airmen import Airman
from opsroom.airwar.people.awarding import award_skills
from opsroom.airwar.people.joining import Joining
from opsroom.airwar.people.kills import Scored
from opsroom.airwar.people.line_ups import LineUp
from opsroom.airwar.people.naming_sides import NamingSides, as_they_are_named
from opsroom.airwar.people.personal import Personal
from opsroom.airwar.people.players import Player
from opsroom.airwar.people.record_sheet import RecordSheet
from opsroom.airwar.people.renaming import renaming
from opsroom.airwar.people.sides import Book, Sides
from opsroom.engine.codec import Json, adapter
from opsroom.engine.open_tables import NO_TABLE
from opsroom.engine.rules.boards import Board, Card, Cards, Cell, Grid, Place
from opsroom.engine.rules.journal import Sees
from opsroom.engine.rules.measures import Ending, Measure
from opsroom.engine.rules.questions import Question
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.rules.tables import AllowedValues
from opsroom.engine.rules.umpire import Umpire
from opsroom.engine.ruleset import People, PlayerSeat, State
from opsroom.engine.sheets.entering import warn_of_a_namesake
from opsroom.engine.sheets.fields import OnSheet
from opsroom.engine.sheets.ledger import Account, Listing, Member
from opsroom.engine.wording import Named


class Rosters(People[State]):
    """Gives players, record sheets, import, export, pilots' pages, boards, skills and the shelf."""

    rulebook = Rulebook.shipped(__package__, "club.toml")

    def __init__(
        self,
        books: Callable[[State], Iterable[Book]],
        sheet: type[RecordSheet[State, Any]] = RecordSheet,
        *,
        are_raised: Callable[[State], bool] = lambda _: True,
        players: Callable[[State], Sequence[Player]] | None = None,
        briefed: Callable[[State, Rulebook], Iterable[LineUp]] | None = None,
        models: Callable[[State], list[dict[str, Json]]] = lambda _: [],
        has_own_sides: bool = False,
    ) -> None:
        """`books` gives a `RosterBook` for each side, whose men are shown once they `are_raised`.

        `players` is for a rule set whose seats are its players, and which has them join itself.
        `briefed` gives the flights of the coming game, if that is known before its debrief.
        `models` gives the rows of the shelf, if the state has overtaken its catalogue.
        With `has_own_sides`, the rule set names its sides and keeps its standings itself.
        """
        self._sides = sides = Sides(books, sheet, players, are_raised)
        self._briefed, self._models, self._has_own_sides = briefed, models, has_own_sides
        self.actions = [
            renaming(self._renamed_by, self._warn_of_a_namesake),
            *Personal(sides).actions(),
            *([] if players else Joining(sides).actions()),
            *([] if has_own_sides else [NamingSides(sides).action()]),
        ]

    # For a rule set's own boards

    def sheets(self, state: State, rulebook: Rulebook) -> list[RecordSheet[State, Any]]:
        """The record sheet of everyone on every roster."""
        books = self._sides.with_records(state)
        return [each for book in books for each in self._sides.sheets(book, state, rulebook)]

    def serving_sheets(self, state: State, rulebook: Rulebook) -> list[RecordSheet[State, Any]]:
        """The same, without those who are gone for good."""
        books, sheets = self._sides.with_records(state), self._sides.sheets
        return [e for book in books for e in sheets(book, state, rulebook, book.roster.serving)]

    def sheet(self, state: State, rulebook: Rulebook, who: str) -> RecordSheet[State, Any]:
        """The record sheet of the man with that id."""
        if not (found := self._sides.find(who, state)):
            raise KeyError(who)
        return self._sides.sheet(*found, state, rulebook)

    def leading_scorers(self, state: State, rulebook: Rulebook) -> Grid:
        played = (each for each in self.sheets(state, rulebook) if not each.book.is_opposition)
        return careers.leading_scorers(played)

    # Seats and names

    def seats(self, state: State) -> dict[str, PlayerSeat]:
        players = () if self._sides.own_players else self._sides.players(state)
        return {e.id: PlayerSeat(e.name, e.side) for e in players if e.is_named and not e.has_left}

    def side_names(self, state: State) -> dict[str, str]:
        return {book.side: book.name for book in self._sides.books(state) if book.roster.name}

    def names(self, state: State) -> Iterator[Named]:
        players = self._sides.players(state) if self._sides.are_raised(state) else ()
        return chain(players, *(book.roster.names() for book in self._sides.with_records(state)))

    def _warn_of_a_namesake(self, who: Named, state: State, umpire: Umpire) -> None:
        if not isinstance(who, Player):
            for book in self._sides.with_records(state):
                warn_of_a_namesake(who, book.roster.names(), book.audience, umpire)

    def _renamed_by(self, state: State, seat: str | None) -> list[Airman | Player]:
        players = self._sides.players(state) if self._sides.are_raised(state) else ()
        own = [each for each in players if seat in (None, each.id, each.side)]
        return [*self._sides.men_of(state, seat), *own]

    # Record sheets

    def listings(self, state: State, rulebook: Rulebook) -> Iterator[Listing]:
        for book in self._sides.with_records(state):
            yield Listing(
                book.side,
                book.name,
                partial(self._sides.sheets, book, state, rulebook),
                partial(self._enlist, book, state, rulebook),
                book.audience,
                [book.usual_name, *book.also_called, *filter(None, [book.roster.nation])],
                by_default=not book.is_opposition,
                are_people=True,
            )

    def _enlist(
        self,
        book: Book,
        state: State,
        rulebook: Rulebook,
        new_id: str,
        name: str,
        instead_of: Member | None,
    ) -> Member:
        assert instead_of is None or isinstance(instead_of, RecordSheet)
        sheet = self._sides.sheet(book.recruit(new_id, name, book.side), book, state, rulebook)
        sheet.join(instead_of)
        return sheet

    def accounts(self, state: State) -> Iterator[Account]:
        for player in (each for each in self._ranked(state) if each.is_named):
            title = f"{player.name}'s standing"
            yield Account(f"standing-{player.id}", title, partial(OnSheet.boxes, player))

    def _ranked(self, state: State) -> Sequence[Player]:
        """The players who are in the usual standings."""
        return () if self._has_own_sides else self._sides.players(state)

    # House rules

    def allowed_values(self, rulebook: Rulebook) -> Mapping[str, AllowedValues]:
        return skills.allowed_values(rulebook)

    def table_faults(self, rulebook: Rulebook) -> list[str]:
        return [*shelf.faults_in(rulebook), *skills.faults_in(rulebook)]

    def as_it_stands(self, state: State, rulebook: Rulebook) -> Rulebook:
        if not (rows := self._models(state)):
            return rulebook
        collection = replace(rulebook.catalogues[COLLECTION], rows=rows)
        return rulebook | Rulebook(catalogues={COLLECTION: collection})

    # Games

    def count(self, results: Sequence[Fought | Scored], state: State, umpire: Umpire) -> None:
        for game in (each for each in results if isinstance(each, Fought) and self._ranked(state)):
            standings.count_the_game(game, self._sides, state)
        scored = Counter(each.victor for each in results if isinstance(each, Scored))
        award_skills(scored, self._sides, state, umpire)

    def briefing(
        self,
        state: State,
        rulebook: Rulebook,
        asked: Sequence[Question[Any]],
        table: str = NO_TABLE,
    ) -> Iterator[Board]:
        briefed = list(
            self._briefed(state, rulebook) if self._briefed else line_ups.of_a_debrief(asked, table)
        )
        for line_up in (each for each in briefed if each.table == table):
            if not self._sides.own_players:
                yield from line_ups.who_flies_what(line_up, self._sides, state)
            yield from line_ups.skills_in_play(line_up, self._sides, state, rulebook)
        owned = adapter(list[Owned]).validate_python(self._models(state))
        if board := line_ups.models_to_use(briefed, table, owned or shelf.shelf_in(rulebook)):
            yield board

    # Boards and cards

    def own_boards(self, state: State, rulebook: Rulebook, seat: str | None) -> Iterator[Board]:
        player = next((each for each in self._sides.players(state) if each.id == seat), None)
        for book in (
            each for each in self._sides.played(state) if player and each.side == player.side
        ):
            men = [man for man in sorted(book.roster.serving, key=book.order) if man.player == seat]
            cards = [each.card() for each in self._sides.sheets(book, state, rulebook, men)]
            hint = "" if book.places else "None yet. Under Actions, choose Share out the pilots."
            yield Cards("my-pilots", "My pilots", cards, book.audience, Place.BESIDE, if_none=hint)

    def boards(self, state: State, rulebook: Rulebook) -> Iterator[Board]:
        sides, everyone = self._sides, self.sheets(state, rulebook)
        for book in (each for each in sides.played(state) if not each.has_own_boards):
            serving = sorted(book.roster.serving, key=book.order)
            cards = [each.card() for each in sides.sheets(book, state, rulebook, serving)]
            seats, title = (
                (book.side, *(e.id for e in sides.team(book, state))),
                f"{book.name} pilots",
            )
            yield Cards(f"cards-{book.side}", title, cards, book.audience, roster_of=seats)
        players = [each for each in self._ranked(state) if each.games or not each.has_left]
        if sides.are_raised(state) and players:
            yield standings.standings(
                players, everyone, {e.side: e.name for e in sides.books(state)}
            )
        if played := [each for each in everyone if not each.book.is_opposition]:
            yield careers.leading_scorers(played)
            yield careers.roll_of_honour(played)
            yield careers.moved_on(played)

    def card(self, state: State, rulebook: Rulebook, who: str, sees: Sees) -> Card | None:
        """A man on a secret roster is known to others only by his kills, or once he is gone."""
        if not (found := self._sides.find(who, state)):
            return None
        man, book = found
        is_known = (in_full := sees(book.audience)) or man.kills or man.status.is_gone
        return (
            self._sides.sheet(man, book, state, rulebook).card(in_full=in_full)
            if is_known
            else None
        )

    def is_in_the_care_of(self, state: State, who: str, seat: str | None) -> bool:
        found = self._sides.find(who, state)
        return bool(found and self._sides.is_in_the_care_of(*found, state, seat))

    # Endings and forecasts

    def serving(self, state: State) -> list[str]:
        return [man.id for book in self._sides.played(state) for man in book.roster.serving]

    def sequel(self, state: State) -> Iterator[tuple[str, Json]]:
        books = list(self._sides.books(state))
        if any(book.roster.name or book.roster.nation for book in books):
            yield "sides", as_they_are_named(books)
        # A rule set that deals out places has their players named at its set-up.
        for book in (each for each in books if not each.places):
            yield from (("join", {"name": e.name, "team": book.side}) for e in book.roster.team)

    def honours(self, state: State, rulebook: Rulebook) -> dict[str, Cell]:
        facts: dict[str, Cell] = {}
        for book in self._sides.played(state):
            sheets = self._sides.sheets(book, state, rulebook)
            facts[f"{book.name}: best"] = careers.best_of(sheets)
            facts[f"{book.name}: fallen"] = careers.fallen_of(sheets)
        return facts

    def measures(self, ending: Ending[State]) -> Iterator[Measure]:
        for book in (played := list(self._sides.played(ending.state))):
            sheets = self._sides.sheets(book, ending.state, ending.rulebook)
            yield from careers.usual_measures(book, sheets, ending, is_alone=not played[1:])
