"""Who lives, who comes back, and who flies each machine meanwhile."""

from opsroom.airwar.names import period_name
from opsroom.engine.journal import Tone
from opsroom.engine.umpire import Umpire
from opsroom.engine.wording import counted
from opsroom.rulesets.wings_of_war.squadron import Airman, Machine, Post, Squadron, Standing
from opsroom.rulesets.wings_of_war.state import ENEMY


def settle_casualty(airman: Airman, day: int, umpire: Umpire, seat: str) -> None:
    """A man wounded or brought down lives on a 6, and is then out for three days or ten."""
    if airman.standing is Standing.SPARED or umpire.check("survival", about=airman, by=seat):
        airman.standing = Standing.SERVING
        airman.fit_on = day + umpire.roll_number("recovery", about=airman, by=seat)
        umpire.say(
            "{airman} is alive, and will be fit on day {day}.",
            tone=Tone.NEWS if seat == ENEMY else Tone.GOOD,
            airman=airman,
            day=airman.fit_on,
        )
    else:
        kill(airman, day, umpire, seat)


def kill(airman: Airman, day: int, umpire: Umpire, seat: str) -> None:
    airman.standing = Standing.KILLED
    airman.killed_on = day
    umpire.say(
        "The enemy's " * (seat == ENEMY) + "{airman} is dead{record}.",
        tone=Tone.NEWS if seat == ENEMY else Tone.BAD,
        airman=airman,
        record=f", with {counted(airman.kills, 'kill')} to his name" if airman.kills else "",
    )


def man_machines(squadron: Squadron, day: int, umpire: Umpire) -> None:
    """Returning men take their places back, and then every empty place is filled."""
    for airman in squadron.airmen.values():
        if airman.fit_on == day and airman.can_fly(day):
            umpire.say("{airman} is back with the squadron.", tone=Tone.GOOD, airman=airman)
    unsettled = [
        (machine, post)
        for machine in squadron.machines
        for post, men in machine.crews.items()
        if len(men) != 1 or not squadron.airmen[men[0]].can_fly(day)
    ]
    for machine, post in unsettled:
        _release_stand_ins(squadron, machine, post, day, umpire)
    for machine, _ in unsettled:
        if machine.is_ready(day):
            fill_places(squadron, machine, day, umpire)


def fill_places(squadron: Squadron, machine: Machine, day: int, umpire: Umpire) -> None:
    for post in machine.model.posts:
        if squadron.in_post(machine, post, day) is None:
            _fill(squadron, machine, post, day, umpire)


def _release_stand_ins(
    squadron: Squadron, machine: Machine, post: Post, day: int, umpire: Umpire
) -> None:
    men = [squadron.airmen[man] for man in machine.crews[post]]
    relieved = [man for man in men if man.can_fly(day)][1:]
    machine.crews[post] = [man.id for man in men if not man.gone and man not in relieved]
    for stand_in in relieved:
        if stand_in.kills:
            umpire.say("{stand_in} stays on as a spare.", stand_in=stand_in)
        else:
            stand_in.standing = Standing.POSTED_AWAY
            umpire.say("{stand_in} is posted away.", stand_in=stand_in)


def _fill(squadron: Squadron, machine: Machine, post: Post, day: int, umpire: Umpire) -> None:
    if spares := squadron.spares(post, day):
        airman = max(spares, key=lambda man: man.kills)
        airman.model = machine.model
        machine.crews[post].append(airman.id)
        template = "{airman}, a spare {post}, takes {machine}."
    else:
        airman = green_man(squadron, machine, post, umpire)
        template = "{airman}, a green {post}, takes {machine}."
    umpire.say(template, airman=airman, post=post, machine=machine)


def green_man(squadron: Squadron, machine: Machine, post: Post, umpire: Umpire) -> Airman:
    chance = umpire.chance("name", about=machine)
    name = period_name(chance, squadron.side.nation, unlike=squadron.airmen.values())
    airman = Airman(umpire.new_id(post, about=machine), name, post, machine.model)
    squadron.airmen[airman.id] = airman
    machine.crews[post].append(airman.id)
    return airman


def change_places(squadron: Squadron, airman: Airman, machine: Machine, day: int) -> None:
    """He takes his post in the machine, and whoever had it takes whatever place he leaves."""
    vacated = squadron.machine_of(airman)
    displaced = squadron.in_post(machine, airman.post, day)
    assert displaced, "A machine that is ready is manned."
    for place, leaving, coming in [(machine, displaced, airman), (vacated, airman, displaced)]:
        if place:
            men = place.crews[airman.post]
            men[men.index(leaving.id)] = coming.id
            coming.model = place.model
