"""Where a campaign stands."""

from dataclasses import dataclass, field

from opsroom.rulesets.wings_of_war.airmen import Airman, Model
from opsroom.rulesets.wings_of_war.options import Options, Side
from opsroom.rulesets.wings_of_war.squadron import OWNER, Squadron

ENEMY = "enemy"


@dataclass(slots=True)
class Contact:
    """The mission that has found the enemy. The briefing fills in the rest."""

    mission: str
    enemies: list[Airman] = field(default_factory=list)
    """The enemy's pilots, where they belong to no squadron."""
    home_edge: str = ""
    entry: str = ""
    drop: str | None = None
    opposed_by: str | None = None
    """Head to head, the id of the rival squadron's mission."""


@dataclass(slots=True)
class War:
    options: Options
    squadrons: list[Squadron]
    """One, or two head to head."""
    turn: int = 0
    """The place of the squadron whose mission is being flown, or is next."""
    collection: dict[Side, list[Model]] = field(default_factory=dict)
    day: int = 0
    assigned_on: int = 0
    contact: Contact | None = None
    enemy_pilots: list[Airman] = field(default_factory=list)
    """The scorers who are remembered, except while they are in the air."""
    former_enemies: list[Airman] = field(default_factory=list)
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
    def under_way(self) -> Contact:
        assert self.contact
        return self.contact

    @property
    def flights_locked(self) -> bool:
        return self.assigned_on == self.day

    def seats(self) -> dict[str, str]:
        seats = {each.seat: each.called for each in self.squadrons}
        return seats if self.rival else seats | {ENEMY: "Enemy"}

    def seat_ids(self) -> tuple[str, ...]:
        return tuple(self.seats()) if self.options.head_to_head else (OWNER, ENEMY)

    def reputations(self) -> dict[str, int]:
        return {each.called: each.reputation.earned for each in self.squadrons}

    def squadrons_of(self, seat: str | None) -> list[Squadron]:
        return [each for each in self.squadrons if seat in (None, each.seat)]

    def moment(self) -> str:
        if not self.day:
            return "start"
        if self.flights_locked and any(each.unflown() for each in self.squadrons):
            flown = sum(len(each.today) - len(each.unflown()) for each in self.squadrons)
            return f"day-{self.day}/mission-{flown + 1}"
        return f"day-{self.day}"

    def everyone(self) -> list[Airman]:
        return [*(man for each in self.squadrons for man in each.everyone), *self.known_enemies()]

    def known_enemies(self) -> list[Airman]:
        in_the_air = self.contact.enemies if self.contact else []
        return in_the_air + self.enemy_pilots + self.former_enemies
