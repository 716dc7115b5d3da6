"""Two fighter sections from the Phoney War to the Battle of Britain, from "The Long Haul"."""

from collections.abc import Iterator

from opsroom import kit

from .boards import boards, wall
from .house import CHAPTERS, FAMILIES, allowed_values, may_add, table_faults
from .ledger import LEDGER, faults, oddities
from .migrations import MIGRATIONS
from .record_sheet import ROSTERS
from .rules.combat import result_form, voidable
from .rules.leaders import CHANGE_LEADER
from .rules.scores import verdict
from .sequence import STEPS, adapt, after_an_encounter
from .state import Options, Side, Standing, War
from .story import PHRASES, outline, unit_of
from .tables import RULEBOOK

_LOST = (Standing.KILLED, Standing.CAPTURED, Standing.DISCHARGED)


def measures(ending: kit.Ending[War]) -> Iterator[kit.Measure]:
    """What a forecast reports. The article names no winner, so ours is decided on kills."""
    sections = ending.state.sections
    kills = [section.tally.kills for section in sections.values()]
    yield from kit.Measure.contest(
        "kills", {side: each.force for side, each in sections.items()}, kills
    )
    yield kit.Measure("fights", "Combats", ending.state.combats).counting("combats")
    for side, section in sections.items():
        name, pilots = section.force, section.roster.everyone
        originals = [each for each in pilots if each.id in ending.originals]
        lost = [each.status in _LOST for each in originals]
        title = f"{name}: an original is killed, captured or discharged"
        yield kit.Measure.share(f"{side}_original_lost", title, lost)
        staying = [not each.status.is_gone for each in originals]
        title = f"{name}: an original still flies with the section at the end"
        yield kit.Measure.share(f"{side}_original_stays", title, staying)
        top_rank = max(each.rank for each in pilots)
        yield kit.Measure(f"{side}_top_rank", f"{name}: highest rank, from 1 to 8", top_rank)


def sequel(war: War, rulebook: kit.Rulebook) -> kit.Sequel:
    """The survivors keep their units."""
    units = {f"section/{side}": {"unit": s.own_unit} for side, s in war.sections.items()}
    return kit.Sequel(answers=units)


RULES: kit.RuleSet[War] = kit.RuleSet(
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
    actions=[
        CHANGE_LEADER,
        kit.voiding(voidable, lambda war, umpire, _: after_an_encounter(war, umpire)),
    ],
    stops=[
        kit.Stop("mission", "Play this mission for me", War.missions, War.has_begun),
        kit.Stop("week", "Play to the end of the week", lambda war: war.date.week, War.has_begun),
        kit.Stop(
            "month", "Play to the end of the month", lambda war: war.date.month, War.has_begun
        ),
    ],
    seats=lambda war: {side.value: war.force(side) for side in Side},
    missions=War.missions,
    score=kit.Score(
        "Kills", lambda war: {each.force: each.tally.kills for each in war.sections.values()}
    ),
    verdict=verdict,
    sequel=sequel,
    demo=kit.Demo(44, {"campaign": "II"}, seed=4),
    boards=boards,
    outline=outline,
    phrases=PHRASES,
    wall=wall,
    result_form=result_form,
    people=ROSTERS,
    cast=lambda war: map(unit_of, war.sections.values()),
    faults=faults,
    oddities=oddities,
    holds_secrets=lambda war: war.encounter is not None and not war.encounter.revealed,
    ledger=LEDGER,
    measures=measures,
    changeable=["pilots", "lethality", "spare_pilots"],
    adapt=adapt,
    chapters=CHAPTERS,
    families=FAMILIES,
    allowed_values=allowed_values,
    may_add=may_add,
    table_faults=table_faults,
    migrations=MIGRATIONS,
)
