"""An airman's record sheet and card, and the rosters of the squadrons and the enemy."""

from collections.abc import Iterator
from typing import Any, Self

from opsroom import kit

from .state import ENEMY, Flyer, Machine, Model, Post, Squadron, Standing, Victim, War


class FlyerSheet(kit.RecordSheet[War, Flyer]):
    first = ("name", "kills", "missions", "status")
    left_behind = ("fit_on_day", "killed_on_day", "machine", "last_flew")

    @property
    def squadron(self) -> Squadron | None:
        """The man's squadron, or None if he is one of the enemy's known pilots."""
        return next(iter(self.state.squadrons_of(self.man.side)), None)

    def odd_boxes(self) -> list[kit.Box[Any]]:
        man, day = self.man, self.state.day
        models = {each.name: each for each in (*_models_of(man.side, self.state), man.model)}
        return [
            kit.Box.count("Kills", kit.Slot(man.kills, self._credit), usual=80, most=999),
            kit.Box.count("Fit on day", kit.Slot.of(man, "fit_on"), usual=day + 10),
            kit.Box.count_or_none("Killed on day", kit.Slot.of(man, "killed_on"), usual=day),
            *(self._place_boxes(self.squadron) if self.squadron else []),
            kit.Box.one_of("Last flew", kit.Slot.of(man, "model"), models),
        ]

    def _place_boxes(self, squadron: Squadron) -> list[kit.Box[Any]]:
        man = self.man
        fitting = (each for each in squadron.machines.values() if man.post in each.model.posts)
        machines = {"spare": None} | {each.name: each for each in fitting}
        # A type alone means a machine of that type that nobody has made his own.
        free = {each.model.name: each.name for each in reversed(self._free_machines())}
        of_its_type: dict[str, list[str]] = {name: [] for name in machines}
        for model in self.state.collection[squadron.side]:
            of_its_type[free.get(model.name, "spare")].append(model.name)
        machine = kit.Slot(squadron.machine_of(man), self._take)
        return [
            kit.Box.one_of("Post", kit.Slot(man.post, self._take_up), Post),
            kit.Box.one_of("Machine", machine, machines, of_its_type),
        ]

    def _credit(self, kills: int) -> None:
        self.man.kills, self.man.victims = kills, (self.man.victims + [Victim()] * kills)[:kills]

    def _take_up(self, post: Post) -> None:
        """Change the man's post. He gets the first placeholder's machine, or else is a spare."""
        self._take(None)
        self.man.post = post
        if not self.man.status.is_gone:
            self._take(next(iter(self._free_machines()), None))

    def _free_machines(self) -> list[Machine]:
        """The machines in which a placeholder has this man's post."""
        if not (squadron := self.squadron):
            return []
        men = (man for man in squadron.roster.serving if man.aboard and man.post is self.man.post)
        sheets = (ROSTERS.sheet(self.state, self.rulebook, man.id) for man in men)
        free = (sheet.man.machine for sheet in sheets if sheet.is_a_placeholder)
        return [squadron.machines[str(machine)] for machine in free]

    def _take(self, machine: Machine | None) -> None:
        """Give the man the first claim to a machine. Whoever has it is then only standing in."""
        man, squadron = self.man, self.squadron
        if machine and man.status.is_gone:
            raise kit.BadAnswer(f"{self.name} was {man.status}, so he can have no machine.")
        if squadron and not man.status.is_gone:
            squadron.ground(man, claiming=machine.id if machine else None)
        if squadron and machine:
            man.model = machine.model
            squadron.roster.serving.sort(key=lambda each: each is not man)
            squadron.fall_in()

    def join(self, instead_of: Self | None) -> None:
        self.book.roster.add(self.man)
        if instead_of and self.squadron:
            his = self.squadron.machine_of(instead_of.man)
            is_a_pilot = instead_of.man.post is Post.PILOT
            self._take(his if is_a_pilot else next(iter(self._free_machines()), None))

    def set_status(self, status: Standing) -> None:
        self.man.killed_on = self.state.day if status is Standing.KILLED else None
        if status.is_gone and not self.man.status.is_gone:
            self.man.machine, self.man.aboard = None, False
        super().set_status(status)

    @property
    def place(self) -> tuple[str, Post] | None:
        return (self.man.machine, self.man.post) if self.man.machine else None

    @property
    def is_flying(self) -> bool:
        if not (contact := self.state.contact):
            return False
        unflown = self.squadron.unflown() if self.squadron else []
        met = (each for each in unflown if each.id in (contact.mission, contact.opposed_by))
        return self.id in contact.enemies or any(self.man.machine in each.machines for each in met)

    def carried_over(self) -> dict[str, kit.Cell] | None:
        """A man goes on in a machine of the type that he flew, if the new squadron has one free."""
        boxes, flown = super().carried_over(), self.man.model.name
        if boxes and any(each.name == flown for each in _models_of(self.man.side, self.state)):
            boxes |= (
                {"machine": flown, "last_flew": flown} if self.squadron else {"last_flew": flown}
            )
        return boxes

    def owner(self) -> str:
        return self.squadron.name if self.squadron else "the enemy"

    def remarks(self) -> list[str]:
        return [f"{self.man.post.capitalize()}, {self.owner()}"]

    def fate(self) -> str:
        man = self.man
        if man.killed_on and man.status is Standing.KILLED:
            return f"killed on day {man.killed_on}"
        if man.status.is_available and man.fit_on > self.state.day:
            return f"back on day {man.fit_on}"
        return "casualty" if man.status.is_away else super().fate()

    def facts(self) -> dict[str, kit.Cell]:
        if not self.squadron:
            return {"Kills": self.kills()}
        facts = super().facts() | {"Flies": self.man.type}
        if absentees := self.squadron.stood_in_for_by(self.man):
            facts["Stands in for"] = " and ".join(each.name for each in absentees)
        return facts


def _models_of(seat: str, war: War) -> list[Model]:
    sides = (each.side for each in war.squadrons_of(seat))
    return war.collection[next(sides, war.squadron.side.opposite)]


def _books(war: War) -> Iterator[kit.RosterBook[Flyer]]:
    def recruit(id_: str, name: str, seat: str) -> Flyer:
        return Flyer(id_, name, seat, Post.PILOT, _models_of(seat, war)[0])

    if not war.day:
        return
    for squadron in war.squadrons:
        yield kit.RosterBook(
            squadron.seat,
            squadron.called,
            squadron.roster,
            recruit,
            kills=squadron.kills,
            losses=squadron.losses,
            audience=squadron.confidants,
            also_called=[squadron.side, squadron.side.nation, squadron.name],
            has_own_boards=True,
        )
    if not war.rival:
        yield kit.RosterBook(ENEMY, "Enemy", war.enemy, recruit, is_opposition=True)


ROSTERS: kit.Rosters[War] = kit.Rosters(_books, FlyerSheet)
