"""The kit's suite, for every rule set that is installed."""

from pathlib import Path

import pytest

import opsroom
from opsroom.kit.testing import Suite, Trial
from opsroom.kit.testing.leaks import leaks
from tests.rulesets.trials import TRIALS


class TestEveryRuleSet(Suite):
    trials = TRIALS
    fixtures = Path(__file__).parent


@pytest.mark.thorough
class TestEveryRuleSetThoroughly(Suite):
    trials = TRIALS
    thorough = True


@pytest.mark.usefixtures("toys")
@pytest.mark.parametrize(
    ("trial", "found"),
    [
        (Trial("auction", reveals=("hammer",)), None),
        (Trial("auction"), "blue's journal differs in ['hammer']"),
        (
            Trial("leaky-auction", reveals=("hammer",)),
            "blue's view of lot-1/hammer differs, and no line says why",
        ),
    ],
)
def test_the_search_for_leaks_finds_one_where_there_is_one(trial, found, tmp_path):
    assert next(leaks(trial, tmp_path, 15), None) == found


@pytest.mark.parametrize("trial", TRIALS, ids=str)
def test_the_list_of_missions_is_that_of_the_reports(trial, tmp_path):
    with trial.start(tmp_path / "a.opsroom") as campaign:
        campaign.auto(missions=9)
        reported = {each.number: each.moment for each in opsroom.story(campaign).accounts()}
        assert campaign.missions() == reported != {}
