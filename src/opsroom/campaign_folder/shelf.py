"""The one list of the models that a club owns, from which each campaign takes a copy."""

from dataclasses import replace
from pathlib import Path

import tomlkit

from opsroom import rulesets
from opsroom.airwar.missions import shelf
from opsroom.airwar.missions.shelf import COLLECTION, SIDES
from opsroom.airwar.people.rosters import Rosters
from opsroom.campaign_folder.texts import read, write
from opsroom.engine.codec import Json, from_toml
from opsroom.engine.errors import BadFile, BadTable
from opsroom.engine.rules.catalogue_checks import check_catalogue
from opsroom.engine.rules.house_text import with_entries
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.rules.tables import Catalogue

FILE = "Shelf.toml"
EVERY_PERIOD = "*"
_ANY_CAMPAIGNS = Rosters.rulebook.catalogues[COLLECTION]
SHAPE = replace(
    _ANY_CAMPAIGNS,
    note=(
        "Quality, from -3 to 3, counts only where Opsroom resolves a fight. If you play more than"
        " one period, name it, and a new campaign will ask which."
    ),
    key=["side", "name", "period"],
    example=_ANY_CAMPAIGNS.example | {"quality": 0, "period": "any"},
    if_blank=_ANY_CAMPAIGNS.if_blank | {"quality": 0, "period": ""},
)
_QUALITIES = range(-3, 4)


class Shelf:
    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE

    def rows(self) -> list[dict[str, Json]]:
        if not self._path.exists():
            return []
        try:
            return _checked(from_toml(read(self._path)).get("models", []))
        except (ValueError, TypeError, BadTable) as error:
            raise BadFile(f"Mend or delete {self._path}. {error}") from error

    def save(self, rows: list[dict[str, Json]]) -> None:
        write(self._path, tomlkit.dumps({"models": _checked(rows)}))

    def periods(self) -> list[str]:
        return list(dict.fromkeys(row["period"] for row in self.rows() if row["period"]))

    def added_to(self, house: str, ruleset: str, period: str) -> str:
        """Some house rules with a copy of the shelf in them, if the rule set has use for one."""
        printed = rulesets.load(ruleset).rulebook
        if COLLECTION not in printed.catalogues:
            return house
        copy = self.copy_for(printed.catalogues[COLLECTION], period)
        return with_entries(house, {COLLECTION: copy}, printed)

    def copy_for(self, collection: Catalogue, period: str) -> dict[str, Json]:
        """The entry of house rules that gives a rule set the models of a period, or all of them."""
        sides = dict(zip(SIDES, collection.choices["side"], strict=True))
        roles, rows = collection.choices["role"], dict[tuple[str, str], Json]()
        for row in (
            e for e in self.rows() if period == EVERY_PERIOD or e["period"] in ("", period)
        ):
            role = row["role"] if row["role"] in roles else roles[-1]
            own = row | {"side": sides[row["side"]], "role": role, "count": 0}
            own = rows.setdefault((row["side"], row["name"].casefold()), own)
            own["count"] = min(own["count"] + row["count"], shelf.MOST_OF_A_TYPE)
        for side in SIDES:
            # A rule set that prints models of its own draws both sides' aircraft from them.
            if collection.rows and all(side != each for each, _ in rows):
                raise BadTable(
                    "These rules need models for both sides, and the shelf has none that is"
                    f" {side}. Add some to it, or leave the shelf out."
                )
        return {"rows": [{key: row[key] for key in collection.columns} for row in rows.values()]}


def _checked(given: list[dict[str, Json]]) -> list[dict[str, Json]]:
    rows = [SHAPE.if_blank | row for row in given]
    book = Rulebook(catalogues={COLLECTION: replace(SHAPE, rows=rows)})
    check_catalogue(COLLECTION, SHAPE, book)
    for fault in shelf.faults_in(book):
        raise BadTable(fault)
    for number, row in enumerate(rows, start=1):
        if row["quality"] not in _QUALITIES:
            raise BadTable(f"In {COLLECTION}, row {number}: quality is from -3 to 3.")
    return rows
