"""Who lives, and when he comes back."""

from opsroom.kit import Tone, Umpire

from ..state.airmen import Flyer, Standing
from ..state.war import ENEMY, War


def settle_casualties(war: War, umpire: Umpire) -> None:
    """A man wounded or brought down lives on a 6, and is then out for three days or ten."""
    for roster in [*(squadron.roster for squadron in war.squadrons), war.enemy]:
        for man in roster.away:
            if man.status is Standing.SPARED or umpire.check("survival", about=man, by=man.side):
                _recover(man, war, umpire)
            else:
                kill(man, war, umpire)
    # Until now a death entered by a slip could be amended, and the man would have his machine back.
    for man in (man for squadron in war.squadrons for man in squadron.lately_gone()):
        man.machine = None


def _recover(man: Flyer, war: War, umpire: Umpire) -> None:
    war.roster_of(man).set_status(man, Standing.SERVING)
    man.fit_on = war.day + umpire.roll_number("recovery", about=man, by=man.side)
    tone = Tone.NEWS if man.side == ENEMY else Tone.GOOD
    umpire.say("{man} is alive, and will be fit on day {man.fit_on}.", tone=tone, man=man)


def kill(man: Flyer, war: War, umpire: Umpire) -> None:
    war.roster_of(man).set_status(man, Standing.KILLED)
    man.killed_on, man.aboard = war.day, False
    news = "{man} is dead, with {man.form} to his name." if man.kills else "{man} is dead."
    if man.side == ENEMY:
        umpire.say("The enemy's " + news, tone=Tone.NEWS, man=man)
    else:
        umpire.say(news, tone=Tone.BAD, man=man)
