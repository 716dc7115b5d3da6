"""Sharing things out among groups."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Generic

from opsroom.engine.codec import Json
from opsroom.engine.errors import BadAnswer, unknown
from opsroom.engine.rules.questions.base import (
    Item,
    Offered,
    Option,
    Question,
    expect,
    find,
    id_of,
    object_of,
    one_of,
)
from opsroom.engine.wording import Words, compose, join


@dataclass
class Group:
    id: str
    name: str
    required: bool = False
    """It may stay empty only if there are too few items to give each required group one."""
    extra: bool = False
    """One of a run of like groups, of which a form shows only the first empty one."""
    short: str = ""
    """A short name, for a button that is repeated on every row."""
    most: int | None = None


@dataclass
class Allocation(Question[dict[str, list[Item]]], Generic[Item]):
    """Each item goes to one group or to none. The answer maps group ids to lists of item ids."""

    kind = "allocation"

    items: list[Offered[Item]]
    groups: list[Group]
    suggested: dict[str, list[Offered[Item]]]
    left_over: str = "Left over"
    """What to call the items that are in no group."""
    must_go: list[str] = field(default_factory=list)
    """The ids of the items that cannot be left over."""
    advised_most: int | None = None
    """A larger group is warned of, not refused."""
    presets: dict[str, dict[str, list[Offered[Item]]]] = field(default_factory=dict)
    """Other ready-made answers, by the words on their buttons."""
    barred: dict[str, str] = field(default_factory=dict)
    """Why each of these ids is not on offer."""
    kinds: dict[str, str] = field(default_factory=dict)
    """By an item's id, its kind, which a form shows beside its name."""
    stock: dict[str, int] = field(default_factory=dict)
    """By kind, the most that one group can have without a warning."""

    def suggestion(self) -> dict[str, list[Item]]:
        return {group: items for group, items in self.suggested.items() if items}

    def read(self, answer: Json) -> dict[str, list[Item]]:
        given = expect(answer, dict, "an object that lists ids under each group")
        group_ids = [group.id for group in self.groups]
        shared: dict[str, list[Item]] = {}
        placed: set[str] = set()
        for group, ids in given.items():
            if group not in group_ids:
                raise BadAnswer(unknown("group", group, group_ids))
            for each in expect(ids, list, f"a list of ids under {group}"):
                item = find(each, self.items, self.barred)
                if id_of(item) in placed:
                    raise BadAnswer(f"{Option.of(item).name} is given out twice.")
                placed.add(id_of(item))
                shared.setdefault(group, []).append(item)
        for item in self.items:
            if id_of(item) in self.must_go and id_of(item) not in placed:
                raise BadAnswer(f"{Option.of(item).name} cannot be left out.")
        self._check_sizes(Counter({group: len(items) for group, items in shared.items()}))
        return shared

    def _check_sizes(self, sizes: Counter[str]) -> None:
        required = [group for group in self.groups if group.required]
        empty = [group for group in required if not sizes[group.id]]
        if len(empty) > max(0, len(required) - len(self.items)):
            raise BadAnswer(f"{empty[0].name} cannot be left empty while someone could go.")
        for group in self.groups:
            if group.most is not None and sizes[group.id] > group.most:
                raise BadAnswer(f"{group.name} has room for {group.most}, not {sizes[group.id]}.")

    def write(self, value: dict[str, list[Item]]) -> Json:
        return {group: [id_of(item) for item in items] for group, items in value.items()}

    def agrees(self, one: Json, other: Json) -> bool:
        """A rule gets each group in the order given, but a form has no way to give an order."""
        return all(set(one.get(each, ())) == set(other.get(each, ())) for each in one | other)

    def schema(self) -> Json:
        some = {"type": "array", "items": one_of(self.items), "uniqueItems": True}
        return object_of({group.id: some for group in self.groups})

    def tell(self, value: dict[str, list[Item]]) -> Words:
        told = [
            compose("{items} to {group}", items=value[group.id], group=group.name)
            for group in self.groups
            if group.id in value
        ]
        return join(told, "; ") or ["nobody"]
