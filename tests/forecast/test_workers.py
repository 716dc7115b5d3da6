import subprocess
import sys

import pytest

PARENT = """
import multiprocessing, os, sys
from opsroom.forecast.workers import processes

with processes(2, multiprocessing.get_context(sys.argv[1])) as pool:
    print(pool.submit(abs, -1).result(), flush=True)
    os._exit(0)
"""


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_workers_end_with_a_program_that_is_killed(method):
    # The workers hold their parent's output open, so it can be read to its end only once they go.
    command = [sys.executable, "-c", PARENT, method]
    assert subprocess.run(command, capture_output=True, timeout=60).stdout == b"1\n"
