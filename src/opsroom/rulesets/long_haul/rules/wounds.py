"""What becomes of a pilot who bails out or is wounded, and of a damaged aircraft."""

from dataclasses import dataclass
from math import ceil

from opsroom import kit

from ..state import Force, Ground, Machine, Pilot, Standing, War, page_for
from .combat import CRITICALS, ESCAPE, NOMINATED, SEVERE, Escape

_AFTER_A_WOUND = {
    "serious": Standing.IN_HOSPITAL,
    "discharged": Standing.DISCHARGED,
    "mortal": Standing.KILLED,
}
_LENGTH = {Standing.EVADING: "evasion", Standing.IN_HOSPITAL: "recovery"}


@dataclass(frozen=True)
class Repairs:
    tempo: str
    severe: int
    criticals: int


def count_the_cost(
    aircraft: kit.Aircraft, force: Force, outcome: kit.Outcome, war: War, umpire: kit.Umpire
) -> None:
    """Sees to one fighter and its pilot. Nothing is kept of a bomber or its crew."""
    pilot, fate = aircraft.pilot, outcome.fate(aircraft)
    if not (sortie := force.sortie_of(pilot.id)):
        return
    sortie.nominated = outcome.says(NOMINATED, pilot)
    section = war.sections[force.side]
    machine = section.machines[sortie.machine - 1]
    if fate is kit.Fate.DOWN:
        section.tally.lost += 1
        machine.replaced_in = war.date.week + 1
        _tell_of(aircraft, "is lost, and will be replaced next week", umpire)
        _bail_out(pilot, force.ground, outcome, war, umpire)
    elif fate is not kit.Fate.HOME:
        _repair(machine, aircraft, outcome, war, umpire)
    if outcome.says(kit.WOUNDED, pilot) and not pilot.status.is_gone:
        _tend_wound(pilot, outcome, war, umpire)


def _bail_out(
    pilot: Pilot, ground: Ground, outcome: kit.Outcome, war: War, umpire: kit.Umpire
) -> None:
    escape = outcome.says(ESCAPE, pilot)
    if escape is Escape.BAILED_OUT:
        escape = Escape(umpire.roll(f"bail-out-{ground}", about=pilot, by=pilot.side))
    if escape is Escape.BACK:
        umpire.say("{pilot} gets back to the airfield.", tone=kit.Tone.NEWS, pilot=pilot)
    else:
        _befall(pilot, Standing(escape), outcome, war, umpire)


def _tend_wound(pilot: Pilot, outcome: kit.Outcome, war: War, umpire: kit.Umpire) -> None:
    umpire.say("{pilot} is wounded.", tone=kit.Tone.BAD, pilot=pilot)
    wound = umpire.roll("wound", about=pilot, by=pilot.side)
    if wound == "light":
        umpire.say("{pilot}'s wound is slight.", tone=kit.Tone.NEWS, pilot=pilot)
    else:
        _befall(pilot, _AFTER_A_WOUND[wound], outcome, war, umpire)


def _befall(
    pilot: Pilot, standing: Standing, outcome: kit.Outcome, war: War, umpire: kit.Umpire
) -> None:
    if standing.is_gone and outcome.spares(pilot, standing, umpire):
        pilot.spared = True
        standing = Standing.EVADING if standing is Standing.CAPTURED else Standing.IN_HOSPITAL
    if standing.is_gone:
        war.sections[pilot.side].strike_off(pilot, standing, war.date)
        umpire.say("{pilot} is {fate}.", tone=kit.Tone.BAD, pilot=pilot, fate=standing)
        return
    back_for = war.next_mission + umpire.roll_number(_LENGTH[standing], about=pilot, by=pilot.side)
    if back_for > (pilot.back_for or 0):
        war.sections[pilot.side].send_away(pilot, standing, back_for)
        template = "{pilot} is {fate}, and is due back for mission {back}."
        umpire.say(template, tone=kit.Tone.BAD, pilot=pilot, fate=standing, back=back_for)


def _repair(
    machine: Machine, aircraft: kit.Aircraft, outcome: kit.Outcome, war: War, umpire: kit.Umpire
) -> None:
    tempo = page_for(war.date.month, umpire.rulebook).tempo
    cost = next(row for row in umpire.rulebook.catalogue("repairs", Repairs) if row.tempo == tempo)
    batches = ceil(outcome.says(CRITICALS, aircraft) / umpire.number("criticals-a-batch"))
    missed = cost.criticals * batches + (cost.severe if outcome.says(SEVERE, aircraft) else 0)
    machine.repaired_for = war.next_mission + missed
    news = f"will miss {kit.counted(missed, 'mission')}" if missed else "is fit to fly next time"
    with umpire.citing("repairs", "criticals-a-batch"):
        _tell_of(aircraft, news, umpire)


def _tell_of(aircraft: kit.Aircraft, news: str, umpire: kit.Umpire) -> None:
    umpire.say("{aircraft.pilot}'s {aircraft.type} {news}.", aircraft=aircraft, news=news)
