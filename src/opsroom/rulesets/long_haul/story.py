"""What these rules add to the account of a mission: its date, both tasks and the leaders."""

from collections.abc import Iterator

from opsroom import kit

from .state import Encounter, Force, Pilot, Section, War, page_for

PHRASES = kit.shipped_phrases(__package__, "tables/phrases.toml")

_WEEKS = ("first", "second", "third", "last")


def outline(flown: kit.Flown[War]) -> kit.Outline:
    war, encounter = flown.before(), flown.before().encounter
    month = page_for(war.date.month, flown.rulebook).name
    called = {side.value: unit_of(section) for side, section in war.sections.items()}
    if encounter and encounter.is_duel:
        return kit.Outline(when=month, task="a duel", orders=[kit.Sentence("duel")], called=called)
    when, date = (
        f"Mission {war.date.mission}",
        f"{_WEEKS[war.date.week % len(_WEEKS)]} week of {month}",
    )
    if not (encounter and encounter.revealed):
        return kit.Outline(when=when, date=date)
    # By the mission's last step, a man who was shot down is no longer among those present.
    at_take_off, forces = flown.opening().sections, encounter.forces
    return kit.Outline(
        when=when,
        date=date,
        task=" against ".join(each.task for each in forces.values()),
        orders=[
            *_orders(encounter, war),
            *([] if flown.has_a_debrief else _no_fight(encounter, war)),
        ],
        leaders=[each.id for side in forces for each in _leader(forces[side], at_take_off[side])],
        afterwards=list(_changes(flown.last_time(), war)),
        called=called,
        met_the_enemy=encounter.scenario is not None,
    )


def unit_of(section: Section) -> kit.Option:
    return kit.Option(f"unit-{section.side}", section.own_unit)


def _changes(was: War, now: War) -> Iterator[kit.Sentence]:
    """What has happened to the sections since their last mission."""
    for side, section in now.sections.items() if was.has_begun() else ():
        if section.unit != was.sections[side].unit and section.lent_by:
            yield kit.Sentence("lent", unit=unit_of(section), host=section.unit)
        if section.type != was.sections[side].type:
            yield kit.Sentence("re-equipped", unit=unit_of(section), type=section.type)


def _orders(encounter: Encounter, war: War) -> Iterator[kit.Sentence]:
    first, second = (
        kit.Sentence(f"task.{force.task}", unit=unit_of(war.sections[side]))
        for side, force in encounter.forces.items()
    )
    if first.key == second.key:
        yield kit.Sentence(first.key.replace("task", "both"))
    else:
        yield kit.Sentence("tasks", first=first, second=second)


def _no_fight(encounter: Encounter, war: War) -> Iterator[kit.Sentence]:
    for side, force in encounter.forces.items():
        section = war.sections[side]
        men = [section.roster[each.pilot] for each in force.sorties]
        yield kit.Sentence("went-up" if men else "nobody-up", unit=unit_of(section), men=men)
    if encounter.scenario:
        yield kit.Sentence("all-quiet")
    elif encounter.first_sighter:
        yield kit.Sentence("refused", unit=unit_of(war.sections[encounter.first_sighter]))


def _leader(force: Force, section: Section) -> list[Pilot]:
    """The section's leader, if he fought."""
    return [each for each in section.flying(force.fighting) if each.id == section.leader_id]
