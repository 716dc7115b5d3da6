"""A squadron's days on the Western Front, from LTL Dad's campaign rules for Wings of War."""

from collections.abc import Iterator

from opsroom import kit

from .actions import ACTIONS
from .boards import boards, wall
from .house import CHAPTERS, allowed_values, table_faults
from .ledger import LEDGER, faults, oddities
from .migrations import MIGRATIONS
from .record_sheet import ROSTERS
from .rules.preparation import sequel
from .rules.verdicts import verdict
from .sequence import STEPS, adapt
from .state import Options, War
from .story import PHRASES, outline, unit_of


def measures(ending: kit.Ending[War]) -> Iterator[kit.Measure]:
    """What a forecast reports."""
    war = ending.state
    if war.rival:
        yield from kit.Measure.contest("reputation", war.seats(), list(war.reputations().values()))
    yield kit.Measure("days", "Days", war.day)
    yield kit.Measure("fights", "Fights", war.fights).counting("fights")
    yield kit.Measure("quiet_days", "Days with no fight", war.day - war.fighting_days)
    for squadron in war.squadrons:
        side, name = squadron.seat, squadron.called
        earned = squadron.reputation.earned
        reputation = kit.Measure(f"{side}_reputation", f"{name}: reputation earned", earned)
        yield reputation if war.rival else reputation.called("reputation")
        is_spent = squadron.had_grant or squadron.disbanded
        title = f"{name}: death spiral, to no machine and no reputation"
        yield kit.Measure.chance(f"{side}_death_spiral", title, is_spent)
        yield kit.Measure.chance(f"{side}_disbands", f"{name}: disbands", squadron.disbanded)


RULES: kit.RuleSet[War] = kit.RuleSet(
    id="wings-of-war",
    title="Wings of War",
    summary=(
        "Run a First World War squadron day by day. You commit your flights before you know what"
        " they will meet, and only reputation brings new machines."
    ),
    credit="Campaign rules by LTL Dad (2010), free for non-commercial use.",
    rulebook=kit.Rulebook.shipped(__package__, "tables/tables.toml", "tables/rulings.toml")
    | kit.DOGFIGHT,
    options=Options,
    state=War,
    begin=War.begin,
    steps=STEPS,
    moment=War.moment,
    actions=ACTIONS,
    stops=[
        kit.Stop(
            "contact",
            "Go on to the next contact",
            mark=lambda war: war.contacts,
            offered=lambda war: war.day > 0 and war.contact is None,
        )
    ],
    seats=War.seats,
    missions=lambda war: war.missions,
    open_ended=lambda war: war.options.days == 0,
    score=kit.Score("Reputation earned", War.reputations),
    verdict=verdict,
    sequel=sequel,
    demo=kit.Demo(32, seed=16),
    boards=boards,
    outline=outline,
    phrases=PHRASES,
    wall=wall,
    people=ROSTERS,
    cast=lambda war: map(unit_of, war.squadrons),
    faults=faults,
    oddities=oddities,
    holds_secrets=lambda war: any(each.has_a_rival and each.today for each in war.squadrons),
    ledger=LEDGER,
    measures=measures,
    migrations=MIGRATIONS,
    changeable=[
        "days",
        "flight_limit",
        "dry_run_rolls",
        "scoring",
        "spend_reputation",
        "enemy_aces",
        "lethality",
        "spare_pilots",
    ],
    adapt=adapt,
    chapters=CHAPTERS,
    allowed_values=allowed_values,
    table_faults=table_faults,
)
