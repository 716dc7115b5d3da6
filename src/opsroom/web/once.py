"""A form is acted on once, however often its button is tapped."""

from collections import deque
from collections.abc import Callable
from threading import Lock

_FORMS_REMEMBERED = 1000


class Once:
    """Answers are safe to repeat, but a second undo or auto-play would go a step further."""

    def __init__(self) -> None:
        self._done: deque[str] = deque(maxlen=_FORMS_REMEMBERED)
        self._lock = Lock()

    def do(self, token: str, move: Callable[[], object]) -> None:
        """A move that fails does not use up its token."""
        with self._lock:
            if token in self._done:
                return
            self._done.append(token)
        try:
            move()
        except Exception:
            with self._lock:
                self._done.remove(token)
            raise
