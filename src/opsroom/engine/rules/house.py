"""House rules: TOML that replaces tables, checks, named numbers and catalogues by their ids."""

from typing import Any

from pydantic import ValidationError

from opsroom.engine.codec import Json, adapter, first_fault, from_toml, to_json
from opsroom.engine.errors import BadTable, unknown
from opsroom.engine.rules.rulebook import SECTIONS, Rulebook, cached
from opsroom.engine.rules.tables import AGAIN, Check, Origin, Printed, Table
from opsroom.engine.sheets.boxes import plain
from opsroom.engine.wording import title_of

_LONGEST = 500_000
_CONDITIONS = ("at_least", "at_most", "doubles")
# These say how the rules and the pages use an entry, which a club cannot change.
_FIXED = (
    "origin",
    "chapter",
    "success",
    "failure",
    "set_up_only",
    "modified",
    "key",
    "complete",
    "refers",
    "example",
    "choices",
    "if_blank",
    "single",
)
_ADDABLE: dict[str, type[Printed]] = {"tables": Table, "checks": Check}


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
            if name in (known := getattr(printed, section)):
                replaced[section][name] = _replacing(known[name], entry, f"{section}.{name}")
            else:
                replaced[section][name] = _added(section, name, entry, printed)
    try:
        return printed | Rulebook(**replaced)
    except ValueError as error:
        raise BadTable(f"In the house rules, {error}.") from error


def no_such(section: str, name: str, printed: Rulebook) -> BadTable:
    known = getattr(printed, section)
    return BadTable(_misplaced(name, printed) or unknown(section[:-1], name, known))


@cached
def replaced_in(rulebook: Rulebook) -> dict[str, str]:
    """The title of each entry that is the club's own, by its id."""
    return {name: e.title for name, e in rulebook.entries.items() if e.origin is Origin.HOUSE}


def _misplaced(name: str, printed: Rulebook) -> str:
    section = printed.section_of(name)
    return f"{name} is a {section[:-1]}, so it goes under [{section}.{name}]." if section else ""


def _added(section: str, name: str, given: Json, printed: Rulebook) -> Printed:
    """A table or a check that the club gives whole. Whether any rule wants it is checked apart."""
    is_whole = section in _ADDABLE and isinstance(given, dict) and "dice" in given
    if not is_whole or name in printed.entries:
        raise no_such(section, name, printed)
    return _read(_ADDABLE[section], {"title": title_of(name)} | given, f"{section}.{name}")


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
    return _read(type(printed), was | {"note": ""} | given, where)


def _read(kind: type[Printed], entry: Json, where: str) -> Printed:
    try:
        return adapter(kind).validate_python(entry | {"origin": Origin.HOUSE})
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
