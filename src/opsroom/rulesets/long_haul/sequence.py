"""The sequence of play. Each step names the next; those in brackets may not be reached.

set_up
each month:    random_events, [a duel: briefing, debrief, careers], new_equipment
each mission:  missions, line_up, sighting, [briefing, debrief], careers
stand_down
"""

from typing import TypeAlias

from opsroom.airwar.missions.briefing import ENTER, FIGHT
from opsroom.engine.rules.journal import Tone
from opsroom.engine.rules.umpire import Umpire
from opsroom.engine.ruleset import Step
from opsroom.engine.wording import counted
from opsroom.rulesets.long_haul import combat, equipment, events, orders, raising
from opsroom.rulesets.long_haul.calendar import date_of, page
from opsroom.rulesets.long_haul.careers import advance_careers
from opsroom.rulesets.long_haul.encounter import Encounter
from opsroom.rulesets.long_haul.muster import muster
from opsroom.rulesets.long_haul.pilots import Side
from opsroom.rulesets.long_haul.sighting import seek_the_enemy
from opsroom.rulesets.long_haul.state import War

Next: TypeAlias = Step[War] | None


def set_up(war: War, umpire: Umpire) -> Next:
    for section in war.sections.values():
        raising.raise_section(section, war, umpire)
        raising.name_section(section, umpire)
    return random_events


def random_events(war: War, umpire: Umpire) -> Next:
    month = page(war.date.month, umpire.rulebook)
    umpire.say("{month}: {tempo} flying.", tone=Tone.NEWS, month=month.name, tempo=month.tempo)
    _muster(war, umpire)
    events.roll_events(war, umpire)
    return briefing if war.encounter else new_equipment


def new_equipment(war: War, umpire: Umpire) -> Next:
    _muster(war, umpire)
    raf = war.sections[Side.RAF]
    equipment.roll_for_spitfires(raf, war, umpire)
    for section in war.sections.values():
        equipment.schedule_upgrades(section, war.date, umpire)
        equipment.take_delivery(section, war.date, umpire)
    equipment.learn_lessons(raf, war.date.month, umpire)
    war.month_opened = war.date.month
    return missions


def missions(war: War, umpire: Umpire) -> Next:
    _muster(war, umpire)
    for section in war.sections.values():
        equipment.take_delivery(section, war.date, umpire)
    war.encounter = orders.roll_missions(war.date.month, umpire)
    return line_up


def line_up(war: War, umpire: Umpire) -> Next:
    encounter = war.under_way
    orders.agree_numbers(encounter, war, umpire)
    orders.pick_pilots(encounter, war, umpire)
    return sighting


def sighting(war: War, umpire: Umpire) -> Next:
    encounter = war.under_way
    seek_the_enemy(encounter, war, umpire)
    if encounter.scenario:
        return briefing
    combat.reveal(encounter, war, umpire)
    return _settled(encounter)


def briefing(war: War, umpire: Umpire) -> Next:
    encounter = war.under_way
    way = combat.brief(encounter, war, umpire)
    if way is FIGHT:
        combat.debrief(encounter, war, umpire, modelled=True)
    elif way == ENTER:
        return debrief
    return _settled(encounter)


def debrief(war: War, umpire: Umpire) -> Next:
    combat.debrief(war.under_way, war, umpire)
    return _settled(war.under_way)


def careers(war: War, umpire: Umpire) -> Next:
    advance_careers(war.under_way, war, umpire)
    return after_an_encounter(war, umpire)


def after_an_encounter(war: War, umpire: Umpire) -> Step[War]:
    was_a_duel, war.encounter = war.under_way.is_duel, None
    if was_a_duel:
        return new_equipment
    tomorrow = date_of(war.date.mission + 1, war.options.campaign, umpire.rulebook)
    if tomorrow is None:
        war.over = True
        return stand_down
    war.date = tomorrow
    return missions if tomorrow.month is war.month_opened else random_events


def stand_down(war: War, umpire: Umpire) -> Next:
    for section in war.sections.values():
        umpire.say(
            "{unit} ends with {kills} for {lost}.",
            tone=Tone.NEWS,
            unit=section.unit,
            kills=counted(section.tally.kills, "kill"),
            lost=counted(section.tally.lost, "loss", "losses"),
        )
    return None


def _muster(war: War, umpire: Umpire) -> None:
    for section in war.sections.values():
        muster(section, war, umpire)


def _settled(encounter: Encounter) -> Step[War]:
    encounter.settled = True
    return careers


STEPS: list[Step[War]] = [
    set_up,
    random_events,
    new_equipment,
    missions,
    line_up,
    sighting,
    briefing,
    debrief,
    careers,
    stand_down,
]
