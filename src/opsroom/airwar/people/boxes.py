"""The boxes of an airman's record sheet that are more than a plain field."""

import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from importlib.resources import files
from typing import TypeVar

from opsroom.airwar.people.airmen import Casualty, Decorations, Player, Status
from opsroom.airwar.people.medals import Medal, as_worn
from opsroom.engine.errors import BadAnswer
from opsroom.engine.rules.questions import Text
from opsroom.engine.rules.rulebook import cached
from opsroom.engine.sheets.boxes import NONE, Box, Slot, meant, parts_of

T = TypeVar("T")

_FIT = ["active", "fit", "alive", "OK", "ready"]
_CASUALTIES = {
    Casualty.KILLED: ["KIA", "dead", "killed"],
    Casualty.CAPTURED: ["POW", "prisoner", "captured"],
    Casualty.WOUNDED: ["WIA", "wounded"],
}
"""What rosters on paper say in their Status column."""
_NOTES = Text("Notes", longest=2000)
_AND_BARS = re.compile(r"(.+?)\s*(?:and|with|&|\+)\s+(?:a |([1-9]) )?(?:bar|palm)s?", re.IGNORECASE)
_UNNAMED_PLAYER = re.compile(r"(RAF )?player \d+", re.IGNORECASE)


@cached
def _short_forms() -> dict[str, list[str]]:
    return tomllib.loads(files(__package__).joinpath("short_forms.toml").read_text("utf-8"))


def rank_box(kept: Slot[T], ranks: Mapping[str, T] | Iterable[T]) -> Box[T]:
    return Box.one_of("Rank", kept, ranks, _short_forms())


def status_box(kept: Slot[Status]) -> Box[Status]:
    statuses = list(type(kept.value))
    fit = next(each for each in statuses if each.is_available)
    also_written = {
        each: [
            each.removeprefix("in ").removeprefix("on "),
            *(_CASUALTIES[each.casualty] if each.casualty else []),
            *(_FIT if each is fit else []),
        ]
        for each in statuses
    }
    return Box.one_of("Status", kept, statuses, also_written)


def notes_box(kept: Slot[str]) -> Box[str]:
    def read(text: str) -> str:
        return "" if text in ("", NONE) else _NOTES.read(text)

    return Box("Notes", kept.value, kept, read, hint="Anyone who sees this sheet sees these")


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
    box = Box.one_of("Player", kept, ids)
    unnamed = next((each for each in players if _UNNAMED_PLAYER.fullmatch(each.name)), None)

    def read(text: str) -> str:
        with suppress(BadAnswer):
            return box.read(text)
        return Player.NAME.read(text) if unnamed else box.read(text)

    def put(player: str) -> None:
        if unnamed and player not in ids.values():
            unnamed.name, player = player, unnamed.id
        kept.put(player)

    return replace(box, kept=Slot(kept.value, put), read=read)
