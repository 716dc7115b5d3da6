"""Bringing saves of earlier versions of this rule set up to date."""

from collections.abc import Iterator

from opsroom.engine.codec import Json
from opsroom.engine.migration import Migration, StoredPosition


def _mark_the_spared(position: StoredPosition) -> None:
    """Version 1 told in the journal alone that a pilot was spared."""
    lines = (line["words"] for line in position.record["lines"])
    spared = {words[0]["id"] for words in lines if ", but is spared." in words}
    if position.before:
        spared |= {pilot["id"] for pilot in _pilots(position.before.state) if pilot["spared"]}
    for pilot in _pilots(position.state):
        pilot["spared"] = pilot["id"] in spared


def _pilots(war: Json) -> Iterator[Json]:
    for section in war["sections"].values():
        yield from section["present"] + section["away"] + section["former"]


MIGRATIONS = [Migration(position=_mark_the_spared)]
