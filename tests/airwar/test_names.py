from opsroom.airwar.missions.engagement import Crewman
from opsroom.airwar.people.names import period_name
from opsroom.engine.rules.dice import seeded_luck
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.rules.silent import SilentUmpire


def test_a_squadron_has_no_two_men_of_one_surname():
    umpire, men = SilentUmpire(Rulebook(), seeded_luck(1)("names")), []
    for _ in range(30):
        men.append(Crewman("", period_name("german", umpire, unlike=men)))
    assert len({man.name.partition(" ")[2] for man in men}) == 30
