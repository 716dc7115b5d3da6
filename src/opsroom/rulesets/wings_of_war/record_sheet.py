"""An airman's record sheet, for the umpire's pen."""

from collections.abc import Sequence
from typing import Any

from opsroom.airwar.people.record_sheets import DEAD, FIT, HURT, kills_box, missions_box
from opsroom.engine.errors import BadAnswer
from opsroom.engine.sheets.boxes import Box, Slot, count, one_of, slot, words
from opsroom.engine.sheets.ledger import Member
from opsroom.rulesets.wings_of_war.airmen import Airman, Post, Standing, Victim
from opsroom.rulesets.wings_of_war.squadron import Machine, Squadron
from opsroom.rulesets.wings_of_war.state import War

_OTHER_STANDINGS = {
    Standing.SERVING: FIT,
    Standing.KILLED: DEAD,
    Standing.SPARED: HURT,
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
        side = self._squadron.side if self._squadron else self._war.squadron.side.opposite
        models = {each.name: each for each in self._war.collection[side]}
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
        fitting = (each for each in squadron.machines.values() if airman.post in each.model.posts)
        machines: dict[str, Machine | None] = {"spare": None} | {m.name: m for m in fitting}
        # A type alone means a machine of that type that nobody has made his own.
        free = {each.model.name: each.name for each in reversed(self._free_machines(airman.post))}
        of_its_type: dict[str, list[str]] = {name: [] for name in machines}
        for model in (each.name for each in self._war.collection[squadron.side]):
            of_its_type[free.get(model, "spare")].append(model)
        return [
            one_of("Post", Slot(airman.post, self.take_up), Post),
            one_of(
                "Machine",
                Slot(squadron.machine_of(airman), self.take),
                machines,
                of_its_type,
            ),
        ]

    def _credit(self, kills: int) -> None:
        victims = self._airman.victims
        victims[:] = (victims + [Victim.unrecorded()] * kills)[:kills]

    def _move_to(self, standing: Standing) -> None:
        airman, was_gone = self._airman, self._airman.gone
        airman.standing = standing
        airman.killed_on = self._war.day if standing is Standing.KILLED else None
        if was_gone and self._squadron and airman in self._squadron.grounded:
            # He died today, and his machine is still his.
            return
        # An enemy pilot who is in the air stays there, for the books to refuse.
        if airman.gone != was_gone and (self._squadron or not self.is_flying):
            self.remove()
            self.file()

    def file(self) -> None:
        """With the spares, or with those who have gone."""
        airman, squadron = self._airman, self._squadron
        airman.machine = None
        if airman.gone:
            (squadron.former if squadron else self._war.former_enemies).append(airman)
        elif squadron:
            squadron.grounded.append(airman)
        else:
            self._war.enemy_pilots.append(airman)

    def remove(self) -> None:
        if self._squadron:
            self._squadron.take_out(self._airman)
        elif self._airman in self._war.enemy_pilots:
            self._war.enemy_pilots.remove(self._airman)
        else:
            self._war.former_enemies.remove(self._airman)

    def take_over_from(self, placeholder: Member) -> None:
        assert isinstance(placeholder, RecordSheet)
        his = self._squadron and self._squadron.machine_of(placeholder._airman)
        is_a_pilot = placeholder._airman.post is Post.PILOT
        self.take(his if his and is_a_pilot else next(iter(self._free_machines(Post.PILOT)), None))

    def take_up(self, post: Post) -> None:
        """In the machine of the first placeholder who has that post, or else as a spare."""
        if post is self._airman.post:
            return
        self.take(None)
        self._airman.post = post
        if not self._airman.gone:
            self.take(next(iter(self._free_machines(post)), None))

    def _free_machines(self, post: Post) -> list[Machine]:
        if not (squadron := self._squadron):
            return []
        crews = ((each, each.in_post(post)) for each in squadron.machines.values())
        return [
            machine
            for machine, man in crews
            if man and RecordSheet(man, squadron, self._war).is_a_placeholder
        ]

    def take(self, machine: Machine | None) -> None:
        """He gets the first claim to it, and whoever has it is then only standing in."""
        airman, squadron = self._airman, self._squadron
        if machine and airman.gone:
            raise BadAnswer(f"{self.name} was {airman.standing}, so he can have no machine.")
        if squadron and not airman.gone:
            squadron.take_out(airman)
            squadron.grounded.insert(0 if machine else len(squadron.grounded), airman)
            airman.machine = machine.id if machine else None
            airman.model = machine.model if machine else airman.model

    @property
    def place(self) -> tuple[str, Post] | None:
        return (self._airman.machine, self._airman.post) if self._airman.machine else None

    @property
    def has_flown(self) -> bool:
        return self._airman.missions > 0

    @property
    def is_flying(self) -> bool:
        if not (contact := self._war.contact):
            return False
        if not self._squadron:
            return self._airman in contact.enemies
        met = (m for m in self._squadron.unflown() if m.id in (contact.mission, contact.opposed_by))
        return any(self._airman.machine in mission.machines for mission in met)
