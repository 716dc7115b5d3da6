"""Two fighter sections from the Phoney War to the Battle of Britain, from "The Long Haul"."""

from opsroom.kit import Demo, RuleSet, Score, Stop, voiding

from .boards import boards, wall
from .ledger import LEDGER, faults, oddities
from .measures import measures
from .migrations import MIGRATIONS
from .record_sheet import ROSTERS
from .rules.combat import voidable
from .sequence import STEPS, after_an_encounter
from .state.pilots import Side
from .state.war import Options, War
from .tables import RULEBOOK, allowed_values

RULES: RuleSet[War] = RuleSet(
    id="long-haul",
    title="The Long Haul",
    summary=(
        "An RAF section and a Luftwaffe section meet again and again, from October 1939 to"
        " September 1940. Pilots gain skill, rank and medals for as long as they live."
    ),
    credit="A campaign for Achtung-Spitfire! from The Art of War 25 (Clash of Arms Games, 1996).",
    rulebook=RULEBOOK,
    options=Options,
    state=War,
    begin=War.begin,
    steps=STEPS,
    moment=War.moment,
    actions=[voiding(voidable, lambda war, umpire, _: after_an_encounter(war, umpire))],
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
    people=ROSTERS,
    faults=faults,
    oddities=oddities,
    holds_secrets=lambda war: war.encounter is not None and not war.encounter.revealed,
    ledger=LEDGER,
    measures=measures,
    changeable=["lethality", "spare_pilots"],
    allowed_values=allowed_values,
    migrations=MIGRATIONS,
)
