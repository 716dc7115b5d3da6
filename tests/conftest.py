import gc
from contextlib import ExitStack
from itertools import count
from pathlib import Path

import pytest

import opsroom
from opsroom.kit.testing import every_scripted_die_is_thrown  # noqa: F401


def pytest_collection_finish():
    """Or every collection of garbage would walk all the tests again."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture
def new(tmp_path):
    """`opsroom.new` with a fresh file and a fixed seed. The campaign's `path` is its file."""
    numbers = count(1)
    with ExitStack() as campaigns:

        def start(ruleset, *, seed=1, dice="app", **options):
            path = tmp_path / f"campaign-{next(numbers)}.opsroom"
            campaign = opsroom.new(ruleset, path, seed=seed, dice=dice, options=options)
            campaign.path = path
            return campaigns.enter_context(campaign)

        yield start


@pytest.fixture
def toys(monkeypatch):
    """Installs the rule sets in `plugins/` by their entry points."""
    monkeypatch.syspath_prepend(Path(__file__).with_name("plugins"))
