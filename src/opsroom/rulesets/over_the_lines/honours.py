"""Medals and promotion. Medals come first, since each counts as a kill."""

from dataclasses import dataclass

from opsroom.airwar.people.medals import Medal, as_worn
from opsroom.airwar.people.ribbons import ribbons
from opsroom.engine.rules.boards import Ribbon
from opsroom.engine.rules.journal import Tone
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.rules.umpire import Umpire
from opsroom.engine.wording import counted
from opsroom.rulesets.over_the_lines.crews import Crewman, is_officer, ranks_above
from opsroom.rulesets.over_the_lines.seasons import Season


@dataclass(frozen=True, kw_only=True)
class Award(Medal):
    kills: int
    each_bar: int = 0
    heritage: str | None = None
    first: str | None = None
    last: str | None = None

    def kills_needed(self, man: Crewman) -> int:
        return self.kills + self.each_bar * man.medals.get(self.id, 0)


def roll_for_medals(man: Crewman, season: Season, umpire: Umpire) -> None:
    """Each that he qualifies for on his totals before any of them."""
    if man.kills <= man.imported_kills:
        return
    qualified = [
        medal
        for medal in _open_to(man, umpire.rulebook)
        if man.kills >= medal.kills_needed(man) and season.is_between(medal.first, medal.last)
    ]
    for medal in qualified:
        if umpire.check(medal.id, about=man, by=man.player or None):
            medal.award(man, man.medals, umpire)


def roll_for_promotion(man: Crewman, umpire: Umpire) -> None:
    """Every fifth kill earns a roll; each failure at this rank makes the next easier."""
    earned = rolls_earned(man, umpire.rulebook)
    while man.promotion_rolls < earned and (above := ranks_above(man, umpire.rulebook)):
        man.promotion_rolls += 1
        modifiers = {"passed over": man.passed_over}
        if umpire.check("promotion", about=man, by=man.player or None, modifiers=modifiers):
            man.rank, man.passed_over = above[0].name, 0
            umpire.say("{man} is promoted to {rank}.", tone=Tone.PROMOTION, man=man, rank=man.rank)
        else:
            man.passed_over += 1


def rolls_earned(man: Crewman, rulebook: Rulebook) -> int:
    return man.kills // rulebook.number("promotion-kills")


def worn(man: Crewman, rulebook: Rulebook) -> str:
    return as_worn(catalogue(man, rulebook), man.medals)


def ribbons_of(man: Crewman, rulebook: Rulebook) -> list[Ribbon]:
    return ribbons(catalogue(man, rulebook), man.medals)


def next_rank(man: Crewman, rulebook: Rulebook) -> str:
    if not (above := ranks_above(man, rulebook)):
        return "none higher"
    kills = (man.promotion_rolls + 1) * rulebook.number("promotion-kills")
    bonus = f", with {man.passed_over:+} on the die" if man.passed_over else ""
    return (
        f"{above[0].name}: at {kills} kills, a roll of {rulebook.checks['promotion'].needs}{bonus}"
    )


def next_medal(man: Crewman, rulebook: Rulebook) -> str:
    medal = min(_open_to(man, rulebook), key=lambda each: each.kills_needed(man), default=None)
    if medal is None:
        return "none left to win"
    when = f" from {medal.first}" if medal.first else f" until {medal.last}" if medal.last else ""
    kills = counted(medal.kills_needed(man), "kill")
    return f"{medal.name}{when}: at {kills}, a roll of {rulebook.checks[medal.id].needs}"


def _open_to(man: Crewman, rulebook: Rulebook) -> list[Award]:
    officer = is_officer(man, rulebook)
    return [
        medal
        for medal in catalogue(man, rulebook)
        if medal.heritage in (None, man.heritage) and medal.is_open_to(man.medals, officer=officer)
    ]


def catalogue(man: Crewman, rulebook: Rulebook) -> list[Award]:
    return rulebook.catalogue(f"medals-{man.nation}", Award)
