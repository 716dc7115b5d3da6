"""Who lives, and when he comes back."""

from opsroom.engine.rules.journal import Tone
from opsroom.engine.rules.umpire import Umpire
from opsroom.rulesets.wings_of_war.airmen import SERVING, Airman, Standing
from opsroom.rulesets.wings_of_war.state import ENEMY, War

_CASUALTY, _SPARED = Standing.CASUALTY, Standing.SPARED


def settle_casualties(war: War, umpire: Umpire) -> None:
    for squadron in war.squadrons:
        for airman in [man for man in squadron.grounded if man.standing is not SERVING]:
            if not _lives(airman, war.day, umpire, squadron.seat):
                squadron.strike_off(airman)
    for pilot in [man for man in war.enemy_pilots if man.standing is not SERVING]:
        if not _lives(pilot, war.day, umpire, ENEMY):
            war.enemy_pilots.remove(pilot)
            war.former_enemies.append(pilot)


def _lives(airman: Airman, day: int, umpire: Umpire, seat: str) -> bool:
    """A man wounded or brought down lives on a 6, and is then out for three days or ten."""
    if airman.standing is _CASUALTY and not umpire.check("survival", about=airman, by=seat):
        kill(airman, day, umpire, seat)
    if airman.standing not in (_CASUALTY, _SPARED):
        return False
    airman.standing = SERVING
    airman.fit_on = day + umpire.roll_number("recovery", about=airman, by=seat)
    umpire.say(
        "{airman} is alive, and will be fit on day {airman.fit_on}.",
        tone=Tone.NEWS if seat == ENEMY else Tone.GOOD,
        airman=airman,
    )
    return True


def kill(airman: Airman, day: int, umpire: Umpire, seat: str) -> None:
    airman.standing = Standing.KILLED
    airman.killed_on = day
    news = "{man} is dead, with {man.form} to his name." if airman.victims else "{man} is dead."
    if seat == ENEMY:
        umpire.say("The enemy's " + news, tone=Tone.NEWS, man=airman)
    else:
        umpire.say(news, tone=Tone.BAD, man=airman)
