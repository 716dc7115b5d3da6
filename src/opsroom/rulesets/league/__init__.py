"""A league by a club's own rules, which are data in its rulebook."""

from collections.abc import Iterator

from opsroom import kit

from .actions import ACTIONS
from .boards import boards, table_boards, wall
from .checks import table_faults
from .house import CHAPTERS, may_add, suggestions, unused
from .in_words import in_words
from .ledger import LEDGER, adapt, faults
from .record_sheet import ROSTERS
from .renaming import consequences
from .rules.book import TABLES, book_of
from .rules.standings import KILLS, deciding_figures
from .rules.verdict import verdict
from .sequence import STEPS, TABLE_STEPS
from .state import League, Options, Side
from .story import PHRASES, outline
from .tables import RULEBOOK, STARTERS


def measures(ending: kit.Ending[League]) -> Iterator[kit.Measure]:
    league, book = ending.state, book_of(ending.rulebook)
    men = [man for man in league.roster.everyone if man.has_flown]
    flown, lost = sum(man.missions for man in men), sum(man.status.is_gone for man in men)
    career = kit.Measure("career", "Games that a pilot lasts", flown / lost if lost else None)
    yield career.counting("games in a pilot's career")
    yield kit.Measure("lost", "Pilots gone for good", lost)
    names = {side.value: league.teams[side].name for side in Side}
    counter, figures = deciding_figures(league, book)
    yield from kit.Measure.contest(counter, names, [round(each) for each in figures.values()])
    for counter in book.counters:
        best = max((man.tally.get(counter, 0) for man in men), default=0)
        yield kit.Measure(f"top_{counter}", f"{counter} of the best pilot", float(best))
    for level in book.names("levels")[1:]:
        yield kit.Measure(
            f"level_{level}", f"Pilots who end as {level}", sum(e.level == level for e in men)
        )


def _kills(league: League) -> dict[str, int]:
    return {team.name: int(team.tally.get(KILLS, 0)) for team in league.teams.values()}


def sequel(league: League, rulebook: kit.Rulebook) -> kit.Sequel:
    is_fixed = book_of(rulebook).season.sides == "fixed"
    rows = [
        {"name": e.name, **({"team": e.team.value} if is_fixed else {})} for e in league.members()
    ]
    return kit.Sequel(options={"players": len(rows)}, answers={"players": rows})


RULES: kit.RuleSet[League] = kit.RuleSet(
    id="league",
    title="Club League",
    summary=(
        "Your club's own rules, for any game: record games at any time, or deal a club night to"
        " several tables. Begin with one of our starters, and change anything by forms."
    ),
    credit="The starters are Opsroom's own, and are no author's rules.",
    rulebook=RULEBOOK,
    starters=STARTERS,
    options=Options,
    state=League,
    begin=League,
    steps=STEPS,
    tables=kit.Tables(League.tables, TABLE_STEPS, table_boards),
    moment=League.moment,
    actions=ACTIONS,
    stops=[
        kit.Stop("game", "Play one game for me", lambda e: e.played, lambda e: bool(e.players)),
    ],
    seats=League.seats,
    missions=lambda league: league.played,
    open_ended=lambda league: league.options.games == 0,
    score=kit.Score("Aircraft shot down", _kills),
    verdict=verdict,
    sequel=sequel,
    demo=kit.Demo(14, {"players": 8}, seed=4),
    boards=boards,
    outline=outline,
    phrases=PHRASES,
    wall=wall,
    people=ROSTERS,
    cast=lambda league: [kit.Option(side, team.name) for side, team in league.teams.items()],
    faults=faults,
    ledger=LEDGER,
    measures=measures,
    changeable=["games", "approval", "lethality", "spare_pilots"],
    adapt=adapt,
    chapters=CHAPTERS,
    allowed_values=lambda _: {TABLES: str},
    modified_tables=TABLES,
    may_add=may_add,
    unused=unused,
    suggestions=suggestions,
    consequences=consequences,
    in_words=in_words,
    table_faults=table_faults,
)
