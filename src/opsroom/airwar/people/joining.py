"""The actions by which players join a side, share out its pilots and leave it."""

from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import Any, Generic

from opsroom.airwar.people.airmen import Airman
from opsroom.airwar.people.players import Player
from opsroom.airwar.people.sides import Book, Sides
from opsroom.engine.codec import Json
from opsroom.engine.errors import BadAnswer
from opsroom.engine.rules.journal import EVERYONE, Tone
from opsroom.engine.rules.questions import Allocation, Choice, Form, Group, Option, Question
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.rules.umpire import Umpire
from opsroom.engine.ruleset import Action, State
from opsroom.engine.sheets.boxes import folded
from opsroom.engine.wording import counted

MOST_PLAYERS = 16


@dataclass(frozen=True)
class Joining(Generic[State]):
    sides: Sides[State]

    def actions(self) -> list[Action[State]]:
        at_any_time = partial(Action, only_renames=True, is_open_to_the_room=True)
        return [
            at_any_time("join", "Add a player", self._join_form, self._join),
            at_any_time(
                "share", "Share out the pilots", self._share_form, self._share, refit=_refitted
            ),
            at_any_time("leave", "Leave the campaign", self._leave_form, self._leave),
        ]

    def _join_form(self, state: State, rulebook: Rulebook, seat: str | None) -> Form | None:
        books = self.sides.books_of(state, seat)
        teams = [Option(book.side, book.name) for book in books]
        return (
            Form("Add a player", {"name": Player.NAME, "team": Choice("Side", teams)})
            if teams
            else None
        )

    def _join(self, state: State, umpire: Umpire, given: dict[str, Any]) -> None:
        (book,) = self.sides.books_of(state, given["team"].id)
        name, team = given["name"], book.roster.team
        if not Player("", name, "").is_named:
            raise BadAnswer(f"{name} is what Opsroom calls an empty place. Give his own name.")
        namesakes = [e for e in self.sides.players(state) if folded(e.name) == folded(name)]
        if any(not each.has_left for each in namesakes):
            raise BadAnswer(f"{name} is playing already.")
        if player := next((each for each in team if not each.is_named), None):
            player.name = name
        elif len(team) >= (book.places[1] if book.places else MOST_PLAYERS):
            raise BadAnswer(f"The {book.name} side has room for {counted(len(team), 'player')}.")
        elif player := next((each for each in namesakes if each.side == book.side), None):
            player.has_left = False
        else:
            player = self._seat(name, book, state)
        umpire.say("{player} joins the {side} side.", tone=Tone.NEWS, player=player, side=book.name)

    def _seat(self, name: str, book: Book, state: State) -> Player:
        player = Player(f"player-{len(self.sides.players(state)) + 1}", name, book.side)
        book.roster.players.append(player)
        return player

    def _share_form(self, state: State, rulebook: Rulebook, seat: str | None) -> Form | None:
        fields: dict[str, Any] = {}
        for book in self.sides.played(state):
            # The umpire's form may be on a shared screen, so a side shares out a secret roster.
            is_his = seat == book.side or (seat is None and book.audience is EVERYONE)
            if is_his and book.roster.team and not book.places:
                serving = sorted(book.roster.serving, key=book.order)
                sheets = self.sides.sheets(book, state, rulebook, serving)
                fields[book.side] = _shares([e.man for e in sheets if e.is_dealt_out], book)
        return Form("Share out the pilots", fields) if fields else None

    def _share(self, state: State, umpire: Umpire, given: dict[str, Any]) -> None:
        for book in (each for each in self.sides.played(state) if each.side in given):
            shares: dict[str, list[Airman]] = given[book.side]
            for sheet in self.sides.sheets(book, state, umpire.rulebook, book.roster.serving):
                sheet.man.player = "" if sheet.is_dealt_out else sheet.man.player
            for player in book.roster.team:
                for man in (men := shares.get(player.id, [])):
                    man.player = player.id
                template = "{player} flies {men}." if men else "{player} has no pilot."
                umpire.say(template, to=book.audience, tone=Tone.NEWS, player=player, men=men)

    def _leave_form(
        self, state: State, rulebook: Rulebook, seat: str | None
    ) -> Choice[Player] | None:
        books = self.sides.books_of(state, seat)
        players = [each for book in books for each in book.roster.team if each.is_named]
        prompt = "Who leaves? His link is shut, and his pilots stay with the side"
        return Choice(prompt, players) if players else None

    def _leave(self, state: State, umpire: Umpire, player: Player) -> None:
        (book,) = self.sides.books_of(state, player.side)
        roster, heir = book.roster, ""
        player.has_left = True
        if book.places and len(roster.team) < book.places[0]:
            names = (f"{book.name} player {number}" for number in count(1))
            free = next(name for name in names if all(e.name != name for e in roster.players))
            heir = self._seat(free, book, state).id
        for man in (each for each in roster.serving if each.player == player.id):
            man.player = heir
        roster.owed = [each for each in roster.owed if each != player.id]
        umpire.say("{player} leaves the campaign.", tone=Tone.NEWS, player=player)


def _shares(men: list[Airman], book: Book) -> Allocation[Airman]:
    """Suggests that everyone keeps his men, and that the rest go to whoever has fewest."""
    team = book.roster.team
    shares = {each.id: [man for man in men if man.player == each.id] for each in team}
    for man in (each for each in men if each.player not in shares):
        min(shares.values(), key=len).append(man)
    for empty in (each for each in shares.values() if not each):
        if (most := max(shares.values(), key=len))[1:]:
            empty.append(most.pop())
    groups = [Group(each.id, each.name) for each in team]
    return Allocation(book.name, men, groups, shares, left_over="Nobody")


def _refitted(form: Question[Any], given: Json) -> Json:
    """Men who are no longer there are dropped, and whoever has their places keeps his player."""
    assert isinstance(form, Form)
    refitted = dict(given)
    for side, shares in form.fields.items():
        assert isinstance(shares, Allocation)
        listed = {man for men in given.get(side, {}).values() for man in men}
        if gone := listed - {man.id for man in shares.items}:
            refitted[side] = {
                player.id: [each for each in given[side].get(player.id, ()) if each not in gone]
                + [e.id for e in shares.items if e.player == player.id and e.id not in listed]
                for player in shares.groups
            }
    return refitted
