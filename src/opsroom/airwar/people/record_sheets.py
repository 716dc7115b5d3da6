"""The boxes that several rule sets have on a pilot's record sheet."""

import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from importlib.resources import files
from typing import TypeVar

from opsroom.airwar.people.medals import Decorations, Medal, as_worn
from opsroom.airwar.people.players import PLAYER_NAME, Player
from opsroom.engine.errors import BadAnswer
from opsroom.engine.sheets.boxes import NONE, Box, Slot, count, meant, one_of, parts_of

T = TypeVar("T")

FIT, DEAD = ["active", "fit", "alive", "OK", "ready"], ["KIA", "dead"]
PRISONER, HURT = ["POW", "prisoner"], ["wounded", "WIA"]
"""What rosters on paper say in their Status column."""

_USUAL_KILLS, _USUAL_MISSIONS = 80, 500
_AND_BARS = re.compile(r"(.+?)\s*(?:and|with|&|\+)\s+(?:a |([1-9]) )?(?:bar|palm)s?", re.IGNORECASE)
_UNNAMED_PLAYER = re.compile(r"(RAF )?player \d+", re.IGNORECASE)


@cache
def _short_forms() -> dict[str, list[str]]:
    return tomllib.loads(files(__package__).joinpath("short_forms.toml").read_text("utf-8"))


def kills_box(kept: Slot[int]) -> Box[int]:
    return count("Kills", kept, _USUAL_KILLS, most=999)


def missions_box(kept: Slot[int]) -> Box[int]:
    return count("Missions", kept, _USUAL_MISSIONS, most=9999)


def rank_box(kept: Slot[T], ranks: Mapping[str, T] | Iterable[T]) -> Box[T]:
    return one_of("Rank", kept, ranks, _short_forms())


def medals_box(kept: Slot[Decorations], medals: Sequence[Medal]) -> Box[Decorations]:
    ids = {medal.name: medal.id for medal in medals}
    short = {name: [id_, *_short_forms().get(name, ())] for name, id_ in ids.items()}

    def won(text: str) -> Iterator[tuple[str, int]]:
        bars = _AND_BARS.fullmatch(text)
        try:
            medal = ids[meant("medal", bars[1] if bars else text, ids, short)]
        except BadAnswer:
            # Letters after a name have only spaces between them: "DSO DFC and bar".
            first, _, rest = text.partition(" ")
            if not (rest and first.isupper()):
                raise
            yield from (*won(first), *won(rest))
        else:
            yield medal, 1 + int(bars[2] or 1) if bars else 1

    def read(text: str) -> Decorations:
        return dict(each for part in parts_of(text) for each in won(part))

    shown = as_worn(medals, kept.value) or NONE
    return Box("Medals", shown, kept, read, hint=f"Any of {', '.join(ids)}")


def player_box(kept: Slot[str], players: Sequence[Player], nobody: str | None = None) -> Box[str]:
    """A name that no player has is given to the first who is still only numbered."""
    ids = {player.name: player.id for player in players} | ({nobody: ""} if nobody else {})
    box = one_of("Player", kept, ids)
    unnamed = next((each for each in players if _UNNAMED_PLAYER.fullmatch(each.name)), None)

    def read(text: str) -> str:
        with suppress(BadAnswer):
            return box.read(text)
        return PLAYER_NAME.read(text) if unnamed else box.read(text)

    def put(player: str) -> None:
        if unnamed and player not in ids.values():
            unnamed.name, player = player, unnamed.id
        kept.put(player)

    return replace(box, kept=Slot(kept.value, put), read=read)
