"""What a suite keeps from one release to the next: playthroughs, and frozen saves."""

import shutil
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from opsroom.engine.errors import BadAnswer
from opsroom.engine.play.view import View
from opsroom.kit.testing.at_random import legal_answer
from opsroom.kit.testing.trials import Trial
from opsroom.saves.migrations import FORMAT

_CAMPAIGNS_TO_FIND_EVERY_STEP = 7
_MISSIONS_TO_FIND_EVERY_STEP = 30


def step_name(view: View) -> str:
    return str(view.step).rpartition("/")[2]


def playthrough(trial: Trial, scratch: Path) -> str:
    """The journal of a trial that is auto-played to its end."""
    with trial.start(scratch / f"{trial}.opsroom") as campaign:
        campaign.auto()
        return "".join(f"{entry.step}: {entry.text}\n" for entry in campaign.log())


@dataclass(frozen=True)
class Fixtures:
    folder: Path

    def playthrough(self, trial: Trial) -> Path:
        return self.folder / "playthroughs" / f"{trial}.txt"

    def frozen_save(self, trial: Trial, step: str) -> Path:
        """Each format of file, and each version of a rule set, has saves of its own."""
        version = trial.rules.version
        folder = trial.ruleset if version == 1 else f"{trial.ruleset}-version-{version}"
        return self.folder / "frozen" / f"format-{FORMAT}" / folder / f"{step}.opsroom"

    def frozen_saves(self) -> list[Path]:
        return sorted((self.folder / "frozen").rglob("*.opsroom"))

    def write(self, trial: Trial) -> None:
        """Rewrites a trial's playthrough, and freezes a save in each step that has none."""
        self.playthrough(trial).parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory() as scratch:
            self.playthrough(trial).write_text(playthrough(trial, Path(scratch)), "utf-8")
            for seed in range(_CAMPAIGNS_TO_FIND_EVERY_STEP):
                self._freeze(trial, seed, Path(scratch, f"{seed}.opsroom"))

    def _freeze(self, trial: Trial, seed: int, path: Path) -> None:
        """With real dice, every step that rolls or asks is paused in."""
        rng = Random(seed)
        with trial.start(path, seed=seed, dice="real") as campaign:
            while (
                view := campaign.show()
            ).questions and view.missions < _MISSIONS_TO_FIND_EVERY_STEP:
                if not (kept := self.frozen_save(trial, step_name(view))).exists():
                    kept.parent.mkdir(parents=True, exist_ok=True)
                    shutil.copy(path, kept)
                at_hand = [action for action in view.actions if action.at_hand]
                if seed and rng.random() < 0.3 and at_hand:
                    with suppress(BadAnswer):
                        campaign.act(at_hand[0].id, legal_answer(at_hand[0].form, rng))
                    continue
                question = view.questions[0]
                plain = {0: "auto", 1: question.suggested}
                campaign.answer(question.id, plain.get(seed, legal_answer(question.form, rng)))
