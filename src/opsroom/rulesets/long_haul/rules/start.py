"""Starting the campaign: the first pilots, their leader, and what the section is called."""

from dataclasses import dataclass
from typing import Any

from opsroom import kit

from ..state import Machine, Pilot, Quality, Section, Side, Start, War
from . import special_rules
from .pilot_generation import new_pilot, roll_quality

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
    size = war.options.pilots
    seasoned = section.side is Side.LUFTWAFFE and war.options.campaign is Start.MAY_1940
    for _ in range(size + _EXTRA_IN_CAMPAIGN_II * seasoned):
        _enlist(
            section, roll_quality(_FIRST_TABLE[section.side], section.side, umpire), war, umpire
        )
    section.roster.serving.sort(key=Pilot.worth, reverse=True)
    if seasoned:
        question = kit.Pick("Who stays?", section.present, section.present[:size], size, size)
        section.roster.serving = umpire.ask("pilots-kept", section.side, question)
    _find_a_leader(section, war, umpire)
    section.machines = [Machine(number) for number in range(1, size + 2)]
    special_rules.equip_at_the_start(section, war, umpire)


def _enlist(section: Section, quality: Quality, war: War, umpire: kit.Umpire) -> Pilot:
    side, others = section.side, war.everyone()
    pilot = new_pilot(
        side, quality, war.date.month, umpire, unlike=others, has_seen_action=side is Side.LUFTWAFFE
    )
    section.roster.add(pilot)
    return pilot


def _find_a_leader(section: Section, war: War, umpire: kit.Umpire) -> None:
    needed = _FIT_TO_LEAD[section.side]
    if all(pilot.quality.grade < needed.grade for pilot in section.present):
        worst = section.roster.serving.pop()
        leader = _enlist(section, needed, war, umpire)
        section.named_leader = leader.id
        umpire.say("Nobody is fit to lead, so {new} replaces {old}.", new=leader, old=worst)


def name_section(section: Section, umpire: kit.Umpire) -> None:
    given = umpire.ask("section", section.side, _naming(section, umpire), about=section.side)
    leader: Pilot = given["leader"]
    section.named_leader = section.leader_id = leader.id
    section.unit, section.call_sign = given["unit"], f"{given['call_sign']} {given['colour']}"
    section.roster.serving.sort(key=lambda pilot: pilot is not leader)
    umpire.say(
        "{leader} leads {section} section of {unit}, flying the {type}.",
        tone=kit.Tone.NEWS,
        leader=leader,
        section=section.call_sign,
        unit=section.unit,
        type=section.type,
    )
    for place, pilot in enumerate(section.present):
        pilot.place = place
        rank = pilot.rank_name(umpire.rulebook)
        umpire.say("{rank} {pilot}: {note}.", rank=rank, pilot=pilot, note=pilot.note)


def _naming(section: Section, umpire: kit.Umpire) -> kit.Form:
    chance = umpire.chance("call-sign", section.side)
    leaders = [section.roster[section.named_leader]] if section.named_leader else section.present
    fields: dict[str, Any] = {
        "leader": kit.Choice("Leader", leaders, max(leaders, key=Pilot.seniority)),
        "unit": unit_question(section, umpire),
        "call_sign": kit.Text("Call sign", kit.pick(chance, _CALL_SIGNS[section.side]), longest=20),
        "colour": kit.Choice("Colour", _COLOURS, kit.pick(chance, _COLOURS)),
    }
    return kit.Form(f"Name the {section.side.force} section", fields)


def unit_question(section: Section, umpire: kit.Umpire) -> kit.Text:
    """Suggests one of the article's units that flew the right type, and not the present one."""
    spitfires = special_rules.has_spitfires(section, umpire.rulebook)
    units = [each for each in umpire.rulebook.catalogue("units", Unit) if each.side is section.side]
    fitting = [
        each.name for each in units if each.spitfires == spitfires and each.name != section.unit
    ]
    suggested = kit.pick(umpire.chance("unit", section.side), fitting)
    return kit.Text(f"{section.side.force} unit", suggested, usual=[each.name for each in units])
