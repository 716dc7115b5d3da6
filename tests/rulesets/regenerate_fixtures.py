"""Rewrites the playthroughs, and freezes a save in each step that has none: `make playthroughs`."""

import shutil
from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import opsroom
from opsroom import BadAnswer
from opsroom.saves.migrations import FORMAT
from tests.players import legal_answer
from tests.rulesets.manual import DOCS, page_for
from tests.rulesets.trials import TRIALS

PLAYTHROUGHS = Path(__file__).with_name("playthroughs")
FROZEN = Path(__file__).with_name("frozen")

_CAMPAIGNS_TO_FIND_EVERY_STEP = 7


def playthrough(trial, folder):
    with trial.start(folder / f"{trial}.opsroom") as campaign:
        campaign.auto()
        return "".join(f"{entry.step}: {entry.text}\n" for entry in campaign.log())


def frozen_save(ruleset, step):
    return FROZEN / f"format-{FORMAT}" / ruleset / f"{step}.opsroom"


def step_name(view):
    return view.step.rpartition("/")[2]


def freeze(trial, folder):
    """With real dice, every step that rolls or asks is paused in. No frozen save is replaced."""
    for seed in range(_CAMPAIGNS_TO_FIND_EVERY_STEP):
        rng = Random(seed)
        with trial.start(folder / f"{trial}-{seed}.opsroom", seed=seed, dice="real") as campaign:
            while not (view := campaign.show()).finished and view.missions < 30:
                if not (kept := frozen_save(trial.ruleset, step_name(view))).exists():
                    kept.parent.mkdir(parents=True, exist_ok=True)
                    shutil.copy(campaign.path, kept)
                if (
                    seed
                    and rng.random() < 0.3
                    and (at_hand := [a for a in view.actions if a.at_hand])
                ):
                    with suppress(BadAnswer):
                        campaign.act(at_hand[0].id, legal_answer(at_hand[0].form, rng))
                    continue
                question = view.questions[0]
                plain = {0: "auto", 1: question.suggested}
                campaign.answer(question.id, plain.get(seed, legal_answer(question.form, rng)))


if __name__ == "__main__":
    PLAYTHROUGHS.mkdir(exist_ok=True)
    for ruleset in opsroom.list_rulesets():
        if (page := DOCS / f"{ruleset}.md").exists():
            page.write_text(page_for(ruleset), "utf-8")
    with TemporaryDirectory() as scratch:
        for each in TRIALS:
            (PLAYTHROUGHS / f"{each}.txt").write_text(playthrough(each, Path(scratch)), "utf-8")
            freeze(each, Path(scratch))
