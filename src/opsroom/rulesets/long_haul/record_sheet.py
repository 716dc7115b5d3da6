"""A pilot's record sheet, for the umpire's pen."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from opsroom.airwar.people.kills import makes_an_ace
from opsroom.airwar.people.record_sheets import (
    DEAD,
    FIT,
    HURT,
    PRISONER,
    kills_box,
    medals_box,
    missions_box,
    rank_box,
)
from opsroom.engine.errors import BadAnswer
from opsroom.engine.rules.boards import Cell
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.sheets.boxes import Box, Slot, count, one_of, slot, some_of, words
from opsroom.engine.sheets.ledger import Member
from opsroom.rulesets.long_haul import medals, promotion
from opsroom.rulesets.long_haul.pilots import TOP_RANK, Pilot, Quality, Standing, Stint, Trait
from opsroom.rulesets.long_haul.state import War

_OTHER_STANDINGS = {
    Standing.PRESENT: FIT,
    Standing.KILLED: DEAD,
    Standing.CAPTURED: PRISONER,
    Standing.IN_HOSPITAL: [*HURT, "hospital"],
    Standing.ON_LEAVE: ["leave"],
}


class RecordSheet(Member):
    def __init__(self, pilot: Pilot, war: War, rulebook: Rulebook) -> None:
        super().__init__(pilot)
        self._pilot, self._war, self._rulebook = pilot, war, rulebook
        self._section = war.sections[pilot.side]

    def boxes(self) -> Sequence[Box[Any]]:
        pilot, rulebook = self._pilot, self._rulebook
        ranks = {pilot.rank_name(rulebook, rank): rank for rank in range(1, TOP_RANK + 1)}
        place = Slot(pilot.place + 1, lambda number: setattr(pilot, "place", number - 1))
        back_for = Slot(pilot.back_for or 0, lambda due: setattr(pilot, "back_for", due or None))
        return [
            words("Name", slot(pilot, "name")),
            rank_box(slot(pilot, "rank"), ranks),
            one_of("Quality", slot(pilot, "quality"), Quality),
            some_of("Traits", slot(pilot, "traits"), Trait),
            words("Nationality", slot(pilot, "nationality")),
            count("Place", place, least=1, most=9999),
            one_of("Status", Slot(pilot.standing, self._move_to), Standing, _OTHER_STANDINGS),
            count("Back for mission", back_for, usual=self._war.date.mission + 20),
            missions_box(slot(pilot, "missions")),
            kills_box(slot(pilot, "kills")),
            count("Probables", slot(pilot, "probables"), usual=80),
            count("Damaged", slot(pilot, "damaged"), usual=150),
            medals_box(slot(pilot, "medals"), medals.catalogue(pilot, rulebook)),
            count("Earlier kills", slot(pilot, "earlier_kills")),
            count("Duel kills", slot(pilot, "duel_kills")),
            count("Missions at rank", slot(pilot.at_rank, "missions")),
            count("Kills at rank", slot(pilot.at_rank, "kills"), most=999),
            count("Combats at quality", slot(pilot.at_quality, "missions")),
            count("Kills at quality", slot(pilot.at_quality, "kills")),
            count("Missions when passed over", self._when_passed_over("missions")),
            count("Kills when passed over", self._when_passed_over("kills")),
        ]

    def _when_passed_over(self, tally: str) -> Slot[int]:
        pilot, stint = self._pilot, self._pilot.last_passed_over or Stint()

        def put(number: int) -> None:
            changed = replace(stint, **{tally: number})
            pilot.last_passed_over = None if changed == Stint() else changed

        return Slot(getattr(stint, tally), put)

    def _move_to(self, standing: Standing) -> None:
        pilot, section = self._pilot, self._section
        if standing.away:
            section.send_away(pilot, standing, pilot.back_for or self._war.next_mission + 1)
        elif standing is not Standing.PRESENT:
            section.strike_off(pilot, standing, self._war.date)
        else:
            if section.holder(pilot.place):
                pilot.place = section.extra_place(self._war.options.pilots)
            section.take_back(pilot)

    @property
    def place(self) -> int | None:
        return self._pilot.place if self._pilot.is_present else None

    @property
    def has_flown(self) -> bool:
        return self._pilot.missions > 0

    @property
    def is_flying(self) -> bool:
        sorties = (
            self._war.encounter.forces[self._pilot.side].sorties if self._war.encounter else []
        )
        return any(sortie.pilot == self.id for sortie in sorties)

    def remove(self) -> None:
        section = self._section
        if section.everyone == [self._pilot]:
            raise BadAnswer(f"{self.name} is the last pilot of {section.unit}. Add another first.")
        section.take_out(self._pilot)

    def catch_up(self, was: Mapping[str, Cell]) -> None:
        """Kills and missions that he is given count as recent, unless the umpire says otherwise."""
        pilot = self._pilot
        if "rank" in was and not {"missions_at_rank", "kills_at_rank"} & was.keys():
            pilot.at_rank, pilot.last_passed_over = Stint(), None
        for box, stint, tally, cause in [
            ("missions_at_rank", pilot.at_rank, "missions", "rank"),
            ("kills_at_rank", pilot.at_rank, "kills", "rank"),
            ("kills_at_quality", pilot.at_quality, "kills", "quality"),
        ]:
            if tally in was and not {box, cause} & was.keys():
                gained = getattr(pilot, tally) - int(was[tally])
                setattr(stint, tally, max(0, getattr(stint, tally) + gained))
        if "kills" in was and pilot.is_ace and not makes_an_ace(pilot.kills, self._rulebook):
            pilot.traits.remove(Trait.ACE)
        if pilot.id not in self._war.amended:
            self._war.amended.append(pilot.id)

    def take_as_read(self) -> None:
        pilot = self._pilot
        if makes_an_ace(pilot.kills, self._rulebook) and not pilot.is_ace:
            pilot.traits.insert(0, Trait.ACE)
        pilot.imported_kills = pilot.kills
        promotion.count_as_rolled(pilot, self._rulebook)
