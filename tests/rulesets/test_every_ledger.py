"""The umpire's pen, tried at random on every rule set."""

from contextlib import suppress
from random import Random

import pytest

import opsroom
from opsroom import rulesets
from tests.players import answer_next, legal_answer, scribble, state_of, stored_state, story
from tests.rulesets.trials import slowly_every_trial

seeds = pytest.mark.parametrize(
    "seed", [0, *(pytest.param(seed, marks=pytest.mark.thorough) for seed in range(1, 6))]
)


@slowly_every_trial
@seeds
def test_whatever_amendments_are_allowed_leave_a_campaign_that_plays_on(trial, seed, tmp_path):
    rng, faults = Random(seed), rulesets.load(trial.ruleset).faults
    with trial.start(tmp_path / "a.opsroom", seed=seed) as campaign:
        campaign.auto(missions=1)
        for _ in range(25):
            for _ in range(3):
                with suppress(opsroom.BadAnswer):
                    scribble(campaign, rng)
            if not campaign.show().finished:
                answer_next(campaign)
            assert list(faults(state_of(campaign))) == []
        assert sum("The umpire amends" in line for line in story(campaign)) > 10


@slowly_every_trial
@pytest.mark.parametrize("kind", ["csv", pytest.param("xlsx", marks=pytest.mark.thorough)])
def test_an_exported_roster_imports_again_unchanged(trial, kind, tmp_path):
    with (
        trial.start(tmp_path / "a.opsroom") as played,
        trial.start(tmp_path / "b.opsroom") as fresh,
    ):
        played.auto(missions=5)
        # What is owed when a roster is exported would count as made when it is imported.
        while str(played.show().step).endswith("experience"):
            answer_next(played)
        exported, before = opsroom.export(played, kind), played.path.read_bytes()
        opsroom.import_roster(played, exported)
        assert played.path.read_bytes() == before
        opsroom.import_roster(fresh, exported)
        rows = (set(opsroom.export(each, "csv").splitlines()) for each in (played, fresh))
        assert next(rows) - next(rows) == set()


@slowly_every_trial
@seeds
def test_any_correction_is_refused_whole_or_made_and_can_be_undone(trial, seed, tmp_path):
    rng, faults, made = Random(seed), rulesets.load(trial.ruleset).faults, 0
    with trial.start(tmp_path / "a.opsroom", seed=seed) as campaign:
        campaign.auto(missions=3)
        before = story(campaign), stored_state(campaign)
        lines = [entry for entry in campaign.log() if entry.question or entry.roll]
        for entry in [*rng.sample(lines, 8), *lines[-6:]]:
            with suppress(opsroom.CannotCorrect, opsroom.BadAnswer):
                if entry.roll:
                    outcome = rng.choice(campaign.roll(entry.roll.id).outcomes)
                    campaign.overrule(entry.roll.id, outcome, why="at random")
                else:
                    answer = legal_answer(campaign.question(entry.question).form, rng)
                    campaign.correct(entry.question, answer, why="at random")
                made += 1
                assert list(faults(state_of(campaign))) == []
                assert campaign.show().questions or campaign.show().finished
                campaign.undo()
            assert (story(campaign), stored_state(campaign)) == before
        assert made
