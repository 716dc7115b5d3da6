"""After a man has been named in full, an account calls him by his surname."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping

from opsroom.engine.wording import Mention, Words

_SURNAME = re.compile(
    r".+? ((?:(?:von|van|de|du|der|den|di|da|del|le|la|zu) )*([^\W\d][^\d\s.,\"()]+))"
)
_LETTERS_AFTER = re.compile(r"(,? (VC|DSO|DFC|DFM|DSC|MC|AFC)\**)+$")


def surname_in(name: str) -> str:
    """The whole name, where it does not end in a plain surname: "Yellow 4", or "John Hall II"."""
    found = _SURNAME.fullmatch(_LETTERS_AFTER.sub("", name))
    return found[1] if found and not (found[2].isupper() or found[2].islower()) else name


class Naming:
    """`names` has the present name of everyone in one account. Only the `men` have surnames."""

    def __init__(self, names: Mapping[str, str], men: Collection[str]) -> None:
        surnames = {id_: surname_in(name) if id_ in men else name for id_, name in names.items()}
        bearers = Counter(surnames.values())
        self._to_come = dict(names)
        self._later = {id_: e if bearers[e] == 1 else names[id_] for id_, e in surnames.items()}

    def spelled_out(self, sentences: Iterable[Words]) -> list[Words]:
        """Call this for each paragraph in turn."""
        return [[self._called(word) for word in each] for each in sentences]

    def _called(self, word: str | Mention) -> str:
        if isinstance(word, str):
            return word
        return self._to_come.pop(word.id, self._later[word.id])
