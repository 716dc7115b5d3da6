"""The Squadron History of a team that is taken up from paper."""

import re
from typing import Any

from opsroom import kit

from .state import SEASONS_BY_NAME, Entry, Issue, Team
from .tables.vintage import Chart

_ENTRY = re.compile(r"(.+?)(?: (fighter|two-seater|bomber)s?)?: ?(.+)", re.IGNORECASE)
_HINT = "Such as Spring 1918: Camel; Spring 1917 two-seaters: R.E.8"


def history_box(team: Team, rulebook: kit.Rulebook) -> list[kit.Box[Any]]:
    def read(text: str) -> list[Entry]:
        return [_entry(part, team, rulebook) for part in kit.parts_of(text)]

    shown = "; ".join(
        f"{each.season.called} {each.role}s: {' and '.join(each.main_types)}"
        for each in team.history.entries
    )
    kept = kit.Slot.of(team.history, "entries")
    return [kit.Box("History", shown or "none", kept, read, hint=_HINT)]


def _entry(text: str, team: Team, rulebook: kit.Rulebook) -> Entry:
    """A season's type, or the two types of a mixed squadron. They are fighters by default."""
    match = _ENTRY.fullmatch(text)
    if not match or len(types := match[3].split(" and ")) > 2:
        raise kit.BadAnswer(f"{text!r} is not a season, a colon and one or two types. {_HINT}.")
    season = SEASONS_BY_NAME[kit.meant("season", match[1], SEASONS_BY_NAME)]
    role = kit.Role((match[2] or kit.Role.FIGHTER).lower())
    in_service = Chart(team.nation, role, season).types(rulebook)
    what = f"{role} of {season.called} called"
    halves = [Issue(kit.meant(what, each, in_service), "from paper") for each in types]
    return Entry(role, season, mission=0, halves=halves)
