"""Copying a campaign's file safely, even while it is being played or just after a crash."""

import secrets
import sqlite3
from contextlib import closing
from pathlib import Path

from opsroom.saves.database import connect, damaged, format_version, transaction, translated
from opsroom.saves.rewriting import edit_each


def copy_whole(source: Path, target: Path) -> None:
    """Copy the campaign as of its last finished transaction, and refuse one that is damaged."""
    with (
        translated(source),
        closing(connect(source)) as database,
        closing(sqlite3.connect(target)) as copy,
    ):
        format_version(database, source)
        database.backup(copy)
        if copy.execute("PRAGMA quick_check").fetchone() != ("ok",):
            raise damaged(source)


def give_a_new_fingerprint(path: Path) -> None:
    """Make a copy into a campaign of its own, which the original's links do not open."""
    with closing(connect(path)) as database, transaction(database, path, "IMMEDIATE"):
        own = {"fingerprint": secrets.token_hex(16)}
        edit_each(database, "charter", "charter", lambda charter: charter.update(own))
