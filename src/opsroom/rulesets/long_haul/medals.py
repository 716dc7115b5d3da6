"""Medals. A pilot tries for one after each mission, before any promotion."""

from dataclasses import dataclass
from math import inf

from opsroom.airwar.people.medals import Medal, as_worn
from opsroom.airwar.people.ribbons import ribbons
from opsroom.engine.rules.boards import Ribbon
from opsroom.engine.rules.journal import Tone
from opsroom.engine.rules.questions import Choice, Option
from opsroom.engine.rules.rulebook import Rulebook, cached
from opsroom.engine.rules.umpire import Umpire
from opsroom.engine.wording import counted
from opsroom.rulesets.long_haul.encounter import Sortie
from opsroom.rulesets.long_haul.pilots import LOWEST_OFFICER, Pilot, Side, Trait


@dataclass(frozen=True, kw_only=True)
class Award(Medal):
    kills: int = 0
    in_one_mission: int = 0
    nominated: bool = False
    automatic: bool = False

    def is_earned(self, pilot: Pilot, sortie: Sortie) -> bool:
        in_this_one = sortie.kills >= self.in_one_mission and sortie.nominated >= self.nominated
        return in_this_one and self.has_the_kills(pilot)

    def has_the_kills(self, pilot: Pilot) -> bool:
        return not self.kills or (
            pilot.official_kills >= self.kills and pilot.kills > pilot.imported_kills
        )


@dataclass(frozen=True)
class Heroic:
    medal: str


@cached
def fewest_kills_for_a_medal(side: Side, rulebook: Rulebook) -> float:
    """Short of these, a pilot can earn none by a mission without a kill or a nomination."""
    medals = rulebook.catalogue(f"{side}-medals", Award)
    return min((e.kills for e in medals if not (e.in_one_mission or e.nominated)), default=inf)


def award_outright(pilot: Pilot, umpire: Umpire) -> None:
    """A medal that needs no roll is his as soon as he has the kills, dead or alive."""
    for medal in _within_reach(pilot, umpire.rulebook) if pilot.kills else ():
        if medal.automatic and medal.has_the_kills(pilot):
            _award(medal, pilot, umpire)


def roll_for_a_medal(pilot: Pilot, sortie: Sortie, umpire: Umpire) -> None:
    within_reach = _within_reach(pilot, umpire.rulebook)
    earned = [each for each in within_reach if not each.automatic and each.is_earned(pilot, sortie)]
    if not earned:
        return
    medal = _choose(pilot, earned, umpire) if len(earned) > 1 else earned[0]
    if umpire.check(medal.id, about=pilot, by=pilot.side):
        _award(medal, pilot, umpire)


def _award(medal: Award, pilot: Pilot, umpire: Umpire) -> None:
    medal.award(pilot, pilot.medals, umpire)
    heroic = Heroic(medal.id) in umpire.rulebook.catalogue("heroes", Heroic)
    if heroic and Trait.HERO not in pilot.traits:
        pilot.traits.append(Trait.HERO)
        umpire.say("{pilot} is a Hero.", tone=Tone.GOOD, pilot=pilot)


def _choose(pilot: Pilot, earned: list[Award], umpire: Umpire) -> Award:
    medals = {Option(each.id, each.name, _roll(each, umpire.rulebook)): each for each in earned}
    question = Choice(f"Which medal is {pilot.name} put up for?", list(medals))
    return medals[umpire.ask("medal", pilot.side, question, about=pilot)]


def worn(pilot: Pilot, rulebook: Rulebook) -> str:
    return as_worn(catalogue(pilot, rulebook), pilot.medals)


def ribbons_of(pilot: Pilot, rulebook: Rulebook) -> list[Ribbon]:
    return ribbons(catalogue(pilot, rulebook), pilot.medals)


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
    return "his next mission" if medal.has_the_kills(pilot) else counted(max(1, short), "more kill")


def _roll(medal: Award, rulebook: Rulebook) -> str:
    return "no roll" if medal.automatic else f"a roll of {rulebook.checks[medal.id].needs}"


def _within_reach(pilot: Pilot, rulebook: Rulebook) -> list[Award]:
    return _open_to(pilot.side, pilot.rank >= LOWEST_OFFICER, tuple(pilot.medals), rulebook)


@cached
def _open_to(side: Side, officer: bool, held: tuple[str, ...], rulebook: Rulebook) -> list[Award]:
    medals = rulebook.catalogue(f"{side}-medals", Award)
    return [each for each in medals if each.is_open_to(held, officer=officer)]


def catalogue(pilot: Pilot, rulebook: Rulebook) -> list[Award]:
    return rulebook.catalogue(f"{pilot.side}-medals", Award)
