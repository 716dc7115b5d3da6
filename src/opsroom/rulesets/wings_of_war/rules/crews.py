"""Who flies each machine: returning men, spares and green men."""

from opsroom import kit

from ..state import Flyer, Machine, Post, Squadron, Standing, War


def man_machines(squadron: Squadron, war: War, umpire: kit.Umpire) -> None:
    for airman in squadron.grounded:
        if airman.fit_on == war.day:
            umpire.say("{airman} is back with the squadron.", tone=kit.Tone.GOOD, airman=airman)
    for stand_in in give_places_back(squadron, war.day):
        was_a_casualty = stand_in.fit_on > 0
        if stand_in.kills or (war.options.spare_pilots and was_a_casualty):
            umpire.say("{stand_in} stays on as a spare.", stand_in=stand_in)
        else:
            war.set_status(stand_in, Standing.POSTED_AWAY)
            umpire.say("{stand_in} is posted away.", stand_in=stand_in)
    fill_places(squadron, squadron.ready_machines(war.day), war.day, umpire)


def give_places_back(squadron: Squadron, day: int) -> list[Flyer]:
    """Put fit men back in their machines. The result is their stand-ins, who are now spares."""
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


def fill_places(squadron: Squadron, machines: list[Machine], day: int, umpire: kit.Umpire) -> None:
    taken = {(man.machine, man.post) for man in squadron.roster.serving if man.aboard}
    for machine in machines:
        for post in machine.model.posts:
            if (machine.id, post) not in taken:
                spare = _best_spare(squadron, post, day)
                man = spare or green_man(squadron, machine, post, umpire)
                squadron.take_on(man, machine)
                template = "{man}, a {kind} {man.post}, takes {machine}."
                umpire.say(template, man=man, kind="spare" if spare else "green", machine=machine)


def _best_spare(squadron: Squadron, post: Post, day: int) -> Flyer | None:
    spares = (man for man in squadron.grounded if not man.machine and man.post is post)
    return max((man for man in spares if man.can_fly(day)), key=lambda man: man.kills, default=None)


def green_man(squadron: Squadron, machine: Machine, post: Post, umpire: kit.Umpire) -> Flyer:
    name = kit.period_name(squadron.nation, umpire, machine, unlike=squadron.roster.serving)
    man = Flyer(umpire.new_id(post, machine), name, squadron.seat, post, machine.model)
    squadron.roster.add(man)
    return man


def change_places(squadron: Squadron, airman: Flyer, machine: Machine) -> None:
    """Move a man to a ready machine. Whoever had his post there takes any place that he leaves."""
    vacated = squadron.machine_of(airman)
    displaced = next(man for man in squadron.crew(machine.id) if man.post is airman.post)
    squadron.ground(displaced, claiming=None)
    squadron.take_on(airman, machine)
    if vacated:
        squadron.take_on(displaced, vacated)
