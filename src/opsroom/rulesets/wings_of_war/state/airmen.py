"""The men of either side, and the types that they fly."""

from dataclasses import KW_ONLY, dataclass, field
from enum import StrEnum

from opsroom.kit import Airman, Availability, Casualty, Role, Status, counted


class Post(StrEnum):
    PILOT = "pilot"
    OBSERVER = "observer"


class Standing(Status):
    SERVING = "serving", Availability.AVAILABLE
    CASUALTY = "casualty", Availability.AWAY
    """Wounded or brought down today, and owed a survival roll."""
    SPARED = "spared", Availability.AWAY, Casualty.WOUNDED
    """A casualty who is known to be alive."""
    KILLED = "killed", Availability.GONE, Casualty.KILLED
    POSTED_AWAY = "posted away", Availability.GONE
    RETIRED = "retired", Availability.GONE


@dataclass
class Model:
    """A type of aircraft in the club's collection."""

    name: str
    role: Role
    count: int
    quality: int

    @property
    def posts(self) -> list[Post]:
        return [Post.PILOT] if self.role is Role.FIGHTER else [Post.PILOT, Post.OBSERVER]


@dataclass
class Victim:
    """A kill that the umpire has entered by hand has no day and no type."""

    day: int = 0
    type: str = ""


@dataclass(eq=False)
class Flyer(Airman):
    """A pilot or an observer. His `side` is the id of his seat."""

    post: Post
    model: Model
    """What he flies, or last flew."""
    _: KW_ONLY
    status: Standing = Standing.SERVING
    machine: str | None = None
    """The id of the machine that he has, or will return to."""
    aboard: bool = False
    """He is in that machine's crew, and not waiting to return to it."""
    victims: list[Victim] = field(default_factory=list)
    fit_on: int = 0
    killed_on: int | None = None

    @property
    def note(self) -> str:
        return f"{self.type}, {self.form}" if self.kills else self.type

    @property
    def form(self) -> str:
        return counted(self.kills, "kill") if self.kills else ""

    @property
    def type(self) -> str:
        return self.model.name if self.post is Post.PILOT else f"{self.model.name} observer"

    def can_fly(self, day: int) -> bool:
        return self.status.is_available and self.fit_on <= day
