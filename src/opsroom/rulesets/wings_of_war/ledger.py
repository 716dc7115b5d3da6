"""What the umpire can amend besides men, and what no amendment may leave true."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import Any

from opsroom import kit

from .from_paper import machines_box
from .rules.crews import fill_places, give_places_back
from .state import RESERVE, Machine, Squadron, War

_MOST_DAYS = 1000


def _accounts(war: War, rulebook: kit.Rulebook) -> Iterator[kit.Account]:
    if not war.day:
        return
    for squadron in war.squadrons:
        boxes = partial(kit.OnSheet.boxes, squadron, squadron.reputation)
        yield kit.Account(
            squadron.seat, squadron.name, boxes, from_paper=partial(machines_box, squadron, war)
        )
        for machine in squadron.machines.values():
            boxes = partial(_machine_boxes, machine, squadron, war)
            yield kit.Account(machine.id, machine.name, boxes, squadron.confidants)


def _machine_boxes(machine: Machine, squadron: Squadron, war: War) -> list[kit.Box[Any]]:
    models = {each.name: each for each in (*war.collection[squadron.side], machine.model)}
    set_ready_on = kit.Slot.of(machine, "ready_on").put
    model = kit.Slot(machine.model, partial(squadron.re_equip, machine))
    lost = kit.Slot(machine.lost, lambda is_lost: set_ready_on(None if is_lost else 0))
    ready_on = kit.Slot(machine.ready_on or 0, set_ready_on)
    return [
        kit.Box.one_of("Type", model, models),
        kit.Box.yes_or_no("Lost", lost),
        kit.Box.count("Ready on day", ready_on, usual=war.day + 10),
    ]


def _date(war: War, rulebook: kit.Rulebook) -> list[kit.Box[Any]]:
    return [
        kit.Box.count("Day", kit.Slot.of(war, "day"), least=1, most=war.options.days or _MOST_DAYS),
        kit.Box.count("Missions flown", kit.Slot.of(war, "missions")),
    ]


def _tidy(war: War, umpire: kit.Umpire) -> None:
    """Crew the machines after an amendment. As in play, today's casualties wait for morning."""
    in_the_air = war.enemies_in_the_air()
    war.enemy.serving.sort(key=lambda pilot: pilot in in_the_air)
    for squadron in war.squadrons:
        for man in list(squadron.roster.serving):
            if man.aboard and not man.can_fly(war.day):
                squadron.ground(man, claiming=man.machine)
        for displaced in give_places_back(squadron, war.day):
            umpire.say("{airman} has no machine now.", airman=displaced)
        flown = {each for done in squadron.today if done.result for each in done.machines}
        ready = {machine.id: machine for machine in squadron.ready_machines(war.day)}
        fill_places(squadron, [ready[each] for each in ready if each not in flown], war.day, umpire)
        if reserve := squadron.flights.get(RESERVE):
            squadron.flights[RESERVE] = [each for each in reserve if each in ready]


LEDGER: kit.Ledger[War] = kit.Ledger(accounts=_accounts, date=_date, tidy=_tidy)


def faults(war: War) -> Iterator[str]:
    for squadron in war.squadrons:
        yield from _squadron_faults(squadron, war.day)
    for pilot in war.enemies_in_the_air():
        if not pilot.can_fly(war.day):
            yield f"{pilot.name} is in the air, but is not fit."


def oddities(war: War) -> Iterator[str]:
    for squadron in war.squadrons:
        if sum(man.kills - man.earlier_kills for man in squadron.roster.everyone) > squadron.kills:
            yield "The squadron's men claim more kills than the enemy has lost machines."
    if sum(man.kills - man.earlier_kills for man in war.enemy.everyone) > war.squadron.losses:
        yield "The enemy claims more kills than the squadron has lost machines."
    ours, theirs = war.squadron, war.rival
    if theirs and (ours.kills, ours.losses) != (theirs.losses, theirs.kills):
        yield "One squadron's kills are not the other's losses."


def _squadron_faults(squadron: Squadron, day: int) -> Iterator[str]:
    for man in squadron.roster.serving:
        if man.aboard and not man.can_fly(day):
            yield f"{man.name} is in a machine's crew, but cannot fly."
    assigned = Counter(machine for mission in squadron.today for machine in mission.machines)
    for name, flights in assigned.items():
        if flights > 1:
            yield f"{squadron.machines[name].name} is in {flights} flights."
    for machine in (squadron.machines[each] for due in squadron.unflown() for each in due.machines):
        if not machine.is_ready(day):
            yield f"{machine.name} is due to fly, but is not ready."
        if [man.post for man in squadron.crew(machine.id)] != machine.model.posts:
            yield f"{machine.name} is due to fly, but has no fit crew."
