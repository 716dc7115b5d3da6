"""A club's pilots from Summer 1915 to Autumn 1918, by Daryl Poe's rules for Over the Lines."""

from collections.abc import Iterator

from opsroom import kit

from .actions import ACTIONS
from .boards import boards, table_boards, wall
from .house import CHAPTERS, FAMILIES, allowed_values, may_add, table_faults
from .ledger import LEDGER, faults, oddities
from .migrations import MIGRATIONS
from .record_sheet import ROSTERS
from .rules.club import sequel
from .rules.results import result_form, verdict
from .sequence import STEPS, TABLE_STEPS, adapt
from .state import Options, War
from .story import PHRASES, outline
from .tables import RULEBOOK


def measures(ending: kit.Ending[War]) -> Iterator[kit.Measure]:
    """What a forecast reports. The rules name no winner, so here the most kills win."""
    teams = ending.state.teams.values()
    names = {team.side.value: team.name for team in teams}
    yield from kit.Measure.contest("kills", names, [team.kills for team in teams])
    for team in teams:
        top = 1 + max((man.rung(ending.rulebook) for man in team.roster.everyone), default=0)
        yield kit.Measure(f"{team.side}_top_rank", f"{team.name}: highest rank, from 1 up", top)


RULES: kit.RuleSet[War] = kit.RuleSet(
    id="over-the-lines",
    title="Over the Lines",
    summary=(
        "Two teams of First World War pilots, three to a player, fly missions from any season of"
        " 1915 to 1918. Players come and go, and their men gain skill, rank and medals."
    ),
    credit="Campaign rules for Over the Lines by Daryl Poe (1996, 2001).",
    rulebook=RULEBOOK,
    options=Options,
    state=War,
    begin=War.begin,
    steps=STEPS,
    moment=War.moment,
    actions=ACTIONS,
    tables=kit.Tables(lambda war: war.tables, list(TABLE_STEPS.values()), table_boards),
    stops=[
        kit.Stop(
            "briefing",
            "Choose for us, up to the briefing",
            lambda war: war.briefings,
            War.is_getting_ready,
            lambda war: [e.id for e in war.tables if e.mission and e.mission.is_equipped],
        ),
        kit.Stop(
            "mission", "Play this mission for me", lambda war: war.flown, lambda war: war.number > 0
        ),
    ],
    seats=lambda war: {player.id: player.name for player in war.players},
    missions=lambda war: war.flown,
    open_ended=lambda war: war.options.missions == 0,
    score=kit.Score(
        "Aircraft shot down", lambda war: {team.name: team.kills for team in war.teams.values()}
    ),
    verdict=verdict,
    sequel=sequel,
    demo=kit.Demo(14, seed=4),
    boards=boards,
    outline=outline,
    phrases=PHRASES,
    wall=wall,
    result_form=result_form,
    people=ROSTERS,
    faults=faults,
    oddities=oddities,
    ledger=LEDGER,
    measures=measures,
    changeable=["seasons", "missions", "tables", "clouds", "sun", "lethality", "spare_pilots"],
    adapt=adapt,
    chapters=CHAPTERS,
    families=FAMILIES,
    allowed_values=allowed_values,
    may_add=may_add,
    table_faults=table_faults,
    migrations=MIGRATIONS,
)
