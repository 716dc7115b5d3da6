"""A pilot's record sheet and card, and the two sections' rosters."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, Self

from opsroom import kit

from .rules.combat import line_ups
from .rules.medals import Award, medals_of, next_medal
from .rules.pilot_generation import plain_pilot
from .rules.promotion import count_as_rolled, next_rank
from .rules.quality import next_quality
from .state import TOP_RANK, Pilot, Section, Side, Standing, Stint, Trait, War, week_name

_ALSO_CALLED = {Side.RAF: ["British", "Allied"], Side.LUFTWAFFE: ["German", "Axis", "LW"]}


class PilotSheet(kit.RecordSheet[War, Pilot]):
    first = (
        *("name", "rank", "quality", "traits", "nationality", "place", "status"),
        *("back_for_mission", "missions", "kills", "probables", "damaged", "medals"),
    )
    left_behind = ("place", "back_for_mission", "duel_kills")

    @property
    def section(self) -> Section:
        return self.state.sections[self.man.side]

    def ranks(self) -> dict[str, int]:
        return {self.man.rank_name(self.rulebook, rank): rank for rank in range(1, TOP_RANK + 1)}

    def medals(self) -> list[Award]:
        return medals_of(self.man.side, self.rulebook)

    def odd_boxes(self) -> list[kit.Box[Any]]:
        pilot, today = self.man, self.state.date.mission
        place = kit.Slot(pilot.place + 1, lambda number: setattr(pilot, "place", number - 1))
        return [
            kit.Box.count("Place", place, least=1, most=9999),
            kit.Box.count_or_none("Back for mission", kit.Slot.of(pilot, "back_for"), today + 20),
            kit.Box.count("Missions at rank", kit.Slot.of(pilot.at_rank, "missions")),
            kit.Box.count("Kills at rank", kit.Slot.of(pilot.at_rank, "kills"), most=999),
            kit.Box.count("Combats at quality", kit.Slot.of(pilot.at_quality, "missions")),
            kit.Box.count("Kills at quality", kit.Slot.of(pilot.at_quality, "kills")),
            kit.Box.count("Missions when passed over", self._when_passed_over("missions")),
            kit.Box.count("Kills when passed over", self._when_passed_over("kills")),
        ]

    def _when_passed_over(self, tally: str) -> kit.Slot[int]:
        stint = self.man.last_passed_over or Stint()

        def put(number: int) -> None:
            changed = replace(stint, **{tally: number})
            self.man.last_passed_over = None if changed == Stint() else changed

        return kit.Slot(getattr(stint, tally), put)

    def join(self, instead_of: Self | None) -> None:
        extra = self.section.extra_place(self.state.options.pilots)
        self.man.place = instead_of.man.place if instead_of else extra
        super().join(instead_of)

    def take_a_name(self, name: str, nation: str) -> None:
        self.man.name, self.man.nationality = name, nation

    def set_status(self, status: Standing) -> None:
        pilot, section, war = self.man, self.section, self.state
        if status.is_away:
            section.send_away(pilot, status, pilot.back_for or war.next_mission + 1)
        elif status.is_gone:
            section.strike_off(pilot, status, None)
        else:
            if section.holder(pilot.place):
                pilot.place = section.extra_place(war.options.pilots)
            section.take_back(pilot)

    def remove(self) -> None:
        if self.section.roster.everyone == [self.man]:
            unit = self.section.unit
            raise kit.BadAnswer(f"{self.name} is the last pilot of {unit}. Add another first.")
        super().remove()

    @property
    def place(self) -> int | None:
        return self.man.place if self.man.status.is_available else None

    def date_any_loss(self, was: Mapping[str, kit.Cell]) -> None:
        if "status" in was and self.man.status.is_gone:
            self.man.left_in = self.state.date.week

    def catch_up(self, was: Mapping[str, kit.Cell]) -> None:
        """Kills and missions that he is given count as recent, unless the umpire says otherwise."""
        pilot = self.man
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
        if "kills" in was and pilot.is_ace and not kit.makes_an_ace(pilot.kills, self.rulebook):
            pilot.traits.remove(Trait.ACE)
        if pilot.id not in self.state.amended:
            self.state.amended.append(pilot.id)

    def take_as_read(self) -> None:
        pilot = self.man
        if kit.makes_an_ace(pilot.kills, self.rulebook) and not pilot.is_ace:
            pilot.traits.insert(0, Trait.ACE)
        pilot.imported_kills = pilot.kills
        count_as_rolled(pilot, self.rulebook)

    def remarks(self) -> list[str]:
        return [self.player_name(), self.man.form, *self.section.duties_of(self.man)]

    def fate(self) -> str:
        if back_for := self.man.back_for:
            return f"{self.man.status}; back {self.state.when(back_for, self.rulebook)}"
        left_in = self.man.left_in
        return super().fate() + ("" if left_in is None else f" ({week_name(left_in)})")

    def kills(self) -> kit.Cell:
        kinds = [(self.man.earlier_kills, "earlier"), (self.man.duel_kills, "in a duel")]
        of_which = ", ".join(f"{count} {kind}" for count, kind in kinds if count)
        return f"{self.man.kills} ({of_which})" if of_which else self.man.kills

    def facts(self) -> dict[str, kit.Cell]:
        pilot = self.man
        facts: dict[str, kit.Cell] = {
            **super().facts(),
            "Missions": f"{pilot.missions} ({pilot.at_rank.missions} at this rank)",
            "Probables": pilot.probables,
            "Damaged": pilot.damaged,
            "Call sign": f"{self.section.call_sign} {pilot.place + 1}",
            "Nationality": pilot.nationality,
        }
        if not pilot.status.is_gone:
            facts["Next rank"] = next_rank(pilot, self.rulebook)
            facts["Next quality"] = next_quality(pilot, self.rulebook)
            facts["Next medal"] = next_medal(pilot, self.rulebook)
        return facts


def by_place(pilot: Pilot) -> tuple[int, bool]:
    """The key that lists pilots by place, with an absentee before whoever stands in for him."""
    return pilot.place, pilot.status.is_available


def _books(war: War) -> Iterator[kit.RosterBook[Pilot]]:
    for side, section in war.sections.items():
        sorties = war.encounter.forces[side].sorties if war.encounter else []
        yield kit.RosterBook(
            side,
            side.force,
            section.roster,
            plain_pilot,
            kills=section.tally.kills,
            losses=section.tally.lost,
            flying=[sortie.pilot for sortie in sorties],
            also_called=_ALSO_CALLED[side],
            order=by_place,
        )


ROSTERS = kit.Rosters(_books, PilotSheet, are_raised=War.has_begun, briefed=line_ups)
