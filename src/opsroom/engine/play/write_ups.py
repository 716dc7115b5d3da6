"""What the players themselves write about a mission, and their photographs of the table.

Each is an action that changes no state, so it is journalled and undone as any other is.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from opsroom.engine.codec import Json
from opsroom.engine.errors import BadAnswer
from opsroom.engine.play.archive import Archive
from opsroom.engine.rules.questions import Entries, Text
from opsroom.engine.rules.umpire import Umpire
from opsroom.engine.ruleset import Action

MOST_CHARACTERS, MOST_PHOTOGRAPHS = 5000, 6
THE_UMPIRE = ""
"""The author of what is written from no seat."""

_PARAGRAPH = Text("Write-up", longest=MOST_CHARACTERS)


@dataclass(frozen=True)
class WriteUp:
    of: str
    """The id of the mission's account."""
    by: str
    """The author's seat."""
    name: str
    """The author's name, or nothing for the umpire."""
    paragraphs: list[str]
    photographs: list[str]
    """Their digests."""

    def __post_init__(self) -> None:
        if len(self.photographs) > MOST_PHOTOGRAPHS:
            raise BadAnswer(f"A write-up has room for {MOST_PHOTOGRAPHS} photographs.")

    @property
    def heading(self) -> str:
        return f"From {self.name or 'the umpire'}"


def paragraphs_in(text: str) -> list[str]:
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    if (length := sum(map(len, lines))) > MOST_CHARACTERS:
        raise BadAnswer(f"That is {length:,} characters; the most is {MOST_CHARACTERS:,}.")
    return [_PARAGRAPH.read(line) for line in lines]


def _tell(state: object, umpire: Umpire, given: Mapping[str, Json]) -> None:
    whose = f"{given['name']}'s" if given["name"] else "The umpire's"
    done = "saved" if given["paragraphs"] or given["photographs"] else "taken down"
    umpire.say(
        "{whose} write-up of {title} is {done}.", whose=whose, title=given["title"], done=done
    )


WRITING_UP: Action[Any] = Action(
    "write-up", "Write a mission up", lambda *_: Entries("Write-up"), _tell, only_renames=True
)


def write_ups_in(archive: Archive) -> list[WriteUp]:
    """Each author's latest for each mission, in the order in which they were begun."""
    latest = {}
    for record in archive.records_of_action(WRITING_UP.id):
        for given in (deed.given for deed in record.deeds):
            of, by = given["of"], given["by"]
            latest[of, by] = WriteUp(
                of, by, given["name"], given["paragraphs"], given["photographs"]
            )
    return [each for each in latest.values() if each.paragraphs or each.photographs]
