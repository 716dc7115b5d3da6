"""What changed from each format of the campaign file to the next. Never edit a released step."""

import sqlite3
from collections.abc import Callable

from opsroom.engine.codec import Json
from opsroom.saves.rewriting import edit_each


def _to_format_2(database: sqlite3.Connection) -> None:
    database.execute("ALTER TABLE records ADD joined TEXT NOT NULL DEFAULT '{}'")
    database.execute("ALTER TABLE notes ADD after_answer TEXT")
    database.execute("ALTER TABLE turnings RENAME TO undo_links")
    database.execute("ALTER TABLE undo_links RENAME way TO direction")
    database.execute("ALTER TABLE undo_links RENAME turning TO link")
    database.execute("ALTER TABLE undo_links ADD made TEXT")
    edit_each(database, "undo_links", "link", _rename_the_fields_of)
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


UPGRADES: list[Callable[[sqlite3.Connection], None]] = [_to_format_2]
"""The first takes format 1 to format 2."""
