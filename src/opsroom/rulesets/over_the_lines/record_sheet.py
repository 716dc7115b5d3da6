"""A crewman's record sheet, for the umpire's pen."""

from collections.abc import Sequence
from typing import Any

from opsroom.airwar.people.record_sheets import (
    DEAD,
    FIT,
    PRISONER,
    kills_box,
    medals_box,
    missions_box,
    player_box,
    rank_box,
)
from opsroom.engine.errors import BadAnswer
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.sheets.boxes import Box, Slot, count, one_of, slot, some_of, words
from opsroom.engine.sheets.ledger import Member
from opsroom.rulesets.over_the_lines import honours
from opsroom.rulesets.over_the_lines.crews import Crewman, Post, Standing, ladder
from opsroom.rulesets.over_the_lines.seasons import Season
from opsroom.rulesets.over_the_lines.state import Player, Side, War

_LOST = (Standing.KILLED, Standing.CAPTURED)
_OTHER_STANDINGS = {
    Standing.SERVING: FIT,
    Standing.KILLED: DEAD,
    Standing.CAPTURED: PRISONER,
}


class RecordSheet(Member):
    def __init__(self, man: Crewman, side: Side, war: War, rulebook: Rulebook) -> None:
        super().__init__(man)
        self._man, self._side, self._war, self._rulebook = man, side, war, rulebook

    def boxes(self) -> Sequence[Box[Any]]:
        """Kills and missions are the real ones, without those that medals add."""
        man, rulebook = self._man, self._rulebook
        return [
            words("Name", slot(man, "name")),
            rank_box(slot(man, "rank"), [rank.name for rank in ladder(man.nation, rulebook)]),
            one_of("Post", Slot(man.post, self._take_up), Post),
            player_box(slot(man, "player"), self._players(), nobody="the team"),
            words("Heritage", slot(man, "heritage")),
            one_of("Status", Slot(man.standing, self._move_to), Standing, _OTHER_STANDINGS),
            missions_box(slot(man, "sorties")),
            kills_box(slot(man, "victories")),
            medals_box(slot(man, "medals"), honours.catalogue(man, rulebook)),
            count("Promotion rolls", slot(man, "promotion_rolls")),
            count("Times passed over", slot(man, "passed_over"), usual=6),
            some_of("Cannot fly in", slot(man, "barred"), {each.called: each for each in Season}),
        ]

    def _players(self) -> list[Player]:
        flown_for = self._war.teams[self._side].rosters
        return [p for p in self._war.players if p.id in flown_for or p.id == self._man.player]

    def _take_up(self, post: Post) -> None:
        if self.is_flying:
            raise BadAnswer(f"{self.name} is in the open mission, and cannot change his post.")
        self._man.post = post
        self._man.player = self._players()[0].id if post is Post.PILOT else ""

    def _move_to(self, standing: Standing) -> None:
        self._man.standing = standing
        self._man.lost_in = (self._man.lost_in or "an earlier season") if standing in _LOST else ""

    @property
    def place(self) -> str | None:
        return self._man.player if self._man.player and self._man.is_serving else None

    @property
    def has_flown(self) -> bool:
        return self._man.has_flown

    @property
    def is_flying(self) -> bool:
        sorties = self._war.mission.sorties if self._war.mission else []
        return any(self.id in sortie.crew for sortie in sorties)

    def remove(self) -> None:
        del self._war.crewmen[self.id]

    def take_as_read(self) -> None:
        man = self._man
        man.imported_kills = man.kills
        man.promotion_rolls = max(man.promotion_rolls, honours.rolls_earned(man, self._rulebook))
