"""A form is acted on once, however often its button is tapped."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import lru_cache
from threading import Lock
from typing import TypeVar, cast

T = TypeVar("T")

_FORMS_REMEMBERED = 1000


@dataclass
class _Form:
    lock: Lock = field(default_factory=Lock)
    done: bool = False
    result: object = None


class Once:
    """Answers are safe to repeat, but a second action, undo or auto-play would go further."""

    def __init__(self) -> None:
        self._form = lru_cache(_FORMS_REMEMBERED)(lambda token: _Form())
        self._lock = Lock()

    def do(self, token: Hashable, move: Callable[[], T]) -> T:
        """A repeat waits for the first, and gets its result. A failure uses up no token."""
        with self._lock:
            form = self._form(token)
        with form.lock:
            if not form.done:
                form.result, form.done = move(), True
            return cast(T, form.result)
