"""Medals. A pilot tries for one after each mission, before any promotion."""

from dataclasses import dataclass
from typing import Literal

from opsroom.airwar.medals import Medal
from opsroom.engine.journal import Tone
from opsroom.engine.questions import Choice, Option
from opsroom.engine.rulebook import Rulebook
from opsroom.engine.umpire import Umpire
from opsroom.engine.wording import counted
from opsroom.rulesets.long_haul.encounter import Sortie
from opsroom.rulesets.long_haul.pilots import LOWEST_OFFICER, Pilot, Trait


@dataclass(frozen=True, kw_only=True)
class Award(Medal):
    kills: int = 0
    in_one_mission: int = 0
    ranks: Literal["NCO", "officer", "any"] = "any"
    nominated: bool = False
    automatic: bool = False

    def is_earned(self, pilot: Pilot, sortie: Sortie) -> bool:
        scored = pilot.official_kills >= self.kills and sortie.kills >= self.in_one_mission
        return scored and (sortie.nominated or not self.nominated)


@dataclass(frozen=True)
class Heroic:
    medal: str


def award_outright(pilot: Pilot, umpire: Umpire) -> None:
    """A medal that needs no roll is his as soon as he has the kills, dead or alive."""
    for medal in _within_reach(pilot, umpire.rulebook):
        if medal.automatic and pilot.official_kills >= medal.kills:
            _award(medal, pilot, umpire)


def roll_for_a_medal(pilot: Pilot, sortie: Sortie, umpire: Umpire) -> None:
    rolled_for = (each for each in _within_reach(pilot, umpire.rulebook) if not each.automatic)
    earned = [each for each in rolled_for if each.is_earned(pilot, sortie)]
    if not earned:
        return
    medal = _choose(pilot, earned, umpire) if len(earned) > 1 else earned[0]
    if umpire.check(medal.id, about=pilot, by=pilot.side):
        _award(medal, pilot, umpire)


def _award(medal: Award, pilot: Pilot, umpire: Umpire) -> None:
    award = medal.next_award(pilot.medals)
    pilot.medals[medal.id] = pilot.medals.get(medal.id, 0) + 1
    umpire.say("{pilot} is awarded {award}.", tone=Tone.GOOD, pilot=pilot, award=award)
    heroic = Heroic(medal.id) in umpire.rulebook.catalogue("heroes", Heroic)
    if heroic and Trait.HERO not in pilot.traits:
        pilot.traits.append(Trait.HERO)
        umpire.say("{pilot} is a Hero.", tone=Tone.GOOD, pilot=pilot)


def _choose(pilot: Pilot, earned: list[Award], umpire: Umpire) -> Award:
    medals = {Option(each.id, each.name, _roll(each, umpire.rulebook)): each for each in earned}
    question = Choice(f"Which medal is {pilot.name} put up for?", list(medals))
    return medals[umpire.ask("medal", pilot.side, question, about=pilot)]


def worn(pilot: Pilot, rulebook: Rulebook) -> str:
    held = [each for each in _catalogue(pilot, rulebook) if each.id in pilot.medals]
    return ", ".join(each.as_worn(pilot.medals) for each in held)


def needs(pilot: Pilot, rulebook: Rulebook) -> str:
    within_reach = reversed(_within_reach(pilot, rulebook))
    told = [f"{each.name}: {_deed(each, pilot)}, {_roll(each, rulebook)}" for each in within_reach]
    return ". ".join(told) or "none left to win"


def _deed(medal: Award, pilot: Pilot) -> str:
    if medal.nominated:
        return "a nomination"
    if medal.in_one_mission:
        return f"{counted(medal.in_one_mission, 'kill')} in one mission"
    short = medal.kills - pilot.official_kills
    return counted(short, "more kill") if short > 0 else "his next mission"


def _roll(medal: Award, rulebook: Rulebook) -> str:
    return "no roll" if medal.automatic else f"a roll of {rulebook.checks[medal.id].needs}"


def _within_reach(pilot: Pilot, rulebook: Rulebook) -> list[Award]:
    ranks = ("any", "NCO" if pilot.rank < LOWEST_OFFICER else "officer")
    medals = _catalogue(pilot, rulebook)
    return [each for each in medals if each.ranks in ranks and each.is_open_to(pilot.medals)]


def _catalogue(pilot: Pilot, rulebook: Rulebook) -> list[Award]:
    return rulebook.catalogue(f"{pilot.side}-medals", Award)
