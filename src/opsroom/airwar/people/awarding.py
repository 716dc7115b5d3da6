"""Awarding one of the club's skills for every so many kills."""

from collections import Counter

from opsroom.airwar.people.airmen import Airman
from opsroom.airwar.people.sides import Sides
from opsroom.airwar.people.skills import EVERY, PICKED, TABLE, club_skills
from opsroom.engine.rules.journal import Tone
from opsroom.engine.rules.questions import Choice, Option
from opsroom.engine.rules.umpire import Umpire
from opsroom.engine.ruleset import State


def award_skills(scored: Counter[str], sides: Sides[State], state: State, umpire: Umpire) -> None:
    """A survivor gains a skill for each mark that his kills have just passed."""
    if not (every := umpire.number(EVERY)):
        return
    for book in sides.played(state):
        for man in (each for each in book.roster.serving if each.id in scored):
            for _ in range(man.kills // every - (man.kills - scored[man.id]) // every):
                seats = sides.seats_of(book, state)
                _award(man, (man.player,) if man.player in seats else seats, umpire)


def _award(man: Airman, seats: tuple[str, ...], umpire: Umpire) -> None:
    rules = club_skills(umpire.rulebook)
    if not (lacking := [name for name in rules if name not in man.skills]):
        return
    is_rolled = umpire.rulebook.tables[TABLE].outcomes != [PICKED]
    skill = umpire.roll(TABLE, about=man) if is_rolled else PICKED
    if skill not in lacking:
        options = [Option(name, name, rules[name]) for name in lacking]
        question = Choice(f"{man.name} has earned a skill. Which?", options)
        skill = umpire.ask("skill", seats, question, about=man).id
    man.skills.append(skill)
    with umpire.citing(EVERY):
        umpire.say("{man} gains the skill {skill}.", tone=Tone.GOOD, man=man, skill=skill)
