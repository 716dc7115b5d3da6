"""Where a campaign stands."""

from dataclasses import dataclass, field

from opsroom.rulesets.wings_of_war.options import Options, Side
from opsroom.rulesets.wings_of_war.squadron import OWNER, Airman, Model, Squadron

ENEMY = "enemy"


@dataclass
class Contact:
    """The mission that has found the enemy. The briefing fills in the rest."""

    mission: str
    enemies: list[str] = field(default_factory=list)
    """The ids of the enemy pilots, where they belong to no squadron."""
    home_edge: str = ""
    entry: str = ""
    drop: str | None = None
    opposed_by: str | None = None
    """Head to head, the id of the rival squadron's mission."""


@dataclass
class War:
    options: Options
    squadrons: list[Squadron]
    """One, or two head to head."""
    turn: int = 0
    """The place of the squadron whose mission is being flown, or is next."""
    collection: list[Model] = field(default_factory=list)
    day: int = 0
    assigned_on: int = 0
    contact: Contact | None = None
    enemy_pilots: dict[str, Airman] = field(default_factory=dict)
    """Those now in the air, and the scorers who are remembered."""
    former_enemies: dict[str, Airman] = field(default_factory=dict)
    missions: int = 0
    contacts: int = 0
    fights: int = 0
    fighting_days: int = 0
    last_fought_on: int = 0
    over: bool = False

    @staticmethod
    def begin(options: Options) -> "War":
        if options.head_to_head:
            return War(options, [Squadron(side, side.value) for side in Side])
        return War(options, [Squadron(options.side, OWNER)])

    @property
    def squadron(self) -> Squadron:
        return self.squadrons[self.turn]

    @property
    def rival(self) -> Squadron | None:
        return self.squadrons[1 - self.turn] if self.options.head_to_head else None

    @property
    def enemy_seat(self) -> str:
        return self.rival.seat if self.rival else ENEMY

    @property
    def flights_locked(self) -> bool:
        return self.assigned_on == self.day

    def seats(self) -> dict[str, str]:
        if self.options.head_to_head:
            return {each.seat: each.side.called for each in self.squadrons}
        return {OWNER: "Squadron", ENEMY: "Enemy"}

    def reputations(self) -> dict[str, int]:
        names = self.seats()
        return {names[each.seat]: each.reputation.earned for each in self.squadrons}

    def squadrons_of(self, seat: str | None) -> list[Squadron]:
        return [each for each in self.squadrons if seat in (None, each.seat)]

    def moment(self) -> str:
        if not self.day:
            return "start"
        if self.flights_locked and any(each.unflown for each in self.squadrons):
            flown = sum(len(each.today) - len(each.unflown) for each in self.squadrons)
            return f"day-{self.day}/mission-{flown + 1}"
        return f"day-{self.day}"

    def everyone(self) -> list[Airman]:
        return [*(man for each in self.squadrons for man in each.everyone), *self.known_enemies()]

    def known_enemies(self) -> list[Airman]:
        return [*self.enemy_pilots.values(), *self.former_enemies.values()]
