from random import Random

from opsroom.airwar.engagement import Crewman
from opsroom.airwar.names import period_name


def test_a_squadron_has_no_two_men_of_one_surname():
    chance, men = Random(1).random, []
    for _ in range(30):
        men.append(Crewman("", period_name(chance, "german", unlike=men)))
    assert len({man.name.partition(" ")[2] for man in men}) == 30
