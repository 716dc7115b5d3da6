"""A pilot's record sheet and card, which have whatever the club's rules give him."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, Self

from opsroom import kit

from .rules.amounts import LARGEST, number_in
from .rules.book import Book, Status, book_of
from .rules.careers import mark_his_peaks
from .rules.effects import give_status
from .rules.report import line_ups
from .rules.rosters import blank_pilot
from .rules.standings import KILLS
from .state import CLUB, MOST_PLAYERS, League, Member, Pilot, Score, Standing, add_to, as_written


def score_box(
    title: str, value: Score, put: Callable[[Score], object], least: int = -10 * LARGEST
) -> kit.Box[Any]:
    """A number that may have a share in it, such as 2.5."""
    whole = kit.Box.count(title, kit.Slot(int(value), put), least=least)

    def read(text: str) -> Score:
        with suppress(kit.BadAnswer):
            if (number := number_in(text)) >= least:
                return number
        return whole.read(text)

    box: kit.Box[Any] = whole
    return replace(box, shown=as_written(value), kept=kit.Slot(value, put), read=read)


class PilotSheet(kit.RecordSheet[League, Pilot]):
    first = ("name", "player", "carried_over", "rank", "level", "status", "missions", "kills")
    left_behind = ("games_to_miss", "periods_to_miss")

    @property
    def rules(self) -> Book:
        return book_of(self.rulebook)

    def ranks(self) -> list[str]:
        return self.rules.ranks

    def medals(self) -> list[kit.Medal]:
        return self.rules.medals

    def boxes(self) -> list[kit.Box[Any]]:
        return [self._with_newcomers(e) if e.key == "player" else e for e in super().boxes()]

    def _with_newcomers(self, usual: kit.Box[str]) -> kit.Box[str]:
        """A name that is nothing like any player's is that of somebody who now joins."""
        league = self.state

        def read(text: str) -> str:
            is_full = len(league.members()) >= MOST_PLAYERS
            is_new = not (is_full or usual.takes(text) or usual.nearest(text))
            return kit.Player.NAME.read(text) if is_new else usual.read(text)

        def put(player: str) -> None:
            is_known = not player or any(e.id == player or not e.is_named for e in self.players())
            usual.kept.put(player if is_known else league.seat(player, league.smaller_team).id)

        hint = f"Any of {', '.join(usual.choices)}"
        return replace(
            usual, read=read, kept=kit.Slot(usual.kept.value, put), choices=(), hint=hint
        )

    def odd_boxes(self) -> list[kit.Box[Any]]:
        man, rules = self.man, self.rules
        boxes = [
            self._status_box(),
            score_box("Kills", man.all_kills, self._put_kills, least=0),
            score_box("Earlier kills", man.all_earlier_kills, self._put_earlier_kills, least=0),
        ]
        if rules.levels:
            boxes.append(kit.Box.one_of("Level", kit.Slot.of(man, "level"), rules.names("levels")))
        for name in rules.counters:
            boxes.append(score_box(name, man.tally.get(name, 0), partial(self._put, name)))
        if rules.places[1:]:
            places = rules.names("places")
            boxes.append(kit.Box.one_of("Place", kit.Slot(man.place, self._take_place), places))
        if any(place.posts[1:] for place in rules.places):
            posts = rules.place(man.place).posts
            boxes.append(kit.Box.one_of("Post", kit.Slot.of(man, "post"), posts))
            boxes.append(kit.Box.count("Crew", kit.Slot.of(man, "crew")))
        return boxes

    def _status_box(self) -> kit.Box[Any]:
        """It takes the club's words, and the usual ways of writing what they count as."""
        usual = kit.status_box(kit.Slot.of(self.man, "status"))
        statuses = {each.name: each for each in self.rules.statuses}
        now = statuses.get(self.man.word, Status(self.man.word, self.man.status, False))
        box = kit.Box.one_of("Status", kit.Slot(now, self._put_status), statuses | {now.name: now})

        def read(text: str) -> Status:
            if box.takes(text) or not usual.takes(text):
                return box.read(text)
            return self.rules.word_for(Standing(usual.read(text)))

        return replace(box, read=read)

    def _put_status(self, status: Status) -> None:
        give_status(self.man, status, self.state)

    def _take_place(self, name: str) -> None:
        self.man.place, self.man.post = name, self.rules.place(name).posts[0]

    def _put_kills(self, kills: Score) -> None:
        self._pass_on(KILLS, kills - self.man.all_kills)
        self.man.kills, self.man.part_kill = int(kills), kills % 1

    def _put_earlier_kills(self, kills: Score) -> None:
        self.man.earlier_kills, self.man.earlier_part_kill = int(kills), kills % 1

    def _put(self, counter: str, figure: Score) -> None:
        self._pass_on(counter, figure - self.man.tally.get(counter, 0))
        self.man.tally[counter] = figure

    def _pass_on(self, counter: str, change: Score) -> None:
        """What is written on a man's sheet counts for his player, and for a fixed side."""
        if self.man.player and (self.man.has_flown or not self.man.carried_over):
            player = self.state.player(self.man.player)
            add_to(player.tally, counter, change)
            add_to(self.man.passed_on, counter, change)
            if self.rules.season.sides == "fixed":
                add_to(self.state.teams[player.team].tally, counter, change)

    def remove(self) -> None:
        for counter, change in list(self.man.passed_on.items()):
            self._pass_on(counter, -change)
        super().remove()

    def join(self, instead_of: Self | None) -> None:
        man, blank = self.man, blank_pilot("", "", self.rules)
        was = instead_of.man if instead_of else blank
        fewest = min(self.state.members(), key=lambda each: len(self.state.pilots_of(each.id)))
        man.player, man.place, man.post, man.crew = (
            was.player or fewest.id,
            was.place,
            was.post,
            was.crew,
        )
        man.word, man.level, man.rank = blank.word, blank.level, blank.rank
        self.book.roster.add(man)

    @property
    def place(self) -> Hashable:
        man = self.man
        return None if man.status.is_gone else (man.player, man.place, man.post)

    @property
    def has_flown(self) -> bool:
        return self.man.has_flown

    def take_as_read(self) -> None:
        mark_his_peaks(self.man, self.rules)

    def carried_over(self) -> dict[str, kit.Cell] | None:
        is_playing = self.man.player and not self.state.player(self.man.player).has_left
        boxes = super().carried_over() if is_playing else None
        return boxes and boxes | {"carried_over": "yes"}

    def score(self) -> float:
        return round(float(self.man.all_kills), 2)

    def earlier_score(self) -> float:
        return round(float(self.man.all_earlier_kills), 2)

    def remarks(self) -> list[str]:
        man = self.man
        return [self.owner(), man.level, f"{man.post} of crew {man.crew}" if man.crew else ""]

    def fate(self) -> str:
        man = self.man
        times = {"game": man.games_away, "period": man.periods_away}
        left = [kit.counted(count, unit) for unit, count in times.items() if count]
        if man.status.is_available:
            return ""
        return f"{man.word}, for {' and '.join(left)}" if left else man.word

    def facts(self) -> dict[str, kit.Cell]:
        tally = self.man.tally
        return super().facts() | {e: as_written(tally.get(e, 0)) for e in self.rules.counters}


def _books(league: League) -> list[kit.RosterBook[Pilot]]:
    roster, flying = league.roster, league.aboard
    return [kit.RosterBook(CLUB, "Club", roster, Pilot, flying=flying, has_own_boards=True)]


def _players(league: League) -> list[Member]:
    return league.players


ROSTERS = kit.Rosters(
    _books,
    PilotSheet,
    are_raised=lambda league: bool(league.players),
    players=_players,
    briefed=line_ups,
    has_own_sides=True,
)
