"""The tests that every rule set gets."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from random import Random
from typing import ClassVar

import pytest
from jsonschema import Draft202012Validator

from opsroom import api
from opsroom.airwar.people.rosters import Rosters
from opsroom.engine.campaign import Campaign
from opsroom.engine.codec import Json, to_json
from opsroom.engine.errors import BadAnswer, CannotCorrect
from opsroom.engine.play.view import View
from opsroom.engine.rules.options import read_options
from opsroom.kit.testing import club
from opsroom.kit.testing.at_random import legal_answer, scribble
from opsroom.kit.testing.fixtures import Fixtures, playthrough, step_name
from opsroom.kit.testing.inspecting import (
    answer_next,
    everything,
    forecast_with_the_dice_of,
    replay,
    state_of,
    stored_state,
    story,
)
from opsroom.kit.testing.leaks import leaks
from opsroom.kit.testing.proofreading import indiscretions, slips
from opsroom.kit.testing.trials import Trial

_MOST_QUESTIONS = 20_000
_REWRITE = "If the change is meant, call the suite's `write_fixtures` and read the diff."


class Suite:
    """Subclass this under a name that pytest collects, and give it some `trials`.

    A test that takes `slow_trial` is a slow one, and passes over trials marked `further`.
    """

    trials: ClassVar[Sequence[Trial]]
    fixtures: ClassVar[Path | None] = None
    """The folder for playthroughs and frozen saves. Without one, their tests are not made."""
    thorough: ClassVar[bool] = False
    """Whether to play for longer and with more seeds."""

    @classmethod
    def write_fixtures(cls) -> None:
        """Rewrites the playthroughs, and adds any missing frozen save. None is ever replaced."""
        assert cls.fixtures, "The suite needs a folder for its `fixtures`."
        for trial in cls.trials:
            Fixtures(cls.fixtures).write(trial)

    def __init_subclass__(cls) -> None:
        if cls.fixtures is None:
            for test in (
                "test_the_playthrough_is_as_it_was",
                "test_a_frozen_save_opens_and_plays_on",
            ):
                setattr(cls, test, None)

    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> None:
        saves = Fixtures(self.fixtures).frozen_saves() if self.fixtures else []
        cases: dict[str, dict[str, object]] = {
            "trial": {str(each): each for each in self.trials},
            "slow_trial": {str(e): e for e in self.trials if self.thorough or not e.further},
            "frozen": {"/".join(each.parts[-3:]): each for each in saves},
            "seed": {f"seed-{each}": each for each in (range(1, 6) if self.thorough else [0])},
        }
        for name in (each for each in cases if each in metafunc.fixturenames):
            metafunc.parametrize(name, list(cases[name].values()), ids=list(cases[name]))

    def _questions_of(self, campaign: Campaign, trial: Trial) -> Iterator[View]:
        """Gives the view at each question until the end, checking what must always hold."""
        rules = trial.rules
        for _ in range(_MOST_QUESTIONS):
            assert list(rules.faults(state := state_of(campaign))) == []
            if (view := campaign.show()).finished:
                return
            assert view.questions, "There is no way on."
            assert list(rules.oddities(state)) == []
            if self.fixtures:
                assert Fixtures(self.fixtures).frozen_save(trial, step_name(view)).exists(), (
                    _REWRITE
                )
            yield view
        pytest.fail("The campaign does not end.")

    def test_suggested_play_reaches_the_end(self, trial: Trial, tmp_path: Path) -> None:
        with trial.start(tmp_path / "a.opsroom") as campaign:
            for view in self._questions_of(campaign, trial):
                question = view.questions[0]
                Draft202012Validator(question.schema).validate(question.suggested)
                campaign.answer(question.id, question.suggested, seat=question.seat)
            assert campaign.show().finished

    def test_random_legal_play_reaches_the_end(self, slow_trial: Trial, tmp_path: Path) -> None:
        seed, dice = (3, "real") if self.thorough else (2, "app")
        rng = Random(seed)
        with slow_trial.start(tmp_path / "a.opsroom", seed=seed, dice=dice) as campaign:
            for view in self._questions_of(campaign, slow_trial):
                actions = [e for e in view.actions if e.id not in ("amend", "add", "remove")]
                if actions and rng.random() < 0.1:
                    action = rng.choice(actions)
                    with suppress(BadAnswer):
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
            assert api.export(campaign, "html")

    def test_replaying_an_auto_played_campaign_gives_every_stored_state(
        self, trial: Trial, seed: int, tmp_path: Path
    ) -> None:
        with trial.start(tmp_path / "a.opsroom", seed=7 + seed) as campaign:
            campaign.auto()
            assert replay(campaign) >= campaign.show().missions

    def test_every_mission_has_an_account_that_keeps_to_the_record_and_can_be_written_up(
        self, slow_trial: Trial, seed: int, tmp_path: Path
    ) -> None:
        with slow_trial.start(tmp_path / "a.opsroom", seed=7 + seed) as campaign:
            campaign.auto(missions=None if self.thorough else 12)
            accounts = api.story(campaign).accounts()
            assert {each.number for each in accounts} >= campaign.missions().keys()
            assert [*slips(campaign), *indiscretions(campaign)] == []
            api.write_up(campaign, accounts[0].id, "Cloud at 3,000.", photographs=[club.picture()])
            campaign.undo()
            campaign.redo()
            assert b"Cloud at 3,000." in api.export(campaign, "html")

    def test_reloading_at_every_question_in_another_process_equals_never_pausing(
        self, slow_trial: Trial, tmp_path: Path
    ) -> None:
        path = tmp_path / "paused.opsroom"
        with slow_trial.start(path) as paused, slow_trial.start(tmp_path / "b.opsroom") as whole:
            whole.auto(missions=None if self.thorough else 5)
            stop = [question.id for question in whole.show().questions]
            command = [sys.executable, "-m", "opsroom.kit.testing.reloading", str(path), *stop]
            settings = {"PYTHONHASHSEED": "1917", "PYTHONPATH": os.pathsep.join(sys.path)}
            subprocess.run(command, env=os.environ | settings, check=True)
            assert everything(paused) == everything(whole)
            assert stored_state(paused) == stored_state(whole)

    def test_a_forecast_with_the_same_dice_ends_as_the_played_campaign_does(
        self, trial: Trial, seed: int, tmp_path: Path
    ) -> None:
        options = read_options(trial.rules.options, trial.options)
        ending = forecast_with_the_dice_of(4 + seed, trial.rules, options)
        with trial.start(tmp_path / "a.opsroom", seed=4 + seed) as campaign:
            campaign.auto()
            ours, theirs = to_json(ending), stored_state(campaign)
            # A forecast plays one table out before the next, so newcomers come in another order.
            assert _by_id(ours) == _by_id(theirs) if trial.rules.tables.steps else ours == theirs

    def test_undo_and_the_same_answers_in_any_order_give_the_same_result(
        self, slow_trial: Trial, tmp_path: Path
    ) -> None:
        rng = Random(5)
        with slow_trial.start(tmp_path / "a.opsroom") as campaign:
            views = self._questions_of(campaign, slow_trial)
            for view in islice(views, 50 if self.thorough else 15):
                together = (e for e in view.questions if e.table == view.questions[0].table)
                answers = [(each.id, legal_answer(each.form, rng)) for each in together]
                for question, answer in answers:
                    campaign.answer(question, answer)
                first_time = story(campaign), campaign.show().to_json(), stored_state(campaign)
                for _ in answers:
                    campaign.undo()
                assert campaign.show().to_json() == view.to_json() | {"can_redo": True}
                for question, answer in reversed(answers):
                    campaign.answer(question, answer)
                again = story(campaign), campaign.show().to_json(), stored_state(campaign)
                assert again == first_time

    def test_another_seats_secret_changes_nothing_that_this_seat_can_fetch(
        self, slow_trial: Trial, tmp_path: Path
    ) -> None:
        assert list(leaks(slow_trial, tmp_path, 60 if self.thorough else 10)) == []

    def test_whatever_amendments_are_allowed_leave_a_campaign_that_plays_on(
        self, slow_trial: Trial, seed: int, tmp_path: Path
    ) -> None:
        rng = Random(seed)
        with slow_trial.start(tmp_path / "a.opsroom", seed=seed) as campaign:
            campaign.auto(missions=1)
            if not campaign.sheets():
                pytest.skip("The rule set has no record sheets.")
            for _ in range(25):
                for _ in range(3):
                    with suppress(BadAnswer):
                        if campaign.sheets():
                            scribble(campaign, rng)
                if not campaign.show(brief=True).finished:
                    answer_next(campaign)
                assert list(slow_trial.rules.faults(state_of(campaign))) == []
            assert any("The umpire amends" in line for line in story(campaign))
            assert api.story(campaign).accounts()

    def test_an_exported_roster_imports_again_unchanged(
        self, slow_trial: Trial, tmp_path: Path
    ) -> None:
        path = tmp_path / "a.opsroom"
        with slow_trial.start(path) as played, slow_trial.start(tmp_path / "b.opsroom") as fresh:
            played.auto(missions=5)
            if not any(page.side for page in played.sheets()):
                pytest.skip("The rule set has no roster.")
            # What is owed when a roster is exported would count as made when it is imported.
            while step_name(played.show(brief=True)) in slow_trial.owing:
                answer_next(played)
            exported = api.export(played, "xlsx")
            before = path.read_bytes()
            api.import_roster(played, exported)
            assert path.read_bytes() == before
            api.import_roster(fresh, exported)
            theirs, ours = (_rows_without_ids(each) for each in (played, fresh))
            assert theirs - ours == set()

    def test_any_correction_is_refused_whole_or_made_and_can_be_undone(
        self, slow_trial: Trial, seed: int, tmp_path: Path
    ) -> None:
        rng, made = Random(seed), 0
        with slow_trial.start(tmp_path / "a.opsroom", seed=seed) as campaign:
            campaign.auto(missions=3)
            before = story(campaign), stored_state(campaign)
            lines = [entry for entry in campaign.log() if entry.question or entry.roll]
            for entry in [*rng.sample(lines, min(8, len(lines))), *lines[-6:]]:
                with suppress(CannotCorrect, BadAnswer):
                    if entry.roll:
                        outcome = rng.choice(campaign.roll(entry.roll.id).outcomes)
                        campaign.overrule(entry.roll.id, outcome, why="at random")
                    elif entry.question:
                        answer = legal_answer(campaign.question(entry.question).form, rng)
                        campaign.correct(entry.question, answer, why="at random")
                    made += 1
                    assert list(slow_trial.rules.faults(state_of(campaign))) == []
                    assert campaign.show().questions or campaign.show().finished
                    campaign.undo()
                assert (story(campaign), stored_state(campaign)) == before
            assert made

    def test_a_clubs_players_shelf_skills_and_portraits_are_played_with_and_undone(
        self, slow_trial: Trial, tmp_path: Path
    ) -> None:
        if not isinstance(slow_trial.rules.people, Rosters):
            pytest.skip("The rule set has no roster.")
        with slow_trial.start(tmp_path / "a.opsroom") as campaign:
            campaign.auto(missions=1)
            before = story(campaign), stored_state(campaign)
            seats, who = club.add_players(campaign, 2), club.hang_a_portrait(campaign)
            club.add_skills_and_a_shelf(campaign)
            assert seats
            assert campaign.portrait(who)
            for view in islice(self._questions_of(campaign, slow_trial), 40):
                for seat in (each for each in seats[::3] if each in view.plays_for):
                    _expect_the_eyes_of_his_side(campaign, seat, view.plays_for[seat])
                question = view.questions[0]
                player = next((e for e in seats if view.side_of(e) == question.seat), question.seat)
                campaign.answer(question.id, "auto", seat=player)
            assert "standings" in [board.id for board in campaign.show().boards]
            assert replay(campaign)
            while (story(campaign), stored_state(campaign)) != before:
                campaign.undo()
            assert not campaign.portrait(who)
            assert set(seats).isdisjoint(campaign.show().seats)

    def test_the_playthrough_is_as_it_was(self, trial: Trial, tmp_path: Path) -> None:
        assert self.fixtures
        kept = Fixtures(self.fixtures).playthrough(trial)
        assert kept.exists(), _REWRITE
        was = kept.read_text("utf-8").splitlines()
        assert playthrough(trial, tmp_path).splitlines() == was, _REWRITE

    def test_a_frozen_save_opens_and_plays_on(self, frozen: Path, tmp_path: Path) -> None:
        with api.open_campaign(shutil.copy(frozen, tmp_path)) as campaign:
            before, told = campaign.show(), story(campaign)
            assert step_name(before) == frozen.stem
            campaign.answer(before.questions[0].id, before.questions[0].suggested)
            campaign.auto(missions=2)
            assert set(told) <= set(story(campaign))
            assert api.story(campaign).accounts() or not campaign.missions()
            assert replay(campaign)
            assert campaign.show().finished or campaign.show().missions >= before.missions + 2


def _rows_without_ids(campaign: Campaign) -> set[bytes]:
    return {row.rpartition(b",")[0] for row in api.export(campaign, "csv").splitlines()}


def _expect_the_eyes_of_his_side(campaign: Campaign, player: str, side: str) -> None:
    his, theirs = (campaign.show(seat=each, brief=True) for each in (player, side))
    assert [each for each in his.boards if each.id != "my-pilots"] == theirs.boards
    assert [each.id for each in his.questions] == [each.id for each in theirs.questions]
    assert campaign.log(seat=player, last=30) == campaign.log(seat=side, last=30)


def _by_id(stored: Json) -> Json:
    if isinstance(stored, dict):
        return {key: _by_id(each) for key, each in stored.items()}
    if not isinstance(stored, list):
        return stored
    are_named = all(isinstance(each, dict) and "id" in each for each in stored)
    return {e["id"]: _by_id(e) for e in stored} if are_named else [_by_id(e) for e in stored]
