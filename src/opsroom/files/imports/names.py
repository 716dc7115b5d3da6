"""A name as a roster has it, which may be in several columns, and may carry a rank and medals."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from opsroom.airwar.people.short_forms import short_forms
from opsroom.engine.sheets.boxes import plain
from opsroom.engine.sheets.importing import NAME
from opsroom.files.imports.columns import AS_TYPED, FIRST_NAME, SURNAME

_LONGEST_RANK, _LONGEST_NAME = 3, 200
_INITIALS = re.compile(r"[A-Z]\.? ?[A-Z]\.?")
_A_FATE = re.compile(r"(.+?) ?(?:(†)|\(([^()]+)\))")
_SURNAME_FIRST = re.compile(r"([^,\d]+), ?([^,\d]+)")
_SUFFIXES = ("jr", "jnr", "sr", "snr", "ii", "iii", "esq")


@dataclass(frozen=True)
class Name:
    typed: str
    bare: str
    """The name alone, with the surname last."""
    rank: str = ""
    medals: str = ""
    status: str = ""

    @property
    def is_dressed(self) -> bool:
        return bool(self.rank or self.medals or self.status)


def name_in(cells: Mapping[str, Sequence[str]], *, is_literal: bool) -> Name:
    """`cells` has a row's filled cells, by the meanings of their columns."""
    first, surname = (" ".join(cells.get(each, ())) for each in (FIRST_NAME, SURNAME))
    in_parts = first if first.endswith(f" {surname}") else f"{first} {surname}".strip()
    typed = " ".join(cells.get(AS_TYPED) or cells.get(NAME) or [in_parts])
    return Name(typed, typed) if is_literal or AS_TYPED in cells else undressed(typed)


def undressed(typed: str) -> Name:
    if len(typed) > _LONGEST_NAME:
        return Name(typed, typed)
    text, status = _without_a_fate(typed)
    text, medals = _without_medals(text)
    text, rank = _without_a_rank(text)
    if (turned := _SURNAME_FIRST.fullmatch(text)) and not _is_a_suffix(turned[2]):
        if plain(turned[2]) in short_forms().rungs and not _INITIALS.fullmatch(turned[2]):
            text, rank = turned[1], turned[2]
        else:
            text, late_rank = _without_a_rank(f"{turned[2]} {turned[1]}")
            rank = rank or late_rank
    return Name(typed, text.strip(), rank, medals, status)


def is_a_fate(text: str) -> bool:
    """Whether some text is one of the usual ways to say that a man is not fit."""
    statuses = short_forms().statuses
    return any(plain(text) in map(plain, statuses[each]) for each in statuses if each != "fit")


def _is_a_suffix(text: str) -> bool:
    return plain(text) in _SUFFIXES and not ("." in text and _INITIALS.fullmatch(text))


def _without_a_fate(text: str) -> tuple[str, str]:
    words = {plain(word) for each in short_forms().statuses.values() for word in each}
    if (found := _A_FATE.fullmatch(text)) and (found[2] or plain(found[3]) in words):
        return found[1], found[3] or "killed"
    return text, ""


def _without_medals(text: str) -> tuple[str, str]:
    found = _medals_pattern().search(text)
    before = text[: found.start()].rstrip(" ,") if found else ""
    if not (found and before):
        return text, ""
    are_initials = " " not in before and "." in found[1] and _INITIALS.fullmatch(found[1])
    return (text, "") if are_initials else (before, found[1])


@cache
def _medals_pattern() -> re.Pattern[str]:
    """Letters count only in their own case, so that "Mc" and "El" stay in a name."""
    forms = (form for each in short_forms().medals.values() for form in each)
    letters = sorted({each for each in forms if sum(map(str.isupper, each)) > 1}, key=len)
    either = "|".join(r"\.?".join(map(re.escape, each)) for each in reversed(letters))
    medal = rf"(?:{either})\.?(?:\*+|(?i: (?:and|&) (?:\w+ )?bars?))?"
    return re.compile(rf"[ ,(]+({medal}(?:[ ,]+{medal})*)\)?$")


def _without_a_rank(text: str) -> tuple[str, str]:
    words = re.sub(r"(?<=[a-z]\.)(?=[A-Z])", " ", text).split()
    for length in range(min(_LONGEST_RANK, len(words) - 1), 0, -1):
        rank = " ".join(words[:length])
        is_a_rank = plain(rank) in short_forms().rungs and not _INITIALS.fullmatch(rank)
        if is_a_rank and not rank.endswith(","):
            return " ".join(words[length:]), rank
    return text, ""
