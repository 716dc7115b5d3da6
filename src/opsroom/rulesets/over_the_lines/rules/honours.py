"""Medals and promotion. Medals come first, since each counts as a kill."""

from dataclasses import dataclass

from opsroom import kit

from ..state import Flyer, Season, ladder


@dataclass(frozen=True, kw_only=True)
class Award(kit.Medal):
    kills: int
    each_bar: int = 0
    heritage: str | None = None
    first: str | None = None
    last: str | None = None
    first_bar: str | None = None
    """The season from which it could be won again, if that came later."""

    def kills_needed(self, man: Flyer) -> int:
        return self.kills + self.each_bar * man.medals.get(self.id, 0)

    def first_for(self, man: Flyer) -> str | None:
        return self.first_bar if self.first_bar and self.id in man.medals else self.first


def roll_for_medals(man: Flyer, season: Season, umpire: kit.Umpire) -> None:
    """Rolls for each medal that a man qualifies for on his totals before any of them."""
    if man.kills_with_medals <= man.imported_kills:
        return
    qualified = [
        medal
        for medal in _open_to(man, umpire.rulebook)
        if man.kills_with_medals >= medal.kills_needed(man)
        and season.is_between(medal.first_for(man), medal.last)
    ]
    with umpire.citing(f"medals-{man.nation}"):
        for medal in qualified:
            if umpire.check(medal.id, about=man, by=man.player or None):
                medal.award(man, umpire)


def roll_for_promotion(man: Flyer, umpire: kit.Umpire) -> None:
    """Every fifth kill earns a roll; each failure at this rank makes the next easier."""
    earned = rolls_earned(man, umpire.rulebook)
    while man.promotion_rolls < earned and (above := man.ranks_above(umpire.rulebook)):
        man.promotion_rolls += 1
        modifiers = {"passed over": man.passed_over}
        with umpire.citing("promotion-kills", "ranks"):
            if umpire.check("promotion", about=man, by=man.player or None, modifiers=modifiers):
                man.rank, man.passed_over = above[0].name, 0
                umpire.say("{man} is promoted to {man.rank}.", tone=kit.Tone.PROMOTION, man=man)
            else:
                man.passed_over += 1


def rolls_earned(man: Flyer, rulebook: kit.Rulebook) -> int:
    return man.kills_with_medals // rulebook.number("promotion-kills")


def next_rank(man: Flyer, rulebook: kit.Rulebook) -> str:
    if not (above := man.ranks_above(rulebook)):
        return "none higher"
    kills = kit.counted((man.promotion_rolls + 1) * rulebook.number("promotion-kills"), "kill")
    bonus = f", with {man.passed_over:+} on the die" if man.passed_over else ""
    needs = rulebook.checks["promotion"].needs
    return f"{above[0].name}: at {kills}, a roll of {needs}{bonus}"


def next_medal(man: Flyer, rulebook: kit.Rulebook) -> str:
    medal = min(_open_to(man, rulebook), key=lambda each: each.kills_needed(man), default=None)
    if medal is None:
        return "none left to win"
    limits = {"from": medal.first_for(man), "until": medal.last}
    when = "".join(f" {word} {season}" for word, season in limits.items() if season)
    kills = kit.counted(medal.kills_needed(man), "kill")
    return f"{medal.name}{when}: at {kills}, a roll of {rulebook.checks[medal.id].needs}"


def _open_to(man: Flyer, rulebook: kit.Rulebook) -> list[Award]:
    officer = ladder(man.nation, rulebook)[man.rung(rulebook)].officer
    return [
        medal
        for medal in medals_of(man, rulebook)
        if medal.heritage in (None, man.heritage) and medal.is_open_to(man.medals, officer=officer)
    ]


def medals_of(man: Flyer, rulebook: kit.Rulebook) -> list[Award]:
    return rulebook.catalogue(f"medals-{man.nation}", Award)
