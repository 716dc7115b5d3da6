"""The listings that rows can go to, with what is needed to try a row on each."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from opsroom.engine.errors import BadAnswer
from opsroom.engine.sheets.boxes import Box, plain
from opsroom.engine.sheets.ledger import Listing, Member
from opsroom.files.imports.vocabulary import HEADINGS, camp_called


class Target:
    def __init__(self, listing: Listing, *, is_unseen: bool) -> None:
        """With `is_unseen`, the members are placeholders whom no row could mean."""
        self.listing, self.side, self.name = listing, str(listing.side), listing.name
        self.members: Sequence[Member] = [] if is_unseen else listing.members()
        self.camps = {camp for name in listing.names if (camp := camp_called(name))}
        self.boxes: dict[str, Box[Any]] = {}
        """The boxes of a newcomer's sheet, by their keys."""
        with suppress(BadAnswer):
            self.boxes = boxes_of(listing.enlist("example", listing.example, None))


def boxes_of(member: Member) -> dict[str, Box[Any]]:
    return {box.key: box for box in member.boxes()}


def boxes_among(targets: Iterable[Target]) -> dict[str, Box[Any]]:
    return {key: box for target in targets for key, box in target.boxes.items()}


def headings_for(keys: Iterable[str]) -> set[str]:
    """The plain headings that could stand for any of those boxes or meanings."""
    return {heading for key in keys for heading in HEADINGS.get(key, [plain(key)])}
