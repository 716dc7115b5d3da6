"""Starting the campaign: the first pilots, their leader, their aircraft and their unit."""

from dataclasses import dataclass
from typing import Any

from opsroom import kit

from ..state import SENIOR_LEADER, Machine, Month, Pilot, Quality, Section, Side, Start, War
from .leaders import note_who_outranks_the_leader
from .pilot_generation import new_pilot, roll_quality
from .special_rules import in_service, leadership, type_called

_SPITFIRE = "spitfire"
_EXTRA_IN_CAMPAIGN_II = 2
_FIRST_TABLE = {Side.RAF: "quality-first-raf", Side.LUFTWAFFE: "quality-excellent"}
_FIT_TO_LEAD = {Side.RAF: Quality.REGULAR, Side.LUFTWAFFE: Quality.VETERAN}
_COLOURS = ["Red", "Yellow", "Blue", "Green", "White", "Black"]
_CALL_SIGNS = {
    Side.RAF: ["Bramble", "Gannet", "Lantern", "Pippin", "Thistle"],
    Side.LUFTWAFFE: ["Anton", "Dora", "Falke", "Gustav", "Ulla"],
}


@dataclass(frozen=True)
class Unit:
    side: Side
    name: str
    spitfires: bool = False


def raise_section(section: Section, war: War, umpire: kit.Umpire) -> None:
    side, size = section.side, war.options.pilots
    seasoned = side is Side.LUFTWAFFE and war.options.campaign is Start.MAY_1940
    for _ in range(size + _EXTRA_IN_CAMPAIGN_II if seasoned else size):
        quality = roll_quality(_FIRST_TABLE[side], side, umpire)
        section.roster.add(new_pilot(side, quality, war, umpire))
    section.roster.serving.sort(key=Pilot.worth, reverse=True)
    if seasoned:
        question = kit.Pick("Who stays?", section.present, section.present[:size], size, size)
        section.roster.serving = umpire.ask("pilots-kept", side, question)
    _find_a_leader(section, war, umpire)
    _equip(section, war, umpire)


def _find_a_leader(section: Section, war: War, umpire: kit.Umpire) -> None:
    needed = _FIT_TO_LEAD[section.side]
    if all(pilot.quality.grade < needed.grade for pilot in section.present):
        worst = section.roster.serving.pop()
        leader = new_pilot(section.side, needed, war, umpire)
        section.roster.add(leader)
        section.named_leader = leader.id
        umpire.say("Nobody is fit to lead, so {new} replaces {old}.", new=leader, old=worst)


def _equip(section: Section, war: War, umpire: kit.Umpire) -> None:
    options = war.options
    issue_aircraft(section, options.pilots)
    line = options.raf_type if section.side is Side.RAF else options.luftwaffe_type
    section.type = in_service(line, war.date.month, umpire.rulebook)[-1].name
    may_roll = section.side is Side.RAF and options.campaign is Start.MAY_1940
    if may_roll and umpire.check("spitfires-at-start", by=Side.RAF):
        _offer_spitfires(section, umpire, suggested=line == "hurricane")


def issue_aircraft(section: Section, pilots: int) -> None:
    """A section has an aircraft for each of its places, and one in reserve."""
    del section.machines[pilots + 1 :]
    section.machines += map(Machine, range(len(section.machines) + 1, pilots + 2))


def roll_for_spitfires(raf: Section, war: War, umpire: kit.Umpire) -> None:
    first = Month.MAY if war.options.campaign is Start.OCTOBER_1939 else Month.JUNE
    if war.date.month < first or type_called(raf.type, umpire.rulebook).line == _SPITFIRE:
        return
    modifiers = leadership(raf.leader) | {"senior leader": raf.leader.rank >= SENIOR_LEADER}
    if umpire.check("spitfires", by=Side.RAF, modifiers=modifiers):
        _offer_spitfires(raf, umpire, suggested=True)


def _offer_spitfires(raf: Section, umpire: kit.Umpire, *, suggested: bool) -> None:
    if umpire.ask("re-equip", Side.RAF, kit.Flag("Re-equip the section with Spitfires", suggested)):
        raf.type, raf.upgrades = in_service(_SPITFIRE, Month.MAY, umpire.rulebook)[0].name, []
        umpire.say("The {raf.force} re-equips with the {raf.type}.", tone=kit.Tone.GOOD, raf=raf)


def name_section(section: Section, umpire: kit.Umpire) -> None:
    given = umpire.ask("section", section.side, _naming(section, umpire), about=section.side)
    leader: Pilot = given["leader"]
    section.named_leader = section.leader_id = leader.id
    note_who_outranks_the_leader(section, umpire.rulebook)
    section.unit, section.call_sign = given["unit"], f"{given['call_sign']} {given['colour']}"
    section.roster.serving.sort(key=lambda pilot: pilot is not leader)
    template = "{leader} leads {section.call_sign} section of {section.unit}, flying the {type}."
    umpire.say(template, tone=kit.Tone.NEWS, leader=leader, section=section, type=section.type)
    for place, pilot in enumerate(section.present):
        pilot.place = place
        rank = pilot.rank_name(umpire.rulebook)
        umpire.say("{rank} {pilot}: {pilot.note}.", rank=rank, pilot=pilot)


def _naming(section: Section, umpire: kit.Umpire) -> kit.Form:
    chance = umpire.chance("call-sign", section.side)
    leaders = [section.roster[section.named_leader]] if section.named_leader else section.present
    fields: dict[str, Any] = {
        "leader": kit.Choice("Leader", leaders, max(leaders, key=Pilot.seniority)),
        "unit": unit_question(section, umpire),
        "call_sign": kit.Text("Call sign", kit.pick(chance, _CALL_SIGNS[section.side]), longest=20),
        "colour": kit.Choice("Colour", _COLOURS, kit.pick(chance, _COLOURS)),
    }
    return kit.Form(f"Name the {section.force} section", fields)


def unit_question(section: Section, umpire: kit.Umpire) -> kit.Text:
    """Suggests one of the article's units that flew the right type, and not the present one."""
    spitfires = type_called(section.type, umpire.rulebook).line == _SPITFIRE
    units = [each for each in umpire.rulebook.catalogue("units", Unit) if each.side is section.side]
    others = [each for each in units if each.name != section.unit]
    fitting = [each.name for each in others if each.spitfires == spitfires]
    suggested = kit.pick(umpire.chance("unit", section.side), fitting)
    return kit.Text(f"{section.force} unit", suggested, usual=[each.name for each in units])
