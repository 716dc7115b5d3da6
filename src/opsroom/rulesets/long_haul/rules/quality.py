"""Aircrew quality improvement."""

from dataclasses import dataclass

from opsroom import kit

from ..state import Pilot, Quality, Stint, Trait


@dataclass(frozen=True)
class StepUp:
    quality: Quality
    combats: int
    kills: int

    @property
    def check(self) -> str:
        return f"step-up-{self.quality.lower()}"

    def is_earned(self, stint: Stint) -> bool:
        return stint.missions >= self.combats or stint.kills >= self.kills


def roll_for_quality(pilot: Pilot, umpire: kit.Umpire) -> None:
    step = _step_from(pilot.quality, umpire.rulebook)
    if step is None or not step.is_earned(pilot.at_quality):
        return
    with umpire.citing("steps-up"):
        if umpire.check(step.check, about=pilot, by=pilot.side):
            pilot.quality, pilot.at_quality = pilot.quality.better, Stint()
            umpire.say("{pilot} is now {pilot.quality}.", tone=kit.Tone.GOOD, pilot=pilot)


def hail_an_ace(pilot: Pilot, umpire: kit.Umpire) -> None:
    if kit.makes_an_ace(pilot.kills, umpire.rulebook) and not pilot.is_ace:
        pilot.traits.insert(0, Trait.ACE)
        with umpire.citing("ace-kills"):
            umpire.say("{pilot} is an Ace.", tone=kit.Tone.GOOD, pilot=pilot)


def next_quality(pilot: Pilot, rulebook: kit.Rulebook) -> str:
    step, stint = _step_from(pilot.quality, rulebook), pilot.at_quality
    if step is None:
        return "none above Veteran"
    roll = f"a roll of {rulebook.checks[step.check].needs}"
    if step.is_earned(stint):
        return f"{pilot.quality.better}: {roll} after his next combat"
    combats = kit.counted(step.combats - stint.missions, "more combat")
    kills = kit.counted(step.kills - stint.kills, "kill")
    return f"{pilot.quality.better}: {combats} or {kills}, then {roll}"


@kit.cached
def _step_from(quality: Quality, rulebook: kit.Rulebook) -> StepUp | None:
    steps = rulebook.catalogue("steps-up", StepUp)
    return next((step for step in steps if step.quality is quality), None)
