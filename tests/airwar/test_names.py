from opsroom.airwar.engagement import Crewman
from opsroom.airwar.names import period_name
from opsroom.engine.dice import seeded_luck
from opsroom.engine.rulebook import Rulebook
from opsroom.engine.simulation import SimulatingUmpire


def test_a_squadron_has_no_two_men_of_one_surname():
    umpire, men = SimulatingUmpire(Rulebook(), seeded_luck(1), ""), []
    for _ in range(30):
        men.append(Crewman("", period_name("german", umpire, unlike=men)))
    assert len({man.name.partition(" ")[2] for man in men}) == 30
