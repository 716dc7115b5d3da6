"""The archive that campaigns are kept in: compressed JSON in one SQLite file."""

import json
import zlib
from collections.abc import Generator, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

from opsroom.engine.codec import adapter, to_bytes
from opsroom.engine.errors import BadFile
from opsroom.engine.records import Answer, Charter, Position, Record
from opsroom.saves.database import APPLICATION_ID, TABLES, connect, transaction
from opsroom.saves.migrations import bring_up_to_date, current_format

T = TypeVar("T")

SUFFIX = ".opsroom"


class CampaignFile:
    """See `Archive` for what each method promises."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._database = connect(path)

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
    def opening(path: Path) -> Iterator["CampaignFile"]:
        """An existing file, brought up to date. It is closed again only if the block fails."""
        with ExitStack() as on_failure:
            file = on_failure.enter_context(closing(CampaignFile(path)))
            bring_up_to_date(file._database, path)
            with file.reading():
                yield file
            on_failure.pop_all()

    def _lay_out(self, charter: Charter) -> None:
        self._database.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        self._database.execute(f"PRAGMA user_version = {current_format()}")
        for statement in TABLES:
            self._database.execute(statement)
        self._database.execute("INSERT INTO charter VALUES (?)", (_pack(charter),))

    def reading(self) -> AbstractContextManager[None]:
        return transaction(self._database, self._path, "DEFERRED")

    def writing(self) -> AbstractContextManager[None]:
        return transaction(self._database, self._path, "IMMEDIATE")

    def close(self) -> None:
        self._database.close()

    def charter(self) -> Charter:
        return _charter(self._database.execute("SELECT charter FROM charter").fetchone()[0])

    def position(self) -> Position:
        state, step, missions, score = self._database.execute(
            "SELECT state, next_step, missions, score FROM records"
            " WHERE NOT undone AND state IS NOT NULL ORDER BY number DESC LIMIT 1"
        ).fetchone()
        return Position(zlib.decompress(state), step, missions, json.loads(score))

    def open_step(self) -> Record | None:
        row = self._database.execute("SELECT record FROM open_step").fetchone()
        return _unpack(Record, row[0]) if row else None

    def set_open_step(self, record: Record | None) -> None:
        self._database.execute("DELETE FROM open_step")
        if record:
            self._database.execute("INSERT INTO open_step VALUES (?)", (_pack(record),))

    def append(self, record: Record, position: Position | None) -> None:
        number = self._insert(record, position, undone=False)
        self._database.executemany(
            "INSERT INTO answers VALUES (?, ?)",
            [(answer.asked.id, number) for answer in record.answers],
        )

    def _insert(self, record: Record, position: Position | None, *, undone: bool) -> int | None:
        step = missions = score = state = None
        if position:
            step, missions = position.step, position.missions
            score, state = json.dumps(position.score), zlib.compress(position.state)
        return self._database.execute(
            "INSERT INTO records VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
            (record.key, record.last_move, undone, step, missions, score, _pack(record), state),
        ).lastrowid

    def records(self, since: int) -> list[Record]:
        query = "SELECT record FROM records WHERE NOT undone AND number >= ? ORDER BY number"
        return [_unpack(Record, stored) for (stored,) in self._database.execute(query, (since,))]

    def newest_first(self) -> Generator[Record, None, None]:
        if open_step := self.open_step():
            yield open_step
        query = "SELECT record FROM records WHERE NOT undone ORDER BY number DESC"
        with closing(self._database.execute(query)) as rows:
            yield from (_unpack(Record, stored) for (stored,) in rows)

    def contents(self) -> list[tuple[int, str]]:
        return self._database.execute(
            "SELECT number, key FROM records WHERE NOT undone AND state IS NOT NULL ORDER BY number"
        ).fetchall()

    def last_move(self) -> tuple[int, int]:
        row = self._database.execute(
            "SELECT last_move, number FROM records WHERE undone = 0 AND last_move > 0"
            " ORDER BY last_move DESC, number LIMIT 1"
        ).fetchone()
        return row or (0, 0)

    def scores(self) -> dict[int, dict[str, int]]:
        rows = self._database.execute(
            "SELECT missions, score, min(number) FROM records"
            " WHERE NOT undone AND missions IS NOT NULL GROUP BY missions"
        )
        return {missions: json.loads(score) for missions, score, _ in rows}

    def absent(self) -> list[str]:
        return [seat for (seat,) in self._database.execute("SELECT seat FROM absent")]

    def set_absent(self, seat: str, absent: bool) -> None:
        change = "INSERT INTO absent VALUES (?)" if absent else "DELETE FROM absent WHERE seat = ?"
        self._database.execute(change, (seat,))

    def answer(self, question_id: str) -> Answer | None:
        row = self._database.execute(
            "SELECT record FROM answers JOIN records USING (number)"
            " WHERE question = ? AND NOT undone",
            (question_id,),
        ).fetchone()
        answers = _unpack(Record, row[0]).answers if row else []
        return next((answer for answer in answers if answer.asked.id == question_id), None)

    def undo(self, since: int | None) -> None:
        if open_step := self.open_step():
            self._insert(open_step, None, undone=True)
            self.set_open_step(None)
        if since is not None:
            self._database.execute(
                "UPDATE records SET undone = 1 WHERE number >= ? AND state IS NOT NULL", (since,)
            )


@lru_cache(maxsize=16)
def _charter(stored: bytes) -> Charter:
    """The web app opens a file for every request, and checking its tables takes longest."""
    return _unpack(Charter, stored)


def _pack(value: object) -> bytes:
    return zlib.compress(to_bytes(value))


def _unpack(shape: type[T], stored: bytes) -> T:
    return adapter(shape).validate_json(zlib.decompress(stored))
