"""One error for each kind of mistake. Every message names the cause and, if it can, the mend."""

from collections.abc import Iterable
from difflib import get_close_matches

from opsroom.engine.wording import title_of

_MOST_LISTED = 40


class OpsroomError(Exception):
    """A mistake that a user can mend. The campaign is as it was before the call."""


class UnknownRuleSet(OpsroomError):
    """No rule set is installed under that id."""


class BadOption(OpsroomError):
    """An option is unknown, or cannot take that value."""


class BadTable(OpsroomError):
    """A table is unknown or malformed."""


class BadAnswer(OpsroomError):
    """The answer does not fit the question."""


class QuestionClosed(OpsroomError):
    """The question was answered differently, has changed, or was never asked."""


class NotAllowed(OpsroomError):
    """That seat cannot do that, or nobody can just now."""


class CannotCorrect(OpsroomError):
    """Later play would not stand with that correction. Undo `to` its `step` gets past the cause."""

    def __init__(self, cause: str, step: str) -> None:
        super().__init__(
            f"{cause} Nothing has been changed. You can amend the present instead, or go back to"
            f" {title_of(step)} and correct it then."
        )
        self.step = step


class BadRoster(OpsroomError):
    """A roster, or the start of a campaign on paper, cannot be read or does not fit the rules."""


class BadFile(OpsroomError):
    """The campaign file cannot be made, read or written."""


class BrokenRule(OpsroomError):
    """A rule set has a fault of its own."""


class Unreadable(Exception):
    """Something that is stored makes no sense. The archive turns this into a `BadFile`."""


class UnfitState(Unreadable):
    """A stored state does not fit its rule set's classes. The message says where."""


def unknown(what: str, given: object, known: Iterable[str]) -> str:
    """The message for a word that is not on a list, with the nearest word that is."""
    words = list(known)
    nearest = get_close_matches(str(given), words, n=1, cutoff=0.75)
    guess = f" Did you mean {nearest[0]!r}?" if nearest else ""
    shown = ", ".join(words[:_MOST_LISTED]) + (" and more" if words[_MOST_LISTED:] else "")
    return f"There is no {what} {given!r}.{guess} Choose from: {shown or 'nothing'}."
