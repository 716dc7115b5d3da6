"""Who flies each machine: returning men, spares and green men."""

from opsroom import kit

from ..state import Flyer, Machine, Post, Squadron, Standing


def man_machines(
    squadron: Squadron, day: int, umpire: kit.Umpire, *, sparing: bool = False
) -> None:
    for airman in squadron.grounded:
        if airman.fit_on == day:
            umpire.say("{airman} is back with the squadron.", tone=kit.Tone.GOOD, airman=airman)
    for stand_in in give_places_back(squadron, day):
        _relieve(stand_in, squadron, umpire, sparing)
    fill_places(squadron, squadron.ready_machines(day), day, umpire)


def give_places_back(squadron: Squadron, day: int) -> list[Flyer]:
    """Returns fit men to their machines. Gives their stand-ins, who are now spares."""
    stand_ins = []
    for airman in squadron.grounded:
        if airman.machine and airman.can_fly(day):
            came_after = squadron.grounded[squadron.grounded.index(airman) + 1 :]
            for man in squadron.crew(airman.machine) + came_after:
                if (man.machine, man.post) == (airman.machine, airman.post):
                    squadron.ground(man, claiming=None)
                    stand_ins.append(man)
            squadron.take_on(airman, squadron.machines[airman.machine])
    return stand_ins


def _relieve(stand_in: Flyer, squadron: Squadron, umpire: kit.Umpire, sparing: bool) -> None:
    was_a_casualty = stand_in.fit_on > 0
    if stand_in.kills or (sparing and was_a_casualty):
        umpire.say("{stand_in} stays on as a spare.", stand_in=stand_in)
    else:
        squadron.roster.set_status(stand_in, Standing.POSTED_AWAY)
        umpire.say("{stand_in} is posted away.", stand_in=stand_in)


def fill_places(squadron: Squadron, machines: list[Machine], day: int, umpire: kit.Umpire) -> None:
    taken = {(man.machine, man.post) for man in squadron.roster.serving if man.aboard}
    for machine in machines:
        for post in machine.model.posts:
            if (machine.id, post) not in taken:
                spare = _best_spare(squadron, post, day)
                squadron.take_on(
                    man := spare or green_man(squadron, machine, post, umpire), machine
                )
                template = "{man}, a {kind} {man.post}, takes {machine}."
                umpire.say(template, man=man, kind="spare" if spare else "green", machine=machine)


def _best_spare(squadron: Squadron, post: Post, day: int) -> Flyer | None:
    spares = [e for e in squadron.grounded if not e.machine and e.post is post and e.can_fly(day)]
    return max(spares, key=lambda man: man.kills, default=None)


def green_man(squadron: Squadron, machine: Machine, post: Post, umpire: kit.Umpire) -> Flyer:
    name = kit.period_name(squadron.side.nation, umpire, machine, unlike=squadron.roster.serving)
    man = Flyer(umpire.new_id(post, machine), name, squadron.seat, post, machine.model)
    squadron.roster.add(man)
    return man


def change_places(squadron: Squadron, airman: Flyer, machine: Machine) -> None:
    """A man takes his post in the machine, and whoever had it takes whatever place he leaves."""
    vacated, displaced = squadron.machine_of(airman), squadron.in_post(machine, airman.post)
    assert displaced, "A machine that is ready is manned."
    squadron.ground(displaced, claiming=None)
    squadron.take_on(airman, machine)
    if vacated:
        squadron.take_on(displaced, vacated)
