import io
import json
from dataclasses import dataclass

import pytest

from opsroom.cli import main


@dataclass
class Ran:
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.code == 0, self.err
        return json.loads(self.out)


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs a command in an empty folder. Its first argument is split at spaces."""
    monkeypatch.chdir(tmp_path)

    def command(line, *more, typing=(), at_a_keyboard=False):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{each}\n" for each in typing)))
        monkeypatch.setattr("sys.stdin.isatty", lambda: at_a_keyboard)
        with pytest.raises(SystemExit) as stopped:
            main([*line.split(), *more])
        return Ran(stopped.value.code, *capsys.readouterr())

    return command
