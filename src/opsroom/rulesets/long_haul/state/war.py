"""What the players settle at the start, and where the campaign stands."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from opsroom.kit import Lethality, LethalityOption, SparePilotsOption

from .calendar import WEEKS_A_MONTH, Date, Month, Start
from .encounter import Encounter
from .pilots import Pilot, Side
from .section import Section


@dataclass(frozen=True)
class Options:
    campaign: Annotated[
        Start, Field(description="I is 152 missions from October 1939; II is 88 from May 1940.")
    ] = Start.OCTOBER_1939
    pilots: Annotated[int, Field(ge=1, le=12, description="Pilots in each section.")] = 4
    luftwaffe_type: Annotated[
        Literal["bf109", "bf110"], Field(description="What the Luftwaffe flies.")
    ] = "bf109"
    raf_type: Annotated[
        Literal["hurricane", "blenheim", "battle"],
        Field(description="What the RAF flies until it gets Spitfires."),
    ] = "hurricane"
    lethality: LethalityOption = Lethality.HISTORICAL
    spare_pilots: SparePilotsOption = False


BOTH = (Side.RAF.value, Side.LUFTWAFFE.value)


@dataclass
class War:
    options: Options
    sections: dict[Side, Section]
    date: Date
    """The date of the mission under way, or else of the next."""
    month_opened: Month | None = None
    """The last month whose events and equipment have been seen to."""
    encounter: Encounter | None = None
    combats: int = 0
    amended: list[str] = field(default_factory=list)
    """The pilots whose records the umpire has changed. The next debrief sees to what is owed."""
    over: bool = False

    @staticmethod
    def begin(options: Options) -> "War":
        raf = Section(Side.RAF, flexible_formations=False, harmonised_guns=False)
        sections = {Side.RAF: raf, Side.LUFTWAFFE: Section(Side.LUFTWAFFE)}
        return War(options, sections, Date(1, Month.first(options.campaign) * WEEKS_A_MONTH))

    def has_begun(self) -> bool:
        return all(section.unit for section in self.sections.values())

    @property
    def under_way(self) -> Encounter:
        assert self.encounter
        return self.encounter

    def missions(self) -> int:
        return self.date.mission if self.over else self.date.mission - 1

    @property
    def next_mission(self) -> int:
        """The first that an absence or a repair costs. A duel is not on the calendar."""
        return self.date.mission + (self.encounter is not None and not self.encounter.is_duel)

    def moment(self) -> str:
        if not self.has_begun():
            return "start"
        if self.over:
            return "end"
        if self.month_opened is self.date.month:
            return f"mission-{self.date.mission}"
        return self.date.month.name.lower() + ("/duel" if self.encounter else "")

    def everyone(self) -> list[Pilot]:
        return [pilot for section in self.sections.values() for pilot in section.roster.everyone]
