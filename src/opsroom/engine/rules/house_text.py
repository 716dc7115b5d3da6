"""Changing single entries in the text of some house rules, and leaving the rest as written."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from opsroom.engine.codec import Json
from opsroom.engine.errors import BadTable, unknown
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.ruleset import RuleSet

Changes = Mapping[str, Json]
"""By id, an entry as it would stand in house rules; or None, for the entry as printed."""


@dataclass(frozen=True)
class Draft:
    """Some house rules that are to be edited."""

    rules: RuleSet[Any]
    printed: Rulebook
    text: str
    book: Rulebook
    """The entries that they give, as people are shown them."""


def with_entries(text: str, changes: Changes, printed: Rulebook) -> str:
    """The new text, which has yet to be checked."""
    # Imported here, because most commands write no TOML and it is slow to load.
    import tomlkit

    try:
        document: Any = tomlkit.parse(text.removeprefix("\ufeff"))
        for name, entry in changes.items():
            written = next((each for each in document if name in document[each]), None)
            section = written or printed.section_of(name) or _section_for(name, entry, printed)
            if written:
                del document[section][name]
            if entry is not None:
                document.setdefault(section, tomlkit.table())[name] = entry
            elif section in document and not document[section]:
                del document[section]
        return tomlkit.dumps(document) if document else ""
    except (TypeError, ValueError) as error:
        raise BadTable(f"That cannot be written in house rules: {error}.") from error


def _section_for(name: str, entry: Json, printed: Rulebook) -> str:
    """Only a table or a check can be added, and it must come whole."""
    if not (isinstance(entry, dict) and "dice" in entry):
        raise BadTable(unknown("entry", name, printed.entries))
    return "checks" if entry.keys() & {"at_least", "at_most", "doubles"} else "tables"
