"""Hypothesis plays, undoes, corrects, amends and reloads in any order."""

from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

import opsroom
from opsroom import rulesets
from opsroom.kit.testing.at_random import legal_answer, scribble
from opsroom.kit.testing.inspecting import everything, state_of, stored_state, story
from tests.rulesets.trials import TRIALS

whims = st.builds(Random, st.integers(0, 1000))
REFUSALS = (opsroom.BadAnswer, opsroom.NotAllowed, opsroom.CannotCorrect)


class Club(RuleBasedStateMachine):
    campaign = None

    @initialize(trial=st.sampled_from(TRIALS), seed=st.integers(0, 99), real=st.booleans())
    def start(self, trial, seed, real):
        self.folder, self.faults = TemporaryDirectory(), rulesets.load(trial.ruleset).faults
        self.path = Path(self.folder.name, "a.opsroom")
        self.campaign = trial.start(self.path, seed=seed, dice="real" if real else "app")

    def teardown(self):
        if self.campaign:
            self.campaign.close()
            self.folder.cleanup()

    def standing(self):
        return story(self.campaign), stored_state(self.campaign)

    def attempt(self, change):
        """Whatever is refused must leave no trace."""
        before = self.path.read_bytes()
        try:
            change()
        except REFUSALS:
            assert self.path.read_bytes() == before

    @rule(rng=whims)
    def answer(self, rng):
        for _ in range(3):
            if questions := self.campaign.show(brief=True).questions:
                question = rng.choice(questions)
                self.campaign.answer(
                    question.id, legal_answer(question.form, rng), seat=question.seat
                )

    @rule()
    def auto_play(self):
        self.campaign.auto(missions=1)

    @rule()
    def undo(self):
        self.attempt(self.campaign.undo)

    @rule()
    def redo(self):
        self.attempt(self.campaign.redo)

    @rule()
    def undo_and_redo(self):
        before = self.standing()
        with suppress(opsroom.NotAllowed):
            self.campaign.undo()
            self.campaign.redo()
        assert self.standing() == before

    @rule(rng=whims)
    def take_back(self, rng):
        self.attempt(lambda: self.campaign.undo(seat=rng.choice(self.campaign.show().seats)))

    @rule(rng=whims)
    def correct(self, rng):
        if asked := [entry.question for entry in self.campaign.log() if entry.question]:
            question = self.campaign.question(rng.choice(asked))
            answer = legal_answer(question.form, rng)
            self.attempt(lambda: self.campaign.correct(question.id, answer, why="a whim"))

    @precondition(lambda self: self.campaign.sheets())
    @rule(rng=whims)
    def amend(self, rng):
        self.attempt(lambda: scribble(self.campaign, rng))

    @rule()
    def reload(self):
        before = everything(self.campaign)
        self.campaign.close()
        self.campaign = opsroom.open(self.path)
        assert everything(self.campaign) == before

    @invariant()
    def nothing_is_impossible_and_there_is_a_way_on(self):
        assert list(self.faults(state_of(self.campaign))) == []
        assert (view := self.campaign.show()).finished or view.questions


@pytest.mark.parametrize("campaigns", [12, pytest.param(200, marks=pytest.mark.thorough)])
def test_whatever_the_order(campaigns):
    run_state_machine_as_test(
        Club,
        settings=settings(
            max_examples=campaigns,
            stateful_step_count=25,
            derandomize=True,
            deadline=None,
            suppress_health_check=list(HealthCheck),
        ),
    )
