"""Medals. A pilot tries for one after each mission, before any promotion."""

from dataclasses import dataclass

from opsroom import kit

from ..state import LOWEST_OFFICER, Pilot, Side, Sortie, Trait


@dataclass(frozen=True, kw_only=True)
class Award(kit.Medal):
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


def award_outright(pilot: Pilot, umpire: kit.Umpire) -> None:
    """A medal that needs no roll is a pilot's as soon as he has the kills, dead or alive."""
    for medal in _within_reach(pilot, umpire.rulebook):
        if medal.automatic and medal.has_the_kills(pilot):
            _award(medal, pilot, umpire)


def roll_for_a_medal(pilot: Pilot, sortie: Sortie, umpire: kit.Umpire) -> None:
    within_reach = _within_reach(pilot, umpire.rulebook)
    earned = [each for each in within_reach if not each.automatic and each.is_earned(pilot, sortie)]
    if not earned:
        return
    medal = _choose(pilot, earned, umpire) if len(earned) > 1 else earned[0]
    if umpire.check(medal.id, about=pilot, by=pilot.side):
        _award(medal, pilot, umpire)


def _award(medal: Award, pilot: Pilot, umpire: kit.Umpire) -> None:
    with umpire.citing(f"{pilot.side}-medals"):
        medal.award(pilot, umpire)
    heroic = Heroic(medal.id) in umpire.rulebook.catalogue("heroes", Heroic)
    if heroic and Trait.HERO not in pilot.traits:
        pilot.traits.append(Trait.HERO)
        with umpire.citing("heroes"):
            umpire.say("{pilot} is a Hero.", tone=kit.Tone.GOOD, pilot=pilot)


def _choose(pilot: Pilot, earned: list[Award], umpire: kit.Umpire) -> Award:
    medals = {kit.Option(each.id, each.name, _roll(each, umpire.rulebook)): each for each in earned}
    question = kit.Choice(f"Which medal is {pilot.name} put up for?", list(medals))
    return medals[umpire.ask("medal", pilot.side, question, about=pilot)]


def next_medal(pilot: Pilot, rulebook: kit.Rulebook) -> str:
    within_reach = reversed(_within_reach(pilot, rulebook))
    told = [f"{each.name}: {_deed(each, pilot)}, {_roll(each, rulebook)}" for each in within_reach]
    return ". ".join(told) or "none left to win"


def _deed(medal: Award, pilot: Pilot) -> str:
    if medal.nominated:
        return "a nomination"
    if medal.in_one_mission:
        return f"{kit.counted(medal.in_one_mission, 'kill')} in one mission"
    if medal.has_the_kills(pilot):
        return "his next mission"
    return kit.counted(max(1, medal.kills - pilot.official_kills), "more kill")


def _roll(medal: Award, rulebook: kit.Rulebook) -> str:
    return "no roll" if medal.automatic else f"a roll of {rulebook.checks[medal.id].needs}"


def _within_reach(pilot: Pilot, rulebook: kit.Rulebook) -> list[Award]:
    return _open_to(pilot.side, pilot.rank >= LOWEST_OFFICER, tuple(pilot.medals), rulebook)


@kit.cached
def _open_to(
    side: Side, officer: bool, held: tuple[str, ...], rulebook: kit.Rulebook
) -> list[Award]:
    return [each for each in medals_of(side, rulebook) if each.is_open_to(held, officer=officer)]


def medals_of(side: Side, rulebook: kit.Rulebook) -> list[Award]:
    return rulebook.catalogue(f"{side}-medals", Award)
