"""What the players settle at the start, and where the campaign stands."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field

from opsroom.kit import Lethality, LethalityOption, OnSheet, Player, Role, Roster, SparePilotsOption

from .crews import Flyer, Nation, Post, Side, Standing
from .history import Berth, History
from .seasons import Season

MOST_PLAYERS = 16


@dataclass(frozen=True)
class Options:
    players: Annotated[
        int,
        Field(ge=2, le=MOST_PLAYERS, description="Players at the start, on both teams."),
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
    clouds: Annotated[bool, Field(description="Roll for cloud cover.")] = True
    sun: Annotated[bool, Field(description="Roll for the time of day.")] = True
    lethality: LethalityOption = Lethality.TABLETOP
    spare_pilots: SparePilotsOption = False


class Attendance(StrEnum):
    PRESENT = "present"
    SITTING_OUT = "sitting out"
    LEFT = "left"


@dataclass
class TeamPlayer(Player):
    side: Side
    attendance: Attendance = Attendance.PRESENT
    flights: int = 0
    """The aircraft that he has flown, so that odd ones go to those who have had fewest."""
    may_change_sides: bool = False


@dataclass
class Team:
    side: Side
    nation: Nation
    roster: Roster[Flyer] = field(default_factory=Roster)
    history: History = field(default_factory=History)
    rosters: list[str] = field(default_factory=list)
    """The ids of the players who have ever rolled pilots for this team."""
    kills: Annotated[int, OnSheet()] = 0
    losses: Annotated[int, OnSheet()] = 0

    @property
    def name(self) -> str:
        return self.nation.capitalize()


@dataclass
class Sortie:
    """One aircraft in a mission."""

    crew: list[str]
    """The ids of those aboard, with the pilot's first."""
    role: Role = Role.FIGHTER
    type: Annotated[str, OnSheet()] = ""
    berth: Berth | None = None
    destroyed: bool = False


@dataclass
class Force:
    classes: list[Role]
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
    """Its result has been taken."""

    @property
    def is_equipped(self) -> bool:
        return all(force.sorties and force.sorties[0].type for force in self.forces.values())

    @property
    def sorties(self) -> list[Sortie]:
        return [sortie for force in self.forces.values() for sortie in force.sorties]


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

    @property
    def is_between_missions(self) -> bool:
        return self.number > 0 and not (self.mustered or self.mission or self.over)

    def is_getting_ready(self) -> bool:
        return self.number > 0 and not (self.mission and self.mission.is_equipped)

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
        serving = self.serving(self.teams[player.side], Post.PILOT)
        return [man for man in serving if man.player == player.id]

    def serving(self, team: Team, post: Post) -> list[Flyer]:
        own = (man for man in team.roster.serving if man.nation is team.nation)
        return [man for man in own if man.post is post and man.is_serving]

    def man(self, man: str) -> Flyer:
        return self.teams[Side.ENTENTE].roster.get(man) or self.teams[Side.GERMAN].roster[man]

    def set_status(self, man: Flyer, status: Standing) -> None:
        self.teams[man.side].roster.set_status(man, status)

    def crew(self, sortie: Sortie) -> list[Flyer]:
        return [self.man(man) for man in sortie.crew]

    def pilot(self, sortie: Sortie) -> Flyer:
        return self.man(sortie.crew[0])

    def moment(self) -> str:
        return f"mission-{self.number}" if self.number else "start"
