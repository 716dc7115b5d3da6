"""Whose eyes a campaign is seen with, and whose powers go with them."""

from dataclasses import dataclass
from typing import Any

from opsroom.engine.play.records import Asked, Deed
from opsroom.engine.rules.journal import EVERYONE, Audience
from opsroom.engine.ruleset import Action

SPECTATOR = "spectator"
"""Every campaign has this seat. It sees only what everyone may, and is never asked."""


@dataclass(frozen=True)
class Viewer:
    seat: str | None
    """The seat whose eyes these are, or None for eyes that see everything."""
    umpire: bool = False
    """He has the umpire's powers, though only his seat's eyes."""

    @property
    def has_powers(self) -> bool:
        return self.seat is None or self.umpire

    def sees(self, audience: Audience) -> bool:
        return self.seat is None or audience is EVERYONE or self.seat in (audience or ())

    def may_answer(self, asked: Asked) -> bool:
        return self.sees(asked.seats) or (self.umpire and not asked.secret)

    def knows_of(self, deed: Deed) -> bool:
        return self.seat in (None, deed.seat) or (self.umpire and deed.seat is None)

    def acts_as(self, action: Action[Any]) -> str | None:
        return None if self.umpire and action.power else self.seat

    def answers_on_behalf(self, asked: Asked) -> bool:
        """With a spectator's eyes, it is the players themselves who share the umpire's device."""
        return self.umpire and self.seat not in (SPECTATOR, *asked.seats)
