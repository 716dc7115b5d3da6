"""Prints the figures in docs/dogfight.md: `python -m benchmarks.losses`."""

from opsroom.airwar.engagement import Lethality
from opsroom.engine.dice import seeded_luck
from opsroom.engine.options import read_options
from opsroom.engine.simulation import simulate
from opsroom.rulesets import wings_of_war
from tests.airwar.engagements import engagement, fights, flight, losses

FIGHTS = 10_000
CAMPAIGNS = 200


def mirror_matches() -> None:
    for lethality in Lethality:
        for size in (2, 4, 6):
            fought = fights(
                engagement(flight("red", size), flight("blue", size), lethality), FIGHTS
            )
            lost = (losses(fought, "red") + losses(fought, "blue")) / (2 * size * FIGHTS)
            print(f"{lethality}, {size} a side: {lost:.0%} of aircraft lost")


def squadrons_wiped_out() -> None:
    rules = wings_of_war.RULES
    for side in ("entente", "central"):
        options = read_options(rules.options, {"side": side})
        wars = [simulate(rules, options, seeded_luck(seed)) for seed in range(CAMPAIGNS)]
        spent = sum(war.squadron.had_grant for war in wars) / CAMPAIGNS
        print(f"wings-of-war, {side}: {spent:.0%} of campaigns lose every machine")


if __name__ == "__main__":
    mirror_matches()
    squadrons_wiped_out()
