"""The server as a process of its own."""

import subprocess
import sys
from contextlib import contextmanager
from itertools import takewhile

OPSROOM = [sys.executable, "-m", "opsroom"]


@contextmanager
def started(program, folder, *more, port=0):
    """Gives what it printed. It is killed at the end, as by a power cut."""
    command = [*program, "serve", "--no-browser", "--port", str(port), "--dir", folder, *more]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield "".join(takewhile(lambda line: not line.startswith("Press"), process.stdout))
        finally:
            process.kill()
