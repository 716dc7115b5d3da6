"""What a campaign remembers: crewmen, squadron histories, the teams and the mission under way."""

from collections.abc import Collection
from dataclasses import KW_ONLY, dataclass, field, replace
from enum import IntEnum, StrEnum
from functools import cached_property
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from opsroom import kit

MOST_PLAYERS = 16


class Season(IntEnum):
    SUMMER_1915 = 0
    AUTUMN_1915 = 1
    WINTER_1916 = 2
    SPRING_1916 = 3
    SUMMER_1916 = 4
    AUTUMN_1916 = 5
    WINTER_1917 = 6
    SPRING_1917 = 7
    SUMMER_1917 = 8
    AUTUMN_1917 = 9
    WINTER_1918 = 10
    SPRING_1918 = 11
    SUMMER_1918 = 12
    AUTUMN_1918 = 13

    @property
    def year(self) -> int:
        return int(self.name[-4:])

    @cached_property
    def called(self) -> str:
        quarter = self.name[:-5].capitalize()
        years = f"{self.year - 1}-{self.year % 100}" if quarter == "Winter" else self.year
        return f"{quarter} {years}"

    def is_between(self, first: str | None, last: str | None) -> bool:
        """Whether the season falls between two, given by name. None sets no limit."""
        seasons = SEASONS_BY_NAME
        return (not first or seasons[first] <= self) and (not last or self <= seasons[last])


SEASONS_BY_NAME = {season.called: season for season in Season}


class Nation(StrEnum):
    BRITISH = "british"
    FRENCH = "french"
    GERMAN = "german"


class Post(StrEnum):
    PILOT = "pilot"
    OBSERVER = "observer"
    GUNNER = "gunner"


class Standing(kit.Status):
    SERVING = "serving", kit.Availability.AVAILABLE
    BORROWED = "borrowed", kit.Availability.AVAILABLE
    KILLED = "killed", kit.Availability.GONE, kit.Casualty.KILLED
    CAPTURED = "captured", kit.Availability.GONE, kit.Casualty.CAPTURED
    POSTED_AWAY = "posted away", kit.Availability.GONE
    MISSING = "missing", kit.Availability.GONE, kit.Casualty.MISSING
    RETIRED = "retired", kit.Availability.GONE


class Side(StrEnum):
    ENTENTE = "entente"
    GERMAN = "german"

    @property
    def enemy(self) -> "Side":
        return Side.GERMAN if self is Side.ENTENTE else Side.ENTENTE


@dataclass(frozen=True)
class Rank:
    nation: Nation
    name: str
    officer: bool


@kit.cached
def ladder(nation: Nation, rulebook: kit.Rulebook) -> list[Rank]:
    """A nation's ranks, from the lowest up."""
    return [rank for rank in rulebook.catalogue("ranks", Rank) if rank.nation is nation]


@dataclass(frozen=True)
class Skill:
    name: str
    missions: int
    steps: int
    """The steps of skill that the dogfight model gives a pilot of this level."""


@dataclass(eq=False)
class Flyer(kit.Airman):
    """A crewman. A pilot belongs to a player, and an observer or a gunner to the team."""

    side: Side
    nation: Nation
    post: Post
    _: KW_ONLY
    status: Standing = Standing.SERVING
    heritage: Annotated[str, kit.OnSheet()] = ""
    rank: str = ""
    promotion_rolls: Annotated[int, kit.OnSheet()] = 0
    passed_over: Annotated[int, kit.OnSheet("Times passed over", usual=6)] = 0
    barred: list[Season] = field(default_factory=list)
    lost_in: str = ""
    imported_kills: int = 0
    """The man's kills when he was imported. He rolls for no medal until he has more."""
    has_flown: bool = False
    """Whether the man has flown in this campaign, which his rolled `missions` cannot tell."""

    @property
    def kills_with_medals(self) -> int:
        """The man's kills, with each medal counted as a further one."""
        return self.kills + sum(self.medals.values())

    @property
    def missions_with_medals(self) -> int:
        """The man's missions, with each medal counted as a further one."""
        return self.missions + sum(self.medals.values())

    @property
    def titled(self) -> str:
        return f"{self.rank} {self.name}"

    @property
    def note(self) -> str:
        missions = kit.counted(self.missions_with_medals, "mission")
        return f"{self.rank}, {missions}, {kit.counted(self.kills_with_medals, 'kill')}"

    @property
    def is_serving(self) -> bool:
        return self.status is Standing.SERVING

    def can_fly(self, season: Season) -> bool:
        return self.status.is_available and season not in self.barred

    def rung(self, rulebook: kit.Rulebook) -> int:
        """The place of the man's rank on his nation's ladder, where the lowest is 0."""
        return [rank.name for rank in ladder(self.nation, rulebook)].index(self.rank)

    def ranks_above(self, rulebook: kit.Rulebook) -> list[Rank]:
        return ladder(self.nation, rulebook)[self.rung(rulebook) + 1 :]

    def skill(self, rulebook: kit.Rulebook) -> Skill:
        skills = reversed(rulebook.catalogue("skills", Skill))
        return next(each for each in skills if each.missions <= self.missions_with_medals)

    def is_preferred(self, rulebook: kit.Rulebook) -> bool:
        near_the_top = len(self.ranks_above(rulebook)) < rulebook.number("preferred-ranks")
        return near_the_top or kit.makes_an_ace(self.kills, rulebook)

    def character(self, rulebook: kit.Rulebook) -> str:
        """The man's skill level and distinctions, such as "Veteran, Ace, Preferred"."""
        is_ace = kit.makes_an_ace(self.kills, rulebook)
        marks = {"Ace": is_ace, "Preferred": self.is_preferred(rulebook)}
        return ", ".join([self.skill(rulebook).name, *(mark for mark in marks if marks[mark])])


class Berth(NamedTuple):
    """A place in the squadron, which a replacement aircraft takes over."""

    half: int
    number: int


class Issue(NamedTuple):
    """The type of a squadron or half-squadron, and how it came to have it."""

    type: str
    why: str


class Oddball(NamedTuple):
    berth: Berth
    type: str


@dataclass
class Entry:
    role: kit.Role
    season: Season
    mission: int
    """The number of the mission that made this entry in the Squadron History."""
    halves: list[Issue]
    """The type of each half of a mixed squadron, or the one type of any other."""
    oddballs: list[Oddball] = field(default_factory=list)

    @property
    def is_mixed(self) -> bool:
        return len(self.halves) > 1

    @property
    def main_types(self) -> list[str]:
        return [half.type for half in self.halves]

    def type_in(self, berth: Berth) -> str:
        oddballs = (each.type for each in self.oddballs if each.berth == berth)
        return next(oddballs, self.halves[berth.half].type)


@dataclass
class History:
    entries: list[Entry] = field(default_factory=list)

    def of(self, role: kit.Role, season: Season) -> Entry | None:
        found = (each for each in self.entries if (each.role, each.season) == (role, season))
        return next(found, None)

    def before(
        self, role: kit.Role, season: Season, ignoring: Collection[int] = ()
    ) -> Entry | None:
        """The entry for the nearest earlier season on record, but for those missions' own."""
        entries = (each for each in self.entries if each.mission not in ignoring)
        earlier = (each for each in entries if each.role is role and each.season < season)
        return max(earlier, key=lambda each: each.season, default=None)

    def strike_out(self, mission: int) -> None:
        self.entries = [each for each in self.entries if each.mission != mission]


@dataclass(frozen=True)
class Options:
    players: Annotated[
        int, Field(ge=2, le=MOST_PLAYERS, description="Players at the start, on both teams.")
    ] = 4
    entente: Annotated[
        Literal["british", "french"], Field(description="Whom the Germans fight.")
    ] = "british"
    seasons: Annotated[
        Literal["random", "sequential"],
        Field(description="Each mission's season is rolled, or they come in order."),
    ] = "random"
    missions: Annotated[
        int, Field(ge=0, le=1000, description="Missions to play; 0 plays on until you stop.")
    ] = 28
    tables: Annotated[
        int, Field(ge=1, le=MOST_PLAYERS // 2, description="Missions that are flown at once.")
    ] = 1
    clouds: Annotated[bool, Field(description="Roll for cloud cover.")] = True
    sun: Annotated[bool, Field(description="Roll for the time of day.")] = True
    lethality: kit.LethalityOption = kit.Lethality.TABLETOP
    spare_pilots: kit.SparePilotsOption = False


class Attendance(StrEnum):
    PRESENT = "present"
    SITTING_OUT = "sitting out"
    LEFT = "left"


@dataclass
class TeamPlayer(kit.Player):
    side: Side
    attendance: Attendance = Attendance.PRESENT
    flights: int = 0
    """How many aircraft the player has flown, so that odd ones go to those with fewest."""
    may_change_sides: bool = False


@dataclass
class Team:
    side: Side
    nation: Nation
    roster: kit.Roster[Flyer] = field(default_factory=kit.Roster)
    history: History = field(default_factory=History)
    rosters: list[str] = field(default_factory=list)
    """The ids of the players who have ever rolled pilots for this team."""
    kills: Annotated[int, kit.OnSheet()] = 0
    losses: Annotated[int, kit.OnSheet()] = 0

    @property
    def name(self) -> str:
        return self.roster.name or self.usual_name

    @property
    def usual_name(self) -> str:
        return self.nation.capitalize()

    def serving(self, post: Post) -> list[Flyer]:
        own = (man for man in self.roster.serving if man.nation is self.nation)
        return [man for man in own if man.post is post and man.is_serving]


@dataclass
class Sortie:
    """One aircraft in a mission."""

    crew: list[str]
    """The ids of those aboard, with the pilot's first."""
    role: kit.Role = kit.Role.FIGHTER
    type: Annotated[str, kit.OnSheet()] = ""
    berth: Berth | None = None
    destroyed: bool = False


@dataclass
class Force:
    classes: list[kit.Role]
    """The class of each aircraft that the mission calls for."""
    sorties: list[Sortie] = field(default_factory=list)
    leader: str = ""


@dataclass
class Mission:
    season: Season
    task: str
    aggressor: Side
    conditions: dict[str, str]
    players: list[str]
    forces: dict[Side, Force]
    briefed: bool = False
    settled: bool = False
    """Whether the mission's result has been taken."""
    beside: list[int] = field(default_factory=list)
    """The numbers of the missions that were open on other tables when this one began."""
    crewmen: list[str] | None = None
    """On one of several tables, the ids of the observers and gunners who were dealt to it."""

    @property
    def is_equipped(self) -> bool:
        return all(force.sorties and force.sorties[0].type for force in self.forces.values())

    @property
    def sorties(self) -> list[Sortie]:
        return [sortie for force in self.forces.values() for sortie in force.sorties]

    @property
    def aboard(self) -> list[str]:
        """The ids of all the men in the mission's aircraft."""
        return [man for sortie in self.sorties for man in sortie.crew]


@dataclass
class ClubTable(kit.OpenTable):
    """One of several tables, from the deal until its mission is settled."""

    place: int
    """The table's own number in the room."""
    number: int
    """The number of its mission."""
    beside: list[int]
    crewmen: list[str] = field(default_factory=list)
    mission: Mission | None = None


@dataclass
class War:
    options: Options
    teams: dict[Side, Team]
    players: list[TeamPlayer]
    number: int = 0
    """The number of the mission that is under way or comes next."""
    mustered: bool = False
    mission: Mission | None = None
    briefings: int = 0
    flown: int = 0
    over: bool = False
    tables: list[ClubTable] = field(default_factory=list)
    """With only one table this is empty, and `mission` is the one that is under way."""

    @staticmethod
    def begin(options: Options) -> "War":
        nations = {Side.ENTENTE: Nation(options.entente), Side.GERMAN: Nation.GERMAN}
        war = War(options, {side: Team(side, nation) for side, nation in nations.items()}, [])
        for place in range(options.players):
            war.seat(f"Player {place + 1}")
        return war

    def seat(self, name: str, side: Side | None = None) -> TeamPlayer:
        player = TeamPlayer(f"player-{len(self.players) + 1}", name, side or self.smaller_side)
        self.players.append(player)
        return player

    @property
    def smaller_side(self) -> Side:
        return min(Side, key=lambda side: len(self.present(side)))

    @property
    def under_way(self) -> Mission:
        assert self.mission
        return self.mission

    def at(self, table: ClubTable) -> "War":
        """The war as one table knows it: the same teams, with its own players and mission."""
        players = [each for each in self.players if each.id in table.seats]
        return replace(self, players=players, number=table.number, mission=table.mission)

    def at_each_table(self) -> list["War"]:
        """The war as it is known wherever a mission is under way."""
        return [each for each in [*map(self.at, self.tables)] or [self] if each.mission]

    @property
    def aboard(self) -> list[str]:
        """The ids of all the men who are flying, on any table."""
        missions = [
            self.mission,
            *(e.mission for e in self.tables if e.mission is not self.mission),
        ]
        return [man for mission in missions if mission for man in mission.aboard]

    def is_free(self, player: TeamPlayer) -> bool:
        """Whether a player is between missions, though others may not be."""
        is_seated = any(player.id in table.seats for table in self.tables)
        return self.is_between_missions or bool(self.tables and not is_seated)

    @property
    def missions_to_deal(self) -> int:
        """How many more can begin, which in a campaign with no end is as many as there can be."""
        return self.options.missions - self.number + 1 if self.options.missions else MOST_PLAYERS

    @property
    def is_between_missions(self) -> bool:
        return self.number > 0 and not (self.mustered or self.mission or self.over)

    def is_getting_ready(self) -> bool:
        missions = [table.mission for table in self.tables] or [self.mission]
        return self.number > 0 and not all(each and each.is_equipped for each in missions)

    def player(self, player: str) -> TeamPlayer:
        return next(each for each in self.players if each.id == player)

    def members(self) -> list[TeamPlayer]:
        return [each for each in self.players if each.attendance is not Attendance.LEFT]

    def seats_of_members(self) -> tuple[str, ...]:
        return tuple(player.id for player in self.members())

    def present(self, side: Side | None = None) -> list[TeamPlayer]:
        here = (each for each in self.players if each.attendance is Attendance.PRESENT)
        return [each for each in here if side in (None, each.side)]

    def flying(self, side: Side | None = None) -> list[TeamPlayer]:
        """The players who were present when the mission under way was rolled."""
        return [each for each in self.present(side) if each.id in self.under_way.players]

    def seats_flying(self, side: Side | None = None) -> tuple[str, ...]:
        return tuple(player.id for player in self.flying(side))

    def roster(self, player: TeamPlayer) -> list[Flyer]:
        """A player's serving pilots on the side that he now plays for."""
        pilots = self.teams[player.side].serving(Post.PILOT)
        return [man for man in pilots if man.player == player.id]

    def man(self, man: str) -> Flyer:
        entente, german = self.teams[Side.ENTENTE].roster, self.teams[Side.GERMAN].roster
        # A serving German is found without a search through all the Entente's dead.
        serving = next((each for each in german.serving if each.id == man), None)
        return serving or entente.get(man) or german[man]

    def set_status(self, man: Flyer, status: Standing) -> None:
        self.teams[man.side].roster.set_status(man, status)

    def crew(self, sortie: Sortie) -> list[Flyer]:
        return [self.man(man) for man in sortie.crew]

    def pilot(self, sortie: Sortie) -> Flyer:
        return self.man(sortie.crew[0])

    def moment(self) -> str:
        return f"mission-{self.number}" if self.number else "start"
