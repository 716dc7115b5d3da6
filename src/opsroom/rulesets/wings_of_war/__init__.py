"""A squadron's days on the Western Front, from LTL Dad's campaign rules for Wings of War."""

from operator import attrgetter

from opsroom.airwar.dogfight.model import DOGFIGHT
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.ruleset import Demo, RuleSet, Score, Stop
from opsroom.rulesets.wings_of_war.actions import ACTIONS
from opsroom.rulesets.wings_of_war.boards import boards, wall
from opsroom.rulesets.wings_of_war.faults import faults, oddities
from opsroom.rulesets.wings_of_war.ledger import Books
from opsroom.rulesets.wings_of_war.measures import measures, serving
from opsroom.rulesets.wings_of_war.options import Options
from opsroom.rulesets.wings_of_war.sequence import STEPS
from opsroom.rulesets.wings_of_war.state import War

RULES: RuleSet[War] = RuleSet(
    id="wings-of-war",
    title="Wings of War",
    summary=(
        "Run a First World War squadron day by day. You commit your flights before you know what"
        " they will meet, and only reputation brings new machines."
    ),
    credit="Campaign rules by LTL Dad (2010), free for non-commercial use.",
    rulebook=Rulebook.shipped(__package__, "tables.toml", "rulings.toml") | DOGFIGHT,
    options=Options,
    state=War,
    begin=War.begin,
    steps=STEPS,
    moment=War.moment,
    actions=ACTIONS,
    stops=[
        Stop(
            "contact",
            "Go on to the next contact",
            mark=lambda war: war.contacts,
            offered=lambda war: war.day > 0 and war.contact is None,
        )
    ],
    seats=War.seats,
    missions=attrgetter("missions"),
    open_ended=lambda war: war.options.days == 0,
    score=Score("Reputation earned", War.reputations),
    demo=Demo(32, seed=4),
    boards=boards,
    wall=wall,
    cast=War.everyone,
    faults=faults,
    oddities=oddities,
    holds_secrets=lambda war: any(each.has_a_rival and each.today for each in war.squadrons),
    ledger=Books,
    measures=measures,
    serving=serving,
    changeable=[
        "days",
        "flight_limit",
        "dry_run_rolls",
        "scoring",
        "spend_reputation",
        "lethality",
        "spare_pilots",
    ],
    allowed_values=lambda _: {
        "scramble-mission": str,
        "assignments": range(1, 9),
        "enemy-strength": range(61),
        "recovery": range(1, 1000),
        "delivery-days": range(1, 1000),
        "grant-machines": range(1, 61),
        "*-points": range(-99, 1000),
    },
)
