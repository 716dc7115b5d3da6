"""One squadron against ten raids, from Ian Clarence's mini-campaign for Blue Max."""

from collections.abc import Iterator

from opsroom import kit

from .actions import ACTIONS
from .boards import boards
from .house import CHAPTERS, allowed_values, table_faults
from .ledger import LEDGER, faults, oddities
from .migrations import MIGRATIONS
from .record_sheet import ROSTERS
from .rules.after_each_game import verdict
from .rules.debriefs import result_form
from .rules.teams import sequel
from .sequence import STEPS, adapt
from .state import RAF, TEAMS, Options, War
from .story import PHRASES, outline, unit_of


def measures(ending: kit.Ending[War]) -> Iterator[kit.Measure]:
    """What a forecast reports. Only the RAF's pilots are followed from game to game."""
    war, names = ending.state, ending.state.names()
    yield from kit.Measure.contest("VP", names, [war.points(team) for team in TEAMS])
    for team in TEAMS:
        points = kit.Measure(f"{team}_vp", f"{names[team]}: VP", war.points(team))
        yield points.counting(f"{names[team]} victory points")
    veterans = sum(pilot.veteran for pilot in war.flight)
    yield kit.Measure("raf_veterans", f"{names[RAF]}: Veterans at the end", veterans)


_BOOKS = [f"tables/{book}.toml" for book in ("tables", "raids", "rulings")]

RULES: kit.RuleSet[War] = kit.RuleSet(
    id="battle-of-britain",
    title="Battle of Britain",
    summary=(
        "Four RAF players meet up to ten Luftwaffe raids, in any order, in the summer of 1940."
        " Pilots who live gain experience, and victory points decide it."
    ),
    credit='"Battle of Britain - Summer 1940", a Blue Max mini-campaign by Ian Clarence.',
    rulebook=kit.Rulebook.shipped(__package__, *_BOOKS) | kit.DOGFIGHT,
    options=Options,
    state=War,
    begin=War,
    steps=STEPS,
    moment=War.moment,
    actions=ACTIONS,
    stops=[kit.Stop("game", "Play this game for me", War.games_played, lambda war: war.number > 0)],
    seats=War.names,
    missions=War.games_played,
    score=kit.Score("Victory points", War.totals),
    verdict=verdict,
    sequel=sequel,
    demo=kit.Demo(5, seed=2),
    boards=boards,
    outline=outline,
    phrases=PHRASES,
    result_form=result_form,
    people=ROSTERS,
    cast=lambda war: [unit_of(war)],
    faults=faults,
    oddities=oddities,
    holds_secrets=lambda war: bool(war.game and any(each.station for each in war.game.raiders)),
    ledger=LEDGER,
    measures=measures,
    migrations=MIGRATIONS,
    changeable=["games", "aircraft", "hurricane_bonus", "auxiliary", "lethality", "spare_pilots"],
    adapt=adapt,
    chapters=CHAPTERS,
    allowed_values=allowed_values,
    table_faults=table_faults,
)
