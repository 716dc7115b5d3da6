"""An airman's record sheet and card, and the rosters of the squadrons and the enemy."""

from collections.abc import Iterator, Mapping
from itertools import takewhile
from operator import attrgetter
from typing import Any, Self

from opsroom import kit

from .rules.shelf import line_ups, shelf_rows
from .state import ENEMY, NOT_KNOWN, Flyer, Machine, Model, Post, Squadron, Standing, Victim, War


class FlyerSheet(kit.RecordSheet[War, Flyer]):
    first = ("name", "kills", "missions", "status")
    left_behind = ("fit_on_day", "killed_on_day", "machine", "last_flew")

    @property
    def squadron(self) -> Squadron | None:
        """The man's squadron, or None if he is one of the enemy's known pilots."""
        return next(iter(self.state.squadrons_of(self.man.side)), None)

    def odd_boxes(self) -> list[kit.Box[Any]]:
        man, day = self.man, self.state.day
        flown = [man.model, NOT_KNOWN] if man.status.is_gone else [man.model]
        models = {each.name: each for each in (*_models_of(man.side, self.state), *flown)}
        return [
            kit.Box.count("Kills", kit.Slot(man.kills, self._credit), usual=80, most=999),
            kit.Box.count("Fit on day", kit.Slot.of(man, "fit_on"), usual=day + 10),
            kit.Box.count_or_none("Killed on day", kit.Slot.of(man, "killed_on"), usual=day),
            *(self._place_boxes(self.squadron) if self.squadron else []),
            kit.Box.one_of("Last flew", kit.Slot.of(man, "model"), models),
        ]

    def _place_boxes(self, squadron: Squadron) -> list[kit.Box[Any]]:
        man, types = self.man, self.state.collection[squadron.side]
        fitting = (each for each in squadron.machines.values() if man.post in each.model.posts)
        choices: dict[str, Machine | None] = {"spare": None} | {each.name: each for each in fitting}
        box = kit.Box.one_of("Machine", kit.Slot(squadron.machine_of(man), self._take), choices)
        of_a_type = kit.Box.one_of(
            "Type", kit.Slot(man.model, self._fly), {e.name: e for e in types}
        )

        def read(text: str) -> Machine | Model | None:
            return of_a_type.read(text) if of_a_type.takes(text) else box.read(text)

        def put(wanted: Machine | Model | None) -> None:
            return self._fly(wanted) if isinstance(wanted, Model) else self._take(wanted)

        def nearest(text: str) -> str:
            return text if box.takes(text) else of_a_type.nearest(text)

        machine: kit.Box[Any] = kit.Box(
            "Machine", box.shown, kit.Slot(box.kept.value, put), read, box.choices, nearest=nearest
        )
        return [kit.Box.one_of("Post", kit.Slot(man.post, self._take_up), Post), machine]

    def _credit(self, kills: int) -> None:
        self.man.kills, self.man.victims = kills, (self.man.victims + [Victim()] * kills)[:kills]

    def _take_up(self, post: Post) -> None:
        """Change the man's post. He gets the first placeholder's machine, or else is a spare."""
        self._take(None)
        self.man.post = post
        if not self.man.status.is_gone:
            self._take(next(iter(self._free_machines()), None))

    def _fly(self, model: Model) -> None:
        """Give the man a machine of that type which nobody has made his own.

        Failing that he has any such machine, rather than stand by while a placeholder flies it. It
        becomes of his type, unless the players have said what the squadron's machines are.
        """
        man, squadron = self.man, self.squadron
        assert squadron
        if man.status.is_gone:
            man.model = model
            return
        if man.aboard and man.model == model:
            return
        free = self._free_machines()
        likest = max(
            free, key=lambda e: (e.model == model, e.model.role is model.role), default=None
        )
        self._take(likest)
        if likest and likest.model != model and self._may_re_equip(likest, model, squadron):
            squadron.re_equip(likest, model)

    def _may_re_equip(self, machine: Machine, model: Model, squadron: Squadron) -> bool:
        crew = (man for man in squadron.roster.serving if man.machine == machine.id)
        is_his_alone = all(man is self.man or self._is_made_up(man) for man in crew)
        return is_his_alone and self.man.post in model.posts and not squadron.machines_were_listed

    def _is_made_up(self, man: Flyer) -> bool:
        return FlyerSheet(man, self.book, (), self.state, self.rulebook).is_a_placeholder

    def _free_machines(self) -> list[Machine]:
        """The machines in which this man's post is a placeholder's, or is nobody's."""
        if not (squadron := self.squadron):
            return []
        post = self.man.post
        # The crews come first on the roster, so a long list of spares is seldom read.
        crews = takewhile(attrgetter("aboard"), squadron.roster.serving)
        aboard = {man.machine: man for man in crews if man.post is post and man is not self.man}
        made_up = [str(machine) for machine, man in aboard.items() if self._is_made_up(man)]
        ready = squadron.ready_machines(self.state.day)
        empty = [each for each in ready if post in each.model.posts and each.id not in aboard]
        others = (man for man in squadron.roster.serving if man is not self.man)
        claimed = {man.machine for man in others if man.post is post} if empty else set()
        vacant = [each for each in empty if each.id not in claimed]
        return [squadron.machines[each] for each in made_up] + vacant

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
        super().join(instead_of)
        if instead_of and self.squadron:
            his = self.squadron.machine_of(instead_of.man)
            is_a_pilot = instead_of.man.post is Post.PILOT
            if machine := his if is_a_pilot else next(iter(self._free_machines()), None):
                self._take(machine)

    def set_status(self, status: Standing) -> None:
        man = self.man
        was_serving, man.killed_on = not man.status.is_gone, None
        self.state.set_status(man, status)
        if status.is_gone and was_serving:
            man.machine, man.aboard = None, False
        if not status.is_gone and man.model == NOT_KNOWN:
            man.model = _models_of(man.side, self.state)[0]

    def come_as_a_record(self) -> None:
        self.man.model = NOT_KNOWN

    def date_any_loss(self, was: Mapping[str, kit.Cell]) -> None:
        if "status" in was and self.man.status is Standing.KILLED and "killed_on_day" not in was:
            self.man.killed_on = self.state.day

    @property
    def place(self) -> tuple[str, Post] | None:
        return (self.man.machine, self.man.post) if self.man.machine else None

    @property
    def is_dealt_out(self) -> bool:
        return self.man.post is Post.PILOT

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
        return self.player_name() or (self.squadron.name if self.squadron else "the enemy")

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

    for squadron in war.squadrons:
        yield kit.RosterBook(
            squadron.seat,
            squadron.usually_called,
            squadron.roster,
            recruit,
            kills=squadron.kills,
            losses=squadron.losses,
            audience=squadron.confidants,
            also_called=[squadron.side, squadron.side.nation, squadron.name],
            has_own_boards=True,
        )
    if not war.rival:
        side = war.squadron.side.opposite
        names = [side, side.nation]
        yield kit.RosterBook(
            ENEMY, "Enemy", war.enemy, recruit, also_called=names, is_opposition=True
        )


ROSTERS: kit.Rosters[War] = kit.Rosters(
    _books, FlyerSheet, are_raised=lambda war: war.day > 0, briefed=line_ups, models=shelf_rows
)
