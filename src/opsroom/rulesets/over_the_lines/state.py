"""Where a campaign stands. Players, their pilots and the sides are kept apart."""

from dataclasses import dataclass, field
from enum import StrEnum

from opsroom.airwar.missions.engagement import Role
from opsroom.airwar.people import players
from opsroom.rulesets.over_the_lines.crews import Crewman, Nation, Post
from opsroom.rulesets.over_the_lines.history import Berth, History
from opsroom.rulesets.over_the_lines.options import Options
from opsroom.rulesets.over_the_lines.seasons import Season


class Side(StrEnum):
    ENTENTE = "Entente"
    GERMAN = "German"

    @property
    def enemy(self) -> "Side":
        return Side.GERMAN if self is Side.ENTENTE else Side.ENTENTE


class Attendance(StrEnum):
    PRESENT = "present"
    SITTING_OUT = "sitting out"
    LEFT = "left"


@dataclass
class Player(players.Player):
    side: Side
    attendance: Attendance = Attendance.PRESENT
    flights: int = 0
    """The aircraft that he has flown, so that odd ones go to those who have had fewest."""
    may_change_sides: bool = False


@dataclass
class Team:
    side: Side
    nation: Nation
    history: History = field(default_factory=History)
    rosters: list[str] = field(default_factory=list)
    """The ids of the players who have ever rolled one for it."""
    kills: int = 0
    losses: int = 0

    @property
    def name(self) -> str:
        return self.nation.capitalize()

    @property
    def id(self) -> str:
        return self.side.lower()


@dataclass
class Sortie:
    """One aircraft in a mission."""

    crew: list[str]
    """The pilot's id comes first."""
    role: Role = Role.FIGHTER
    type: str = ""
    berth: Berth | None = None
    destroyed: bool = False


@dataclass
class Force:
    classes: list[Role]
    """That of each aircraft that the mission calls for."""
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
    players: list[Player]
    crewmen: dict[str, Crewman] = field(default_factory=dict)
    number: int = 0
    """That of the mission that is under way or comes next."""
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

    def seat(self, name: str, side: Side | None = None) -> Player:
        player = Player(f"player-{len(self.players) + 1}", name, side or self.smaller_side)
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

    def player(self, player: str) -> Player:
        return next(each for each in self.players if each.id == player)

    def members(self) -> list[Player]:
        return [each for each in self.players if each.attendance is not Attendance.LEFT]

    def seats_of_members(self) -> tuple[str, ...]:
        return tuple(player.id for player in self.members())

    def present(self, side: Side | None = None) -> list[Player]:
        here = (each for each in self.players if each.attendance is Attendance.PRESENT)
        return [each for each in here if side in (None, each.side)]

    def flying(self, side: Side | None = None) -> list[Player]:
        """Those who were present when the mission under way was rolled."""
        return [each for each in self.present(side) if each.id in self.under_way.players]

    def seats_flying(self, side: Side | None = None) -> tuple[str, ...]:
        return tuple(player.id for player in self.flying(side))

    def roster(self, player: Player) -> list[Crewman]:
        """His living pilots on the side that he now plays for."""
        serving = self.serving(self.teams[player.side], Post.PILOT)
        return [man for man in serving if man.player == player.id]

    def serving(self, team: Team, post: Post) -> list[Crewman]:
        own = (man for man in self.crewmen.values() if man.nation is team.nation)
        return [man for man in own if man.post is post and man.is_serving]

    def crew(self, sortie: Sortie) -> list[Crewman]:
        return [self.crewmen[man] for man in sortie.crew]

    def pilot(self, sortie: Sortie) -> Crewman:
        return self.crewmen[sortie.crew[0]]

    def moment(self) -> str:
        return f"mission-{self.number}" if self.number else "start"

    def everyone(self) -> list[Player | Crewman]:
        return [*self.players, *self.crewmen.values()]
