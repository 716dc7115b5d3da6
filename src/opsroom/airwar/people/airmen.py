"""An airman, and his status."""

from dataclasses import KW_ONLY, dataclass, field
from enum import Enum, StrEnum, auto
from typing import Annotated, Self, TypeAlias

from pydantic import GetPydanticSchema

from opsroom.engine.sheets.fields import OnSheet

Decorations: TypeAlias = dict[str, int]
"""How many times a man has won each medal, by its id."""


class Availability(Enum):
    """The three kinds of status, which are all that shared code goes by."""

    AVAILABLE = auto()
    AWAY = auto()
    GONE = auto()


class Casualty(Enum):
    """What a status may also say of a man, for the roll of honour and for imported rosters."""

    WOUNDED = auto()
    MISSING = auto()
    CAPTURED = auto()
    KILLED = auto()


class Status(StrEnum):
    """The base for a rule set's own words: `ON_LEAVE = "on leave", Availability.AWAY`."""

    is_available: bool
    is_away: bool
    is_gone: bool
    casualty: Casualty | None
    is_fallen: bool

    def __new__(
        cls,
        word: str,
        availability: Availability = Availability.AVAILABLE,
        casualty: Casualty | None = None,
    ) -> Self:
        status = str.__new__(cls, word)
        status._value_, status.casualty = word, casualty
        status.is_available = availability is Availability.AVAILABLE
        status.is_away = availability is Availability.AWAY
        status.is_gone = availability is Availability.GONE
        status.is_fallen = casualty not in (None, Casualty.WOUNDED)
        return status


class UsualStatus(Status):
    """The statuses of an airman whose rule set has no words of its own."""

    SERVING = "serving", Availability.AVAILABLE
    WOUNDED = "wounded", Availability.AWAY, Casualty.WOUNDED
    KILLED = "killed", Availability.GONE, Casualty.KILLED
    CAPTURED = "captured", Availability.GONE, Casualty.CAPTURED
    MISSING = "missing", Availability.GONE, Casualty.MISSING
    RETIRED = "retired", Availability.GONE


_STORED_AS_USUAL = GetPydanticSchema(lambda _, schema_of: schema_of(UsualStatus))


@dataclass(eq=False)
class Airman:
    """A man's record. A rule set adds its own fields in a subclass, and overrides no method."""

    id: str
    name: Annotated[str, OnSheet()]
    side: str
    _: KW_ONLY
    player: str = ""
    """The id of the player who flies him, if he has one."""
    status: Annotated[Status, _STORED_AS_USUAL] = UsualStatus.SERVING
    """Change it through his roster, which keeps those who are gone apart."""
    missions: Annotated[int, OnSheet(usual=500, most=9999)] = 0
    kills: Annotated[int, OnSheet(usual=80, most=999)] = 0
    earlier_kills: Annotated[int, OnSheet()] = 0
    """How many of his `kills` are from before this campaign."""
    medals: Decorations = field(default_factory=dict)
    skills: list[str] = field(default_factory=list)
    """The club's own, which count on the table. No published rule reads them."""
    notes: str = ""
    """Whatever the players want to remember of him. No rule reads it."""
    portrait: str = ""
    """The digest of his picture, which the campaign's file holds."""
