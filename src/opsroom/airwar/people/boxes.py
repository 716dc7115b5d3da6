"""The boxes of an airman's record sheet that are more than a plain field."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from opsroom.airwar.people.airmen import Casualty, Decorations, Status
from opsroom.airwar.people.medals import Medal, as_worn, with_lower_grades
from opsroom.airwar.people.players import Player
from opsroom.airwar.people.short_forms import short_forms
from opsroom.engine.errors import BadAnswer
from opsroom.engine.rules.questions import Text
from opsroom.engine.rules.rulebook import cached
from opsroom.engine.sheets.boxes import NONE, Box, Slot, closest, meant, parts_of, plain

T = TypeVar("T")

NOTES = Text("Notes", longest=2000, may_be_blank=True)
_MEDALS = Text("Medals", longest=600, may_be_blank=True)
_HOW_MANY = {"a": 1, "one": 1, "two": 2, "three": 3} | {str(n): n for n in range(1, 10)}
_BARS = rf"\s*(?:and|with|&|\+)\s*(?:({'|'.join(_HOW_MANY)}) )?(?:bar|palm)s?"
_AND_BARS = re.compile(f"(.+?){_BARS}", re.IGNORECASE)
_LETTERS_AND_MORE = re.compile(
    r"([A-Z][\w.]*[A-Z]\.?(?:\*+|(?i: (?:and|&) (?:\w+ )?bars?))?) (?:& |and )?(.+)"
)
_STARS = re.compile(r"(.+?)\s*(\*{1,9})")


def rank_box(kept: Slot[T], ranks: Mapping[str, T] | Iterable[T]) -> Box[T]:
    box = Box.one_of("Rank", kept, ranks, short_forms().ranks)

    def nearest(text: str) -> str:
        """A rank that the rule set lacks is nearest to the next that it has, up or down."""
        for service, rank in [] if box.takes(text) else short_forms().rungs.get(plain(text), []):
            ladder = list(short_forms().ladders[service])
            if had := [each for each in ladder if each in box.choices]:
                return min(had, key=lambda each: abs(ladder.index(each) - ladder.index(rank)))
        return box.nearest(text)

    return replace(box, nearest=nearest)


def status_box(kept: Slot[Status]) -> Box[Status]:
    statuses = list(type(kept.value))
    also_written, next_best = _ways_to_write(type(kept.value))
    box = Box.one_of("Status", kept, statuses, also_written)
    # A word that is only like "fit", such as "unfit" or "inactive", seldom means it.
    unfit = [each for each in statuses if not each.is_available]

    def nearest(text: str) -> str:
        return box.nearest(text) if box.takes(text) else closest(unfit, next_best, text)

    return replace(box, nearest=nearest)


@cached
def _ways_to_write(statuses: type[Status]) -> tuple[dict[str, list[str]], dict[str, list[str]]]:
    """The words that mean each status; and those, with any words to which it is only nearest."""
    words = short_forms().statuses
    fit = next(each for each in statuses if each.is_available)
    means = {str(each): [each.removeprefix("in ").removeprefix("on ")] for each in statuses}
    means[fit] += words["fit"]
    lacking = {}
    for casualty in Casualty:
        if status := next((each for each in statuses if each.casualty is casualty), None):
            means[status] += words[casualty.name.lower()]
        else:
            lacking[casualty] = words[casualty.name.lower()]
    near = {status: list(forms) for status, forms in means.items()}
    gone = [each for each in statuses if each.casualty is Casualty.MISSING]
    gone += [each for each in statuses if each.is_gone]
    for casualty, forms in lacking.items():
        if gone and casualty is not Casualty.WOUNDED:
            near[gone[0]] += forms
    return means, near


def notes_box(kept: Slot[str]) -> Box[str]:
    def read(text: str) -> str:
        return "" if text == NONE else NOTES.read(text)

    return Box("Notes", kept.value, kept, read, hint="Anyone who sees this sheet sees these")


def skills_box(kept: Slot[list[str]], listed: Sequence[str]) -> Box[list[str]]:
    """Any words will do, and one of the club's own skills is spelt as the club spells it."""
    box, spellings = Box.some_words("Skills", kept), {plain(each): each for each in listed}

    def read(text: str) -> list[str]:
        return list(dict.fromkeys(spellings.get(plain(each), each) for each in box.read(text)))

    return replace(box, read=read, hint=f"Any of {', '.join(listed)}" if listed else box.hint)


def medals_box(kept: Slot[Decorations], medals: Sequence[Medal]) -> Box[Decorations]:
    ids = {medal.name: medal.id for medal in medals}
    short = {name: [id_, *short_forms().medals.get(name, ())] for name, id_ in ids.items()}

    def won(text: str) -> Iterator[tuple[str, int]]:
        name, times = _without_its_bars(text)
        try:
            # A star in the middle belongs to the first of two medals.
            yield ids[meant("medal", name, {} if "*" in name else ids, short)], times
        except BadAnswer:
            # Letters after a name have only spaces between them: "DSO DFC and bar".
            if not (two := _LETTERS_AND_MORE.fullmatch(text)):
                raise
            yield from (*won(two[1]), *won(two[2]))

    def read(text: str) -> Decorations:
        held: Decorations = {}
        for medal, times in (each for part in parts_of(_MEDALS.read(text)) for each in won(part)):
            held[medal] = max(times, held.get(medal, 0))
        return with_lower_grades(medals, held)

    def nearest(text: str) -> str:
        with suppress(BadAnswer):
            return as_worn(medals, read(text))
        return closest(ids, short, _without_its_bars(text)[0])

    shown, hint = as_worn(medals, kept.value) or NONE, f"Any of {', '.join(ids)}"
    return Box("Medals", shown, kept, read, hint=hint, nearest=nearest, is_a_list=True)


def _without_its_bars(text: str) -> tuple[str, int]:
    """A medal's name, and how many times it was won: "DFC**" and "DFC and 2 bars" are three."""
    if stars := _STARS.fullmatch(text):
        return stars[1], 1 + len(stars[2])
    if bars := _AND_BARS.fullmatch(text):
        return bars[1], 1 + _HOW_MANY[(bars[2] or "a").lower()]
    return text, 1


def player_box(kept: Slot[str], players: Sequence[Player], nobody: str | None = None) -> Box[str]:
    """A name that no player has is given to the first who is still only numbered."""
    ids = {player.name: player.id for player in players} | ({nobody: ""} if nobody else {})
    box = Box.one_of("Player", kept, ids)
    unnamed = next((each for each in players if not each.is_named), None)

    def read(text: str) -> str:
        with suppress(BadAnswer):
            return box.read(text)
        return Player.NAME.read(text) if unnamed else box.read(text)

    def put(player: str) -> None:
        if unnamed and player not in ids.values():
            unnamed.name, player = player, unnamed.id
        kept.put(player)

    return replace(box, kept=Slot(kept.value, put), read=read)
