"""What a campaign remembers: the raid, the options, the RAF's pilots and the results."""

from dataclasses import KW_ONLY, dataclass, field
from enum import StrEnum
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from opsroom import kit

RAF = "raf"
LUFTWAFFE = "luftwaffe"
BOTH = (RAF, LUFTWAFFE)
TEAMS = {RAF: "RAF", LUFTWAFFE: "Luftwaffe"}
PLAYERS = {RAF: (4, 4), LUFTWAFFE: (3, 8)}
"""The least and the most that each team has."""


class Station(StrEnum):
    CLOSE_ESCORT = "close escort"
    FREE_ESCORT = "free escort"
    TOP_COVER = "top cover"


@dataclass
class Raider:
    name: str
    """The aircraft's tactical number, by which the players know the model."""
    type: str
    role: kit.Role
    crew: str
    """The crew's quality as the order of battle prints it, such as `Ace**`."""
    player: str = ""
    """The id of the player who flies the aircraft, or nothing if the umpire does."""
    station: Station | None = None
    due: int | None = None
    """The turn in which it arrives, once it has been called down; 0 if that was on paper."""
    leader: str = ""
    """The id of the first fighter in the group that it was called down with."""
    on_the_table: bool = True
    commander: str = ""
    """Who flies it, if the author names him."""

    @property
    def id(self) -> str:
        return self.name.lower().replace(" ", "-")

    @property
    def is_ace(self) -> bool:
        return self.crew.startswith("Ace")

    @property
    def abilities(self) -> int:
        return self.crew.count("*")

    @property
    def quality(self) -> str:
        abilities = kit.counted(self.abilities, "ability", "abilities")
        return self.crew.rstrip("*") + (f" with {abilities}" if self.abilities else "")

    @property
    def note(self) -> str:
        return ", ".join(filter(None, [self.type, self.commander, self.quality]))


@dataclass(frozen=True, kw_only=True)
class Raid:
    name: str
    title: str = ""
    briefing: str
    commander: str = ""
    commander_flies: str = ""
    """The tactical number of the commander's aircraft."""
    bomber: str = ""
    bomber_crews: list[str] = field(default_factory=list)
    fighter: str = ""
    fighter_crews: list[str] = field(default_factory=list)
    low_level: bool = False
    bombing_times: int = 1
    top_cover: int = 0
    """The most fighters that may be on top cover."""
    each_escort: int | None = None
    """The number of close escorts, and of free ones, where the raid fixes it."""

    @staticmethod
    def called(name: str, rulebook: kit.Rulebook) -> "Raid":
        return next(raid for raid in rulebook.catalogue("raids", Raid) if raid.name == name)

    @property
    def heading(self) -> str:
        """The author's title, with the place if the title does not already give it."""
        if self.name in self.title or self.title in self.name:
            return self.title or self.name
        return f"{self.title} ({self.name})"

    @property
    def is_escorted(self) -> bool:
        return bool(self.bomber_crews and self.fighter_crews)

    @property
    def strength(self) -> list[str]:
        parts = [(self.bomber_crews, self.bomber), (self.fighter_crews, self.fighter)]
        return [f"{len(crews)} {flown}" for crews, flown in parts if crews]

    def order_of_battle(self) -> list[Raider]:
        raiders = []
        for number, crew in enumerate(self.bomber_crews, start=1):
            raiders.append(Raider(f"White {number}", self.bomber, kit.Role.BOMBER, crew))
        for number, crew in enumerate(self.fighter_crews, start=1):
            raiders.append(Raider(f"Yellow {number}", self.fighter, kit.Role.FIGHTER, crew))
        for raider in (each for each in raiders if each.name == self.commander_flies):
            raider.commander = self.commander
        return raiders


@dataclass(frozen=True)
class Options:
    games: Annotated[
        int, Field(ge=1, le=50, description="Games to play. The author has from 4 to 10.")
    ] = 10
    aircraft: Annotated[
        Literal["spitfire", "hurricane"], Field(description="What the RAF flies.")
    ] = "spitfire"
    hurricane_bonus: Annotated[
        Literal["points", "experienced"],
        Field(description="With Hurricanes: 2 VP a game, or -1 on the rolls for pilots."),
    ] = "points"
    auxiliary: Annotated[
        bool, Field(description="An Auxiliary or Volunteer Reserve squadron: +1 on pilot rolls.")
    ] = False
    lethality: kit.LethalityOption = kit.Lethality.TABLETOP
    spare_pilots: kit.SparePilotsOption = False

    @property
    def raf_type(self) -> str:
        return self.aircraft.capitalize()

    @property
    def is_experienced(self) -> bool:
        return self.aircraft == "hurricane" and self.hurricane_bonus == "experienced"

    @property
    def takes_bonus_points(self) -> bool:
        return self.aircraft == "hurricane" and self.hurricane_bonus == "points"


class Standing(kit.Status):
    SERVING = "serving", kit.Availability.AVAILABLE
    KILLED = "killed", kit.Availability.GONE, kit.Casualty.KILLED
    MISSING = "missing", kit.Availability.GONE, kit.Casualty.MISSING
    RETIRED = "retired", kit.Availability.GONE


@dataclass(eq=False)
class Pilot(kit.Airman):
    """An RAF pilot. One who has no player is in reserve."""

    rank: str = "Pilot Officer"
    _: KW_ONLY
    status: Standing = Standing.SERVING
    missions: Annotated[int, kit.OnSheet(usual=10)] = 0
    wounds: Annotated[int, kit.OnSheet(usual=10)] = 0
    ep: Annotated[int, kit.OnSheet("EP", usual=1500, most=9999)] = 0
    veteran: Annotated[bool, kit.OnSheet()] = False
    fire: Annotated[int, kit.OnSheet(usual=2, least=-9, most=9)] = 0
    """The modifier to his shooting, until he is a Veteran."""
    abilities: Annotated[list[str], kit.OnSheet()] = field(default_factory=list)
    killed_in: int | None = None


@dataclass
class Game:
    """The game that is under way."""

    raid: str
    raiders: list[Raider]
    range: int = 0
    bearing: int = 0
    briefed: bool = False
    turn: int = 0
    """The turn being played. It stays 0 unless turns are being counted, or have been."""
    counting: bool = False
    moved: bool = False
    """Whether this turn's movement is done."""
    last_turn: int | None = None
    """The turn in which the game ended, if the count ran that far."""
    arrivals: list[str] = field(default_factory=list)
    """How to place the top cover that came in the turn before this."""

    def of_role(self, role: kit.Role) -> list[Raider]:
        return [raider for raider in self.raiders if raider.role is role]


class Award(NamedTuple):
    team: str
    points: int
    reason: str


@dataclass(frozen=True)
class Result:
    raid: str
    awards: list[Award]
    void: bool = False
    down: dict[str, int] = field(default_factory=dict)
    """The aircraft that each team lost."""

    def points(self, team: str) -> int:
        return sum(award.points for award in self.awards if award.team == team)


@dataclass
class War:
    options: Options
    squadron: Annotated[str, kit.OnSheet()] = ""
    roster: kit.Roster[Pilot] = field(default_factory=kit.Roster)
    """The RAF's pilots and players."""
    luftwaffe: kit.Roster[Pilot] = field(default_factory=kit.Roster)
    """The Luftwaffe's players. No record is kept of its pilots."""
    number: int = 0
    """The number of the game that is being played or got ready."""
    game: Game | None = None
    results: list[Result] = field(default_factory=list)
    carried: dict[str, int] = field(default_factory=dict)
    """By team, the VP that the umpire has brought forward from paper, given or taken away."""

    @property
    def under_way(self) -> Game:
        assert self.game
        return self.game

    @property
    def flight(self) -> list[Pilot]:
        flying = (pilot for pilot in self.roster.serving if pilot.player)
        return sorted(flying, key=lambda pilot: pilot.player)

    @property
    def is_over(self) -> bool:
        return self.games_played() == self.options.games

    def end_game(self, result: Result) -> None:
        self.results.append(result)
        self.game = None

    def games_played(self) -> int:
        return len(self.results)

    def points(self, team: str) -> int:
        return self.carried.get(team, 0) + sum(result.points(team) for result in self.results)

    def totals(self) -> dict[str, int]:
        return {name: self.points(team) for team, name in self.names().items()}

    def roster_of(self, side: str) -> kit.Roster[Pilot]:
        return self.roster if side == RAF else self.luftwaffe

    def names(self) -> dict[str, str]:
        """What each team is called, by its id."""
        return {team: self.roster_of(team).name or name for team, name in TEAMS.items()}

    def team(self, side: str) -> list[kit.Player]:
        return self.roster_of(side).team

    def flown_by(self, who: Pilot | Raider) -> str:
        players = *self.roster.players, *self.luftwaffe.players
        return next((each.name for each in players if each.id == who.player), "the umpire")

    def moment(self) -> str:
        if self.game and self.game.counting:
            return f"game-{self.number}/turn-{self.game.turn}"
        return f"game-{self.number}" if self.number else "start"
