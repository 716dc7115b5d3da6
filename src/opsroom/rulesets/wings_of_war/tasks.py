"""What a flight is sent to do."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from opsroom.engine.wording import counted

RESERVE = "reserve"
"""The id of the flight that stays at the airfield, and so of the scramble that it flies."""


class Task(StrEnum):
    STRAFING = "strafing"
    RECONNAISSANCE = "reconnaissance"
    PATROL = "patrol"
    BALLOON_BUSTING = "balloon busting"
    SCRAMBLE = "scramble"

    @cached_property
    def has_target(self) -> bool:
        return self not in (Task.PATROL, Task.SCRAMBLE)


# Going through the enum is slow, and these are asked for at every turn.
PATROL, SCRAMBLE = Task.PATROL, Task.SCRAMBLE
TASKS = {task.value: task for task in Task}


@dataclass(slots=True)
class Mission:
    id: str
    flight: str
    task: Task
    orders: str
    """The task in the words of its table, which for a scramble say more."""
    machines: list[str] = field(default_factory=list)
    result: str | None = None

    @property
    def name(self) -> str:
        return f"{self.flight} ({self.orders})"

    @property
    def note(self) -> str:
        return counted(len(self.machines), "machine") if self.machines else "nobody to send"
