"""Puts a campaign where a test wants it."""

from opsroom.engine.rules.options import read_options
from opsroom.kit.testing import ScriptedUmpire
from opsroom.rulesets.long_haul import RULES, sequence
from opsroom.rulesets.long_haul.state import (
    Encounter,
    Force,
    Machine,
    Month,
    Pilot,
    Quality,
    Scenario,
    Side,
    Sortie,
    Stint,
    Task,
    War,
    date_of,
    months,
)

BOOK = RULES.rulebook
RAF, LUFTWAFFE = Side

_NAMES = {
    RAF: ["able", "baker", "charlie", "dog", "easy", "fox"],
    LUFTWAFFE: ["anton", "bruno", "caesar", "dora", "emil", "fritz"],
}
_A_PLAIN_PILOT = {
    "raf-nationality": 1,
    "earlier-kills-regular": 1,
    "earlier-kills-veteran": 1,
    "keen-eyes": 10,
    "gifted": 10,
} | {check: 10 for check in BOOK.checks if check.startswith(("crack-shot", "hero"))}


def umpire(**script):
    """New pilots are English or German, with no traits or kills, unless the script says so."""
    return ScriptedUmpire(RULES, usually=_A_PLAIN_PILOT, **script)


def pilot(name="able", side=RAF, quality=Quality.REGULAR, rank=3, at_rank=(0, 0), **record):
    """`at_rank` is his missions and kills at this rank."""
    return Pilot(name, name.title(), side, "", quality, rank, at_rank=Stint(*at_rank), **record)


def unraised(**options):
    return War.begin(read_options(RULES.options, options))


def at_war(month=Month.OCTOBER, **options):
    """The month's first mission is next. All are Regulars of rank 3, the senior first."""
    war = unraised(**options)
    size = war.options.pilots
    for side, section in war.sections.items():
        section.unit, section.call_sign = side.force, "Red"
        section.type = "Hurricane I" if side is RAF else "Bf 109E-3"
        section.machines = [Machine(number) for number in range(1, size + 2)]
        section.roster.serving = [
            pilot(name, side, place=place, missions=size - place)
            for place, name in enumerate(_NAMES[side][:size])
        ]
        section.named_leader = section.leader_id = section.present[0].id
    war.month_opened = month
    return on_mission(war, dict(months(war.options.campaign, BOOK))[month][0])


def on_mission(war, number):
    war.date, war.encounter = date_of(number, war.options.campaign, BOOK), None
    return war


def man(war, name):
    return next(each for each in war.everyone() if each.id == name)


def alter(pilot, **record):
    for name, value in record.items():
        setattr(pilot, name, value)


def is_ready(machine, war):
    return machine in war.sections[RAF].ready_machines(war.date)


def present(war, side=RAF):
    return [each.id for each in war.sections[side].present]


def airborne(war, raf=Task.CAP, luftwaffe=Task.SWEEP, numbers=None):
    """The first pilots are up, in `raf-1`... and `luftwaffe-1`..."""
    forces = {}
    for place, (side, task) in enumerate([(RAF, raf), (LUFTWAFFE, luftwaffe)]):
        pilots = war.sections[side].present[: numbers[place] if numbers else None]
        sorties = [Sortie(each.id, number) for number, each in enumerate(pilots, start=1)]
        forces[side] = Force(side, task, len(sorties), sorties)
    war.encounter = Encounter(forces)
    return war


def in_combat(war=None, **flying):
    war = airborne(war or at_war(), **flying)
    war.encounter.scenario = Scenario.FIGHTERS
    return war


def debriefed(war, report, **script):
    sequence.debrief(war, told := umpire(debrief=[report], **script))
    return told


def down(by=None):
    return {"fate": "down", "by": [by] if by else []}


def shot_down(count, by):
    """So many of the Luftwaffe, whose pilots are all back at once."""
    aircraft = {f"luftwaffe-{n}": down(by) for n in range(1, count + 1)}
    return aircraft | {name: {"pilot": "back"} for name in _NAMES[LUFTWAFFE][:count]}


def board(war, name):
    return next(each for each in RULES.all_boards(war, BOOK) if each.id == name)
