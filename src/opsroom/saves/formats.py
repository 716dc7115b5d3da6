"""What changed from each format of the campaign file to the next. Never edit a released step."""

import sqlite3
from collections.abc import Callable

from opsroom.engine.codec import Json
from opsroom.saves.rewriting import edit_each, edit_records


def _to_format_2(database: sqlite3.Connection) -> None:
    database.execute("ALTER TABLE records ADD joined TEXT NOT NULL DEFAULT '{}'")
    database.execute("ALTER TABLE notes ADD after_answer TEXT")
    database.execute("ALTER TABLE turnings RENAME TO undo_links")
    database.execute("ALTER TABLE undo_links RENAME way TO direction")
    database.execute("ALTER TABLE undo_links RENAME turning TO link")
    database.execute("ALTER TABLE undo_links ADD made TEXT")
    database.execute("CREATE TABLE pages (digest TEXT PRIMARY KEY, page BLOB NOT NULL)")
    database.execute("CREATE INDEX records_by_key ON records (key)")
    database.execute("CREATE TABLE pictures (digest TEXT PRIMARY KEY, picture BLOB NOT NULL)")
    database.execute(
        """CREATE TABLE mentions (
        id TEXT, number INTEGER, is_news INTEGER NOT NULL, PRIMARY KEY (id, number)
    ) WITHOUT ROWID"""
    )
    database.execute(
        """CREATE TABLE kills (
        victor TEXT, number INTEGER, victim TEXT, victims_name TEXT NOT NULL,
        PRIMARY KEY (victor, number, victim)
    ) WITHOUT ROWID"""
    )
    database.execute(
        """CREATE TABLE write_ups (
        mission TEXT, seat TEXT, write_up BLOB NOT NULL, PRIMARY KEY (mission, seat)
    )"""
    )
    edit_each(database, "undo_links", "link", _rename_the_fields_of)
    edit_records(database, _say_which_fights_were_modelled)
    edit_records(database, _key_imports_by_box)
    edit_each(database, "charter", "charter", _key_rosters_from_paper_by_box)
    edit_each(database, "records", "record", _restore_the_order_of_allocations)


def _rename_the_fields_of(link: Json) -> None:
    link["direction"] = link.pop("way")
    link["change"] = "the last correction" if link.pop("is_a_correction") else None


def _restore_the_order_of_allocations(record: Json) -> None:
    """Format 1 sorted an allocation for the record. Its line has the order that the rule got."""
    for answer in record["answers"]:
        if answer["asked"]["question"]["kind"] != "allocation":
            continue
        (line,) = (each for each in record["lines"] if each["question"] == answer["asked"]["id"])
        mentions = [word["id"] for word in line["words"] if isinstance(word, dict)]
        # The heading may mention one of them too, so it is his last mention that counts.
        places = {mention: place for place, mention in enumerate(mentions)}
        for ids in answer["given"].values():
            ids.sort(key=lambda each: places.get(each, 0))


def _say_which_fights_were_modelled(record: Json) -> None:
    """Format 1 marked a modelled fight by a detail of each flight, and only to spare its men."""
    for asked in [*record["questions"], *(answer["asked"] for answer in record["answers"])]:
        if asks := asked["question"].get("questionnaire"):
            others = [each for each in asks["of_flights"] if each["id"] != "spared"]
            asked["question"]["engagement"]["spare_pilots"] = others != asks["of_flights"]
            asks["of_flights"] = others
    for answer in record["answers"]:
        if answer["asked"]["question"]["kind"] == "debrief":
            reports = answer["given"]
            if [report for report in reports.values() if report.pop("spared", False)]:
                kept = {subject: report for subject, report in reports.items() if report}
                answer["given"] = kept | {"modelled": True}


def _key_imports_by_box(record: Json) -> None:
    for deed in (each for each in record["deeds"] if each["action"] == "import"):
        deed["given"] = _keyed_by_box(deed["given"])


def _key_rosters_from_paper_by_box(charter: Json) -> None:
    for side in (charter["start"] or {}).values():
        if isinstance(side, dict) and "roster" in side:
            side["roster"] = _keyed_by_box(side["roster"])


def _keyed_by_box(table: Json) -> Json:
    """Format 1 kept cells by heading, for the box of that title or else of the heading's meaning.

    Its sheets had no box for notes or skills, so replaying an import must not now fill one.
    """
    rows, meanings = [], table["meanings"]
    for row in table["rows"]:
        cells = {meanings[heading]: cell for heading, cell in row["cells"].items()}
        cells |= {heading.lower(): cell for heading, cell in row["cells"].items()}
        side = cells.pop("side", table["side"] or "")
        kept = {key: cell for key, cell in cells.items() if key not in ("notes", "skills")}
        rows.append({"where": row["where"], "cells": kept, "side": side})
    return {"rows": rows, "seat": table["seat"], "are_news": True}


UPGRADES: list[Callable[[sqlite3.Connection], None]] = [_to_format_2]
"""The first takes format 1 to format 2."""
