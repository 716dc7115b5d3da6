"""On-call aircraft and fighter screens for a ground wargame."""

from collections.abc import Iterator

from opsroom import kit

from .actions import from_paper, orders, planning, price_list
from .boards import boards
from .house import CHAPTERS, adapt, allowed_values, table_faults
from .ledger import LEDGER, faults
from .migrations import MIGRATIONS
from .pencil import result_form
from .rules.attacks import verdict
from .sequence import STEPS
from .state import Options, Side, War
from .story import PHRASES, outline


def measures(ending: kit.Ending[War]) -> Iterator[kit.Measure]:
    """What a forecast reports. The ground game decides who wins, so here the most attacks win."""
    attacks = list(ending.state.attacks_made().values())
    yield from kit.Measure.contest("attacks", {side: side.called for side in Side}, attacks)
    for side, force in ending.state.forces.items():
        name, tally, spent = side.called, force.tally, force.account.spent
        made = kit.Measure(f"{side}_attacks", f"{name}: attacks made", tally.attacks)
        yield made.counting(f"{side.adjective} attacks")
        yield kit.Measure(f"{side}_driven_off", f"{name}: planes driven off", tally.driven_off)
        yield kit.Measure(f"{side}_losses", f"{name}: planes lost", tally.lost)
        yield kit.Measure(f"{side}_spent", f"{name}: points spent", spent)
        each = round(spent / tally.attacks) if tally.attacks else None
        title = f"{name}: points a raid that gets through"
        yield kit.Measure(f"{side}_points_an_attack", title, each)


RULES: kit.RuleSet[War] = kit.RuleSet(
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
    rulebook=kit.Rulebook.shipped(__package__, "tables/tables.toml", "tables/rulings.toml"),
    options=Options,
    state=War,
    begin=War.begin,
    steps=STEPS,
    moment=War.moment,
    actions=[*orders.ACTIONS, *planning.ACTIONS, *price_list.ACTIONS, *from_paper.ACTIONS],
    stops=[kit.Stop("game", "Play out this game for me", lambda war: war.game)],
    seats=lambda _: {side.value: side.called for side in Side},
    missions=lambda war: war.sorties,
    score=kit.Score("Attacks made", War.attacks_made),
    verdict=verdict,
    sequel=lambda war, book: kit.Sequel(actions=list(price_list.to_this_list(war, book))),
    demo=kit.Demo(12, seed=5),
    boards=boards,
    outline=outline,
    phrases=PHRASES,
    result_form=result_form,
    faults=faults,
    holds_secrets=lambda war: war.game > 0,
    ledger=LEDGER,
    measures=measures,
    changeable=["games", "rounds", "income", "lightly_armed", "separate_roles", "separate_jets"],
    adapt=adapt,
    chapters=CHAPTERS,
    allowed_values=allowed_values,
    table_faults=table_faults,
    migrations=MIGRATIONS,
)
