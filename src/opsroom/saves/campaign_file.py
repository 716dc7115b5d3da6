"""The archive that campaigns are kept in: compressed JSON in one SQLite file."""

import json
import sqlite3
import sys
from collections.abc import Collection, Generator, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from datetime import UTC, datetime
from functools import lru_cache
from hashlib import blake2b
from itertools import accumulate, chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from opsroom.engine.codec import from_stored
from opsroom.engine.errors import BadFile, NotAllowed, Unreadable
from opsroom.engine.play.archive import (
    Bookmark,
    Change,
    Departure,
    Direction,
    Kill,
    Milestone,
    Stored,
    UndoLink,
)
from opsroom.engine.play.records import Answer, Charter, Position, Record
from opsroom.engine.play.write_ups import WriteUp
from opsroom.engine.rules.journal import Line
from opsroom.saves import kills, mentions, notes, states, write_ups
from opsroom.saves.database import (
    APPLICATION_ID,
    TABLES,
    connect,
    expect_only_tables,
    file_version,
    format_version,
    transaction,
    translated,
)
from opsroom.saves.migrations import FORMAT, RulesOf, bring_up_to_date
from opsroom.saves.packing import inflate, pack, unpack
from opsroom.saves.state_pages import StatePages
from opsroom.saves.stored import at_a_table, in_order, record_in

SUFFIX = ".opsroom"

_STATES_TO_A_BASE = 30
_MOST_UNPACKED = 200_000_000
_TIP = "SELECT number, depth, base FROM records WHERE live = 1 ORDER BY depth DESC LIMIT 1"
_LINE = """WITH RECURSIVE line (number) AS (
    SELECT ? UNION SELECT parent FROM line JOIN records USING (number) WHERE parent
)"""
_LATEST_LINK = (
    "FROM undo_links WHERE direction = ? AND origin = ? AND NOT taken ORDER BY number DESC LIMIT 1"
)


def is_a_campaign(path: Path) -> bool:
    """Whether a file is a campaign, by its name or by what is in it."""
    with suppress(BadFile), closing(connect(path)) as database:
        return format_version(database, path) > 0
    return path.suffix == SUFFIX


def expect_a_fair_size(path: Path) -> None:
    """Refuse a stranger's file whose records are too large for one page to unpack them all."""
    stored = "SELECT record FROM records UNION ALL SELECT record FROM notes"
    with closing(connect(path)) as database, translated(path):
        format_version(database, path)
        expect_only_tables(database, path)
        sizes = accumulate(len(inflate(record)) for (record,) in database.execute(stored))
        if any(size > _MOST_UNPACKED for size in sizes):
            raise BadFile(f"{path} unpacks to far more than any campaign.")


class CampaignFile:
    """See `Archive` for what each method promises."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._database = connect(path)
        self._pages = StatePages(self._database)
        self._at_the_tip: Position | None = None
        """The last position, which all parts of a call ask for. Each transaction reads it anew."""

    @staticmethod
    @contextmanager
    def creating(path: Path, charter: Charter) -> Iterator["CampaignFile"]:
        """A new file, inside its first transaction. If that fails, no file is left."""
        try:
            path.touch(exist_ok=False)
        except FileExistsError as error:
            raise BadFile(f"{path} already exists. Choose another name.") from error
        except OSError as error:
            raise BadFile(f"Cannot make {path}: {error.strerror}.") from error
        with ExitStack() as on_failure:
            on_failure.callback(path.unlink)
            file = on_failure.enter_context(closing(CampaignFile(path)))
            with file.writing():
                file._lay_out(charter)
                yield file
            on_failure.pop_all()

    @staticmethod
    @contextmanager
    def opening(path: Path, rules_of: RulesOf) -> Iterator["CampaignFile"]:
        """An existing file, brought up to date. It is closed again only if the block fails."""
        with ExitStack() as on_failure:
            file = on_failure.enter_context(closing(CampaignFile(path)))
            bring_up_to_date(file._database, path, rules_of)
            with file.reading():
                yield file
            on_failure.pop_all()

    def _lay_out(self, charter: Charter) -> None:
        self._database.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        self._database.execute(f"PRAGMA user_version = {FORMAT}")
        for statement in TABLES:
            self._database.execute(statement)
        self._database.execute("INSERT INTO charter VALUES (?)", (pack(charter),))

    def reading(self) -> AbstractContextManager[None]:
        if self._database.in_transaction:
            return translated(self._path)
        self._at_the_tip = None
        return transaction(self._database, self._path, "DEFERRED")

    @contextmanager
    def writing(self, *, keep: bool = True) -> Iterator[None]:
        if self._database.in_transaction:
            raise NotAllowed("No move can be made or tried inside a `reading` block.")
        self._at_the_tip = None
        with transaction(self._database, self._path, "IMMEDIATE"):
            yield
            if not keep:
                self._database.rollback()

    def close(self) -> None:
        self._database.close()

    def charter(self) -> Charter:
        return _charter(self._one("SELECT charter FROM charter")[0])

    def copy(self) -> bytes:
        # Opening the file a second time, to read its bytes, would drop SQLite's locks on it.
        with TemporaryDirectory() as folder, translated(self._path):
            with closing(sqlite3.connect(path := Path(folder, "copy"))) as copy:
                self._database.backup(copy)
            return path.read_bytes()

    def position(self, number: int | None = None) -> Position:
        if number:
            return self._position_after(number)
        if not (self._at_the_tip and self._database.in_transaction):
            self._at_the_tip = self._position_after(self._tip())
        return self._at_the_tip

    def _position_after(self, number: int) -> Position:
        stored, base, step, key, missions, score, house, joined = self._one(
            "SELECT state, base, next_step, next_key, missions, score, text, joined"
            " FROM records JOIN houses USING (house) WHERE number = ?",
            number,
        )
        unpacked = states.unpacked(stored, self._whole_state(base))
        state = self._pages.shared_snapshot(unpacked, file_version(self._path))
        score, joined = from_stored(dict, score), from_stored(dict, joined)
        return Position(state, step, key, missions, score, house, joined)

    def positions_backwards(self) -> Iterator[Position]:
        return map(self.position, reversed(self.contents()))

    def _whole_state(self, number: int | None) -> bytes | None:
        return (
            self._one("SELECT state FROM records WHERE number = ?", number)[0] if number else None
        )

    def open_step(self) -> Record | None:
        row = self._any("SELECT record FROM open_step")
        return record_in(row[0]) if row else None

    def set_open_step(self, record: Record | None) -> None:
        self._database.execute("DELETE FROM open_step")
        if record:
            self._database.execute("INSERT INTO open_step VALUES (?)", (pack(record),))

    def append(self, record: Record, position: Position) -> None:
        parent, depth, base = self._any(_TIP) or (None, -1, None)
        self._pages.keep(position.state, after=self.position().state if parent else None)
        base = None if depth % _STATES_TO_A_BASE == 0 else base or parent
        self._database.execute("INSERT OR IGNORE INTO houses (text) VALUES (?)", (position.house,))
        (house,) = self._one("SELECT house FROM houses WHERE text = ?", position.house)
        row = {
            "parent": parent,
            "depth": depth + 1,
            "key": record.key,
            "last_move": record.last_move,
            "next_step": position.step,
            "next_key": position.key,
            "missions": position.missions,
            "score": json.dumps(position.score),
            "house": house,
            "joined": json.dumps(position.joined),
            "record": pack(record),
            "base": base,
            "state": states.packed(position.state.json, self._whole_state(base)),
        }
        insert = f"INSERT INTO records ({', '.join(row)}) VALUES (:{', :'.join(row)})"
        number = self._database.execute(insert, row).lastrowid
        self._at_the_tip = position
        self._database.executemany(
            "INSERT INTO answers VALUES (?, ?)",
            [(answer.asked.id, number) for answer in record.answers],
        )
        mentions.add(self._database, number, record.lines)
        kills.add(self._database, number, record.lines)

    def note(self, *lines: Line) -> None:
        notes.add(self._database, lines, self._depth(), self.open_step())

    def history(self, since: int) -> Iterator[tuple[Position, Record, Position]]:
        after = self.position(self.before(since).tip)
        for number, stored in self._since(since):
            before, after = after, self.position(number)
            yield before, record_in(stored), after

    def records(self, since: int) -> list[Record]:
        return [record_in(stored) for _, stored in self._since(since)]

    def records_with(self, key: str) -> list[Record]:
        rows = self._database.execute("SELECT record FROM records WHERE key = ? AND +live", (key,))
        return [record_in(stored) for (stored,) in rows]

    def stored(self, *, backwards: bool = False) -> Generator[Stored, None, None]:
        return in_order(self._database, backwards=backwards)

    def stored_at(self, table: str) -> list[Stored]:
        return at_a_table(self._database, table)

    def kills_by(self, victors: Collection[str], before: int) -> list[Kill]:
        return kills.scored_by(self._database, victors, before)

    def _since(self, number: int) -> list[tuple[int, bytes]]:
        query = "SELECT number, record FROM records WHERE number >= ? AND +live ORDER BY number"
        return self._database.execute(query, (number,)).fetchall()

    def record(self, number: int) -> Record:
        return record_in(self._one("SELECT record FROM records WHERE number = ?", number)[0])

    def journal_backwards(self) -> Generator[Record, None, None]:
        open_step = self.open_step()
        latest = [(self._depth() + 1, open_step)] if open_step else []
        query = "SELECT depth, record FROM records WHERE live = 1 ORDER BY depth DESC"
        with closing(self._database.execute(query)) as rows:
            finished = ((depth, record_in(stored)) for depth, stored in rows)
            yield from notes.woven_in(self._database, chain(latest, finished))

    def mentioning_backwards(self, id_: str, *, brief: bool) -> Generator[Record, None, None]:
        if open_step := self.open_step():
            yield open_step
        yield from mentions.records_backwards(self._database, id_, brief=brief)

    def contents(self, bookmark: Bookmark | None = None) -> dict[int, str]:
        query = f"{_LINE} SELECT number, key FROM line JOIN records USING (number) ORDER BY number"
        return dict(self._database.execute(query, (bookmark.tip if bookmark else self._tip(),)))

    def last_move(self, below: int | None = None) -> tuple[int, int]:
        row = self._any(
            "SELECT last_move, number FROM records WHERE live = 1 AND last_move > 0"
            " AND last_move < ? ORDER BY last_move DESC, number LIMIT 1",
            below or sys.maxsize,
        )
        return row or (0, 0)

    def milestones(self) -> list[Milestone]:
        rows = self._database.execute(
            "SELECT missions, key, score, min(number) FROM records WHERE live = 1 GROUP BY missions"
        )
        return [Milestone(used, key, from_stored(dict, score)) for used, key, score, _ in rows]

    def absent(self) -> list[str]:
        return [seat for (seat,) in self._database.execute("SELECT seat FROM absent")]

    def set_absent(self, seat: str, absent: bool) -> None:
        change = "INSERT INTO absent VALUES (?)" if absent else "DELETE FROM absent WHERE seat = ?"
        self._database.execute(change, (seat,))

    def keep_picture(self, picture: bytes) -> str:
        digest = blake2b(picture, digest_size=16).hexdigest()
        self._database.execute("INSERT OR IGNORE INTO pictures VALUES (?, ?)", (digest, picture))
        return digest

    def picture(self, digest: str) -> bytes:
        return bytes(self._one("SELECT picture FROM pictures WHERE digest = ?", digest)[0])

    def write_ups(self) -> list[WriteUp]:
        return write_ups.every(self._database)

    def keep_write_up(self, write_up: WriteUp) -> None:
        write_ups.keep(self._database, write_up)

    def answer(self, question_id: str) -> tuple[int, Answer] | None:
        row = self._any(
            "SELECT number, record FROM answers JOIN records USING (number)"
            " WHERE question = ? AND +live",
            question_id,
        )
        answers = record_in(row[1]).answers if row else []
        return next(((row[0], each) for each in answers if each.asked.id == question_id), None)

    def bookmark(self) -> Bookmark:
        return Bookmark(self._tip(), self.open_step())

    def before(self, number: int | None) -> Bookmark:
        if number is None:
            return Bookmark(self._tip())
        return Bookmark(self._one("SELECT parent FROM records WHERE number = ?", number)[0])

    def go_to(self, bookmark: Bookmark, *, correcting: bool = False) -> None:
        if not correcting:
            fork = f"{_LINE} SELECT max(depth) FROM line JOIN records USING (number) WHERE live"
            notes.carry_along(self._database, self._one(fork, bookmark.tip)[0])
        self._database.execute(
            f"{_LINE} UPDATE records SET live = NOT live WHERE live != (number IN line)",
            (bookmark.tip,),
        )
        self._at_the_tip = None
        self.set_open_step(bookmark.open_step)

    def departures(self) -> list[Departure]:
        query = "SELECT number, made, link FROM undo_links ORDER BY number DESC"
        return [
            Departure(number, made and datetime.fromisoformat(made), unpack(UndoLink, stored))
            for number, made, stored in self._database.execute(query).fetchall()
        ]

    def add_link(self, link: UndoLink) -> None:
        now = datetime.now(UTC).isoformat(timespec="seconds")
        self._database.execute(
            "INSERT INTO undo_links (direction, origin, link, made) VALUES (?, ?, ?, ?)",
            (link.direction, _digest(self.bookmark()), pack(link), now),
        )

    def link(self, direction: Direction, at: Bookmark) -> UndoLink | None:
        row = self._any(f"SELECT link {_LATEST_LINK}", direction, _digest(at))
        return unpack(UndoLink, row[0]) if row else None

    def follow_link(self, direction: Direction) -> UndoLink | None:
        if link := self.link(direction, here := self.bookmark()):
            self._database.execute(
                f"UPDATE undo_links SET taken = 1 WHERE number = (SELECT number {_LATEST_LINK})",
                (direction, _digest(here)),
            )
            self.go_to(link.to, correcting=link.change is Change.CORRECTION)
        return link

    def _tip(self) -> int:
        return int(self._one(_TIP)[0])

    def _depth(self) -> int:
        return int(self._one(_TIP)[1])

    def _one(self, query: str, *values: object) -> Any:
        if (row := self._any(query, *values)) is None:
            raise Unreadable
        return row

    def _any(self, query: str, *values: object) -> Any:
        return self._database.execute(query, values).fetchone()


@lru_cache(maxsize=16)
def _charter(stored: bytes) -> Charter:
    """The web app opens a file for every request, and checking its tables takes longest."""
    return unpack(Charter, stored)


def _digest(bookmark: Bookmark) -> str:
    """A bookmark's digest, made of what migrations leave alone so that redo outlasts one."""
    step = bookmark.open_step or Record("")
    moves = [(each.asked.id, each.given) for each in step.answers], [d.move for d in step.deeds]
    return blake2b(json.dumps([bookmark.tip, moves]).encode(), digest_size=16).hexdigest()
