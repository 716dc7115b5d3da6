"""What a league remembers: its players, pilots and sides, and the games that are open."""

from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass, field
from enum import StrEnum
from fractions import Fraction
from typing import Annotated, TypeAlias

from pydantic import Field

from opsroom import kit

CLUB = "club"
"""The id of the one roster. A pilot is his player's, and has a side only during a game."""
ORGANISER = "organiser"
MOST_PLAYERS = 60

Score: TypeAlias = int | Fraction
Tally: TypeAlias = dict[str, Score]


def as_written(score: Score) -> kit.Cell:
    """A whole number, or else one with up to two decimals."""
    return int(score) if score == int(score) else f"{float(score):.2f}".rstrip("0")


def add_to(tally: Tally, name: str, amount: Score) -> None:
    total = tally.get(name, 0) + amount
    tally[name] = int(total) if total == int(total) else total


class Side(StrEnum):
    """The first and the second of the club's sides, as the shelf knows them."""

    ALLIED = "allied"
    AXIS = "axis"

    @property
    def enemy(self) -> "Side":
        return Side.AXIS if self is Side.ALLIED else Side.ALLIED


class Standing(kit.Status):
    """What one of the club's own statuses counts as."""

    AVAILABLE = "available", kit.Availability.AVAILABLE
    AWAY = "away", kit.Availability.AWAY
    WOUNDED = "wounded", kit.Availability.AWAY, kit.Casualty.WOUNDED
    KILLED = "killed", kit.Availability.GONE, kit.Casualty.KILLED
    CAPTURED = "captured", kit.Availability.GONE, kit.Casualty.CAPTURED
    MISSING = "missing", kit.Availability.GONE, kit.Casualty.MISSING
    GONE = "gone", kit.Availability.GONE


@dataclass(frozen=True)
class Options:
    players: Annotated[
        int, Field(ge=1, le=MOST_PLAYERS, description="Players at the start. More can join.")
    ] = 4
    games: Annotated[
        int, Field(ge=0, le=9999, description="Games to play; 0 plays on until you stop.")
    ] = 24
    approval: Annotated[
        bool, Field(description="A report counts only when the organiser has approved it.")
    ] = False
    lethality: kit.LethalityOption = kit.Lethality.TABLETOP
    spare_pilots: kit.SparePilotsOption = False


@dataclass(eq=False)
class Pilot(kit.Airman):
    """Anyone who flies, whatever his post."""

    _: KW_ONLY
    status: Standing = Standing.AVAILABLE
    word: str = ""
    """The club's own word for his status."""
    place: str = ""
    post: str = ""
    crew: int = 0
    """The number of his crew or pair among his player's, or 0 if he flies alone."""
    level: str = ""
    rank: str = ""
    games_away: Annotated[int, kit.OnSheet("Games to miss", usual=12)] = 0
    periods_away: Annotated[int, kit.OnSheet("Periods to miss", usual=12)] = 0
    away_after: int = 0
    """The last game that had begun when he went away. He can miss only later ones."""
    part_kill: Score = 0
    """What his shares of kills come to, beyond his whole `kills`."""
    earlier_part_kill: Score = 0
    tally: Tally = field(default_factory=dict)
    """His counters, and whatever else the standings go by."""
    peaks: Tally = field(default_factory=dict)
    """The most that each counter has stood at, so that he passes a threshold only once."""
    passed_on: Tally = field(default_factory=dict)
    """What writing on his sheet has added to his player's standing."""
    has_flown: bool = False
    carried_over: Annotated[bool, kit.OnSheet()] = False
    """He has come from another season, so what he brought counts in no player's standing."""

    @property
    def all_kills(self) -> Score:
        return self.kills + self.part_kill

    @property
    def all_earlier_kills(self) -> Score:
        return self.earlier_kills + self.earlier_part_kill

    @property
    def form(self) -> str:
        return self.level


@dataclass
class Member(kit.Player):
    team: Side = Side.ALLIED
    """His side where sides are fixed. It gives his pilots' names their nation in any case."""
    tally: Tally = field(default_factory=dict)
    intakes: int = 0
    """How many intakes he has had. Their dice come from this."""


@dataclass
class Team:
    name: str
    tally: Tally = field(default_factory=dict)


@dataclass
class Facts:
    """What a condition can ask of one man, by the names that it uses."""

    numbers: Tally = field(default_factory=dict)
    words: dict[str, str] = field(default_factory=dict)


@dataclass
class Sortie:
    """One aircraft in a game."""

    side: Side
    type: str
    role: kit.Role
    crew: list[str]
    player: str
    """The id of its player, or nothing if it is the opposition's."""


@dataclass
class Game(kit.OpenTable):
    _: KW_ONLY
    number: int
    night: int = 0
    """The number of its club night, or 0 if it was played at some other time."""
    kind: str = ""
    period: str = ""
    mission: str = ""
    players: dict[Side, list[str]] = field(default_factory=dict)
    sorties: list[Sortie] = field(default_factory=list)
    boxes: list[str] = field(default_factory=list)
    """The names of the club's boxes at the line-up, so a new one wipes no half-made report."""
    strangers: list[Pilot] = field(default_factory=list)
    """Those who fly in this game alone, and are on no roster."""
    facts: dict[str, Facts] = field(default_factory=dict)
    """For each man, what the report says and how he stood before it. It is empty until then."""
    winners: list[Side] = field(default_factory=list)
    spares_pilots: bool = False

    @property
    def aboard(self) -> list[str]:
        return [man for sortie in self.sorties for man in sortie.crew]


@dataclass
class Intake(kit.OpenTable):
    """A player's new pilots, who are being rolled or typed while the games go on."""

    _: KW_ONLY
    player: str
    are_his_first: bool = False
    extra: str = ""
    """A place that he has asked to fill, beyond the least that he must have."""


@dataclass
class Night:
    present: list[str] = field(default_factory=list)
    tables: int = 1
    kind: str = ""
    seating: list[dict[Side, list[str]]] = field(default_factory=list)
    points: Tally = field(default_factory=dict)
    """By side, what has been scored tonight of whatever decides a night."""


@dataclass
class League:
    options: Options
    teams: dict[Side, Team] = field(default_factory=lambda: {e: Team(e.title()) for e in Side})
    players: list[Member] = field(default_factory=list)
    roster: kit.Roster[Pilot] = field(default_factory=kit.Roster)
    games: list[Game] = field(default_factory=list)
    """Those that are open."""
    intakes: list[Intake] = field(default_factory=list)
    night: Night | None = None
    nights: int = 0
    begun: int = 0
    """How many games have been given a number, including any that came to nothing."""
    played: int = 0
    period: int = 0
    """The place of the present period in the club's list, where they come in order."""
    games_this_period: int = 0
    struck_off: list[str] = field(default_factory=list)
    remembered: list[str] = field(default_factory=list)
    """The ids of the men who are gone and may still be in the standings."""
    over: bool = False

    def moment(self) -> str:
        if not self.players:
            return "start"
        return f"night-{self.nights}" if self.night else f"game-{self.begun + 1}"

    def tables(self) -> list[kit.OpenTable]:
        return [*self.intakes, *self.games]

    def seats(self) -> dict[str, str]:
        return {ORGANISER: "Organiser"} | {each.id: each.name for each in self.members()}

    @property
    def games_left(self) -> int:
        """How many more can begin, which in a league with no end is as many as there can be."""
        if not self.options.games:
            return MOST_PLAYERS
        return self.options.games - self.played - len(self.games)

    def members(self) -> list[Member]:
        return [each for each in self.players if not each.has_left]

    def player(self, player: str) -> Member:
        return next(each for each in self.players if each.id == player)

    def seat(self, name: str, team: Side) -> Member:
        self.players.append(Member(f"player-{len(self.players) + 1}", name, CLUB, team))
        return self.players[-1]

    @property
    def smaller_team(self) -> Side:
        return min(Side, key=[each.team for each in self.members()].count)

    def pilots_of(self, player: str) -> list[Pilot]:
        return [man for man in self.roster.serving if man.player == player]

    @property
    def aboard(self) -> list[str]:
        """The ids of all the men who are flying, at any table."""
        return [man for game in self.games for man in game.aboard]

    def crew(self, sortie: Sortie, game: Game) -> list[Pilot]:
        strangers = {man.id: man for man in game.strangers}
        return [strangers.get(man) or self.roster[man] for man in sortie.crew]

    def flyers(self, game: Game) -> Iterator[tuple[Sortie, Pilot]]:
        return ((sortie, man) for sortie in game.sorties for man in self.crew(sortie, game))
