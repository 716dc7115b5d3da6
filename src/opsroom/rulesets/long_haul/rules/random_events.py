"""The random events that open each month."""

from opsroom import kit

from ..state import (
    TOP_RANK,
    Encounter,
    Force,
    Pilot,
    Scenario,
    Section,
    Sortie,
    Standing,
    Task,
    War,
)
from .leaders import most_senior
from .promotion import promote
from .replacements import muster
from .special_rules import type_flown
from .start import unit_question


def roll_events(war: War, umpire: kit.Umpire) -> None:
    challenged = False
    for side, section in war.sections.items():
        _end_a_reassignment(section, umpire)
        event = umpire.roll("random-event", about=side, by=side)
        challenged |= event == "duel"
        if event in _EFFECTS:
            _EFFECTS[event](section, war, umpire)
            muster(section, war, umpire)
    if challenged:
        _arrange_duel(war, umpire)


def _posting(section: Section, war: War, umpire: kit.Umpire) -> None:
    pilot = most_senior(section.present, umpire)
    if ranks := umpire.number("posting-ranks"):
        with umpire.citing("posting-ranks"):
            promote(pilot, min(pilot.rank + ranks, TOP_RANK), umpire)
    why = Standing.HALL_OF_FAME if pilot.rank == TOP_RANK else Standing.POSTED
    section.strike_off(pilot, why, war.date)
    umpire.say("{pilot} leaves to command a squadron of his own.", tone=kit.Tone.NEWS, pilot=pilot)
    if section.present and not section.roster[section.named_leader].status.is_away:
        section.named_leader = most_senior(section.present, umpire).id


def _leave(section: Section, war: War, umpire: kit.Umpire) -> None:
    pilot = kit.pick(umpire.chance("on-leave", section.side), section.present)
    missions = umpire.roll_number("leave-length", about=pilot, by=section.side)
    section.send_away(pilot, Standing.ON_LEAVE, war.next_mission + missions)
    template = "{pilot} is sent on leave, and is due back for mission {back}."
    umpire.say(template, tone=kit.Tone.NEWS, pilot=pilot, back=pilot.back_for)


def _malfunction(section: Section, war: War, umpire: kit.Umpire) -> None:
    section.malfunctions += 1
    template = "An aircraft of {unit} will give trouble in its next combat."
    umpire.say(template, tone=kit.Tone.BAD, unit=section.unit)


def _reassignment(section: Section, war: War, umpire: kit.Umpire) -> None:
    section.reassigned_in = war.date.month
    flown = type_flown(section, war.date.month, umpire.rulebook).name
    template = "The section of {unit} is reassigned, and flies the {type} this month."
    if flown == section.type:
        template = "The section of {unit} is reassigned, and keeps the {type}, for none is lower."
    umpire.say(template, tone=kit.Tone.NEWS, unit=section.unit, type=flown)
    question = unit_question(section, umpire)
    new_unit = umpire.ask("new-unit", section.side, question, about=section.side)
    section.unit, section.lent_by = new_unit, section.unit


def _end_a_reassignment(section: Section, umpire: kit.Umpire) -> None:
    if section.lent_by:
        section.unit, section.lent_by = section.lent_by, ""
        umpire.say("The section returns to {unit}.", tone=kit.Tone.NEWS, unit=section.unit)


def _transfer(section: Section, war: War, umpire: kit.Umpire) -> None:
    worst = min(section.present, key=Pilot.claim_to_stay)
    prompt = f"Who is {section.unit}'s worst pilot? He will leave."
    question = kit.Choice(prompt, section.present, worst)
    pilot = umpire.ask("worst-pilot", section.side, question, about=section.side)
    section.strike_off(pilot, Standing.TRANSFERRED, war.date)
    umpire.say("{pilot} goes to another squadron.", tone=kit.Tone.NEWS, pilot=pilot)


_EFFECTS = {
    "posting": _posting,
    "leave": _leave,
    "malfunction": _malfunction,
    "reassignment": _reassignment,
    "transfer": _transfer,
}
"""The events that befall one section, by their words in the Random Events Table."""


def _arrange_duel(war: War, umpire: kit.Umpire) -> None:
    if not all(section.can_send(war.date) for section in war.sections.values()):
        umpire.say("One side has no aircraft, so the challenge lapses.", tone=kit.Tone.NEWS)
        return
    forces, duellists = {}, []
    for side, section in war.sections.items():
        duellists.append(pilot := most_senior(section.present, umpire))
        sortie = Sortie(pilot.id, section.ready_machines(war.date)[0].number)
        forces[side] = Force(side, Task.DUEL, 1, [sortie])
    war.encounter = Encounter(forces, scenario=Scenario.DUEL, revealed=True)
    umpire.say("{duellists} are to fight a duel.", tone=kit.Tone.NEWS, duellists=duellists)
