"""An airman's record sheet, for the umpire's pen."""

from collections.abc import Sequence
from typing import Any

from opsroom.airwar.record_sheets import kills_box, missions_box
from opsroom.engine.errors import BadAnswer
from opsroom.engine.ledger.boxes import Box, Slot, count, one_of, slot, words
from opsroom.engine.ledger.sheets import Member
from opsroom.rulesets.wings_of_war.squadron import Airman, Machine, Post, Squadron, Standing, Victim
from opsroom.rulesets.wings_of_war.state import War

_OTHER_STANDINGS = {
    Standing.SERVING: ["active", "fit", "alive", "OK", "ready"],
    Standing.KILLED: ["KIA", "dead"],
    Standing.SPARED: ["wounded", "WIA"],
}


class RecordSheet(Member):
    """Without a squadron, he is one of the enemy's known pilots."""

    def __init__(self, airman: Airman, squadron: Squadron | None, war: War) -> None:
        super().__init__(airman)
        self._airman, self._squadron, self._war = airman, squadron, war

    def boxes(self) -> Sequence[Box[Any]]:
        airman, day = self._airman, self._war.day
        standing = Slot(airman.standing, self._move_to)
        killed_on = Slot(airman.killed_on or 0, lambda on: setattr(airman, "killed_on", on or None))
        models = {
            each.name: each for each in self._war.collection if each.side is airman.model.side
        }
        return [
            words("Name", slot(airman, "name")),
            kills_box(Slot(airman.kills, self._credit)),
            missions_box(slot(airman, "missions")),
            one_of("Status", standing, Standing, _OTHER_STANDINGS),
            count("Fit on day", slot(airman, "fit_on"), usual=day + 10),
            count("Killed on day", killed_on, usual=day),
            *(self._place_boxes(self._squadron) if self._squadron else []),
            one_of("Last flew", slot(airman, "model"), models),
        ]

    def _place_boxes(self, squadron: Squadron) -> list[Box[Any]]:
        airman = self._airman
        fitting = (each for each in squadron.machines if airman.post in each.model.posts)
        machines: dict[str, Machine | None] = {"spare": None} | {m.name: m for m in fitting}
        # A type alone means a machine of that type that nobody has made his own.
        free = {each.model.name: each.name for each in reversed(self._free_machines(airman.post))}
        of_its_type: dict[str, list[str]] = {name: [] for name in machines}
        for model in (each.name for each in self._war.collection if each.side is squadron.side):
            of_its_type[free.get(model, "spare")].append(model)
        return [
            one_of("Post", Slot(airman.post, self.take_up), Post),
            one_of(
                "Machine",
                Slot(None if airman.gone else squadron.machine_of(airman), self.take),
                machines,
                of_its_type,
            ),
        ]

    def _credit(self, kills: int) -> None:
        victims = self._airman.victims
        victims[:] = (victims + [Victim.unrecorded()] * kills)[:kills]

    def _move_to(self, standing: Standing) -> None:
        self._men[self.id] = self._former.pop(self.id, self._airman)
        self._airman.standing = standing
        self._airman.killed_on = self._war.day if standing is Standing.KILLED else None
        if self._airman.gone:
            self.take(None)

    def take_up(self, post: Post) -> None:
        """In the machine of the first placeholder who has that post, or else as a spare."""
        self.take(None)
        self._airman.post = post
        if not self._airman.gone:
            self.take(next(iter(self._free_machines(post)), None))

    def _free_machines(self, post: Post) -> list[Machine]:
        def is_free(man: str) -> bool:
            return RecordSheet(self._men[man], self._squadron, self._war).is_a_placeholder

        machines = self._squadron.machines if self._squadron else []
        return [each for each in machines if any(map(is_free, each.crews.get(post, ())))]

    def take(self, machine: Machine | None) -> None:
        """He becomes its first choice, and whoever had it stands in for him."""
        airman = self._airman
        if self._squadron and (left := self._squadron.machine_of(airman)):
            left.crews[airman.post].remove(airman.id)
        if machine and airman.gone:
            raise BadAnswer(f"{self.name} was {airman.standing}, so he can have no machine.")
        if machine:
            machine.crews[airman.post].insert(0, airman.id)
            airman.model = machine.model

    @property
    def _men(self) -> dict[str, Airman]:
        return self._squadron.airmen if self._squadron else self._war.enemy_pilots

    @property
    def _former(self) -> dict[str, Airman]:
        return self._squadron.former if self._squadron else self._war.former_enemies

    @property
    def place(self) -> tuple[str, Post] | None:
        machine = self._squadron.machine_of(self._airman) if self._squadron else None
        return (machine.id, self._airman.post) if machine and not self._airman.gone else None

    @property
    def has_flown(self) -> bool:
        return self._airman.missions > 0

    @property
    def is_flying(self) -> bool:
        if not (contact := self._war.contact):
            return False
        if not self._squadron:
            return self.id in contact.enemies
        met = [m for m in self._squadron.unflown if m.id in (contact.mission, contact.opposed_by)]
        machine = self._squadron.machine_of(self._airman)
        return any(machine and machine.id in mission.machines for mission in met)

    def remove(self) -> None:
        self.take(None)
        del (self._men if self.id in self._men else self._former)[self.id]
