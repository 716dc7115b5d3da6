"""The machines of a squadron that is taken up from paper."""

import re
from collections import Counter
from typing import Any

from opsroom import kit

from .state import Model, Squadron, War

_MOST = 60
_ENTRY = re.compile(r"(?:(\d{1,2}) ?x? )?(.+?)(?: \((fighter|two-seater)\))?", re.IGNORECASE)
_HINT = "How many of each, such as 6 Sopwith Camel, 2 Bristol F.2B (two-seater)"


def machines_box(squadron: Squadron, war: War) -> list[kit.Box[Any]]:
    owned = war.collection[squadron.side]

    def read(text: str) -> list[Model]:
        models = [model for part in kit.parts_of(text) for model in _models_in(part, owned)]
        if not 0 < len(models) <= _MOST:
            raise kit.BadAnswer(f"A squadron has from 1 to {_MOST} machines, not {len(models)}.")
        return models

    def put(models: list[Model]) -> None:
        """The crews that were made up for the old machines go with them."""
        owned.extend({each.name: each for each in models if each not in owned}.values())
        squadron.machines, squadron.roster.serving, squadron.machines_were_listed = {}, [], True
        for model in models:
            squadron.add_machine(model)

    flown = [machine.model for machine in squadron.machines.values()]
    shown = ", ".join(f"{n} {name}" for name, n in Counter(each.name for each in flown).items())
    return [kit.Box("Machines", shown, kit.Slot(flown, put), read, hint=_HINT)]


def _models_in(entry: str, owned: list[Model]) -> list[Model]:
    match = _ENTRY.fullmatch(entry)
    assert match
    count, name, role = int(match[1] or 1), kit.Text("Type", longest=30).read(match[2]), match[3]
    by_name = {each.name: each for each in owned}
    try:
        return [by_name[kit.meant("type", name, by_name)]] * count
    except kit.BadAnswer as error:
        if not role:
            advice = "For another type, put (fighter) or (two-seater) after it."
            raise kit.BadAnswer(f"{error} {advice}") from error
        return [Model(name, kit.Role(role.lower()), count, quality=0)] * count
