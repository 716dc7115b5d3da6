"""The ten raids, and the aircraft that make one up."""

from dataclasses import dataclass, field
from enum import StrEnum

from opsroom.kit import Role, Rulebook, counted


class Station(StrEnum):
    CLOSE_ESCORT = "close escort"
    FREE_ESCORT = "free escort"
    TOP_COVER = "top cover"


@dataclass
class Raider:
    name: str
    """Its tactical number, by which the players know the model."""
    type: str
    role: Role
    crew: str
    """As the order of battle prints it, such as `Ace**`."""
    player: str = ""
    """His id, or nothing if the umpire flies it."""
    station: Station | None = None
    due: int | None = None
    """The turn in which it arrives, once it has been called down from top cover."""
    leader: str = ""
    """The id of the first fighter in the group that it was called down with."""
    on_the_table: bool = True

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
        abilities = counted(self.abilities, "ability", "abilities")
        return self.crew.rstrip("*") + (f" with {abilities}" if self.abilities else "")

    @property
    def note(self) -> str:
        return f"{self.type}, {self.quality}"


@dataclass(frozen=True, kw_only=True)
class Raid:
    name: str
    briefing: str
    bomber: str = ""
    bomber_crews: list[str] = field(default_factory=list)
    fighter: str = ""
    fighter_crews: list[str] = field(default_factory=list)
    low_level: bool = False
    bombing_times: int = 1
    top_cover: int = 0
    """The most fighters that may be on it."""
    each_escort: int | None = None
    """The number of close escorts, and of free ones, where the raid fixes it."""

    @staticmethod
    def called(name: str, rulebook: Rulebook) -> "Raid":
        return next(raid for raid in rulebook.catalogue("raids", Raid) if raid.name == name)

    @property
    def is_escorted(self) -> bool:
        return bool(self.bomber_crews and self.fighter_crews)

    @property
    def strength(self) -> list[str]:
        parts = [(self.bomber_crews, self.bomber), (self.fighter_crews, self.fighter)]
        return [f"{len(crews)} {flown}" for crews, flown in parts if crews]

    def order_of_battle(self) -> list[Raider]:
        return [
            Raider(f"{colour} {number}", flown, role, crew)
            for colour, flown, role, crews in [
                ("White", self.bomber, Role.BOMBER, self.bomber_crews),
                ("Yellow", self.fighter, Role.FIGHTER, self.fighter_crews),
            ]
            for number, crew in enumerate(crews, start=1)
        ]
