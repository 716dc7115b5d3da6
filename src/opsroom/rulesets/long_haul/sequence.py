"""The sequence of play. Each step names the next; those in brackets may not be reached.

set_up
each month:    random_events, [a duel: briefing, debrief, careers], new_equipment
each mission:  missions, line_up, sighting, [briefing, debrief], careers
stand_down
"""

from opsroom import kit

from .rules import combat, leaders, mission_type, post_combat, scores, special_rules, start
from .rules.random_events import roll_events
from .rules.replacements import muster
from .rules.sighting import pick_pilots, seek_the_enemy
from .state import Encounter, Side, War, date_of, month_name, page_for

Next = kit.Step[War] | None


def set_up(war: War, umpire: kit.Umpire) -> Next:
    for section in war.sections.values():
        start.raise_section(section, war, umpire)
        start.name_section(section, umpire)
    return random_events


def random_events(war: War, umpire: kit.Umpire) -> Next:
    month = page_for(war.date.month, umpire.rulebook)
    with umpire.citing("calendar", "tempos"):
        umpire.say("{month.name}: {month.tempo} flying.", tone=kit.Tone.NEWS, month=month)
    _muster(war, umpire)
    roll_events(war, umpire)
    return briefing if war.encounter else new_equipment


def new_equipment(war: War, umpire: kit.Umpire) -> Next:
    _muster(war, umpire)
    raf = war.sections[Side.RAF]
    start.roll_for_spitfires(raf, war, umpire)
    for section in war.sections.values():
        special_rules.schedule_upgrades(section, war.date, umpire)
        special_rules.take_delivery(section, war.date, umpire)
    special_rules.learn_lessons(raf, war.date.month, umpire)
    war.month_opened = war.date.month
    return missions


def missions(war: War, umpire: kit.Umpire) -> Next:
    _muster(war, umpire)
    for section in war.sections.values():
        special_rules.take_delivery(section, war.date, umpire)
        start.issue_aircraft(section, war.options.pilots)
        leaders.offer_the_lead(section, umpire)
    war.encounter = mission_type.roll_missions(war.date.month, war, umpire)
    return line_up


def line_up(war: War, umpire: kit.Umpire) -> Next:
    mission_type.agree_numbers(war.under_way, war, umpire)
    pick_pilots(war.under_way, war, umpire)
    return sighting


def sighting(war: War, umpire: kit.Umpire) -> Next:
    encounter = war.under_way
    seek_the_enemy(encounter, war, umpire)
    if encounter.scenario:
        return briefing
    combat.reveal(encounter, war, umpire)
    return _settled(encounter)


def briefing(war: War, umpire: kit.Umpire) -> Next:
    encounter = war.under_way
    way = combat.brief(encounter, war, umpire)
    if way is kit.HowItWent.FIGHT:
        post_combat.debrief(encounter, war, umpire, modelled=True)
    elif way == kit.HowItWent.ENTER:
        return debrief
    return _settled(encounter)


def debrief(war: War, umpire: kit.Umpire) -> Next:
    post_combat.debrief(war.under_way, war, umpire)
    return _settled(war.under_way)


def careers(war: War, umpire: kit.Umpire) -> Next:
    post_combat.advance_careers(war.under_way, war, umpire)
    return after_an_encounter(war, umpire)


def after_an_encounter(war: War, umpire: kit.Umpire) -> kit.Step[War]:
    was_a_duel, war.encounter = war.under_way.is_duel, None
    return new_equipment if was_a_duel else _next_day(war, umpire.rulebook)


def _next_day(war: War, rulebook: kit.Rulebook) -> kit.Step[War]:
    tomorrow = date_of(war.date.mission + 1, war.options.campaign, rulebook)
    war.over = tomorrow is None
    if tomorrow is None:
        return stand_down
    war.date = tomorrow
    return missions if tomorrow.month == war.month_opened else random_events


def stand_down(war: War, umpire: kit.Umpire) -> Next:
    for section in war.sections.values():
        kills = kit.counted(section.tally.kills, "kill")
        lost = kit.counted(section.tally.lost, "loss", "losses")
        template = "{section.own_unit} ends with {kills} for {lost}."
        umpire.say(template, tone=kit.Tone.NEWS, section=section, kills=kills, lost=lost)
    umpire.say("{verdict}", tone=kit.Tone.NEWS, verdict=scores.verdict(war, umpire.rulebook))
    return None


def adapt(war: War, umpire: kit.Umpire, earlier: kit.Terms) -> Next:
    """A new calendar must agree with the past. If it adds months, a finished campaign goes on."""
    if not war.has_begun():
        return None
    for section in war.sections.values():
        special_rules.expect_its_types_to_be_listed(section, umpire.rulebook)
    today = date_of(war.date.mission, war.options.campaign, umpire.rulebook)
    if today is None or today.month != war.date.month:
        raise kit.BadAnswer(
            f"Mission {war.date.mission} is in {month_name(war.date.month)}, and this calendar or"
            " these tempos would move it. Leave the months so far as they were."
        )
    following = _next_day(war, umpire.rulebook) if war.over else None
    return None if war.over else following


def _muster(war: War, umpire: kit.Umpire) -> None:
    for section in war.sections.values():
        muster(section, war, umpire)


def _settled(encounter: Encounter) -> kit.Step[War]:
    encounter.settled = True
    return careers


STEPS: list[kit.Step[War]] = [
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
