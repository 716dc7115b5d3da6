"""What a campaign remembers: the calendar, pilots, the encounter, the sections and the options."""

from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass, field
from enum import IntEnum, StrEnum
from itertools import chain, islice
from operator import attrgetter
from typing import Annotated, Literal

from pydantic import Field

from opsroom import kit

WEEKS_A_MONTH = 4
MOST_MONTHS = 72
"""A club's calendar may run to September 1945."""
LOWEST_OFFICER = 3
SENIOR_LEADER = 6
"""A leader of this rank draws better replacements, and is likelier to get Spitfires."""
TOP_RANK = 8
_LATELY = 12
"""The most pilots that a section can lose between two musters."""


class Start(StrEnum):
    OCTOBER_1939 = "I"
    MAY_1940 = "II"


class Month(IntEnum):
    """The printed months, counted from October 1939. A club's calendar may count on past them."""

    OCTOBER = 0
    NOVEMBER = 1
    DECEMBER = 2
    JANUARY = 3
    FEBRUARY = 4
    MARCH = 5
    APRIL = 6
    MAY = 7
    JUNE = 8
    JULY = 9
    AUGUST = 10
    SEPTEMBER = 11

    @staticmethod
    def first(campaign: Start) -> "Month":
        return Month.OCTOBER if campaign is Start.OCTOBER_1939 else Month.MAY


@dataclass(frozen=True)
class Page:
    """A month of the calendar, as printed."""

    month: str
    year: int
    tempo: str

    @property
    def name(self) -> str:
        return f"{self.month} {self.year}"


def page_for(month: int, rulebook: kit.Rulebook) -> Page:
    return rulebook.catalogue("calendar", Page)[month]


def year_of(month: int) -> int:
    return 1940 + (month - Month.JANUARY) // len(Month)


def month_name(month: int) -> str:
    """A month's name, with its year once the name has come round again: "October 1940"."""
    name = Month(month % len(Month)).name.capitalize()
    return name if month < len(Month) else f"{name} {year_of(month)}"


@dataclass(frozen=True)
class Tempo:
    tempo: str
    missions: int


@dataclass(frozen=True)
class Date:
    mission: int
    week: int

    @property
    def month(self) -> int:
        return self.week // WEEKS_A_MONTH


def months(campaign: Start, rulebook: kit.Rulebook) -> Iterator[tuple[int, range]]:
    """Each month of the campaign, with the numbers of its missions."""
    a_week = {each.tempo: each.missions for each in rulebook.catalogue("tempos", Tempo)}
    first = 1
    for month, page in enumerate(rulebook.catalogue("calendar", Page)):
        if page.tempo not in a_week:
            return  # Version 1 took an added month unchecked.
        if month >= Month.first(campaign):
            missions = range(first, first + WEEKS_A_MONTH * a_week[page.tempo])
            yield month, missions
            first = missions.stop


@kit.cached
def date_of(mission: int, campaign: Start, rulebook: kit.Rulebook) -> Date | None:
    """The date of a mission, or None if it comes after the campaign's last."""
    for month, missions in months(campaign, rulebook):
        if mission in missions:
            week = missions.index(mission) * WEEKS_A_MONTH // len(missions)
            return Date(mission, month * WEEKS_A_MONTH + week)
    return None


def week_name(week: int) -> str:
    month, within = divmod(week, WEEKS_A_MONTH)
    return f"{month_name(month)}, week {within + 1}"


class Side(StrEnum):
    RAF = "raf"
    LUFTWAFFE = "luftwaffe"

    @property
    def force(self) -> str:
        return "RAF" if self is Side.RAF else "Luftwaffe"

    @property
    def on_the_shelf(self) -> str:
        return "allied" if self is Side.RAF else "axis"

    @property
    def enemy(self) -> "Side":
        return Side.LUFTWAFFE if self is Side.RAF else Side.RAF


BOTH = (Side.RAF.value, Side.LUFTWAFFE.value)


class Quality(StrEnum):
    RECRUIT = "Recruit"
    GREEN = "Green"
    REGULAR = "Regular"
    VETERAN = "Veteran"

    @property
    def grade(self) -> int:
        """The quality as a number from 1, which is also the rank that a new pilot starts at."""
        return _QUALITIES.index(self) + 1

    @property
    def skill(self) -> int:
        return self.grade - Quality.REGULAR.grade

    @property
    def better(self) -> "Quality":
        return _QUALITIES[self.grade]


_QUALITIES = list(Quality)


class Trait(StrEnum):
    ACE = "Ace"
    CRACK_SHOT = "Crack Shot"
    HERO = "Hero"
    KEEN_EYES = "Keen Eyes"
    GIFTED = "Gifted"


class Standing(kit.Status):
    PRESENT = "present", kit.Availability.AVAILABLE
    ON_LEAVE = "on leave", kit.Availability.AWAY
    IN_HOSPITAL = "in hospital", kit.Availability.AWAY, kit.Casualty.WOUNDED
    EVADING = "evading", kit.Availability.AWAY
    KILLED = "killed", kit.Availability.GONE, kit.Casualty.KILLED
    CAPTURED = "captured", kit.Availability.GONE, kit.Casualty.CAPTURED
    DISCHARGED = "discharged", kit.Availability.GONE
    POSTED = "given a squadron", kit.Availability.GONE
    TRANSFERRED = "transferred", kit.Availability.GONE
    DESK = "sent to a desk", kit.Availability.GONE
    HALL_OF_FAME = "in the Hall of Fame", kit.Availability.GONE
    MISSING = "missing", kit.Availability.GONE, kit.Casualty.MISSING
    RETIRED = "retired", kit.Availability.GONE


@dataclass(frozen=True)
class Rank:
    rank: int
    raf: str
    luftwaffe: str


@dataclass
class Stint:
    """What a pilot has done since his rank last changed, or his quality."""

    missions: int = 0
    kills: int = 0


@dataclass(eq=False)
class Pilot(kit.Airman):
    side: Side
    nationality: Annotated[str, kit.OnSheet()]
    quality: Annotated[Quality, kit.OnSheet()]
    rank: int
    _: KW_ONLY
    place: int = 0
    """His number in the section, from 0. An absentee shares it with whoever stands in."""
    traits: Annotated[list[Trait], kit.OnSheet()] = field(default_factory=list)
    status: Standing = Standing.PRESENT
    back_for: int | None = None
    """The mission that an absentee returns in time for."""
    left_in: int | None = None
    """The week in which he left for good, if that is known."""
    duel_kills: Annotated[int, kit.OnSheet()] = 0
    """Duel kills are also counted in his `kills`."""
    probables: Annotated[int, kit.OnSheet(usual=80)] = 0
    damaged: Annotated[int, kit.OnSheet(usual=150)] = 0
    at_rank: Stint = field(default_factory=Stint)
    last_passed_over: Stint | None = None
    """What `at_rank` was at his last failed promotion roll."""
    at_quality: Stint = field(default_factory=Stint)
    """His record at this quality, which counts only missions with a combat, and also duels."""
    imported_kills: int = 0
    """The kills that he was imported with. Their medals count as tried for, until he scores."""
    offered_the_lead_at: int = 0
    """The rank that he held when his player last chose between him and the leader."""
    spared: bool = False
    """A modelled fight would have cost him his life or liberty, but for `spare_pilots`."""

    @property
    def official_kills(self) -> int:
        """The kills that count for promotion and medals."""
        return self.kills - self.duel_kills

    @property
    def is_veteran(self) -> bool:
        return self.quality is Quality.VETERAN

    @property
    def is_ace(self) -> bool:
        return Trait.ACE in self.traits

    @property
    def skill(self) -> int:
        """His steps above a Regular in a modelled fight."""
        return self.quality.skill + self.is_ace + (Trait.CRACK_SHOT in self.traits)

    @property
    def form(self) -> str:
        return ", ".join([self.quality, *self.traits])

    @property
    def note(self) -> str:
        return self.form + (f", {kit.counted(self.kills, 'kill')}" if self.kills else "")

    def seniority(self) -> tuple[int, ...]:
        return self.rank, self.missions, self.kills

    def worth(self) -> tuple[int, ...]:
        """The key by which suggested answers tell a better pilot from a worse."""
        return self.quality.grade, len(self.traits), self.kills, self.missions

    def claim_to_stay(self) -> tuple[int, ...]:
        """The key by which suggested answers pick who leaves: the worst, unless he was spared."""
        return self.spared, *self.worth()

    def rank_name(self, rulebook: kit.Rulebook, rank: int | None = None) -> str:
        """What the pilot's service calls a rank, by default the one that he holds."""
        names = rulebook.catalogue("ranks", Rank)[(rank or self.rank) - 1]
        return names.raf if self.side is Side.RAF else names.luftwaffe


class Task(StrEnum):
    CAP = "CAP"
    SWEEP = "Sweep"
    ESCORT = "Escort"
    STRIKE = "Strike"
    DUEL = "Duel"


class Ground(StrEnum):
    FRIENDLY = "friendly"
    NEUTRAL = "neutral"
    ENEMY = "enemy"

    @property
    def to_the_other_side(self) -> "Ground":
        return {Ground.FRIENDLY: Ground.ENEMY, Ground.ENEMY: Ground.FRIENDLY}.get(self, self)


class Scenario(StrEnum):
    FIGHTERS = "Fighter against fighter"
    BOMBERS = "Fighter against bomber"
    JABOS = "Jabos over England"
    DUEL = "Duel"


@dataclass
class Sortie:
    pilot: str
    machine: int
    fights: bool = True
    """A pilot who does not fight counts the mission for promotion, but not for quality."""
    malfunction: str = ""
    kills: int = 0
    nominated: bool = False


@dataclass
class BomberCrew:
    name: str
    quality: Quality


@dataclass
class Force:
    side: Side
    task: Task
    number: int = 0
    """The fighters that the enemy knows of. Who they are, and who has turned back, is secret."""
    sorties: list[Sortie] = field(default_factory=list)
    bombers: list[BomberCrew] = field(default_factory=list)
    ordnance: str = ""
    ground: Ground = Ground.NEUTRAL
    bold: bool = False
    """The force sighted first, and chose the more hostile ground."""

    @property
    def fighting(self) -> list[Sortie]:
        return [sortie for sortie in self.sorties if sortie.fights]

    def sortie_of(self, pilot: str) -> Sortie | None:
        return next((sortie for sortie in self.sorties if sortie.pilot == pilot), None)


@dataclass
class Encounter:
    forces: dict[Side, Force]
    first_sighter: Side | None = None
    scenario: Scenario | None = None
    """The scenario to play, or None until it is known that there will be a combat."""
    revealed: bool = False
    settled: bool = False

    @property
    def is_duel(self) -> bool:
        return self.scenario is Scenario.DUEL


@dataclass
class Machine:
    number: int
    repaired_for: int = 0
    """The first mission that the aircraft can fly."""
    replaced_in: int = 0
    """The week in which a new aircraft arrives, if this one was destroyed."""

    def is_ready(self, date: Date) -> bool:
        return self.repaired_for <= date.mission and self.replaced_in <= date.week


@dataclass
class Upgrade:
    type: str
    week: int


@dataclass
class Tally:
    kills: Annotated[int, kit.OnSheet()] = 0
    probables: Annotated[int, kit.OnSheet()] = 0
    damaged: Annotated[int, kit.OnSheet()] = 0
    lost: Annotated[int, kit.OnSheet()] = 0
    extra_vp: Annotated[int, kit.OnSheet("Extra VP")] = 0


@dataclass
class Section:
    side: Side
    unit: Annotated[str, kit.OnSheet()] = ""
    call_sign: Annotated[str, kit.OnSheet()] = ""
    roster: kit.Roster[Pilot] = field(default_factory=kit.Roster)
    """Those present are in the order of their places, and those away in the order of leaving."""
    named_leader: str = ""
    """The id of the pilot who takes the lead back if he returns."""
    leader_id: str = ""

    machines: list[Machine] = field(default_factory=list)
    """The last machine is the reserve."""
    type: str = ""
    """The section's own aircraft type. In the month of a reassignment it flies a lower one."""
    upgrades: list[Upgrade] = field(default_factory=list)
    reassigned_in: int | None = None
    lent_by: str = ""
    """The section's own unit, while it is reassigned to another."""
    malfunctions: int = 0
    """The malfunctions that wait for the next combat."""
    flexible_formations: Annotated[bool, kit.OnSheet()] = True
    harmonised_guns: Annotated[bool, kit.OnSheet()] = True
    tally: Tally = field(default_factory=Tally)

    @property
    def force(self) -> str:
        return self.roster.name or self.side.force

    @property
    def own_unit(self) -> str:
        return self.lent_by or self.unit

    @property
    def present(self) -> list[Pilot]:
        return self.roster.available

    @property
    def leader(self) -> Pilot:
        return self.roster[self.leader_id]

    def flying(self, sorties: list[Sortie]) -> list[Pilot]:
        ids = [sortie.pilot for sortie in sorties]
        return [pilot for pilot in self.present if pilot.id in ids]

    def holder(self, place: int) -> Pilot | None:
        return next((pilot for pilot in self.present if pilot.place == place), None)

    def player_of(self, place: int) -> str:
        """The player who gets the next pilot for an empty place: that of whoever had it last."""
        if not self.roster.players:
            return ""
        lately = chain(reversed(self.roster.away), islice(reversed(self.roster.gone), _LATELY))
        last = next((pilot for pilot in lately if pilot.place == place), None)
        return last.player if last and self.roster.player(last.player) else ""

    def duties_of(self, pilot: Pilot) -> list[str]:
        """Whether a pilot who is present leads, and whom he stands in for."""
        if not pilot.status.is_available:
            return []
        leader = "leader" if self.leader_id == self.named_leader else "acting leader"
        absentees = [each.name for each in self.roster.away if each.place == pilot.place]
        duties = [f"standing in for {' and '.join(absentees)}"] if absentees else []
        return [leader, *duties] if pilot.id == self.leader_id else duties

    def extra_place(self, size: int) -> int:
        """The next place beyond the section's own, for a pilot whom the umpire has added."""
        return max([size - 1, *map(attrgetter("place"), self.roster.serving)]) + 1

    def ready_machines(self, date: Date) -> list[Machine]:
        return [machine for machine in self.machines if machine.is_ready(date)]

    def can_send(self, date: Date) -> int:
        return min(len(self.present), len(self.ready_machines(date)))

    def fall_in(self, *newcomers: Pilot) -> None:
        self.roster.serving += newcomers
        self.roster.serving = sorted(self.present, key=lambda each: each.place) + self.roster.away

    def take_back(self, pilot: Pilot) -> None:
        self._move(pilot, Standing.PRESENT, back_for=None, left_in=None)

    def send_away(self, pilot: Pilot, why: Standing, back_for: int) -> None:
        self._move(pilot, why, back_for, left_in=None)

    def strike_off(self, pilot: Pilot, why: Standing, date: Date | None) -> None:
        self._move(pilot, why, back_for=None, left_in=date.week if date else None)

    def _move(self, pilot: Pilot, why: Standing, back_for: int | None, left_in: int | None) -> None:
        self.roster.remove(pilot)
        pilot.status, pilot.back_for, pilot.left_in = why, back_for, left_in
        self.roster.add(pilot)
        self.fall_in()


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
    lethality: kit.LethalityOption = kit.Lethality.HISTORICAL
    spare_pilots: kit.SparePilotsOption = False


@dataclass
class War:
    options: Options
    sections: dict[Side, Section]
    date: Date
    """The date of the mission under way, or else of the next."""
    month_opened: int | None = None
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

    def force(self, side: Side) -> str:
        """What a side is called."""
        return self.sections[side].force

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
        """The first mission that an absence or a repair costs. A duel is not on the calendar."""
        return self.date.mission + (self.encounter is not None and not self.encounter.is_duel)

    def when(self, mission: int, rulebook: kit.Rulebook) -> str:
        date = date_of(mission, self.options.campaign, rulebook)
        return f"for mission {mission} ({week_name(date.week)})" if date else "after the campaign"

    def moment(self) -> str:
        if not self.has_begun():
            return "start"
        if self.over:
            return "end"
        if self.month_opened == self.date.month:
            return f"mission-{self.date.mission}"
        month = month_name(self.date.month).lower().replace(" ", "-")
        return month + ("/duel" if self.encounter else "")

    def everyone(self) -> list[Pilot]:
        return [pilot for section in self.sections.values() for pilot in section.roster.everyone]
