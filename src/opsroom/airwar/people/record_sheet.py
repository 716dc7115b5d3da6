"""An airman's record: the sheet that the umpire amends, and the card that the players read."""

from collections.abc import Collection, Hashable, Mapping, Sequence
from typing import Any, ClassVar, Generic, Self

from opsroom.airwar.people import boxes
from opsroom.airwar.people.medals import Medal, as_worn
from opsroom.airwar.people.names import is_from_the_lists
from opsroom.airwar.people.players import Player
from opsroom.airwar.people.ribbons import ribbons
from opsroom.airwar.people.roster import Man
from opsroom.airwar.people.roster_book import RosterBook
from opsroom.airwar.people.skills import club_skills
from opsroom.engine.rules.boards import Card, Cell
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.ruleset import State
from opsroom.engine.sheets.boxes import NONE, Box, Slot, label_of
from opsroom.engine.sheets.fields import OnSheet
from opsroom.engine.sheets.ledger import ENTERED, Member


class RecordSheet(Member, Generic[State, Man]):
    """A rule set subclasses this only to say what is particular to its own men."""

    first: ClassVar[Sequence[str]] = ("name", "player", "status")
    """The keys of the boxes that come first. Boxes are entered in the order of the sheet."""
    nobodys: ClassVar[str] = "nobody"
    """What the Player box says of a man who has no player."""
    left_behind: ClassVar[Collection[str]] = ()
    """The keys of the boxes that mean nothing in another campaign, such as a day of return."""

    def __init__(
        self,
        man: Man,
        book: RosterBook[Man],
        players: Sequence[Player],
        state: State,
        rulebook: Rulebook,
    ) -> None:
        super().__init__(man)
        self.man, self.book, self.state, self.rulebook = man, book, state, rulebook
        self._players = players

    # What is written on the sheet

    def boxes(self) -> list[Box[Any]]:
        man, players, medals = self.man, self.players(), self.medals()
        usual: list[Box[Any]] = [boxes.status_box(Slot(man.status, self.set_status))]
        if ranks := self.ranks():
            usual.append(boxes.rank_box(Slot.of(man, "rank"), ranks))
        if players:
            usual.append(boxes.player_box(Slot.of(man, "player"), players, self.nobodys))
        if medals:
            usual.append(boxes.medals_box(Slot.of(man, "medals"), medals))
        last: list[Box[Any]] = [
            boxes.skills_box(Slot.of(man, "skills"), list(club_skills(self.rulebook))),
            boxes.notes_box(Slot.of(man, "notes")),
        ]
        by_key = {box.key: box for box in (*OnSheet.boxes(man), *usual, *self.odd_boxes(), *last)}
        leading = [by_key.pop(key) for key in self.first if key in by_key]
        return [*leading, *by_key.values()]

    def odd_boxes(self) -> Sequence[Box[Any]]:
        """The boxes that no annotated field gives. One replaces any other of its title."""
        return ()

    def ranks(self) -> Mapping[str, Any] | Sequence[str]:
        """What his field `rank` can hold, if he has one."""
        return ()

    def players(self) -> Sequence[Player]:
        """The players whom he could belong to."""
        side = (player for player in self._players if player.side == self.man.side)
        return [player for player in side if not player.has_left or player.id == self.man.player]

    def medals(self) -> Sequence[Medal]:
        """The medals that he could hold."""
        return ()

    # What changes to the sheet do

    def join(self, instead_of: Self | None) -> None:
        """Put a newcomer on the roster, in a placeholder's place or else as an extra."""
        self.man.player = instead_of.man.player if instead_of else ""
        self.book.roster.add(self.man)

    def set_status(self, status: Any) -> None:
        self.book.roster.set_status(self.man, status)

    def take_a_name(self, name: str, nation: str) -> None:
        """Rename a placeholder, when his side is given another nation, such as "Italian"."""
        self.man.name = name

    def remove(self) -> None:
        self.book.roster.remove(self.man)

    @property
    def place(self) -> Hashable:
        return self.man.player if self.man.status.is_available else None

    @property
    def is_as_made_up(self) -> bool:
        """Whether he has a name that Opsroom gave him, and nothing to be remembered by."""
        is_known = self.id.startswith(ENTERED) or self.has_flown or self.man.portrait
        return is_from_the_lists(self.name) and not (is_known or self.man.notes)

    @property
    def is_dealt_out(self) -> bool:
        """Whether he is among the men whom a side's players share out."""
        return True

    @property
    def has_flown(self) -> bool:
        return self.man.missions > 0

    @property
    def is_flying(self) -> bool:
        return self.id in self.book.flying

    @property
    def is_gone(self) -> bool:
        return self.man.status.is_gone

    @property
    def merit(self) -> int:
        return self.man.kills

    def carried_over(self) -> dict[str, Cell] | None:
        """A survivor begins a new campaign fit, with all his kills as earlier ones."""
        if self.man.status.is_gone:
            return None
        boxes = (box for box in self.boxes() if box.key not in ("status", *self.left_behind))
        return {box.key: box.shown for box in boxes} | {"earlier_kills": _figure(self.score())}

    # What the card says

    def card(self, *, in_full: bool = True) -> Card:
        man, medals = self.man, self.medals()
        facts: dict[str, Cell] = self.facts() if in_full else {"Kills": self.kills()}
        if man.skills:
            facts["Skills"] = ", ".join(man.skills)
        if in_full and man.notes:
            facts["Notes"] = man.notes
        note = "; ".join(filter(None, [*self.remarks(), self.fate()]))
        letters = [word[0].upper() for word in man.name.split() if word[0].isalnum()]
        initials = "".join(letters[:1] + letters[1:][-1:])
        worn = ribbons(medals, man.medals)
        return Card(man.id, self.title(), note, facts, worn, man.portrait, initials)

    def title(self) -> str:
        """His name as boards give it, with any rank."""
        return f"{self.rank()} {self.name}".lstrip()

    def rank(self) -> str:
        ranks = self.ranks()
        return label_of(Slot.of(self.man, "rank").value, ranks) if ranks else ""

    def score(self) -> float:
        """His kills as a plain figure, with any shares in kills."""
        return self.man.kills

    def earlier_score(self) -> float:
        """His score before this campaign."""
        return self.man.earlier_kills

    def scored_here(self) -> float:
        """His score in this campaign."""
        return round(self.score() - self.earlier_score(), 2)

    def owner(self) -> str:
        """His player's name, or else his side's."""
        return self.player_name() or self.book.name

    def player_name(self) -> str:
        return next((each.name for each in self._players if each.id == self.man.player), "")

    def kills(self) -> Cell:
        """His kills as boards give them, with any from before the campaign marked."""
        kills, earlier = _figure(self.score()), _figure(min(self.earlier_score(), self.score()))
        return f"{kills} ({earlier} earlier)" if earlier else kills

    def remarks(self) -> list[str]:
        """The phrases that go under his name. Everyone may see them."""
        return [self.owner()]

    def fate(self) -> str:
        """Why he cannot fly, if he cannot."""
        return "" if self.man.status.is_available else str(self.man.status)

    def facts(self) -> dict[str, Cell]:
        facts: dict[str, Cell] = {"Missions": self.man.missions, "Kills": self.kills()}
        if medals := self.medals():
            facts["Medals"] = as_worn(medals, self.man.medals) or NONE
        return facts


def _figure(score: float) -> Cell:
    return str(score) if score % 1 else int(score)
