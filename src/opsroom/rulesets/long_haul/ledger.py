"""The books that the umpire can write in: rosters, tallies, aircraft and the date."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.rules.umpire import Umpire
from opsroom.engine.sheets.boxes import Box, Slot, count, one_of, slot, words, yes_or_no
from opsroom.engine.sheets.ledger import Account, Ledger, Member, Roster
from opsroom.rulesets.long_haul import equipment, muster, sequence
from opsroom.rulesets.long_haul.calendar import date_of, months, page, week_name
from opsroom.rulesets.long_haul.pilots import LOWEST_OFFICER, SENIORITY, Pilot, Quality, Side
from opsroom.rulesets.long_haul.record_sheet import RecordSheet
from opsroom.rulesets.long_haul.section import Machine, Section
from opsroom.rulesets.long_haul.state import War

_NATIONALITY = {Side.RAF: "English", Side.LUFTWAFFE: "German"}
_ALSO_CALLED = {Side.RAF: ["British", "Allied"], Side.LUFTWAFFE: ["German", "Axis", "LW"]}


@dataclass
class Books(Ledger):
    war: War
    rulebook: Rulebook

    def rosters(self) -> Iterator[Roster]:
        for side, section in self.war.sections.items() if self.war.has_begun() else ():
            members, enlist = partial(self._members, section), partial(self._enlist, section)
            yield Roster(side, side.force, members, enlist, also_called=_ALSO_CALLED[side])

    def _members(self, section: Section) -> list[Member]:
        return [RecordSheet(pilot, self.war, self.rulebook) for pilot in section.everyone]

    def _enlist(self, section: Section, id_: str, name: str, instead_of: Member | None) -> Member:
        side, size = section.side, self.war.options.pilots
        place = section.pilot(instead_of.id).place if instead_of else section.extra_place(size)
        pilot = Pilot(id_, name, side, _NATIONALITY[side], Quality.REGULAR, LOWEST_OFFICER, place)
        section.fall_in(pilot)
        return RecordSheet(pilot, self.war, self.rulebook)

    def accounts(self) -> Iterator[Account]:
        for side, section in self.war.sections.items() if self.war.has_begun() else ():
            yield Account(side, f"{side.force} section", partial(self._section_boxes, section))
            for machine in section.machines:
                number, boxes = machine.number, partial(self._machine_boxes, machine)
                yield Account(f"{side}-aircraft-{number}", f"{side.force} aircraft {number}", boxes)

    def _section_boxes(self, section: Section) -> list[Box[Any]]:
        tally = section.tally
        types = [each.name for each in equipment.types_of(section.side, self.rulebook)]
        return [
            words("Unit", slot(section, "unit")),
            words("Call sign", slot(section, "call_sign")),
            one_of("Type", Slot(section.type, partial(self._equip, section)), types),
            count("Kills", slot(tally, "kills")),
            count("Probables", slot(tally, "probables")),
            count("Damaged", slot(tally, "damaged")),
            count("Lost", slot(tally, "lost")),
            count("Extra VP", slot(tally, "extra_vp")),
            yes_or_no("Flexible formations", slot(section, "flexible_formations")),
            yes_or_no("Harmonised guns", slot(section, "harmonised_guns")),
        ]

    def _equip(self, section: Section, flown: str) -> None:
        section.type = flown
        to_come = [each.name for each in equipment.types_to_come(section, self.rulebook)]
        section.upgrades = [each for each in section.upgrades if each.type in to_come]

    def _machine_boxes(self, machine: Machine) -> list[Box[Any]]:
        date = self.war.date
        weeks = {"not lost": 0} | {
            week_name(each): each for each in range(date.week + 4, date.week, -1)
        }
        replaced_in = machine.replaced_in if machine.replaced_in > date.week else 0
        return [
            count("Repaired for mission", slot(machine, "repaired_for"), date.mission + 20),
            one_of("Replaced in", Slot(replaced_in, slot(machine, "replaced_in").put), weeks),
        ]

    def date(self) -> Sequence[Box[Any]]:
        """A month stands for its first mission."""
        war, calendar = self.war, dict(months(self.war.options.campaign, self.rulebook))
        firsts = {page(month, self.rulebook).name: each[0] for month, each in calendar.items()}
        shorter = {name: [name[:-5], name[:3], name[:3] + name[-5:]] for name in firsts}
        last = max(missions[-1] for missions in calendar.values())
        return [
            one_of("Month", Slot(calendar[war.date.month][0], self._go_to), firsts, shorter),
            count("Mission", Slot(war.date.mission, self._go_to), least=1, most=last),
        ]

    def _go_to(self, mission: int) -> None:
        """Past a month's first mission, its events and equipment have been seen to on paper."""
        date, eve = (
            date_of(mission - back, self.war.options.campaign, self.rulebook) for back in (0, 1)
        )
        assert date
        self.war.date, self.war.month_opened = date, eve.month if eve else None
        for section in self.war.sections.values():
            section.type = equipment.latest_of_its_line(section, date.month, self.rulebook).name

    def next_step(self) -> str | None:
        return sequence.missions.__name__ if self.war.month_opened is self.war.date.month else None

    def telltale_boxes(self, *, under_seal: bool) -> Mapping[str, Sequence[str]]:
        """Nothing that is flying can be grounded, and the line-ups are secret until the debrief."""
        if not (encounter := self.war.encounter) or encounter.revealed:
            return {}
        boxes: dict[str, list[str]] = {}
        for side, section in self.war.sections.items():
            if under_seal or encounter.forces[side].number:
                boxes |= {pilot.id: ["status"] for pilot in section.present}
                machines = (f"{side}-aircraft-{each.number}" for each in section.machines)
                boxes |= {each: ["repaired_for_mission", "replaced_in"] for each in machines}
        return boxes

    def tidy(self, umpire: Umpire) -> None:
        for section in self.war.sections.values():
            muster.close_ranks(section, self.war.options.pilots)
            ids = [pilot.id for pilot in section.everyone]
            senior = max(section.present or section.everyone, key=SENIORITY)
            if section.leader_id not in ids:
                section.leader_id = senior.id
            if section.named_leader not in ids:
                section.named_leader = section.leader_id
