from contextlib import ExitStack
from itertools import count

import pytest

import opsroom
from tests.rulesets.league.playing import CLUBS, Club


@pytest.fixture
def club(tmp_path):
    """Starts a league by a file in `clubs/` or by a starter, with any entries changed."""
    numbers = count(1)
    with ExitStack() as campaigns:

        def start(rules="Great War league", entries=None, *, dice="real", seed=1, **options):
            starters = opsroom.rules("league").starters
            house = starters[rules] if rules in starters else (CLUBS / f"{rules}.toml").read_text()
            path = tmp_path / f"league-{next(numbers)}.opsroom"
            campaign = opsroom.new(
                "league", path, seed=seed, dice=dice, house=house, options=options
            )
            campaigns.enter_context(campaign).path = path
            if entries:
                campaign.set_entries(
                    {e: {"rows": v} if isinstance(v, list) else v for e, v in entries.items()}
                )
            league = Club(campaign)
            league.answer("players")
            return league

        yield start
