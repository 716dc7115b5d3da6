"""What becomes of a pilot who bails out or is wounded, and of a damaged aircraft."""

from dataclasses import dataclass
from enum import StrEnum
from math import ceil

from opsroom import kit

from ..state import Ground, Machine, Pilot, Standing, War, page


class Escape(StrEnum):
    BAILED_OUT = "bailed out"
    """What comes of that is rolled. The debrief may give one of the others instead."""
    BACK = "back"
    EVADING = "evading"
    CAPTURED = "captured"
    KILLED = "killed"


class Wound(StrEnum):
    LIGHT = "light"
    SERIOUS = "serious"
    DISCHARGED = "discharged"
    MORTAL = "mortal"


@dataclass(frozen=True)
class Repairs:
    tempo: str
    severe: int
    criticals: int


_AFTER_BAILING_OUT = {
    Escape.EVADING: Standing.EVADING,
    Escape.CAPTURED: Standing.CAPTURED,
    Escape.KILLED: Standing.KILLED,
}
_AFTER_A_WOUND = {
    Wound.SERIOUS: Standing.IN_HOSPITAL,
    Wound.DISCHARGED: Standing.DISCHARGED,
    Wound.MORTAL: Standing.KILLED,
}
_LENGTH = {Standing.EVADING: "evasion", Standing.IN_HOSPITAL: "recovery"}


def bail_out(
    pilot: Pilot, escape: Escape, ground: Ground, war: War, umpire: kit.Umpire, outcome: kit.Outcome
) -> None:
    if escape is Escape.BAILED_OUT:
        escape = Escape(umpire.roll(f"bail-out-{ground}", about=pilot, by=pilot.side))
    if escape is Escape.BACK:
        umpire.say("{pilot} gets back to the airfield.", tone=kit.Tone.NEWS, pilot=pilot)
    else:
        _befall(pilot, _AFTER_BAILING_OUT[escape], war, umpire, outcome)


def tend_wound(pilot: Pilot, war: War, umpire: kit.Umpire, outcome: kit.Outcome) -> None:
    umpire.say("{pilot} is wounded.", tone=kit.Tone.BAD, pilot=pilot)
    wound = Wound(umpire.roll("wound", about=pilot, by=pilot.side))
    if wound is Wound.LIGHT:
        umpire.say("{pilot}'s wound is slight.", tone=kit.Tone.NEWS, pilot=pilot)
    else:
        _befall(pilot, _AFTER_A_WOUND[wound], war, umpire, outcome)


def _befall(
    pilot: Pilot, standing: Standing, war: War, umpire: kit.Umpire, outcome: kit.Outcome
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


def repair(machine: Machine, severe: bool, criticals: int, war: War, umpire: kit.Umpire) -> int:
    """Puts a damaged aircraft in for repair, and gives the missions that it will miss."""
    tempo = page(war.date.month, umpire.rulebook).tempo
    cost = next(e for e in umpire.rulebook.catalogue("repairs", Repairs) if e.tempo == tempo)
    batches = ceil(criticals / umpire.number("criticals-a-batch"))
    missed = cost.severe * severe + cost.criticals * batches
    machine.repaired_for = war.next_mission + missed
    return missed
