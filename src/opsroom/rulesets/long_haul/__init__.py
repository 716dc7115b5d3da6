"""Two fighter sections from the Phoney War to the Battle of Britain, from "The Long Haul"."""

from opsroom.airwar.dogfight.model import DOGFIGHT
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.ruleset import Demo, RuleSet, Score, Stop
from opsroom.rulesets.long_haul.actions import ACTIONS
from opsroom.rulesets.long_haul.boards import boards, wall
from opsroom.rulesets.long_haul.faults import faults, oddities
from opsroom.rulesets.long_haul.ledger import Books
from opsroom.rulesets.long_haul.measures import measures, serving
from opsroom.rulesets.long_haul.migrations import MIGRATIONS
from opsroom.rulesets.long_haul.options import Options
from opsroom.rulesets.long_haul.pilots import Side
from opsroom.rulesets.long_haul.sequence import STEPS
from opsroom.rulesets.long_haul.state import War
from opsroom.rulesets.long_haul.usable import usable

_BOOKS = ("calendar", "pilots", "months", "missions", "careers", "rulings")

RULES: RuleSet[War] = RuleSet(
    id="long-haul",
    title="The Long Haul",
    summary=(
        "An RAF section and a Luftwaffe section meet again and again, from October 1939 to"
        " September 1940. Pilots gain skill, rank and medals for as long as they live."
    ),
    credit="A campaign for Achtung-Spitfire! from The Art of War 25 (Clash of Arms Games, 1996).",
    rulebook=Rulebook.shipped(__package__, *(f"{book}.toml" for book in _BOOKS)) | DOGFIGHT,
    options=Options,
    state=War,
    begin=War.begin,
    steps=STEPS,
    moment=War.moment,
    actions=ACTIONS,
    stops=[
        Stop("mission", "Play this mission for me", War.missions, War.has_begun),
        Stop("week", "Play to the end of the week", lambda war: war.date.week, War.has_begun),
        Stop("month", "Play to the end of the month", lambda war: war.date.month, War.has_begun),
    ],
    seats=lambda _: {side.value: side.force for side in Side},
    missions=War.missions,
    score=Score(
        "Kills", lambda war: {s.force: each.tally.kills for s, each in war.sections.items()}
    ),
    demo=Demo(44, {"campaign": "II"}, seed=3),
    boards=boards,
    wall=wall,
    cast=War.everyone,
    faults=faults,
    oddities=oddities,
    holds_secrets=lambda war: war.encounter is not None and not war.encounter.revealed,
    ledger=Books,
    measures=measures,
    serving=serving,
    changeable=["lethality", "spare_pilots"],
    allowed_values=usable,
    migrations=MIGRATIONS,
)
