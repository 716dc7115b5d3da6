"""All that one viewer may see of a campaign. Every export is made from it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from opsroom.engine.campaign import Campaign
from opsroom.engine.errors import NotAllowed
from opsroom.engine.play.view import Entry, View
from opsroom.engine.rules.boards import Series
from opsroom.engine.sheets.pages import Page
from opsroom.engine.wording import counted, title_of
from opsroom.rendering.news import headlines


@dataclass
class Mission:
    number: int
    moment: str
    """The moment at which its slot was used, or the latest if it is still under way."""
    entries: list[Entry] = field(default_factory=list)

    @property
    def title(self) -> str:
        when = title_of(self.moment)
        return when if when == f"Mission {self.number}" else f"{self.number}. {when}"

    @property
    def news(self) -> list[Entry]:
        """What happened in the air and on the airfield, without the umpire's undos."""
        return headlines([entry for entry in self.entries if not entry.is_note])

    def takes_in(self, entry: Entry) -> bool:
        """What follows at its moment, or in the day that it was part of, is its aftermath."""
        is_aftermath = f"{self.moment}/".startswith(f"{entry.moment}/")
        return entry.is_note or entry.missions < self.number or is_aftermath


@dataclass(frozen=True)
class ExportData:
    name: str
    view: View
    journal: list[Entry]
    sheets: list[Page]

    @staticmethod
    def of(campaign: Campaign, seat: str | None, name: str | None) -> "ExportData":
        view = campaign.show(seat=seat)
        return ExportData(
            name or view.title, view, campaign.log(seat=seat), campaign.sheets(seat=seat)
        )

    @cached_property
    def missions(self) -> list[Mission]:
        """The last may be under way, or be the campaign's ending."""
        missions: list[Mission] = []
        set_up = [each for each in self.journal if each.moment == self.journal[0].moment]
        for entry in _table_by_table(self.journal):
            if not (missions and missions[-1].takes_in(entry)):
                missions.append(Mission(self._number(entry, set_up), entry.moment))
            if entry.missions == missions[-1].number - 1 and not entry.is_note:
                missions[-1].moment = entry.moment
            missions[-1].entries.append(entry)
        return missions

    def _number(self, entry: Entry, set_up: Sequence[Entry]) -> int:
        """The set-up goes with the first mission played, which after a start on paper is not 1."""
        if entry != set_up[0]:
            return entry.missions + 1
        later = (each.missions for each in self.journal if each.moment != entry.moment)
        return next(later, self.view.missions) + 1

    @property
    def flown(self) -> list[Mission]:
        return [each for each in self.missions if each.number <= self.view.missions]

    def mission(self, number: int) -> Mission:
        if found := next((each for each in self.missions if each.number == number), None):
            return found
        used = counted(self.view.missions, "mission")
        raise NotAllowed(f"The journal has no mission {number}. The campaign has had {used}.")

    @property
    def score(self) -> Series | None:
        return next((each for each in self.view.boards if isinstance(each, Series)), None)

    def score_after(self, mission: Mission) -> dict[str, int]:
        if not self.score or mission.number not in self.score.missions:
            return {}
        place = self.score.missions.index(mission.number)
        return {name: line[place] for name, line in self.score.lines.items()}


def _table_by_table(journal: list[Entry]) -> Iterator[Entry]:
    """Each table's lines together, where its last one stands."""
    last = {entry.table: entry for entry in journal}
    held: dict[str, list[Entry]] = defaultdict(list)
    for entry in journal:
        held[entry.table].append(entry)
        if not entry.table or entry is last[entry.table]:
            yield from (replace(each, missions=entry.missions) for each in held.pop(entry.table))
