"""How a variant differs from the forecast that it is set beside, by titles that players know."""

import json
from collections.abc import Iterator

from opsroom.engine.codec import Json, from_stored
from opsroom.engine.rules.options import OptionHelp
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.rules.tables import NamedNumber
from opsroom.engine.sheets.entering import as_typed
from opsroom.engine.wording import listed
from opsroom.forecast.scenario import Scenario

_MOST_NAMED = 3


def in_words(base: Scenario, variant: Scenario, options: list[OptionHelp]) -> str:
    told = [*_options(base, variant, options), *_entries(base, variant)]
    if len(told) > _MOST_NAMED + 1:
        told[_MOST_NAMED:] = [f"{len(told) - _MOST_NAMED} more changes"]
    return listed(told) or "no change"


def _options(base: Scenario, variant: Scenario, options: list[OptionHelp]) -> Iterator[str]:
    was, now = json.loads(base.options), json.loads(variant.options)
    for each in (each for each in options if was[each.name] != now[each.name]):
        yield _in_place_of(each.title, was[each.name], now[each.name])


def _entries(base: Scenario, variant: Scenario) -> Iterator[str]:
    if base.rulebook == variant.rulebook:
        return
    old, new = (from_stored(Rulebook, each.rulebook).entries for each in (base, variant))
    for name, entry in {**old, **new}.items():
        was, now = old.get(name), new.get(name)
        if not (isinstance(was, NamedNumber) and isinstance(now, NamedNumber)):
            yield from [f"“{entry.title}” changed"] if was != now else []
        elif was.value != now.value:
            yield _in_place_of(entry.title, was.value, now.value)


def _in_place_of(title: str, was: Json, now: Json) -> str:
    if isinstance(now, bool):
        return f"“{title}” {'on' if now else 'off'}"
    return f"“{title}” at {as_typed(now)} in place of {as_typed(was)}"
