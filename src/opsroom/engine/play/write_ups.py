"""What the players themselves write about a mission, and their photographs of the table.

These are no part of play, so no undo or correction touches them.
"""

from dataclasses import dataclass

from opsroom.engine.errors import BadAnswer
from opsroom.engine.rules.questions import Text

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

    @property
    def is_empty(self) -> bool:
        return not (self.paragraphs or self.photographs)


def paragraphs_in(text: str) -> list[str]:
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    if (length := sum(map(len, lines))) > MOST_CHARACTERS:
        raise BadAnswer(f"That is {length:,} characters; the most is {MOST_CHARACTERS:,}.")
    return [_PARAGRAPH.read(line) for line in lines]
