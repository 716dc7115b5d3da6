"""The tests that a rule set gets by being registered."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress
from random import Random

import pytest
from jsonschema import Draft202012Validator

import opsroom
from opsroom import rulesets
from opsroom.engine.codec import to_json
from opsroom.engine.rules.dice import seeded_luck
from opsroom.engine.rules.options import read_options
from tests.players import everything, legal_answer, replay, simulate, state_of, stored_state, story
from tests.rulesets.leaks import leaks
from tests.rulesets.regenerate_fixtures import (
    FROZEN,
    PLAYTHROUGHS,
    frozen_save,
    playthrough,
    step_name,
)
from tests.rulesets.trials import TRIALS, Trial, slowly_every_trial

every_trial = pytest.mark.parametrize("trial", TRIALS, ids=str)


def questions_of(campaign, trial):
    """Yields the view at each question until the end, checking what must always hold."""
    rules = rulesets.load(trial.ruleset)
    for _ in range(20_000):
        assert list(rules.faults(state := state_of(campaign))) == []
        if (view := campaign.show()).finished:
            return
        assert view.questions, "There is no way on."
        assert list(rules.oddities(state)) == []
        assert frozen_save(trial.ruleset, step_name(view)).exists(), "Run `make playthroughs`."
        yield view
    pytest.fail("The campaign does not end.")


@every_trial
def test_suggested_play_reaches_the_end(trial, tmp_path):
    with trial.start(tmp_path / "a.opsroom") as campaign:
        for view in questions_of(campaign, trial):
            question = view.questions[0]
            Draft202012Validator(question.schema).validate(question.suggested)
            campaign.answer(question.id, question.suggested, seat=question.seat)
        assert campaign.show().finished


@slowly_every_trial
@pytest.mark.parametrize(
    ("seed", "dice"), [(2, "app"), pytest.param(3, "real", marks=pytest.mark.thorough)]
)
def test_random_legal_play_reaches_the_end(trial, seed, dice, tmp_path):
    rng = Random(seed)
    with trial.start(tmp_path / "a.opsroom", seed=seed, dice=dice) as campaign:
        for view in questions_of(campaign, trial):
            actions = [each for each in view.actions if each.id not in ("amend", "add", "remove")]
            if actions and rng.random() < 0.1:
                action = rng.choice(actions)
                with suppress(opsroom.BadAnswer):
                    campaign.act(action.id, legal_answer(action.form, rng))
            elif view.missions and rng.random() < 0.03:
                campaign.undo()
            else:
                question = rng.choice(view.questions)
                answer = legal_answer(question.form, rng) if rng.random() < 0.8 else "auto"
                Draft202012Validator(question.schema).validate(answer)
                campaign.answer(question.id, answer, seat=question.seat)
        assert campaign.show().finished
        assert replay(campaign)


@every_trial
@pytest.mark.parametrize(
    "seed", [7, *(pytest.param(n, marks=pytest.mark.thorough) for n in (8, 9))]
)
def test_replaying_a_whole_auto_played_campaign_gives_every_stored_state(trial, seed, tmp_path):
    with trial.start(tmp_path / "a.opsroom", seed=seed) as campaign:
        campaign.auto()
        assert replay(campaign) > campaign.show().missions


@slowly_every_trial
@pytest.mark.parametrize("missions", [5, pytest.param(None, marks=pytest.mark.thorough)])
def test_reloading_at_every_question_in_another_process_equals_never_pausing(
    trial, missions, tmp_path
):
    with (
        trial.start(tmp_path / "a.opsroom") as paused,
        trial.start(tmp_path / "b.opsroom") as whole,
    ):
        whole.auto(missions=missions)
        stop = [question.id for question in whole.show().questions]
        command = [sys.executable, "-m", "tests.rulesets.reloading", paused.path, *stop]
        subprocess.run(command, env=os.environ | {"PYTHONHASHSEED": "1917"}, check=True)
        assert everything(paused) == everything(whole)
        assert stored_state(paused) == stored_state(whole)


@every_trial
def test_the_simulating_umpire_reaches_the_same_state_as_the_playing_one(trial, tmp_path):
    rules = rulesets.load(trial.ruleset)
    with trial.start(tmp_path / "a.opsroom", seed=4) as campaign:
        campaign.auto()
        options = read_options(rules.options, trial.options)
        assert to_json(simulate(rules, options, seeded_luck(4))) == stored_state(campaign)


@slowly_every_trial
@pytest.mark.parametrize("questions", [15, pytest.param(50, marks=pytest.mark.thorough)])
def test_undo_and_the_same_answers_in_any_order_give_the_same_result(trial, questions, tmp_path):
    rng = Random(5)
    with trial.start(tmp_path / "a.opsroom") as campaign:
        for view, _ in zip(questions_of(campaign, trial), range(questions), strict=False):
            answers = [(each.id, legal_answer(each.form, rng)) for each in view.questions]
            for question, answer in answers:
                campaign.answer(question, answer)
            first_time = story(campaign), campaign.show().to_json(), stored_state(campaign)
            for _ in answers:
                campaign.undo()
            assert campaign.show().to_json() == view.to_json() | {"can_redo": True}
            for question, answer in reversed(answers):
                campaign.answer(question, answer)
            assert (
                story(campaign),
                campaign.show().to_json(),
                stored_state(campaign),
            ) == first_time


@slowly_every_trial
@pytest.mark.parametrize("forks", [10, pytest.param(60, marks=pytest.mark.thorough)])
def test_another_seats_secret_changes_nothing_that_this_seat_can_fetch(trial, forks, tmp_path):
    assert list(leaks(trial, tmp_path, forks)) == []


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


@every_trial
def test_the_playthrough_is_as_it_was(trial, tmp_path):
    """If the change is meant, run `make playthroughs` and read the diff."""
    kept = (PLAYTHROUGHS / f"{trial}.txt").read_text("utf-8")
    assert playthrough(trial, tmp_path).splitlines() == kept.splitlines()


@pytest.mark.parametrize(
    "frozen", sorted(FROZEN.rglob("*.opsroom")), ids=lambda path: "/".join(path.parts[-3:])
)
def test_a_frozen_save_opens_and_plays_on(frozen, tmp_path):
    with opsroom.open(shutil.copy(frozen, tmp_path)) as campaign:
        before, told = campaign.show(), story(campaign)
        assert step_name(before) == frozen.stem
        campaign.answer(before.questions[0].id, before.questions[0].suggested)
        campaign.auto(missions=2)
        assert set(told) <= set(story(campaign))
        assert replay(campaign)
        assert campaign.show().finished or campaign.show().missions >= before.missions + 2
