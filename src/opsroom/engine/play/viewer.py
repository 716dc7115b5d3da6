"""Whose eyes a campaign is seen with, and whose powers go with them."""

from dataclasses import dataclass
from typing import Any

from opsroom.engine.errors import NotAllowed, unknown
from opsroom.engine.play.records import Asked, Deed
from opsroom.engine.rules.journal import EVERYONE, Audience
from opsroom.engine.ruleset import Action, RuleSet, State

SPECTATOR = "spectator"
"""Every campaign has this seat. It sees only what everyone may, and is never asked."""


@dataclass(frozen=True)
class Viewer:
    seat: str | None
    """The seat whose eyes these are, or None for eyes that see everything."""
    umpire: bool = False
    """He has the umpire's powers, though only his seat's eyes."""
    player: str | None = None
    """His own seat, if he is one of the named players of the side whose `seat` he shares."""

    @staticmethod
    def of(
        rules: RuleSet[State], state: State, seat: str | None, *, umpire: bool = False
    ) -> "Viewer":
        """Whoever holds a seat. Raises `NotAllowed` if there is no such seat."""
        if seat in (None, SPECTATOR, *rules.seats(state)):
            return Viewer(seat, umpire)
        if player := rules.people.seats(state).get(str(seat)):
            return Viewer(player.side, umpire, seat)
        raise NotAllowed(unknown("seat", seat, [*rules.all_seats(state), SPECTATOR]))

    @property
    def own_seat(self) -> str | None:
        return self.player or self.seat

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
        is_the_umpires = action.power or (action.is_open_to_the_room and self.seat == SPECTATOR)
        return None if self.umpire and is_the_umpires else self.seat

    def answers_on_behalf(self, asked: Asked) -> bool:
        """With a spectator's eyes, it is the players themselves who share the umpire's device."""
        return self.umpire and self.seat not in (SPECTATOR, *asked.seats)
