"""The men of either side, and the types that they fly."""

from dataclasses import dataclass, field
from enum import StrEnum

from opsroom.airwar.missions.engagement import Role
from opsroom.engine.wording import counted


class Post(StrEnum):
    PILOT = "pilot"
    OBSERVER = "observer"


class Standing(StrEnum):
    SERVING = "serving"
    CASUALTY = "casualty"
    """Wounded or brought down today, and owed a survival roll."""
    SPARED = "spared"
    """A casualty who is known to be alive."""
    KILLED = "killed"
    POSTED_AWAY = "posted away"


# Reaching a member through its enum is slow, and these are asked for at every turn.
PILOT, SERVING = Post.PILOT, Standing.SERVING
_POSTS = list(Post)
_GONE = (Standing.KILLED, Standing.POSTED_AWAY)


@dataclass(slots=True)
class Model:
    """A type of aircraft in the club's collection."""

    name: str
    role: Role
    count: int
    quality: int
    seats: int = field(default=1, init=False)

    def __post_init__(self) -> None:
        self.seats = 1 if self.role is Role.FIGHTER else 2

    @property
    def posts(self) -> list[Post]:
        return _POSTS[: self.seats]


@dataclass(slots=True)
class Victim:
    day: int
    type: str

    @staticmethod
    def unrecorded() -> "Victim":
        """For a kill that the umpire has entered by hand."""
        return Victim(0, "")


@dataclass(slots=True, eq=False)
class Airman:
    id: str
    name: str
    post: Post
    model: Model
    """What he flies, or last flew."""
    machine: str | None = None
    """The id of the one that he has, or will return to."""
    victims: list[Victim] = field(default_factory=list)
    missions: int = 0
    standing: Standing = Standing.SERVING
    fit_on: int = 0
    killed_on: int | None = None

    @property
    def kills(self) -> int:
        return len(self.victims)

    @property
    def note(self) -> str:
        return f"{self.type}, {self.form}" if self.victims else self.type

    @property
    def form(self) -> str:
        return counted(self.kills, "kill") if self.victims else ""

    @property
    def type(self) -> str:
        return self.model.name if self.post is PILOT else f"{self.model.name} observer"

    @property
    def gone(self) -> bool:
        return self.standing in _GONE

    def can_fly(self, day: int) -> bool:
        return self.standing is SERVING and self.fit_on <= day
