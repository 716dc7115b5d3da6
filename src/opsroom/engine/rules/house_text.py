"""Changing single entries in the text of some house rules, and leaving the rest as written."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from opsroom.engine.codec import Json, from_toml
from opsroom.engine.errors import BadTable, unknown
from opsroom.engine.rules.catalogue_checks import check_catalogue
from opsroom.engine.rules.house import in_force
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

    def edited(self, changes: Changes) -> str:
        """The text with some entries changed, and whatever the rule set changes with them."""
        text = with_entries(self.text, changes, self.printed)
        book = in_force(self.printed, text)
        for name in (each for each in changes if each in self.rules.rulebook.catalogues):
            check_catalogue(name, self.rules.rulebook.catalogues[name], book)
        wanted = [each.partition(".")[2] for each in self.rules.may_add(book)]
        # An added table goes with the row that called for it.
        added = (each for each in self.book.entries if each not in self.printed.entries)
        more = {
            **{e: None for e in added if e not in wanted},
            **self.rules.consequences(self.book, book),
        }
        return with_entries(text, more, self.printed) if more else text


def with_entries(text: str, changes: Changes, printed: Rulebook) -> str:
    """The new text, which has yet to be checked. Its comments stay, if they can."""
    # Imported here, because most commands write no TOML and it is slow to load.
    import tomlkit

    try:
        meant = _changed(from_toml(text), changes, printed)
        in_place = tomlkit.dumps(_changed(tomlkit.parse(text.lstrip("\ufeff")), changes, printed))
        # Among dotted keys, tomlkit can put a new table where it swallows those that follow.
        with suppress(ValueError):
            if meant and from_toml(in_place) == meant:
                return in_place
        return tomlkit.dumps(meant)
    except (TypeError, ValueError) as error:
        raise BadTable(f"That cannot be written in house rules: {error}.") from error


def _changed(document: Any, changes: Changes, printed: Rulebook) -> Any:
    for name, entry in changes.items():
        written = next((each for each in document if name in document[each]), None)
        section = written or printed.section_of(name) or _section_for(name, entry, printed)
        was = document[section].pop(name) if written else None
        if isinstance(entry, dict) and isinstance(was, dict):
            entry = {key: str(was[key]) for key in ("title", "note") if key in was} | entry
        if entry is not None:
            document.setdefault(section, {})
            document[section][name] = entry
        elif section in document and not document[section]:
            del document[section]
    return document


def _section_for(name: str, entry: Json, printed: Rulebook) -> str:
    """Only a table or a check can be added, and it must come whole."""
    if not (isinstance(entry, dict) and "dice" in entry):
        raise BadTable(unknown("entry", name, printed.entries))
    return "checks" if entry.keys() & {"at_least", "at_most", "doubles"} else "tables"
