"""Where a campaign stands."""

from dataclasses import dataclass, field
from typing import NamedTuple

from opsroom.airwar.missions.engagement import Role
from opsroom.airwar.people.players import Player
from opsroom.rulesets.battle_of_britain.options import Options
from opsroom.rulesets.battle_of_britain.raids import Raider

RAF = "raf"
LUFTWAFFE = "luftwaffe"
BOTH = (RAF, LUFTWAFFE)
TEAMS = {RAF: "RAF", LUFTWAFFE: "Luftwaffe"}


@dataclass
class Pilot:
    id: str
    name: str
    player: str
    """His id, or nothing for a pilot whom the umpire has put in reserve."""
    rank: str
    veteran: bool
    fire: int = 0
    """The modifier to his shooting, until he is a Veteran."""
    ep: int = 0
    kills: int = 0
    earlier_kills: int = 0
    abilities: list[str] = field(default_factory=list)
    games: int = 0
    wounds: int = 0
    killed_in: int | None = None


@dataclass
class Game:
    """The one that is under way."""

    raid: str
    raiders: list[Raider]
    range: int = 0
    bearing: int = 0
    briefed: bool = False
    turn: int = 0
    """0 unless turns are being counted, or have been."""
    counting: bool = False
    moved: bool = False
    """This turn's movement is done."""
    last_turn: int | None = None
    """The turn in which it ended, if the count ran that far."""
    arrivals: list[str] = field(default_factory=list)
    """How to place the top cover that came in the turn before this."""

    def of_role(self, role: Role) -> list[Raider]:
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
    squadron: str = ""
    players: dict[str, list[Player]] = field(default_factory=dict)
    """By team."""
    pilots: list[Pilot] = field(default_factory=list)
    """The RAF's, the dead included."""
    number: int = 0
    """That of the game that is being played or got ready."""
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
        return sorted((p for p in self.living if p.player), key=lambda p: p.player)

    @property
    def living(self) -> list[Pilot]:
        return [pilot for pilot in self.pilots if pilot.killed_in is None]

    @property
    def is_over(self) -> bool:
        return self.games_played() == self.options.games

    def games_played(self) -> int:
        return len(self.results)

    def points(self, team: str) -> int:
        return self.carried.get(team, 0) + sum(result.points(team) for result in self.results)

    def totals(self) -> dict[str, int]:
        return {name: self.points(team) for team, name in TEAMS.items()}

    def player(self, player: str) -> Player:
        return next(each for team in self.players.values() for each in team if each.id == player)

    def moment(self) -> str:
        if self.game and self.game.counting:
            return f"game-{self.number}/turn-{self.game.turn}"
        return f"game-{self.number}" if self.number else "start"

    def everyone(self) -> list[Pilot | Player]:
        return [*self.pilots, *(player for team in self.players.values() for player in team)]
