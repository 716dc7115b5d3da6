"""House rules: TOML that replaces tables, checks, named numbers and catalogues by their ids."""

from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError

from opsroom.engine.codec import Json, adapter, first_fault, from_toml, to_json
from opsroom.engine.errors import BadTable, unknown
from opsroom.engine.rules.journal import Tone
from opsroom.engine.rules.questions import Entries
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.rules.tables import AGAIN, Origin, Printed, Table
from opsroom.engine.rules.umpire import Umpire
from opsroom.engine.ruleset import Action
from opsroom.engine.sheets.boxes import plain

ACTION = "house"
SECTIONS = ("tables", "checks", "numbers", "catalogues")

_LONGEST = 500_000
_CONDITIONS = ("at_least", "at_most", "doubles")
# The rules tell outcomes apart by these words, and pages group entries by their chapters.
_FIXED = ("origin", "chapter", "success", "failure")


def in_force(printed: Rulebook, text: str) -> Rulebook:
    if len(text) > _LONGEST:
        raise BadTable(f"House rules may run to {_LONGEST:,} characters, not {len(text):,}.")
    try:
        given = from_toml(text)
    except ValueError as error:
        raise BadTable(f"The house rules are not TOML: {error}.") from error
    replaced: dict[str, dict[str, Any]] = {section: {} for section in SECTIONS}
    for section, entries in given.items():
        if section not in SECTIONS or not isinstance(entries, dict):
            raise BadTable(_misplaced(section, printed) or unknown("section", section, SECTIONS))
        for name, entry in entries.items():
            known = getattr(printed, section)
            if name not in known:
                raise BadTable(_misplaced(name, printed) or unknown(section[:-1], name, known))
            replaced[section][name] = _replacing(known[name], entry, f"{section}.{name}")
    return printed | Rulebook(**replaced)


def replaced_in(rulebook: Rulebook) -> dict[str, str]:
    """The title of each entry that is the club's own, by its id."""
    entries = (each for section in SECTIONS for each in getattr(rulebook, section).items())
    return {name: entry.title for name, entry in entries if entry.origin is Origin.HOUSE}


def changing() -> Action[Any]:
    def take(state: object, umpire: Umpire, given: Mapping[str, Json]) -> None:
        own = replaced_in(umpire.rulebook)
        template = "From now on the house rules are for {own}" if own else "The house rules end"
        template += ": {why}" if given["why"] else "."
        umpire.say(template, tone=Tone.WARNING, own=list(own.values()), why=given["why"])
        if dropped := [title for name, title in given["until now"].items() if name not in own]:
            template = "The earlier house rules for {dropped} are dropped."
            umpire.say(template, tone=Tone.WARNING, dropped=dropped)

    return Action(ACTION, "Change the house rules", lambda *_: Entries("House"), take, power=True)


def _misplaced(name: str, printed: Rulebook) -> str:
    section = next((each for each in SECTIONS if name in getattr(printed, each)), None)
    return f"{name} is a {section[:-1]}, so it goes under [{section}.{name}]." if section else ""


def _replacing(printed: Printed, given: Json, where: str) -> Printed:
    """The club's entry in place of a printed one. Whatever the club leaves out is as printed."""
    given = given if isinstance(given, dict) else {"value": given}
    was = to_json(printed)
    for key in given:
        if key not in was or key in _FIXED:
            known = (each for each in was if each not in _FIXED)
            raise BadTable(f"In {where}: {unknown('key', key, known)}")
    if given.keys() & _CONDITIONS:
        was = {key: value for key, value in was.items() if key not in _CONDITIONS}
    if isinstance(printed, Table) and isinstance(given.get("rows"), dict):
        given = given | {"rows": _spelt_as_printed(given["rows"], printed)}
    try:
        own = was | {"note": "", "origin": Origin.HOUSE} | given
        return adapter(type(printed)).validate_python(own)
    except ValidationError as error:
        raise BadTable(f"In {where}: {first_fault(error)}.") from error


def _spelt_as_printed(rows: dict[str, Json], printed: Table) -> dict[str, Json]:
    spellings = {plain(str(each)): each for each in (*printed.rows.values(), AGAIN)}
    return {
        totals.replace("\N{EN DASH}", "-"): (
            spellings.get(plain(outcome), outcome) if isinstance(outcome, str) else outcome
        )
        for totals, outcome in rows.items()
    }
