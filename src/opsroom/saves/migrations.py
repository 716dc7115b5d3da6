"""Bringing an older file up to date: first its format, and then what its rule set keeps in it."""

import json
import os
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeAlias

from opsroom.engine.errors import BadFile, UnfitState, Unreadable
from opsroom.engine.ruleset import RuleSet
from opsroom.saves import formats, mentions, rewriting
from opsroom.saves.database import (
    connect,
    damaged,
    expect_only_tables,
    format_version,
    transaction,
    translated,
)
from opsroom.saves.packing import inflate

RulesOf: TypeAlias = Callable[[str], RuleSet[Any]]
"""Gives the rule set with that id."""

FORMAT = len(formats.UPGRADES) + 1


def bring_up_to_date(database: sqlite3.Connection, path: Path, rules_of: RulesOf) -> None:
    """A file that has to change is first copied, as `NAME.opsroom.format-N` or `.version-N`."""
    with transaction(database, path, "DEFERRED"):
        if not _copy_suffix(database, path, rules_of):
            return
    played = path.stat()
    with transaction(database, path, "IMMEDIATE"):
        # Asked again under the lock, since another process may have just done the work.
        if suffix := _copy_suffix(database, path, rules_of):
            with closing(connect(path)) as old, closing(sqlite3.connect(f"{path}{suffix}")) as copy:
                old.backup(copy)
            try:
                _migrate(database, path, rules_of)
            except (LookupError, TypeError, ValueError) as error:
                raise damaged(path) from error
    # The file's date says when it was last played. Only its owner may set it.
    with suppress(PermissionError):
        os.utime(path, ns=(played.st_atime_ns, played.st_mtime_ns))


def _copy_suffix(database: sqlite3.Connection, path: Path, rules_of: RulesOf) -> str:
    """What to add to the name of the copy that is kept, or nothing if the file is up to date."""
    found = format_version(database, path)
    if found < 1:
        raise damaged(path)
    if found > FORMAT:
        raise BadFile(
            f"{path} was saved by a newer release of Opsroom (format {found}; this release reads"
            f" up to {FORMAT}). Upgrade Opsroom to open it."
        )
    expect_only_tables(database, path)
    ruleset, version = _played_with(database, path)
    if version > (latest := rules_of(ruleset).version):
        raise BadFile(
            f"{path} was saved by a newer release of the rule set {ruleset} (version {version};"
            f" this release reads up to {latest}). Upgrade it to open the campaign."
        )
    if found < FORMAT:
        return f".format-{found}"
    return f".version-{version}" if version < latest else ""


def _migrate(database: sqlite3.Connection, path: Path, rules_of: RulesOf) -> None:
    for upgrade in formats.UPGRADES[format_version(database, path) - 1 :]:
        upgrade(database)
    database.execute(f"PRAGMA user_version = {FORMAT}")
    ruleset, version = _played_with(database, path)
    rules = rules_of(ruleset)
    try:
        for migration in rules.migrations[version - 1 :]:
            rewriting.apply(migration, database)
        rewriting.expect_every_state_to_fit(database, rules.state)
    except (UnfitState, AttributeError, LookupError, TypeError, ValueError) as error:
        cause = error if isinstance(error, UnfitState) else repr(error)
        raise BadFile(
            f"{path} cannot be brought up to version {rules.version} of {rules.title} ({cause})."
            " Either the file is damaged, or a migration has a fault. It has been left as it was."
        ) from error
    mentions.rebuild(database)
    rewriting.edit_each(database, "charter", "charter", lambda c: c.update(version=rules.version))


def _played_with(database: sqlite3.Connection, path: Path) -> tuple[str, int]:
    """The id and the version of the campaign's rule set."""
    with translated(path):
        (stored,) = database.execute("SELECT charter FROM charter").fetchone() or [None]
        return _ruleset_in(stored)


@lru_cache(maxsize=16)
def _ruleset_in(stored_charter: bytes) -> tuple[str, int]:
    try:
        charter = json.loads(inflate(stored_charter))
        return str(charter["ruleset"]), max(1, int(charter.get("version", 1)))
    except (LookupError, TypeError, ValueError) as error:
        raise Unreadable from error
