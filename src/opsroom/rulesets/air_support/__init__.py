"""On-call aircraft and fighter screens for a ground wargame."""

from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.ruleset import Demo, RuleSet, Score, Stop
from opsroom.rulesets.air_support import orders, planning, price_list
from opsroom.rulesets.air_support.aircraft import Side
from opsroom.rulesets.air_support.boards import boards
from opsroom.rulesets.air_support.faults import faults
from opsroom.rulesets.air_support.ledger import Books
from opsroom.rulesets.air_support.measures import measures
from opsroom.rulesets.air_support.options import Options
from opsroom.rulesets.air_support.sequence import STEPS
from opsroom.rulesets.air_support.state import War

RULES: RuleSet[War] = RuleSet(
    id="air-support",
    title="Air support",
    summary=(
        "Planes on call for a ground battle, and the fighter screens that try to stop them."
        " It runs round by round beside the table, for one game or a campaign."
    ),
    credit=(
        "Unsigned rules for Rapid Fire and games like it, which credit ideas to Donald"
        " Featherstone's air wargames, Rapid Fire and Challenger 2000."
    ),
    rulebook=Rulebook.shipped(__package__, "tables.toml", "rulings.toml"),
    options=Options,
    state=War,
    begin=War.begin,
    steps=STEPS,
    moment=War.moment,
    actions=[*orders.ACTIONS, *planning.ACTIONS, *price_list.ACTIONS],
    stops=[Stop("game", "Play out this game for me", lambda war: war.game)],
    seats=lambda _: {side.value: side.called for side in Side},
    missions=lambda war: war.sorties,
    score=Score(
        "Attacks made", lambda war: {s.called: f.tally.attacks for s, f in war.forces.items()}
    ),
    demo=Demo(12),
    boards=boards,
    faults=faults,
    holds_secrets=lambda war: war.game > 0,
    ledger=Books,
    measures=measures,
    changeable=["rounds", "income"],
    allowed_values=lambda _: {
        "arrival": range(1, 100),
        "roll-off-price": range(1, 1000),
        "rounds-a-plane": range(1, 100),
        "pilot-price": range(3),
    },
)
