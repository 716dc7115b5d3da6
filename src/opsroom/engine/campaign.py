"""A campaign: the operations that every face is a thin skin over."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, closing
from hashlib import blake2b
from itertools import islice
from types import TracebackType
from typing import Any, Self

from opsroom.engine.codec import Json
from opsroom.engine.errors import BadAnswer, NotAllowed, QuestionClosed
from opsroom.engine.history import correction, lines, redo, retraction, undo
from opsroom.engine.history.correction import Correction, Rolled
from opsroom.engine.history.lines import LineOfPlay
from opsroom.engine.play import absence, acting, answering, autoplay, imports
from opsroom.engine.play.game import Game
from opsroom.engine.play.records import Asked
from opsroom.engine.play.view import (
    Entry,
    Request,
    View,
    journal_backwards,
    missions_flown,
    request_for,
    result_form_for,
    view_for,
)
from opsroom.engine.play.viewer import SPECTATOR
from opsroom.engine.rules.boards import Board, Card
from opsroom.engine.rules.description import Description, describe
from opsroom.engine.rules.house_text import Changes, Draft
from opsroom.engine.rules.questions import AUTO, Throw
from opsroom.engine.rules.tables import Result
from opsroom.engine.sheets.amending import WHY
from opsroom.engine.sheets.importing import Rows
from opsroom.engine.sheets.pages import Page, pages_for


class Campaign:
    """Get one from `opsroom.new` or `opsroom.open`.

    Each call is one transaction: it is saved when it returns, and changes nothing if it raises.
    Without `seat`, a call is the umpire's, who sees everything and may answer for anyone.
    With `umpire` as well, it has his powers but only that seat's eyes. A call that only the
    umpire can make takes `seat` alone, to the same effect.
    """

    def __init__(self, game: Game[Any]) -> None:
        self._game = game
        self._archive = game.archive

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        self.close()

    def close(self) -> None:
        self._archive.close()

    def reading(self) -> AbstractContextManager[None]:
        """A block in which every call sees the moment that the first did. Others' moves wait."""
        return self._archive.reading()

    @property
    def fingerprint(self) -> str:
        """Tells this campaign from another that is later given its name."""
        return self._game.charter.fingerprint

    def seat_fingerprints(self) -> dict[str, str]:
        """By seat, text that tells its player from another who gets its id after an undo."""
        with self._archive.reading():
            seats = [*self._game.rules.all_seats(self._game.state()), SPECTATOR]
            joined = self._archive.position().joined
        whose = {seat: repr((seat, joined.get(seat))).encode() for seat in seats}
        return {seat: blake2b(each, digest_size=8).hexdigest() for seat, each in whose.items()}

    def copy(self) -> bytes:
        """The campaign's file, secrets and all, whole even while others are playing."""
        return self._archive.copy()

    def rules(self) -> Description:
        """The campaign's options, rulings and tables in force."""
        game = self._game
        with self._archive.reading():
            book = game.rules.people.as_it_stands(game.state(), game.rulebook())
            return describe(game.rules, book, self._archive.position().house, game.options())

    def show(self, *, seat: str | None = None, umpire: bool = False, brief: bool = False) -> View:
        """The boards, open questions and actions. `brief` keeps to those for the play page."""
        with self._archive.reading():
            return view_for(self._game, self._game.viewer(seat, umpire=umpire), brief=brief)

    def sheets(self, *, seat: str | None = None) -> list[Page]:
        """Every record sheet, with the boxes that the action `amend` can set."""
        game = self._game
        with self._archive.reading():
            viewer = game.viewer(seat)
            return pages_for(game.rules, game.state(), game.rulebook(), viewer.sees)

    def card(self, who: str, *, seat: str | None = None) -> Card | None:
        """The card that heads one person's own page, or None if nobody has that id."""
        game = self._game
        with self._archive.reading():
            viewer = game.viewer(seat)
            return game.rules.people.card(game.state(), game.rulebook(), who, viewer.sees)

    def portrait(self, who: str, *, seat: str | None = None) -> bytes | None:
        """The JPEG on a person's card, or None if he has none or the seat may not see the card."""
        card = self.card(who, seat=seat)
        with self._archive.reading():
            return self._archive.picture(card.portrait) if card and card.portrait else None

    def result_form(self, seat: str | None, *, table: str = "") -> list[Board]:
        """The boards that a seat prints, to take down the coming fight's result by pencil.

        Where several tables are open, they are for the one with that id, or else for its own.
        """
        with self._archive.reading():
            return result_form_for(self._game, seat, table)

    def log(self, *, seat: str | None = None, last: int | None = None) -> list[Entry]:
        """The journal, oldest first. `last` keeps to that many lines from its end."""
        with self._archive.reading(), closing(self._archive.journal_backwards()) as records:
            entries = list(
                islice(journal_backwards(self._game, self._game.viewer(seat), records), last)
            )
        return entries[::-1]

    def record_of(self, who: str, *, seat: str | None = None, brief: bool = False) -> list[Entry]:
        """The journal's lines that mention an id. `brief` passes over steps with no news of it."""
        archive = self._archive
        with archive.reading(), closing(archive.mentioning_backwards(who, brief=brief)) as records:
            entries = journal_backwards(self._game, self._game.viewer(seat), records)
            return [entry for entry in entries if who in entry.mentions][::-1]

    def missions(self) -> dict[int, str]:
        """By the number of each mission that has been played here, its moment."""
        with self._archive.reading():
            return missions_flown(self._game)

    def question(self, question: str, *, seat: str | None = None, umpire: bool = False) -> Request:
        """A question by its id, whether it is open or answered."""
        with self._archive.reading():
            viewer = self._game.viewer(seat, umpire=umpire)
            asked, answer = answering.find(self._game, question, viewer)
        return request_for(asked, viewer, answer)

    def roll(self, roll: str, *, seat: str | None = None) -> Rolled:
        """A roll by its id, with the outcomes that it could be overruled to."""
        with self._archive.reading():
            return correction.rolled(self._game, roll, self._game.viewer(seat))

    def answer(
        self, question: str, answer: Json, *, seat: str | None = None, umpire: bool = False
    ) -> None:
        """Answer an open question by its id. The same answer again succeeds and changes nothing."""
        self._reply(question, answer, seat, umpire, and_rolls=False)

    def roll_the_rest(
        self, question: str, *, seat: str | None = None, umpire: bool = False
    ) -> None:
        """Let the app make this roll, and those that follow it straight away in the same step."""
        self._reply(question, AUTO, seat, umpire, and_rolls=True)

    def act(
        self, action: str, answer: Json = AUTO, *, seat: str | None = None, umpire: bool = False
    ) -> bool:
        """Take an action. True if it stands at once, False if it waits for the step to end."""
        with self._archive.writing():
            return acting.act(self._game, action, answer, self._game.viewer(seat, umpire=umpire))

    def set_absent(self, seat: str, absent: bool = True) -> None:
        """While a seat is absent, questions for it alone answer themselves."""
        with self._archive.writing():
            absence.set_absent(self._game, seat, absent)

    def auto(
        self,
        *,
        missions: int | None = None,
        until: str | None = None,
        progress: Callable[[int], None] = lambda missions: None,
    ) -> None:
        """Let every question answer itself: for so many missions, until a stop, or to the end.

        Each step is saved as it ends, and `progress` is then told the missions flown so far.
        """
        autoplay.play(self._game, missions, until, progress)

    def undo(
        self,
        *,
        to: str | None = None,
        why: str = "",
        seat: str | None = None,
        umpire: bool = False,
    ) -> str:
        """Take back the last move or correction, or go back `to` the start of a step.

        A seat can take back only an answer of its own. Returns the line for the journal.
        """
        why = _reason(why)
        with self._archive.writing():
            viewer = self._game.viewer(seat, umpire=umpire)
            if viewer.has_powers and to is not None:
                return undo.rewind(self._game, to, why)
            if viewer.has_powers:
                return undo.take_back(self._game, why, viewer)
            if to is not None:
                raise NotAllowed("Only the umpire can go back to a step.")
            return retraction.retract(self._game, str(seat), why)

    def redo(
        self,
        *,
        to: str | None = None,
        all_the_way: bool = False,
        line: int | None = None,
        why: str = "",
        seat: str | None = None,
    ) -> str:
        """Reverse the last undo, or all of them; go on `to` a step; or return to a `line` of play.

        The line that this leaves is kept in its turn. Returns the line for the journal.
        """
        if [to is not None, all_the_way, line is not None].count(True) > 1:
            raise NotAllowed("Redo to a step, all the way or to a line of play: only one of them.")
        why = _reason(why)
        with self._archive.writing():
            viewer = self._game.viewer(seat, umpire=True)
            if to is not None:
                return redo.redo_to(self._game, to, why, viewer)
            if line is not None:
                return redo.return_to(self._game, line, why, viewer)
            return redo.redo(self._game, why, all_the_way=all_the_way)

    def undone(self, *, seat: str | None = None) -> list[str]:
        """The moments that redo can go on to."""
        with self._archive.reading():
            return redo.moments_ahead(self._game, self._game.viewer(seat, umpire=True))

    def lines(self, *, seat: str | None = None) -> list[LineOfPlay]:
        """Every line of play that has been left, the latest first."""
        with self._archive.reading():
            viewer = self._game.viewer(seat, umpire=True)
            return [line.shown for line in lines.lines_left(self._game, viewer)]

    def correct(
        self,
        question: str,
        answer: Json,
        *,
        why: str,
        dry_run: bool = False,
        seat: str | None = None,
    ) -> Correction:
        """Change an old answer, and run what followed again with the same dice and answers."""
        why = _reason(why, needed=not dry_run)
        with self._archive.writing(keep=not dry_run):
            viewer = self._game.viewer(seat, umpire=True)
            return correction.correct(self._game, question, answer, why, viewer)

    def overrule(
        self,
        roll: str,
        outcome: Result,
        *,
        why: str,
        dry_run: bool = False,
        seat: str | None = None,
    ) -> Correction:
        """Give a roll another outcome, and run what followed again."""
        why = _reason(why, needed=not dry_run)
        with self._archive.writing(keep=not dry_run):
            viewer = self._game.viewer(seat, umpire=True)
            return correction.overrule(self._game, roll, outcome, why, viewer)

    def set_house(self, text: str, *, why: str = "", dry_run: bool = False) -> bool:
        """From now on, play by these house rules and no earlier ones. It may wait, as `act` may."""
        with self._archive.writing(keep=not dry_run):
            return acting.change_house(self._game, text, _reason(why))

    def set_entries(self, entries: Changes, *, why: str = "") -> bool:
        """Replace some tables, checks, numbers or catalogues by id, and keep all other house rules.

        None puts an entry back as printed. It may wait, as `act` may.
        """
        with self._archive.writing():
            return acting.change_entries(self._game, entries, _reason(why))

    def set_options(self, options: Mapping[str, object], *, why: str = "") -> bool:
        """Change some options from now on. It may wait, as `act` may."""
        with self._archive.writing():
            return acting.change_options(self._game, options, _reason(why))

    def _import(self, rows: Rows, *, dry_run: bool) -> imports.Import:
        """`opsroom.import_roster` reads the file, which the engine does not."""
        with self._archive.writing(keep=not dry_run):
            return imports.import_rows(self._game, rows)

    def _set_portrait(self, who: str, jpeg: bytes | None, seat: str | None) -> None:
        """`opsroom.set_portrait` checks the picture, which the engine does not."""
        with self._archive.writing():
            acting.set_portrait(self._game, who, jpeg, self._game.viewer(seat))

    def _books(self, seat: str | None) -> imports.Books:
        with self._archive.reading():
            return imports.books_of(self._game, seat)

    def _is_in_the_care_of(self, who: str, seat: str | None) -> bool:
        """Whether a seat may give somebody notes and a portrait."""
        game = self._game
        with self._archive.reading():
            return game.rules.people.is_in_the_care_of(game.state(), who, game.viewer(seat).seat)

    def _draft(self) -> Draft:
        with self._archive.reading():
            return acting.draft_of(self._game)

    def _reply(
        self, question: str, answer: Json, seat: str | None, umpire: bool, *, and_rolls: bool
    ) -> None:
        def also(asked: Asked) -> bool:
            return and_rolls and isinstance(asked.question, Throw) and viewer.may_answer(asked)

        with self._archive.writing():
            viewer = self._game.viewer(seat, umpire=umpire)
            taken = answering.take_answer(self._game, question, answer, viewer, also)
        # Raised outside the transaction, to keep the question that the fixed rules now ask.
        if not taken:
            raise QuestionClosed("The rules have been updated since that was asked. Look again.")


def _reason(why: str, *, needed: bool = False) -> str:
    if needed and not why.strip():
        raise BadAnswer("Say why, for the journal.")
    return WHY.read(why) if why.strip() else ""
