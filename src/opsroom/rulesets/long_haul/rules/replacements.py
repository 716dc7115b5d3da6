"""Keeping every place filled: returns, the leader and replacements."""

from opsroom import kit

from ..state import SENIOR_LEADER, Pilot, Section, Side, Standing, War
from .leaders import appoint_leader
from .pilot_generation import new_pilot, roll_quality

_BOTH = kit.Option("both", "Both stay", "since both were spared")
_REPLACEMENTS = {Side.RAF: "quality-limited", Side.LUFTWAFFE: "quality-good"}
_UNDER_A_SENIOR_LEADER = {Side.RAF: "quality-average", Side.LUFTWAFFE: "quality-excellent"}


def muster(section: Section, war: War, umpire: kit.Umpire) -> None:
    """Sees to returns, the leader and replacements. It is safe to call after anything."""
    for pilot in section.roster.away:
        if (pilot.back_for or 0) <= war.date.mission:
            _welcome_back(pilot, section, war, umpire)
    appoint_leader(section, umpire)
    if vacancies := close_ranks(section, war.options.pilots):
        _fill(vacancies, section, war, umpire)


def _fill(vacancies: list[int], section: Section, war: War, umpire: kit.Umpire) -> None:
    wiped_out = not section.present
    senior = not wiped_out and section.leader.rank >= SENIOR_LEADER
    table = (_UNDER_A_SENIOR_LEADER if senior else _REPLACEMENTS)[section.side]
    for place in vacancies:
        pilot = new_pilot(section.side, roll_quality(table, section.side, umpire), war, umpire)
        pilot.place, pilot.player = place, section.player_of(place)
        section.fall_in(pilot)
        rank = pilot.rank_name(umpire.rulebook)
        template = "{rank} {pilot} joins {unit} ({pilot.note})."
        umpire.say(template, tone=kit.Tone.NEWS, rank=rank, pilot=pilot, unit=section.unit)
    if wiped_out:
        appoint_leader(section, umpire)


def close_ranks(section: Section, size: int) -> list[int]:
    """Moves any extra pilots into empty places, and gives the places that are still empty."""
    vacancies = sorted(set(range(size)) - {pilot.place for pilot in section.present})
    for pilot in section.present:
        if pilot.place >= size and vacancies:
            place = vacancies.pop(0)
            pilot.place, pilot.player = place, pilot.player or section.player_of(place)
            section.fall_in()
    return vacancies


def _welcome_back(pilot: Pilot, section: Section, war: War, umpire: kit.Umpire) -> None:
    stand_in = section.holder(pilot.place)
    section.take_back(pilot)
    if stand_in is None:
        umpire.say("{pilot} is back.", tone=kit.Tone.GOOD, pilot=pilot)
        return
    kept = umpire.ask("place-kept", section.side, _who_stays(pilot, stand_in), about=pilot)
    if kept is _BOTH:
        stand_in.place = section.extra_place(war.options.pilots)
        section.fall_in()
        template = "{pilot} is back, and {stand_in} stays on until there is a vacancy."
        umpire.say(template, tone=kit.Tone.NEWS, pilot=pilot, stand_in=stand_in)
        return
    other = stand_in if kept is pilot else pilot
    section.strike_off(other, Standing.TRANSFERRED, war.date)
    template = "{kept} keeps the place, and {other} goes to another section."
    umpire.say(template, tone=kit.Tone.NEWS, kept=kept, other=other)


def _who_stays(pilot: Pilot, stand_in: Pilot) -> kit.Choice[Pilot | kit.Option]:
    prompt = f"{pilot.name} is back. Who keeps the place?"
    if pilot.spared and stand_in.spared:
        return kit.Choice(prompt, [pilot, stand_in, _BOTH], _BOTH)
    return kit.Choice(prompt, [pilot, stand_in], max(pilot, stand_in, key=Pilot.claim_to_stay))
