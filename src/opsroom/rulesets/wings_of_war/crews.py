"""Who flies each machine: returning men, spares and green men."""

from opsroom.airwar.people.names import period_name
from opsroom.engine.rules.journal import Tone
from opsroom.engine.rules.umpire import Umpire
from opsroom.rulesets.wings_of_war.airmen import Airman, Post, Standing
from opsroom.rulesets.wings_of_war.squadron import Machine, Squadron


def man_machines(squadron: Squadron, day: int, umpire: Umpire, *, sparing: bool = False) -> None:
    for airman in squadron.grounded:
        if airman.fit_on == day:
            umpire.say("{airman} is back with the squadron.", tone=Tone.GOOD, airman=airman)
    for stand_in in give_places_back(squadron, day):
        _relieve(stand_in, squadron, umpire, sparing)
    for machine in squadron.machines.values():
        if len(machine.crew) < machine.model.seats and machine.is_ready(day):
            fill_places(squadron, machine, day, umpire)


def give_places_back(squadron: Squadron, day: int) -> list[Airman]:
    """Gives the stand-ins who have lost their places, and are now spares."""
    stand_ins = []
    for airman in squadron.grounded.copy():
        if airman.machine and airman.can_fly(day):
            machine = squadron.machines[airman.machine]
            came_after = squadron.grounded[squadron.grounded.index(airman) + 1 :]
            for man in machine.crew + came_after:
                if (man.machine, man.post) == (machine.id, airman.post):
                    squadron.make_a_spare(man)
                    stand_ins.append(man)
            squadron.grounded.remove(airman)
            machine.take_on(airman)
    return stand_ins


def _relieve(stand_in: Airman, squadron: Squadron, umpire: Umpire, sparing: bool) -> None:
    was_a_casualty = stand_in.fit_on > 0
    if stand_in.kills or (sparing and was_a_casualty):
        umpire.say("{stand_in} stays on as a spare.", stand_in=stand_in)
    else:
        stand_in.standing = Standing.POSTED_AWAY
        squadron.strike_off(stand_in)
        umpire.say("{stand_in} is posted away.", stand_in=stand_in)


def fill_places(squadron: Squadron, machine: Machine, day: int, umpire: Umpire) -> None:
    for post in machine.model.posts:
        if machine.in_post(post):
            continue
        if airman := _best_spare(squadron, post, day):
            squadron.grounded.remove(airman)
            template = "{airman}, a spare {post}, takes {machine}."
        else:
            airman = green_man(squadron, machine, post, umpire)
            template = "{airman}, a green {post}, takes {machine}."
        machine.take_on(airman)
        umpire.say(template, airman=airman, post=post, machine=machine)


def _best_spare(squadron: Squadron, post: Post, day: int) -> Airman | None:
    spares = [e for e in squadron.grounded if not e.machine and e.post is post and e.can_fly(day)]
    return max(spares, key=lambda man: man.kills) if spares else None


def green_man(squadron: Squadron, machine: Machine, post: Post, umpire: Umpire) -> Airman:
    name = period_name(squadron.side.nation, umpire, machine, unlike=squadron.airmen)
    return Airman(umpire.new_id(post, machine), name, post, machine.model)


def change_places(squadron: Squadron, airman: Airman, machine: Machine) -> None:
    """He takes his post in the machine, and whoever had it takes whatever place he leaves."""
    vacated, displaced = squadron.machine_of(airman), machine.in_post(airman.post)
    assert displaced, "A machine that is ready is manned."
    squadron.take_out(airman)
    squadron.take_out(displaced)
    machine.take_on(airman)
    if vacated:
        vacated.take_on(displaced)
    else:
        displaced.machine = None
        squadron.grounded.append(displaced)
