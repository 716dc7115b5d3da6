"""A club's pilots from Summer 1915 to Autumn 1918, by Daryl Poe's rules for Over the Lines."""

from opsroom.airwar.dogfight.model import DOGFIGHT
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.ruleset import Demo, RuleSet, Score, Stop
from opsroom.rulesets.over_the_lines import vintage
from opsroom.rulesets.over_the_lines.actions import ACTIONS
from opsroom.rulesets.over_the_lines.boards import boards, wall
from opsroom.rulesets.over_the_lines.faults import faults, oddities
from opsroom.rulesets.over_the_lines.ledger import Books
from opsroom.rulesets.over_the_lines.measures import measures, serving
from opsroom.rulesets.over_the_lines.migrations import MIGRATIONS
from opsroom.rulesets.over_the_lines.options import Options
from opsroom.rulesets.over_the_lines.sequence import STEPS
from opsroom.rulesets.over_the_lines.state import War
from opsroom.rulesets.over_the_lines.usable import usable

_BOOKS = ("crews.toml", "missions.toml", "medals.toml", "rulings.toml")

RULES: RuleSet[War] = RuleSet(
    id="over-the-lines",
    title="Over the Lines",
    summary=(
        "Two teams of First World War pilots, three to a player, fly missions from any season of"
        " 1915 to 1918. Players come and go, and their men gain skill, rank and medals."
    ),
    credit="Campaign rules for Over the Lines by Daryl Poe (1996, 2001).",
    rulebook=Rulebook.shipped(__package__, *_BOOKS) | DOGFIGHT | vintage.charts(),
    options=Options,
    state=War,
    begin=War.begin,
    steps=STEPS,
    moment=War.moment,
    actions=ACTIONS,
    stops=[
        Stop(
            "briefing",
            "Choose for us, up to the briefing",
            lambda war: war.briefings,
            War.is_getting_ready,
        ),
        Stop(
            "mission", "Play this mission for me", lambda war: war.flown, lambda war: war.number > 0
        ),
    ],
    seats=lambda war: {player.id: player.name for player in war.players},
    missions=lambda war: war.flown,
    open_ended=lambda war: war.options.missions == 0,
    score=Score("Aircraft shot down", lambda war: {t.name: t.kills for t in war.teams.values()}),
    demo=Demo(14, seed=8),
    boards=boards,
    wall=wall,
    cast=War.everyone,
    faults=faults,
    oddities=oddities,
    ledger=Books,
    measures=measures,
    serving=serving,
    changeable=["missions", "lethality", "spare_pilots"],
    allowed_values=usable,
    migrations=MIGRATIONS,
)
