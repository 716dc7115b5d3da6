"""What the dogfight model does: the figures in docs/dogfight.md. The dice are seeded."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random

from opsroom import rulesets
from opsroom.airwar.dogfight.model import DOGFIGHT, Dogfight
from opsroom.airwar.missions.debrief import Debrief
from opsroom.airwar.missions.engagement import Lethality, Role
from opsroom.engine.rules.silent import SilentUmpire
from opsroom.rulesets.long_haul.state import Month, Side, Standing
from tests.airwar.engagements import engagement, fights, flight, losses

FIGHTS = 20_000
CAMPAIGNS = 200


@dataclass
class Fighters:
    """Those in the fights of some campaigns."""

    flown: int = 0
    lost: Counter = field(default_factory=Counter)
    """By side."""
    lost_to_fighters: Counter = field(default_factory=Counter)
    pilots_killed: Counter = field(default_factory=Counter)
    kills: Counter = field(default_factory=Counter)
    """By pilot, with none for one who only flew."""

    @property
    def share_lost(self):
        return self.lost.total() / self.flown

    @property
    def raf_lost_for_each_109(self):
        return self.lost_to_fighters[Side.RAF] / self.lost_to_fighters[Side.LUFTWAFFE]

    @property
    def raf_losses_that_cost_the_pilot(self):
        return self.pilots_killed[Side.RAF] / self.lost[Side.RAF]

    @property
    def kills_of_the_best_fifth(self):
        best = self.kills.most_common(len(self.kills) // 5)
        return sum(kills for _, kills in best) / self.kills.total()

    def count(self, run, met, outcome, dead):
        fighters = [(f.id, e) for f in met.flights for e in f.aircraft if e.role is Role.FIGHTER]
        pilots = [each.pilot.id for _, each in fighters]
        self.flown += len(fighters)
        self.kills.update(dict.fromkeys(((run, pilot) for pilot in pilots), 0))
        for each in (each for each in met.aircraft if outcome.fate(each).lost):
            self.kills.update((run, man) for man in outcome.claimants(each) if man in pilots)
        for side, each in ((side, e) for side, e in fighters if outcome.fate(e).lost):
            self.lost[side] += 1
            self.lost_to_fighters[side] += any(man in pilots for man in outcome.claimants(each))
            self.pilots_killed[side] += each.pilot.id in dead


class Witness(SilentUmpire):
    fight = None

    def ask(self, rule, seats, question, **how):
        value = super().ask(rule, seats, question, **how)
        if isinstance(question, Debrief):
            self.fight = question.engagement, value
        return value

    def decide(self, rule, question):
        return self.ask(rule, (), question)


def is_joined(met):
    """Neither flight runs at first sight. The dice are too high for any parting shot."""
    one, _ = Dogfight(met, lambda: 0.99, DOGFIGHT).formations
    return one.combatants[0].engaged


def fighters_in(ruleset, campaigns, counts=lambda state, met: True, dead=lambda state: ()):
    """With the default options. `counts` is shown each engagement and the state after it."""
    rules, fighters = rulesets.load(ruleset), Fighters()
    for run in range(campaigns):
        umpire = Witness(rules.rulebook, Random(run).random)
        state, step = rules.begin(rules.options()), rules.steps[0]
        while step:
            umpire.fight = None
            step = step(state, umpire)
            if umpire.fight and counts(state, umpire.fight[0]):
                fighters.count(run, *umpire.fight, dead(state))
    return fighters


def battle_of_britain_in_the_long_haul(campaigns):
    return fighters_in(
        "long-haul",
        campaigns,
        counts=lambda war, _: war.date.month >= Month.JULY and not war.encounter.is_duel,
        dead=lambda war: {each.id for each in war.everyone() if each.status is Standing.KILLED},
    )


def joined_in_wings_of_war(campaigns):
    return fighters_in("wings-of-war", campaigns, counts=lambda _, met: is_joined(met))


def reds_share_of_kills(met):
    fought = fights(met, FIGHTS)
    return losses(fought, "blue") / (losses(fought, "red") + losses(fought, "blue"))


def main():
    for lethality in Lethality:
        four = flight("blue", 4)
        for edge, met in {
            "a mirror match": engagement(flight("red", 4), four, lethality),
            "five against four": engagement(flight("red", 5), four, lethality),
            "better aircraft": engagement(flight("red", 4, quality=1), four, lethality),
            "better pilots": engagement(flight("red", 4, skill=1), four, lethality),
            "the drop": engagement(flight("red", 4), four, lethality, drop="red"),
        }.items():
            print(f"{lethality}, {edge}: {reds_share_of_kills(met):.1%} of the kills")
        for size in (2, 4, 6):
            fought = fights(
                engagement(flight("red", size), flight("blue", size), lethality), FIGHTS
            )
            lost = (losses(fought, "red") + losses(fought, "blue")) / (2 * size * FIGHTS)
            print(f"{lethality}, {size} a side: {lost:.1%} lost")

    summer = battle_of_britain_in_the_long_haul(CAMPAIGNS)
    print(f"long-haul, July to September: {summer.share_lost:.1%} of fighters lost")
    print(f"  {summer.raf_lost_for_each_109:.2f} RAF fighters for each Bf 109")
    print(f"  {summer.raf_losses_that_cost_the_pilot:.1%} of RAF losses cost the pilot")
    print(f"  {summer.kills_of_the_best_fifth:.1%} of kills go to a fifth of the pilots")
    for ruleset in ("battle-of-britain", "over-the-lines", "wings-of-war"):
        print(f"{ruleset}: {fighters_in(ruleset, CAMPAIGNS).share_lost:.1%} of fighters lost")
    print(f"  {joined_in_wings_of_war(CAMPAIGNS).share_lost:.1%} where neither flight runs at once")


if __name__ == "__main__":
    main()
