from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from opsroom import kit

TABLES = """
[checks.weather]
title = "Weather"
origin = "house"
dice = "D6"
at_least = 3
success = "clear"
failure = "fog"

[tables.airships]
title = "Airships"
origin = "house"
dice = "2D6"
rows = { 2-8 = 1, 9-12 = 2 }
"""


@dataclass(frozen=True)
class Options:
    nights: Annotated[int, Field(ge=1, le=30, description="Nights to play.")] = 8


@dataclass
class Pilot:
    id: str
    name: str
    kills: int = 0
    lost: bool = False


@dataclass
class War:
    options: Options
    pilots: list[Pilot] = field(default_factory=list)
    nights_flown: int = 0
    airships: int = 0


def dusk(war: War, umpire: kit.Umpire) -> kit.Step[War] | None:
    if all(pilot.lost for pilot in war.pilots):
        name = kit.period_name("british", umpire, unlike=war.pilots)
        war.pilots.append(Pilot(umpire.new_id("pilot"), name))
        umpire.say("{pilot} reports for duty.", pilot=war.pilots[-1])
    return alarm


def alarm(war: War, umpire: kit.Umpire) -> kit.Step[War] | None:
    if not umpire.check("weather", by="defence"):
        return dawn
    war.airships = umpire.roll_number("airships", by="raiders")
    return debrief


def debrief(war: War, umpire: kit.Umpire) -> kit.Step[War] | None:
    pilot = war.pilots[-1]
    fighter = kit.Aircraft("fighter", "B.E.2c", [kit.Crewman(pilot.id, pilot.name)])
    airships = [
        kit.Aircraft(f"l-{n}", "Zeppelin", [kit.Crewman(f"crew-{n}", f"L {n}")], kit.Role.BOMBER)
        for n in range(1, war.airships + 1)
    ]
    flights = kit.Flight("defence", "Defence", [fighter]), kit.Flight("raid", "Raid", airships)
    fight = kit.Engagement(flights, kit.Lethality.TABLETOP, to_the_finish=True)
    asks = kit.Questionnaire(fates=(kit.Fate.HOME, kit.Fate.DOWN))
    question = kit.Debrief("How did it go?", fight, asks)
    outcome = umpire.ask("debrief", ("defence", "raiders"), question)
    for airship in airships:
        if pilot.id in outcome.claimants(airship):
            pilot.kills += 1
            umpire.say("{pilot} sets a Zeppelin alight.", tone=kit.Tone.GOOD, pilot=pilot)
    pilot.lost = outcome.fate(fighter).lost
    return dawn


def dawn(war: War, umpire: kit.Umpire) -> kit.Step[War] | None:
    war.nights_flown += 1
    return dusk if war.nights_flown < war.options.nights else None


def boards(war: War, rulebook: kit.Rulebook) -> Iterator[kit.Grid]:
    rows = [[each.name, each.kills, "lost" if each.lost else "flying"] for each in war.pilots]
    yield kit.Grid("pilots", "Pilots", ["Name", "Kills", "Status"], rows, place=kit.Place.BESIDE)


def faults(war: War) -> Iterator[str]:
    if sum(not pilot.lost for pilot in war.pilots) > 1:
        yield "Two pilots are on duty."


RULES = kit.RuleSet(
    id="zeppelin-nights",
    title="Zeppelin Nights",
    summary="One pilot against the airships.",
    credit="An example from Opsroom's manual.",
    rulebook=kit.Rulebook.parse(TABLES) | kit.DOGFIGHT,
    options=Options,
    state=War,
    begin=War,
    steps=[dusk, alarm, debrief, dawn],
    moment=lambda war: f"night-{war.nights_flown + 1}",
    actions=[kit.renaming(lambda war, seat: war.pilots)],
    seats=lambda war: {"defence": "Home Defence", "raiders": "Raiders"},
    missions=lambda war: war.nights_flown,
    boards=boards,
    cast=lambda war: war.pilots,
    faults=faults,
)
