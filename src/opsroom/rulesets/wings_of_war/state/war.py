"""Where a campaign stands."""

from dataclasses import dataclass, field

from opsroom.kit import Roster

from .airmen import Flyer, Model
from .options import Options, Side
from .squadron import OWNER, Squadron

ENEMY = "enemy"


@dataclass
class Contact:
    """The mission that has found the enemy. The briefing fills in the rest."""

    mission: str
    enemies: list[str] = field(default_factory=list)
    """The ids of the enemy's pilots, where they belong to no squadron."""
    home_edge: str = ""
    entry: str = ""
    drop: str | None = None
    opposed_by: str | None = None
    """Head to head, the id of the rival squadron's mission."""


@dataclass
class War:
    options: Options
    squadrons: list[Squadron]
    """There is one squadron, or two head to head."""
    turn: int = 0
    """The place of the squadron whose mission is being flown, or is next."""
    collection: dict[Side, list[Model]] = field(default_factory=dict)
    day: int = 0
    assigned_on: int = 0
    contact: Contact | None = None
    enemy: Roster[Flyer] = field(default_factory=Roster)
    """The enemy's scorers who are remembered, and last whichever of his pilots are in the air."""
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
        return tuple(self.seats())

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

    def enemies_in_the_air(self) -> list[Flyer]:
        return [self.enemy[pilot] for pilot in self.contact.enemies] if self.contact else []

    def roster_of(self, man: Flyer) -> Roster[Flyer]:
        return next((each.roster for each in self.squadrons_of(man.side)), self.enemy)
